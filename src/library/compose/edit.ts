// A saved task in the form, and back.
import { isOneFile } from "../../protocol/files";
import { isPython } from "../../protocol/language";
import { sourceOf } from "../../protocol/program";
import { expectedOf, type Task, type Test } from "../../protocol/task";
import { BEFORE_ANSWER, BETWEEN_TESTS, type Original, type TaskForm } from "./form";

const MOST_CHARACTERS = 200_000;

function written(test: Test): string {
  const [answer] = expectedOf(test);
  if ("check" in test) return test.check.trimEnd();
  if ("call" in test) return answer === undefined ? test.call : `assert ${test.call} == ${answer}`;
  const input = test.input.trimEnd();
  return answer === undefined ? input : `${input}\n${BEFORE_ANSWER}\n${answer.trimEnd()}`;
}

const firstThatHolds = (reasons: Record<string, boolean>): string | undefined =>
  Object.entries(reasons).find(([, holds]) => holds)?.[0];

/** Why the form cannot hold the task; nothing if it can. */
export function obstacleToEditing(task: Task): string | undefined {
  const { program, reference, faults } = task;
  return firstThatHolds({
    "it has no faulty program": !program,
    "it is not one file of Python":
      !isPython(task) || [program, reference].some((each) => each && !isOneFile(each)),
    "its written hints belong to its program as it is": !!faults?.length,
  });
}

/** The task with its form. Tests that the form cannot hold stay outside it. */
export function openForEditing(task: Task): Original {
  const { program, reference, tests } = task;
  const obstacle = obstacleToEditing(task);
  if (obstacle || !program)
    throw new Error(`The form cannot hold this task: ${obstacle}. Export it, and edit the file.`);
  const inputs = tests.filter((test) => "input" in test);
  const text = tests.map(written).join(inputs.length > 0 ? `\n${BETWEEN_TESTS}\n` : "\n");
  const hasMarker = (test: Test): boolean =>
    "input" in test && /^(---|===)[ \t]*$/m.test([test.input, ...expectedOf(test)].join("\n"));
  const whyTestsStay = firstThatHolds({
    "are files of their own": !!task.testFiles,
    "are too long for the form": text.length > MOST_CHARACTERS,
    "cannot be written as text":
      (inputs.length > 0 && inputs.length < tests.length) ||
      tests.some((test) => expectedOf(test).length > 1 || hasMarker(test)),
  });
  const form: TaskForm = {
    title: task.title ?? task.id,
    statement: task.statement,
    program: sourceOf(program),
    reference: reference ? sourceOf(reference) : "",
    tests: whyTestsStay ? "" : `${text}\n`,
    kind: inputs.length > 0 ? "inputs" : "calls",
  };
  return { task, form, whyTestsStay };
}
