import type { Coverage, Program } from "./program";

/** Every answer that is accepted. */
type Expected = string[];

export type Test =
  | { input: string; expected?: Expected }
  | { call: string; expected?: Expected }
  /** With a `testId`, that test of the task's test files is run, and `check` is only shown. */
  | { check: string; testId?: string };

/** Far more than any public set has, and few enough to draw. */
export const MAX_TESTS = 100_000;

export interface Comparison {
  mode?: "tokens" | "lines" | "exact" | "unordered";
  ignoreCase?: boolean;
  tolerance?: number;
  /** Python source that defines `check(input, expected, actual) -> bool`. */
  checker?: string;
}

export interface Limits {
  steps: number;
  memoryMiB: number;
}

export const DEFAULT_LIMITS: Limits = { steps: 20_000_000, memoryMiB: 256 };

/** A known edit of the reference, with a written hint for each depth. */
export interface Fault {
  id: string;
  kind?: string;
  correct: string;
  faulty: string;
  hints: string[];
}

export interface Task {
  id: string;
  title?: string;
  statement: string;
  /** The statement with its corner rules left out. */
  brief?: string;
  program?: Program;
  reference?: Program;
  tests: Test[];
  acceptance?: Test[];
  /** Python source whose `validate` raises on an input that the statement rules out. Only hints use it. */
  validator?: string;
  compare?: Comparison;
  limits?: Partial<Limits>;
  /** What programs and tests may import beyond the standard library. */
  packages?: string[];
  /** unittest or pytest files, and what they read. They lie beside the program, hidden. */
  testFiles?: Record<string, string>;
  faults?: Fault[];
  date?: string;
  meta?: Record<string, unknown>;
}

/** What the protocol knows of a test before any candidate has run. */
export interface TestFacts {
  shape: string;
  inputLength: number;
  /** These two are missing until the judge is asked to trace the reference on the test. */
  trace?: Coverage;
  referenceSteps?: number;
}

/** A task that can be judged: every test has its expected value and its facts. */
export interface PreparedTask extends Task {
  hash: string;
  facts: TestFacts[];
}

export type TestKind = "input" | "call" | "check";

export function kindOf(test: Test): TestKind {
  if ("input" in test) return "input";
  return "call" in test ? "call" : "check";
}

/** The input, the call or the check. */
export function testText(test: Test): string {
  if ("input" in test) return test.input;
  return "call" in test ? test.call : test.check;
}

export function expectedOf(test: Test): string[] {
  return "check" in test ? [] : (test.expected ?? []);
}

/** What a task's programs are run with. */
export type Surroundings = Pick<Task, "limits" | "packages" | "testFiles">;

export function surroundingsOf({ limits, packages, testFiles }: Surroundings): Surroundings {
  return { limits, packages, testFiles };
}

export const testIdOf = (test: Test): string | undefined =>
  "check" in test ? test.testId : undefined;
