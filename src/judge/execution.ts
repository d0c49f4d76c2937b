import type { Coverage, Program } from "../protocol/program";

/** A test ends once it has printed more than `bytes` and taken `afterSteps`. */
export interface OutputLimit {
  bytes: number;
  afterSteps: number;
  /** A right answer may hold any amount of blank space, so only a first try counts it. */
  countsBlanks?: boolean;
}

/** What crosses into a worker. Only a check's text holds an expected value. */
export interface RunRequest {
  /** The text of `suite` is a test's id. The worker asks `collect` of itself, for the test's file. */
  kind: "input" | "call" | "check" | "suite" | "collect";
  text: string;
  steps: number;
  coverage: boolean;
  timed?: boolean;
  output?: OutputLimit;
  /** How long it may go without taking steps. */
  graceMs?: number;
  /** For a check: the built-in names that are the program's to define. All, if there is no list. */
  redefinable?: string[];
}

export interface Wheel {
  /** The name of its folder. No other content has it. */
  id: string;
  /** The modules to import for every program. */
  preloaded: string[];
  /** By the user, and not by the build. */
  isAdded: boolean;
  /** Left out for a worker that has them. */
  bytes?: Uint8Array;
}

export interface LoadRequest {
  program: Program;
  memoryMiB: number;
  wheels?: Wheel[];
  /** Which of the program's files are the task's tests, and the budget for collecting one. */
  suite?: { framework: "unittest" | "pytest"; paths: string[]; steps: number };
  groundwork?: Groundwork;
}

/** Python that makes a tool of ours quick. It moves garbage collections, so no verdict may rest on it. */
export interface Groundwork {
  /** A worker runs it once, before any of the program's files is there, and keeps the result. */
  once: string;
  /** It must run none of the program's code. */
  onLoad?: string;
}

export type End =
  "ok" | "assertion" | "crash" | "out-of-steps" | "out-of-time" | "stack-overflow" | "unsupported";

/** What one run of a program did, before any comparison. */
export interface Execution {
  end: End;
  /** Standard output, or for a call its value as a Python literal. */
  output: string;
  detail?: string;
  steps: number;
  coverage?: Coverage;
  /** Of a timed run: the real milliseconds of each stretch of steps. Its `steps` are only rough. */
  laps?: number[];
}

/** A copy of the interpreter's memory, less its stack. */
export interface MemoryImage {
  data: Uint8Array;
  heap: Uint8Array;
}

export interface RuntimeFiles {
  wasm: Uint8Array<ArrayBuffer>;
  stdlib: Uint8Array;
}

export interface WorkerApi {
  /** Starts from `image` if there is one, which is much faster; otherwise returns one. */
  boot(files: RuntimeFiles, image?: MemoryImage): Promise<MemoryImage | undefined>;
  load(request: LoadRequest): void | Promise<void>;
  /** Runs the first request, then as many more as fit in a few milliseconds. */
  run(requests: RunRequest[]): Execution[];
}

/** Posted by a worker during a long run, to show that it is slow rather than stuck. */
export interface Heartbeat {
  stepsTaken?: number;
  /** True while the worker compiles the library for a test, and false as the test starts again. */
  isCompiling?: boolean;
  /** The worker is watching the clock itself. */
  isWatching?: boolean;
}

/** A run earns time by taking steps, so a slow machine alone never causes a timeout. */
export const allowedMs = (graceMs: number, stepsTaken: number): number =>
  graceMs + stepsTaken * 0.005;
/** A longer gap between two looks at the clock is a sleeping laptop, not the program's time. */
export const LONGEST_GAP_MS = 1000;

export const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
export const MAX_FILE_BYTES = 64 * 2 ** 20;

export const TOO_MUCH = {
  output: "The program printed too much.",
  files: "The program wrote too much to files.",
  memory: "RangeError: The program ran out of memory.",
};

export function ranOutOfSpace({ end, detail = "" }: Execution): boolean {
  const isSpace = Object.values(TOO_MUCH).includes(detail) || detail.startsWith("MemoryError");
  return end === "crash" && isSpace;
}

const KEPT_OUTPUT = 4096;

/** The part of an output that is kept. It is a copy: a slice would keep the whole in memory. */
export const startOf = (output: string): string =>
  output.length > KEPT_OUTPUT ? [...output.slice(0, KEPT_OUTPUT)].join("") : output;
