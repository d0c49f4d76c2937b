// Work that is not done twice, counted in runs. Its times are in the benchmark.

import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { variantRunner } from "../../src/judge/analysis/variants";
import { SandboxJudge } from "../../src/judge/judge";
import { folderCache } from "../../src/judge/node/cache-folder";
import { nodePlatform } from "../../src/judge/node/node-judge";
import { Pool } from "../../src/judge/pool";
import { parseTaskFile } from "../../src/library/task-file";
import { programOf } from "../../src/protocol/program";
import { groupScenarios } from "../../src/protocol/scenarios";
import { PRESETS } from "../../src/protocol/settings";
import { judgeProgram } from "../../src/protocol/turn";
import { useJudge } from "../support/judge";

const { judge } = useJudge();
const jobs = vi.spyOn(Pool.prototype, "run");
afterEach(() => jobs.mockClear());
afterAll(() => jobs.mockRestore());

const turns = (count) => `n = int(input())\nfor _ in range(${count}): pass\n`;
const taskOf = (program, reference) => {
  const tests = Array.from({ length: 8 }, (_, n) => ({ input: `${n}`, expected: "0" }));
  const fields = { id: "economy", statement: "", limits: { steps: 600_000 }, tests };
  return parseTaskFile(JSON.stringify({ ...fields, program, reference }))[0];
};

test("a slow program that ends runs once on each test, and its reference never", async () => {
  const task = taskOf(`${turns("60_000 * n")}print(0)`, "print(0)");
  const judged = await judge.judgeOnce(task, task.program);
  expect(judged.map(({ verdict }) => verdict)).toEqual(Array(8).fill("pass"));
  expect(judged[7].steps).toBeGreaterThan(400_000);
  expect(jobs).toHaveBeenCalledTimes(8);
});

test("after a runaway, the reference's steps still decide which timeouts are inferred", async () => {
  const program = `${turns(200_000)}while n in (1, 2, 3): pass\nprint(0)`;
  const task = taskOf(program, `${turns("20_000 * (n % 2)")}print(0)`);
  const judged = await judge.judgeOnce(task, task.program);
  expect(judged.map(({ verdict, mark }) => mark ?? verdict).join(" ")).toBe(
    "pass timeout timeout timeout inferred pass inferred pass",
  );
  expect(await judge.judge(await judge.prepare(task), task.program)).toEqual(judged);
});

test("an episode traces the reference on the tests that fail, once, and groups them as a whole trace does", async () => {
  const reference = "n = int(input())\nif n % 2:\n    n = 0\nprint(0)";
  const task = taskOf("print(int(int(input()) > 3))", reference);
  const traces = () =>
    jobs.mock.calls.flatMap(([{ request }]) => (request.coverage ? request.text : []));
  const untraced = await judge.prepareUntraced(task);
  const judged = (on, program) => judgeProgram(judge, on, program, PRESETS.paper);

  await judged(untraced, task.reference);
  expect(traces()).toEqual([]);
  const [first] = await Promise.all([1, 2].map(() => judged(untraced, task.program)));
  expect(first.scenarios).toEqual([
    [5, 7],
    [4, 6],
  ]);
  expect(traces()).toEqual(["4", "5", "6", "7"]);
  expect(() => groupScenarios(first.verdicts, untraced.facts, PRESETS.paper)).toThrow(
    "not been traced",
  );

  expect(await judged(await judge.prepare(untraced), task.program)).toEqual(first);
  expect(traces()).toEqual(["4", "5", "6", "7", "0", "1", "2", "3"]);
});

test("what is imported and compiled ahead for a hint hides neither a program's own module nor its error", async () => {
  const files = { "main.py": "import json\nprint(json.OWN)", "json.py": "OWN = 7" };
  const program = { language: "python", files };
  const run = variantRunner(judge, program, {}, ["print("]);
  expect(await run(program, { input: "" }, {})).toMatchObject({ end: "ok", output: "7\n" });
  expect((await run(programOf("print("), { input: "" }, {})).detail).toMatch(/^SyntaxError/);
});

test("a prepared call leaves garbage collection, and so steps, where a parsed one did", async () => {
  const run = judge.runner(
    programOf(`import gc
def count(): return gc.get_count()[0]
def hoard(): return len([[n] for n in range(50_000)])
if __name__ == "__main__": print(count(), hoard())`),
  );
  expect(await run({ input: "" })).toMatchObject({ output: "10 50000\n", steps: 50_028 });
  const called = await run({ call: "count(), hoard()" });
  expect(called).toMatchObject({ output: "(11, 50000)", steps: 50_047 });
  const odd = await run({ call: "[ord(each) for each in 'é😀']" });
  expect(odd.output).toBe("[233, 128512]");
});

test("a reference's runs are kept for the next command, unless damaged or a month old", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hintladder-"));
  const task = taskOf("pass", `${turns("n")}if n % 2:\n    n = 0\nprint(0)`);
  // Each is a new judge, whose runs are lent by the one that has started already.
  const command = async (prepared) => {
    vi.stubEnv("HINTLADDER_CACHE", folder);
    const { references } = folderCache("script");
    vi.unstubAllEnvs();
    const next = new SandboxJudge({ ...nodePlatform, references });
    next.runner = judge.runner.bind(judge);
    jobs.mockClear();
    return { task: await next.prepare(prepared), runs: jobs.mock.calls.length };
  };
  const first = await command(task);
  expect(first.runs).toBe(8);
  expect(await command(task)).toEqual({ ...first, runs: 0 });

  const [kept] = readdirSync(folder);
  writeFileSync(join(folder, kept), "damaged");
  expect(await command(task)).toEqual(first);

  writeFileSync(join(folder, "notes.txt"), "");
  for (const name of [kept, "notes.txt"]) utimesSync(join(folder, name), 0, 0);
  expect((await command({ ...task, limits: { steps: 700_000 } })).runs).toBe(8);
  expect(readdirSync(folder).filter((name) => [kept, "notes.txt"].includes(name))).toEqual([
    "notes.txt",
  ]);
  rmSync(folder, { recursive: true });
});
