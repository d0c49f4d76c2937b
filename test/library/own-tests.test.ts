// Tests as people write them, in the form and in a table.
import { expect, test } from "vitest";
import { openForEditing } from "../../src/library/compose/edit";
import { EMPTY_FORM, readsInput, taskFromForm } from "../../src/library/compose/form";
import { programOf } from "../../src/protocol/program";
import { taskHash } from "../../src/protocol/task-hash";
import { findTasks, taskNames, withDistinctIds } from "../../src/runs/experiment/tasks";
import { useJudge } from "../support/judge";
import { drafted, imported } from "./support";

const { judge } = useJudge();
const [WRONG, RIGHT] = ["def half(n):\n    return n // 2", "def half(n):\n    return n / 2"];
const form = (fields) => ({
  ...EMPTY_FORM,
  statement: "Halve.",
  program: WRONG,
  reference: RIGHT,
  ...fields,
});
const BOTH = [
  { call: "half(3)", expected: ["1.5"] },
  { call: "half(4)", expected: ["2"] },
];

test.each([
  ["a comparison with no assert", "assert half(3) == 1.5\nhalf(4) == 2"],
  ["indented", "    assert half(3) == 1.5\n    assert half(4) == 2"],
  ["indented, but for the first line", "assert half(3) == 1.5\n    assert half(4) == 2"],
  ["a doctest", "Halves.\n\n>>> half(3)\n1.5\n>>> half(4)\n2\n"],
])("tests that are %s are all kept, in the form and in a table", async (_, tests) => {
  expect((await taskFromForm(judge, form({ tests }))).tests).toEqual(BOTH);
  const { tasks } = await imported(judge, [{ question: "Halve.", program: WRONG, tests }]);
  expect(tasks[0].tests).toEqual(BOTH);
});

test("a printed call is that call", async () => {
  const { tests } = await taskFromForm(judge, form({ tests: "print(half(3))" }));
  expect(tests).toEqual([BOTH[0]]);
});

test("a line that tests nothing is refused in the form, and counted in an import", async () => {
  const tests = "assert half(3) == 1.5\nprint(half(4), 2)";
  await expect(taskFromForm(judge, form({ tests }))).rejects.toThrow(
    '"print(half(4), 2)" tests nothing',
  );
  const { report } = await imported(judge, [{ question: "Halve.", program: WRONG, tests }]);
  expect(report.changed).toContainEqual(
    expect.objectContaining({ change: "unused-lines", count: 1 }),
  );
});

test.each([
  ['def f(x):\n    """Takes an input (a list)."""\n    return x', "", undefined, false],
  [
    `${RIGHT}\nif __name__ == "__main__":\n    print(half(int(input())))`,
    "half(3)",
    undefined,
    false,
  ],
  [`${RIGHT}\nif __name__ == "__main__":\n    print(half(int(input())))`, "3", undefined, true],
  ['print(f"{input()}")', "3", undefined, true],
  ["from helpers import read\nprint(read())", "3", "inputs", true],
])("%j with the tests %j and the choice %s is a script: %s", (reference, tests, kind, isScript) => {
  expect(readsInput(form({ reference, tests, kind }))).toBe(isScript);
});

test("a spreadsheet of one function's inputs and answers gives calls that the function passes", async () => {
  const [wrong, right] = [">", ">="].map(
    (sign) => `"def adult(age, day):\n    return age ${sign} 18"`,
  );
  const csv = `Id,Description,Buggy code,Solution,Input,Expected,Date
a,Adult?,${wrong},${right},"18, 'Mon'",TRUE,3/31/2025
a,,,,"17, 'Tue'",FALSE,
b,Adult?,${wrong},${right},"18, 'Wed'",true,3/4/2025`;
  const { tasks, report } = await imported(judge, csv);
  expect(report.setAside).toEqual([]);
  expect(tasks[0].tests).toEqual([
    { call: "adult(18, 'Mon')", expected: ["True"] },
    { call: "adult(17, 'Tue')", expected: ["False"] },
  ]);
  expect(tasks.map(({ date }) => date)).toEqual(["2025-03-31", undefined]);
  expect(report.changed).toContainEqual({ id: "b", change: "unclear-date", count: 1 });
});

test.each([
  ["31 Mar 2025", "1.5", { task: { date: "2025-03-31" } }],
  ["March 31, 2025", "1.5", { task: { date: "2025-03-31" } }],
  ["soon, 1 of 2025", "1.5", { changes: { "unclear-date": 1 } }],
  ["", "1,500", { detail: expect.stringContaining("1,500 could be misread") }],
])("a row with the date %j and the answer %j gives %j", async (date, expected, outcome) => {
  const row = { question: "Halve.", program: WRONG, input: "3", expected, date };
  expect(await drafted([row])).toMatchObject([outcome]);
});

test("a mapping reaches into objects and lists, and code is never guessed to be the statement", async () => {
  const rows = [
    {
      prompt: "import math\n",
      about: { texts: ["Halve."] },
      cases: [{ line: "assert half(3) == 1.5" }],
    },
  ];
  await expect(drafted(rows)).rejects.toThrow("no column is chosen for the statement");
  const [draft] = await drafted(rows, {
    mapping: { statement: "about.texts[0]", tests: "cases.line" },
  });
  expect([draft.task.statement, draft.assertions.source]).toEqual([
    "Halve.",
    "assert half(3) == 1.5",
  ]);
});

test("a saved task goes through the form unchanged, and an edit keeps what the form does not show", async () => {
  const saved = {
    ...(await taskFromForm(judge, form({ tests: "half(3)\nassert half(0) < 1" }))),
    id: "set/7",
    acceptance: [{ call: "half(5)", expected: ["2.5"] }],
    limits: { steps: 5000 },
  };
  const original = openForEditing(saved);
  const edit = (fields) =>
    taskFromForm(judge, { ...original.form, ...fields }, undefined, original);
  expect(taskHash(await edit({}))).toBe(taskHash(saved));
  expect(await edit({ tests: `${original.form.tests}half(1)` })).toEqual({
    ...saved,
    tests: [...saved.tests, { call: "half(1)", expected: ["0.5"] }],
  });
  const fixed = openForEditing({ ...saved, tests: [{ call: "half(3)", expected: ["1.5", "2"] }] });
  expect(fixed.whyTestsStay).toBe("cannot be written as text");
  const renamed = await taskFromForm(judge, { ...fixed.form, statement: "New." }, undefined, fixed);
  expect(renamed).toEqual({ ...fixed.task, statement: "New." });
});

test("tasks that share an id are both in a run", async () => {
  const own = ["One.", "Two."].map((statement) => ({
    id: "a",
    statement,
    program: programOf(WRONG),
    tests: BOTH,
  }));
  const tasks = taskNames(withDistinctIds(own));
  const found = await findTasks({ track: "repair", options: {}, tasks }, undefined, own);
  expect(found.map(({ statement }) => statement)).toEqual(["One.", "Two."]);
  expect(new Set(found.map(({ id }) => id)).size).toBe(2);
});
