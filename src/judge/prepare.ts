import { type Language, languageOf } from "../protocol/language";
import type { Program } from "../protocol/program";
import { Interrupted } from "../protocol/seams";
import { type Task, type Test, type TestFacts, testText } from "../protocol/task";
import type { Execution } from "./execution";
import { parseLiteral } from "./literal";
import { shapeOf } from "./shape";

export interface Suites extends Pick<Task, "tests" | "acceptance"> {
  facts: TestFacts[];
}

export const lacksExpected = (test: Test): boolean =>
  !("check" in test) && test.expected === undefined;

/** Whether the reference must supply an expected value. */
export const lacksAnswers = ({ tests, acceptance = [] }: Task): boolean =>
  tests.some(lacksExpected) || acceptance.some(lacksExpected);

function withExpected(
  test: Test,
  run: Execution | null | undefined,
  where: string,
  language: Language,
): Test {
  if (!lacksExpected(test)) return test;
  const refuse = (why: string): never => {
    throw new Interrupted("platform", `${where} has no expected value, and ${why}`);
  };
  if (!run) return refuse("there is no reference to supply it.");
  if (run.end !== "ok") return refuse(`the reference fails on it: ${run.detail ?? run.end}`);
  if ("call" in test && parseLiteral(run.output, language) === undefined) {
    return refuse(`the reference's value is not plain data: ${run.output.slice(0, 80)}`);
  }
  return { ...test, expected: [run.output] };
}

/** What the reference did on each test, with its output only where that is the expected value. */
export interface ReferenceRuns {
  /** Null where it has not been run. */
  hidden: (Execution | null)[];
  acceptance: (Execution | null)[];
}

export const NO_RUNS: ReferenceRuns = { hidden: [], acceptance: [] };

/** A Node project's tests are all checks, and it leaves no trace, so its reference tells nothing. */
export const tracedProgram = ({ reference }: Task): Program | undefined =>
  reference?.language === "node" ? undefined : reference;

export function withTrace(facts: TestFacts, run?: Execution | null): TestFacts {
  if (!run) return facts;
  return { ...facts, trace: run.coverage ?? {}, referenceSteps: run.end === "ok" ? run.steps : 0 };
}

export function suitesOf(task: Task, runs: ReferenceRuns): Suites {
  const answered = (tests: Test[], ran: ReferenceRuns["acceptance"], name: string): Test[] =>
    tests.map((test, index) =>
      withExpected(test, ran[index], `${name} ${index} of task ${task.id}`, languageOf(task)),
    );
  const tests = answered(task.tests, runs.hidden, "Test");
  const acceptance =
    task.acceptance && answered(task.acceptance, runs.acceptance, "Acceptance test");
  const isTraceable = !!tracedProgram(task);
  const facts = tests.map((test, index) => {
    const known = { shape: shapeOf(test), inputLength: [...testText(test)].length };
    return isTraceable
      ? withTrace(known, runs.hidden[index])
      : { ...known, trace: {}, referenceSteps: 0 };
  });
  return { tests, facts, ...(acceptance && { acceptance }) };
}
