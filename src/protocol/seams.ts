import type { Program } from "./program";
import type { Settings } from "./settings";
import type { PreparedTask } from "./task";
import type {
  Exchange,
  Focus,
  Hint,
  HinterIdentity,
  Interruption,
  Message,
  Remedy,
  Revision,
} from "./trajectory";
import type { TestResult } from "./verdict";

export interface JudgeOptions {
  suite?: "hidden" | "acceptance";
  /** Judge only these tests; the results come in the same order. */
  only?: readonly number[];
  inferTimeouts?: boolean;
  signal?: AbortSignal;
  onResult?: (test: number, result: TestResult) => void;
}

export interface Judge {
  readonly version: string;
  judge(task: PreparedTask, program: Program, options?: JudgeOptions): Promise<TestResult[]>;
  /** The task, with the reference's trace among the facts of these tests. */
  trace(task: PreparedTask, tests: readonly number[], signal?: AbortSignal): Promise<PreparedTask>;
}

export interface HintRequest {
  task: PreparedTask;
  /** The candidate's current program. */
  program: Program;
  focus: Focus;
  settings: Settings;
  /** The hints already given for this scenario, oldest first. */
  earlier: readonly Hint[];
  /** The hint that the program answered, whatever its scenario. */
  previous?: Hint;
}

export interface Hinter {
  readonly identity: HinterIdentity;
  hint(request: HintRequest, signal?: AbortSignal): Promise<Hint>;
}

/** All that a candidate may know. It has no room for a hidden test or the reference. */
export interface CandidateView {
  statement: string;
  original: Program;
  current: Program;
  /** Counts on even in the `resample` arm, where `earlier` stays empty. */
  turn: number;
  earlier: (Pick<Revision, "program" | "noProgram" | "refused"> & {
    hint?: string;
    reply?: string;
  })[];
  hint?: { text: string; depth?: number; target?: readonly number[] };
}

export type Reply = Pick<Exchange, "reply" | "finishReason">;

/** A turn as it is put to a candidate. */
export interface Question extends CandidateView {
  messages: Message[];
  /** What a reply in words comes to, by the track's rules. */
  read(reply: Reply): Revision;
}

export interface Candidate {
  /** Nothing means "not yet": the loop rests until the episode is given a revision. */
  revise(question: Question, signal?: AbortSignal): Promise<Revision | undefined>;
}

/** Whoever answers from outside the loop, such as the person at the keyboard. */
export const ANSWERS_LATER: Candidate = { revise: async () => undefined };

/** Thrown by a seam that could not do its part. It costs no turn, and is never scored. */
export class Interrupted extends Error {
  override name = "Interrupted";
  constructor(
    override readonly cause: Interruption["cause"],
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}
