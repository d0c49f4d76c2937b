import { withProtectedOf } from "../../protocol/files";
import type { Program } from "../../protocol/program";
import { expectedOf, surroundingsOf, type Task, type Test } from "../../protocol/task";
import type { Verdict } from "../../protocol/verdict";
import { grade } from "../grade";
import type { SandboxJudge } from "../judge";
import { firstParting, type Parting } from "./parting";
import { type Run, runProgram } from "./run";

/**
 * A test of the person's own, or the number of a hidden test that they have been shown. Only the
 * second is run by the reference too, which would otherwise answer any question put to it.
 */
export type Subject = Test | number;

export interface Trial {
  test: Test;
  run: Run;
  /** Where the test has an answer, and the run came to its end. */
  verdict?: Verdict;
  /** Of a hidden test that does not pass, where the task has a reference. */
  parting?: Parting | "not-found";
}

export async function tryProgram(
  judge: SandboxJudge,
  task: Task,
  draft: Program,
  subject: Subject,
  { records, signal }: { records?: boolean; signal?: AbortSignal } = {},
): Promise<Trial> {
  const isHidden = typeof subject === "number";
  const test = isHidden
    ? ((await judge.prepareUntraced(task, signal)).tests[subject] as Test)
    : subject;
  const program = withProtectedOf(task.program, draft);
  const options = { ...surroundingsOf(task), records, signal };
  const run = await runProgram(judge, program, test, options);

  const { end, value, printed } = run;
  const hasAnswer = "check" in test || expectedOf(test).length > 0;
  const outcome = end !== "cut" && { end, output: value ?? printed, steps: 0 };
  const matches = judge.matcher(task, program, signal);
  const verdict = hasAnswer && outcome ? (await grade(test, outcome, matches)).verdict : undefined;
  if (!isHidden || !task.reference || run.steps.length === 0 || verdict === "pass")
    return { test, run, verdict };

  const theirs = await runProgram(judge, task.reference, test, options);
  return { test, run, verdict, parting: firstParting(run, theirs, "input" in test) ?? "not-found" };
}
