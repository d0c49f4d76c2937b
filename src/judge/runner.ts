import { withFiles } from "../protocol/files";
import { type Program, programOf } from "../protocol/program";
import { Interrupted } from "../protocol/seams";
import {
  DEFAULT_LIMITS,
  kindOf,
  type Surroundings,
  type Test,
  testIdOf,
  testText,
} from "../protocol/task";
import { withImports } from "./call-imports";
import type { Execution, Groundwork, LoadRequest, OutputLimit } from "./execution";
import type { Pool } from "./pool";

/** How long a test may stay inside one built-in call, where no step is counted. */
export const STALL_MS = 10_000;

export interface RunnerOptions extends Surroundings {
  /** Record the lines that run. */
  coverage?: boolean;
  /** Record real time, which the program itself never sees. */
  timed?: boolean;
  signal?: AbortSignal;
  groundwork?: Groundwork;
  /** For a Node project, which has no small budget to try first. */
  inferTimeouts?: boolean;
  /** Which names in a check the program may define for itself, though they are built in. */
  redefinable?: (check: string) => string[];
}

export interface Budget {
  /** A function is asked when the run starts. */
  steps?: number | (() => number);
  graceMs?: () => number;
  output?: OutputLimit;
  isUrgent?: boolean;
}

/** Runs one program on one test after another. Only the test's input reaches the worker. */
export type Runner = (test: Test, budget?: Budget) => Promise<Execution>;

/** For pytest to rewrite a long file's assertions, beside what the program itself may take. */
export const COLLECTING_STEPS = 20_000_000;

function suiteOf(
  program: Program,
  { testFiles, packages }: Surroundings,
  steps: number,
): Partial<LoadRequest> {
  if (!testFiles) return {};
  const framework = packages?.includes("pytest") ? "pytest" : "unittest";
  const suite = { paths: Object.keys(testFiles), steps: Math.min(2e9, steps + COLLECTING_STEPS) };
  return { program: withFiles(program, testFiles), suite: { framework, ...suite } };
}

export function createRunner(pool: Pool, program: Program, options: RunnerOptions = {}): Runner {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const { coverage = false, timed, signal, packages, groundwork } = options;
  const load = {
    program,
    memoryMiB: limits.memoryMiB,
    groundwork,
    ...suiteOf(program, options, limits.steps),
  };
  return (test, { steps = limits.steps, graceMs = () => STALL_MS, output, isUrgent } = {}) => {
    const id = testIdOf(test);
    const kind = id ? "suite" : kindOf(test);
    const text = id ?? testText(withImports(program, test));
    const redefinable = kind === "check" ? options.redefinable?.(text) : undefined;
    // A file is collected once for every try, so the first try's limit on output cannot hold.
    const request = {
      kind,
      text,
      coverage,
      timed,
      output: id ? undefined : output,
      redefinable,
    } as const;
    return pool.run({ load, packages, request, steps, graceMs, signal, isUrgent });
  };
}

/** Calls a Python program of our own, which reads JSON and prints JSON. */
export type Tool = <Result>(input: unknown) => Promise<Result>;

export function createTool(pool: Pool, source: string | Program, options?: RunnerOptions): Tool {
  const run = createRunner(pool, typeof source === "string" ? programOf(source) : source, options);
  return async (input) => {
    const { end, output, detail } = await run({ input: JSON.stringify(input) });
    if (end !== "ok") throw new Interrupted("platform", detail ?? `A Python tool ended ${end}.`);
    return JSON.parse(output);
  };
}
