import type { SandboxJudge } from "../../judge/judge";
import { z } from "../../protocol/schema";
import { type Task, type Test, testText } from "../../protocol/task";
import { admit } from "../import/admit";
import { AS_GIVEN, type Draft, tidyProgram } from "../import/draft";
import { functionsOf, isOnlyScript, readsStandardInput } from "../import/program-kind";
import { type Reason, Unfit } from "../import/report";
import { promisedComparison } from "../import/statement-rules";

/** A task as a person types it. */
export const taskFormSchema = z.object({
  title: z.string(),
  statement: z.string(),
  program: z.string(),
  reference: z.string(),
  tests: z.string(),
  /** What the tests are, where the person has said. */
  kind: z.enum(["calls", "inputs"]).optional(),
});
export type TaskForm = z.infer<typeof taskFormSchema>;

export const EMPTY_FORM: TaskForm = {
  title: "",
  statement: "",
  program: "",
  reference: "",
  tests: "",
};

export const [BETWEEN_TESTS, BEFORE_ANSWER] = ["---", "==="];

const ADVICE: Partial<Record<Reason, (detail: string) => string>> = {
  "no-tests": () => "There is no test yet. Write an assertion or a call, or an input.",
  "no-reference": () =>
    "Some tests have no answer. Give their answers, or a correct program to supply them.",
  "reference-fails": (detail) => `The correct program is not correct: ${detail}.`,
  "already-passes": (detail) =>
    `There is nothing to repair: ${detail}. Add a test that shows the fault.`,
};

/** Whether the tests are inputs for a script, rather than calls of a function. */
export function readsInput({ program, reference, tests, kind }: TaskForm): boolean {
  if (kind) return kind === "inputs";
  const source = reference.trim() || program;
  if (!readsStandardInput(source)) return false;
  // A function with a main guard can be tested either way, so the tests decide.
  const calls = new RegExp(`^\\s*(assert\\b|>>>|(${functionsOf(source).join("|")})\\()`, "m");
  return isOnlyScript(source) || !calls.test(tests);
}

function inputTests(text: string): Test[] {
  const marker = (line: string): RegExp => new RegExp(`^${line}[ \\t]*(?:\\n|$)`, "m");
  const ended = (part: string): string => (part.trim() ? `${part.replace(/\n+$/, "")}\n` : "");
  return text
    .split(marker(BETWEEN_TESTS))
    .filter((test) => test.trim())
    .map((test) => {
      const [input = "", answer] = test.split(marker(BEFORE_ANSWER));
      return {
        input: ended(input.replace(/^\n+/, "")),
        ...(answer !== undefined && { expected: [ended(answer)] }),
      };
    });
}

/** Adds tests that have no answers to those already written. */
export function withTests(written: string, tests: readonly Test[]): string {
  const between = tests.some((test) => "input" in test) ? `\n${BETWEEN_TESTS}\n` : "\n";
  const parts = [written, ...tests.map(testText)].map((part) => part.trimEnd());
  return `${parts.filter(Boolean).join(between)}\n`;
}

export function draftOf(form: TaskForm) {
  const title = form.title.trim() || "My task";
  const isScript = readsInput(form);
  const task: Task = {
    id: `own/${
      title
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "task"
    }`,
    title,
    statement: form.statement.trim(),
    program: tidyProgram(form.program),
    reference: form.reference.trim() ? tidyProgram(form.reference) : undefined,
    tests: isScript ? inputTests(form.tests) : [],
    compare: promisedComparison(form.statement),
    meta: { source: "Your own" },
  };
  return { task, assertions: isScript ? undefined : { source: form.tests, bareCalls: true } };
}

/** A saved task that is being edited, and the form that it opened as. */
export interface Original {
  task: Task;
  form: TaskForm;
  /** Set if the form does not hold the tests. It ends the sentence "The tests…". */
  whyTestsStay?: string;
}

/** All that the form does not show stays, and so do tests whose text was left alone. */
function editedDraft(form: TaskForm, original: Original): Draft {
  const { task, assertions } = draftOf(form);
  const { id, meta, compare = task.compare } = original.task;
  const edited = { ...original.task, ...task, id, meta, compare };
  return form.tests === original.form.tests
    ? { task: { ...edited, tests: original.task.tests } }
    : { task: edited, assertions };
}

/** Puts the form through the pipeline of every import. An error says what to mend. */
export async function taskFromForm(
  judge: SandboxJudge,
  form: TaskForm,
  signal?: AbortSignal,
  original?: Original,
): Promise<Task> {
  const draft = {
    ...(original ? editedDraft(form, original) : draftOf(form)),
    place: "",
    defaults: AS_GIVEN,
  };
  try {
    const { task, changes } = await admit({ judge, signal }, draft, { keepSeveralAnswers: true });
    if (!changes["too-heavy"]) return task;
    throw new Error(
      `The correct program exceeds a limit of time, memory or output on ${changes["too-heavy"]} of the tests.`,
    );
  } catch (error) {
    if (!(error instanceof Unfit)) throw error;
    throw new Error(
      ADVICE[error.reason]?.(error.message) ?? `This cannot be a task: ${error.message}.`,
    );
  }
}
