import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { survey } from "../../src/library/import/survey";
import { sourceOf } from "../../src/protocol/program";
import { useJudge } from "../support/judge";
import { drafted, imported } from "./support";

const { judge } = useJudge();
const RIGHT = "print('Yes' if int(input()) >= 0 else 'No')\n";
const PACKAGE = {
  "problem.yaml": "name:\n  en: Sign\n",
  "problem_statement/problem.en.tex": String.raw`\problemname{Sign}
% A comment.
Is $n~\%$ at least \emph{zero}?
\section*{Output}
\texttt{YES} or \texttt{NO}.`,
  "data/sample/1.in": "4\r\n",
  "data/sample/1.ans": "YES\r\n",
  "data/secret/10.in": "-1\n",
  "data/secret/10.ans": "NO\n",
  "data/secret/2.in": "0\n",
  "data/secret/2.out": "YES\n",
  "data/secret/3.in": "no answer\n",
  "submissions/accepted/a.py": "print('broken')",
  "submissions/accepted/b.py": RIGHT,
  "submissions/accepted/c.cpp": "int main() {}",
  "submissions/wrong_answer/strict.py": RIGHT.replace(">=", ">"),
  "submissions/wrong_answer/fine.py": RIGHT,
  "submissions/wrong_answer/old.py": "#!/usr/bin/env python2\nprint 1",
  "submissions/wrong_answer/x.java": "class X {}",
  "submissions/run_time_error/crash.py": "1 / 0",
};
const under = (root, files) => Object.entries(files).map(([path, text]) => [root + path, text]);
const zipOf = (pairs, name = "sign.zip") =>
  new File(
    [
      zipSync(
        Object.fromEntries(
          pairs.map(([path, text]) => [path, typeof text === "string" ? strToU8(text) : text]),
        ),
      ),
    ],
    name,
  );
const packageWith = (changes) =>
  zipOf(under("", { ...PACKAGE, ...changes }).filter(([, text]) => text !== undefined));

test("each wrong Python submission is a task, and every other file is accounted for", async () => {
  const { tasks, report } = await imported(judge, packageWith({}));
  expect(tasks.map(({ id }) => id)).toEqual([
    "sign/run_time_error/crash",
    "sign/wrong_answer/strict",
  ]);
  expect(report.setAside.map(({ place, reason }) => [place.split("/").at(-1), reason])).toEqual([
    ["fine.py", "already-passes"],
    ["old.py", "other-language"],
    ["x.java", "other-language"],
  ]);
  const [{ title, statement, tests, reference, meta }] = tasks;
  expect([title, sourceOf(reference), meta.problem]).toEqual(["Sign", RIGHT, "sign"]);
  expect(tests.map(({ input }) => input)).toEqual(["4\n", "0\n", "-1\n"]);
  expect(statement).toMatch(
    /^Is \$n~\\%\$ at least \*zero\*\?\n\n## Output\n\n`YES` or `NO`\.\n\n## Examples/,
  );
  expect(statement).not.toContain("-1");
  const [{ unused }] = await survey([packageWith({})]);
  expect(unused).toEqual(["sign.zip/data/secret/3.in", "sign.zip/submissions/accepted/c.cpp"]);
});

test("a folder, and a zip of several problems inside a zip, read alike", async () => {
  const folder = {
    name: "sign",
    files: under("", PACKAGE).map(([path, text]) => new File([text], path)),
  };
  const inner = zipOf([...under("set/sign/", PACKAGE), ...under("set/twin/", PACKAGE)]);
  const outer = zipOf([["inner.zip", new Uint8Array(await inner.arrayBuffer())]], "outer.zip");
  const tasksIn = async (source) => (await drafted(source)).flatMap(({ task }) => task ?? []);
  const [alone, several] = [await tasksIn(folder), await tasksIn(outer)];
  expect(alone).toHaveLength(3);
  expect(several.slice(0, 3)).toEqual(alone);
  expect(several.slice(3).map(({ meta }) => meta.problem)).toEqual(["twin", "twin", "twin"]);
});

test.each([
  [
    { "problem.yaml": "validator_flags: case_sensitive float_tolerance 1e-4" },
    { task: { compare: { tolerance: 1e-4 } } },
  ],
  [{ "problem.yaml": "validation: custom" }, { reason: "several-answers" }],
  [{ "output_validators/check.py": "" }, { reason: "several-answers" }],
  [{ "problem.yaml": "validation: custom interactive" }, { reason: "unsupported" }],
  [
    { "problem_statement/problem.en.tex": undefined },
    { detail: expect.stringContaining("no statement") },
  ],
])("with %j, the first submission gives %j", async (changes, outcome) => {
  expect((await drafted(packageWith(changes)))[0]).toMatchObject(outcome);
});

test.each([
  [packageWith({ "problem.yaml": "a: [" }), /^sign\.zip\/problem\.yaml: .*line 1/],
  [
    packageWith({ "data/secret/2.in": new Uint8Array([0xe9, 10]) }),
    /^sign\.zip\/data\/secret\/2\.in: .*not UTF-8/,
  ],
  [
    zipOf([
      ["1.in", "1"],
      ["1.out", "1"],
    ]),
    /^sign\.zip: it holds tests, but no programs/,
  ],
  [
    zipOf([["a/b.zip", "PK\x03\x04 cut"]]),
    /^sign\.zip\/a\/b\.zip: this zip archive cannot be read/,
  ],
  [zipOf(Array.from({ length: 10_001 }, (_, at) => [`${at}.csv`, ""])), /over 10000 files/],
])("a broken package is refused with the file and the cause (%#)", async (file, cause) => {
  await expect(survey([file])).rejects.toThrow(cause);
});
