import {
  type Original,
  type TaskForm,
  taskFromForm,
  withTests,
} from "../../../library/compose/form";
import { suggestTests } from "../../../library/compose/suggest-tests";
import type { Program } from "../../../protocol/program";
import { groupScenarios } from "../../../protocol/scenarios";
import { PRESETS } from "../../../protocol/settings";
import type { PreparedTask, Task } from "../../../protocol/task";
import type { TestResult } from "../../../protocol/verdict";
import { type Loading, useLoad } from "../../kit/Loaded";
import { pageJudge } from "../../parts/python";

const TYPING_PAUSE_MS = 500;

export interface Preview {
  task: Task;
  prepared: PreparedTask;
  results: TestResult[];
  scenarios: number[][];
  /** The form has no tests, so these were guessed. */
  isGuessed: boolean;
}

export const canBeJudged = (
  { program, reference, tests }: TaskForm,
  original?: Original,
): boolean => !!program.trim() && !!(reference.trim() || tests.trim() || original?.whyTestsStay);

async function previewOf(
  form: TaskForm,
  signal: AbortSignal,
  original?: Original,
): Promise<Preview | undefined> {
  if (!canBeJudged(form, original)) return undefined;
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  signal.throwIfAborted();
  const judge = await pageJudge();
  const isGuessed = !form.tests.trim() && !original?.whyTestsStay;
  const tests = isGuessed ? withTests("", await suggestTests(judge, form, signal)) : form.tests;
  const task = await taskFromForm(judge, { ...form, tests }, signal, original);
  const prepared = await judge.prepare(task, signal);
  const results = await judge.judge(prepared, task.program as Program, { signal });
  const verdicts = results.map(({ verdict }) => verdict);
  return {
    task,
    prepared,
    results,
    isGuessed,
    scenarios: groupScenarios(verdicts, prepared.facts, PRESETS.ladder),
  };
}

/** Judges the form whenever typing pauses. */
export function usePreview(form: TaskForm, original?: Original): Loading<Preview | undefined> {
  return useLoad((signal: AbortSignal) => previewOf(form, signal, original), [form, original]);
}
