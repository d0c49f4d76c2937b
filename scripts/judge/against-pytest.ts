// Runs tests here and under native pytest, and lists the tests whose verdicts differ.
// Each argument is a task file, or the unpacked source of a library. HINTLADDER_PYTHON names a CPython 3.14
// with the shipped packages. Natively the programs have no sandbox.
//   node scripts/run.mjs scripts/judge/against-pytest.ts PATH...
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createNodeJudge } from "../../src/judge/node/node-judge";
import prelude from "../../src/judge/python/judge_prelude.py?raw";
import { judgeable } from "../../src/library/import/first-failure";
import { isTestFile } from "../../src/library/import/test-files";
import { folderEntries } from "../../src/library/node/repository-folder";
import { parseTaskFile } from "../../src/library/task-file";
import type { Program } from "../../src/protocol/program";
import { expectedOf, type Task, type Test } from "../../src/protocol/task";
import type { TestResult } from "../../src/protocol/verdict";
import checks from "./native_checks.py?raw";
import recorder from "./native_pytest.py?raw";

const judge = createNodeJudge({ workers: 1 });

/** A call is compared by Python's own `==`, and not by the judge's rules. */
function assertionOf(test: Test): string {
  if ("input" in test) throw new Error("A script's tests are for differential.ts.");
  return "call" in test ? `assert (${test.call}) in [${expectedOf(test).join()}]` : test.check;
}

const asTestFiles = (tests: Test[]): Record<string, string> => ({
  "test_checks.py": checks,
  "checks.json": JSON.stringify(tests.map(assertionOf)),
  "judge_prelude.py": prelude,
});

function natively(task: Task, program: Program): Record<string, string> {
  const { testFiles = asTestFiles(task.tests) } = task;
  const home = mkdtempSync(join(tmpdir(), "pytest-"));
  const [work, out] = [join(home, "work"), join(home, "outcomes.json")];
  for (const [path, text] of Object.entries({ ...program.files, ...testFiles })) {
    mkdirSync(dirname(join(work, path)), { recursive: true });
    writeFileSync(join(work, path), text.replaceAll("/work/main.py", join(work, "main.py")));
  }
  const paths = Object.keys(testFiles).filter(isTestFile);
  const options = { cwd: work, stdio: "ignore", timeout: 900_000 } as const;
  spawnSync(
    process.env.HINTLADDER_PYTHON ?? "python3.14",
    ["-c", recorder, out, ...paths],
    options,
  );
  const outcomes = JSON.parse(readFileSync(out, "utf8"));
  rmSync(home, { recursive: true, force: true });
  return outcomes;
}

async function libraryAt(folder: string): Promise<Task> {
  const [files, testFiles]: Record<string, string>[] = [{}, {}];
  for (const { path, read } of await folderEntries(folder)) {
    const isOfTests = /(^|\/)tests\//.test(path);
    if (path.startsWith("docs/") || !(isOfTests || path.endsWith(".py"))) continue;
    Object.assign((isOfTests ? testFiles : files) ?? {}, { [path]: await (await read()).text() });
  }
  const reference: Program = { language: "python", files: files ?? {} };
  // A library's tests were not written for a budget.
  const limits = { steps: 2e9 };
  return {
    id: folder,
    statement: "",
    reference,
    testFiles,
    limits,
    packages: ["pytest"],
    tests: [],
  };
}

const outcomeOf = ({ verdict, detail = "" }: TestResult): string =>
  verdict === "pass" ? "passed" : detail.startsWith("The test was skipped") ? "skipped" : "failed";

for (const path of process.argv.slice(2)) {
  const isLibrary = statSync(path).isDirectory();
  const tasks = isLibrary ? [await libraryAt(path)] : parseTaskFile(readFileSync(path, "utf8"));
  const counts = { tests: 0, failing: 0, unsupported: 0, different: 0 };
  for (const task of tasks) {
    for (const role of ["reference", "program"] as const) {
      const program = task[role];
      if (!program) continue;
      const theirs = natively(task, program);
      // Native pytest says which tests there are, so one that is not found here counts against us.
      const ids = Object.keys(theirs);
      const tests = task.testFiles ? ids.map((testId) => ({ check: "", testId })) : task.tests;
      if (ids.length < task.tests.length) throw new Error(`${task.id}: pytest found too few.`);
      const results = await judge.judge(judgeable({ ...task, tests }), program, {
        inferTimeouts: false,
      });
      for (const [at, testId] of ids.entries()) {
        const ours = results[at] as TestResult;
        counts.tests++;
        if (theirs[testId] === "failed") counts.failing++;
        const isLimit = ours.verdict === "unsupported";
        if (outcomeOf(ours) === theirs[testId] && !(isLimit && theirs[testId] === "failed"))
          continue;
        counts[isLimit ? "unsupported" : "different"]++;
        const here = `${ours.verdict} ${JSON.stringify(ours.detail?.slice(0, 140) ?? "")}`;
        console.log(`${task.id} ${role}, ${testId}: here ${here}, natively ${theirs[testId]}`);
      }
    }
  }
  const { tests, failing, different, unsupported } = counts;
  console.log(
    `${path}: ${tests} tests, of which ${failing} fail natively. ${different} differ, and ${unsupported} are unsupported here.`,
  );
  if (different > 0) process.exitCode = 1;
}
judge.close();
