import type { SandboxJudge } from "../../judge/judge";
import type { Program } from "../../protocol/program";
import {
  expectedOf,
  type PreparedTask,
  surroundingsOf,
  type Task,
  type Test,
  testIdOf,
  testText,
} from "../../protocol/task";
import { contentHash } from "../../protocol/task-hash";
import type { TestResult } from "../../protocol/verdict";

const SMALL_BUDGET = 100_000;
const MOST_WAITING = 16;

/** What the steps of an import work with. */
export interface Bench {
  judge: SandboxJudge;
  signal?: AbortSignal;
}

export interface Failure {
  index: number;
  test: Test;
  result: TestResult;
}

/** Ready to be judged, without the run of the reference that traces would cost. */
export function judgeable(task: Task, referenceSteps: readonly number[] = []): PreparedTask {
  const { tests, compare } = task;
  const facts = tests.map((_, index) => ({
    trace: {},
    shape: "",
    inputLength: 0,
    referenceSteps: referenceSteps[index] ?? 0,
  }));
  return { ...task, facts, hash: contentHash(["import", tests, compare, surroundingsOf(task)]) };
}

/**
 * A test that a program fails; one that only our platform fails comes last. Most faults show
 * early and cheaply, so tests go in growing batches on a small budget, and those that outlast it
 * wait for the full one.
 */
export async function firstFailure(
  { judge, signal }: Bench,
  task: PreparedTask,
  program: Program,
): Promise<Failure | undefined> {
  const steps = Math.min(SMALL_BUDGET, task.limits?.steps ?? SMALL_BUDGET);
  const impatient = judgeable({ ...task, limits: { ...task.limits, steps } });
  const failuresOn = async (on: PreparedTask, only: number[]): Promise<Failure[]> => {
    const results = await judge.judge(on, program, { only, signal });
    return only
      .map((index, at) => ({
        index,
        test: task.tests[index] as Test,
        result: results[at] as TestResult,
      }))
      .filter(({ result }) => result.verdict !== "pass");
  };

  const indexes = [...task.tests.keys()];
  const slow: number[] = [];
  let unsupported: Failure | undefined;
  const isFinal = (failure: Failure): boolean => {
    if (failure.result.verdict === "unsupported") unsupported ??= failure;
    return failure.result.verdict !== "unsupported";
  };
  for (let from = 0; from < indexes.length; from = 2 * from + 1) {
    for (const failure of await failuresOn(impatient, indexes.slice(from, 2 * from + 1))) {
      // A stall inside one built-in call has had its full time already.
      const { verdict, mark } = failure.result;
      if (verdict === "timeout" && mark !== "wall-clock") slow.push(failure.index);
      else if (isFinal(failure)) return failure;
    }
    if (slow.length < MOST_WAITING && 2 * from + 1 < indexes.length) continue;
    for (const index of slow.splice(0)) {
      const [failure] = await failuresOn(task, [index]);
      if (failure && isFinal(failure)) return failure;
    }
  }
  return unsupported;
}

/** A test of a test file goes by its id, which its author knows, unless the reader needs its source. */
export function describeFailure(
  { test, result }: Omit<Failure, "index">,
  length = 60,
  { quotesSource = false } = {},
): string {
  const quote = (text: string): string => {
    const cut = text.length > length ? `${text.slice(0, length)}…` : text;
    return "call" in test ? cut : JSON.stringify(cut);
  };
  const outcome = result.detail
    ? `it fails: ${result.detail.replace(/\.$/, "")}`
    : `it gives ${quote(result.actual)}, not ${quote(expectedOf(test)[0] ?? "")}`;
  const id = quotesSource ? undefined : testIdOf(test);
  return `on ${id ?? quote(testText(test))} ${outcome}`;
}
