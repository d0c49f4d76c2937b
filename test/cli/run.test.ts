import { appendFile, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { toyReply, toyTaskFile } from "../../scripts/runs/toy-tasks";
import { keyFor } from "../../src/cli/runs/keys";
import { castFrom } from "../../src/cli/runs/model-flags";
import { METRIC_NAMES } from "../../src/protocol/metrics";
import { readExperiment } from "../../src/runs/experiment/experiment";
import { toyServer } from "../runs/support";
import { inFolder } from "./support";

const KEY = "a-key-for-this-test-only";
const { cwd, hintladder } = await inFolder({ HINTLADDER_API_KEY: KEY });
await writeFile(join(cwd, "tasks.jsonl"), toyTaskFile(4));

test("a run is killed, resumed, sharded, merged, gated and exported", async () => {
  let hangsAt = 3;
  const server = await toyServer(({ body }, index) =>
    index === hangsAt ? new Promise(() => {}) : toyReply(body),
  );
  const run = `run tasks.jsonl --model openai-compatible:slow --base-url ${server.url} --workers 1 --concurrency 1 --hinter written`;

  const doomed = hintladder(`${run} --shard 1/2 --out one.jsonl`);
  await vi.waitUntil(() => server.requests.length > hangsAt, { timeout: 120_000 });
  await symlink("one.jsonl", join(cwd, "latest.jsonl"));
  for (const out of ["one.jsonl", "latest.jsonl"]) {
    expect((await hintladder(`${run} --out ${out}`)).stderr).toContain(
      `Process ${doomed.child.pid} is running`,
    );
  }
  doomed.child.kill("SIGKILL");
  await doomed;
  hangsAt = -1;
  await appendFile(join(cwd, "one.jsonl"), '{"update":"cut sho');
  expect(await hintladder("report one.jsonl --min finalFix=0")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not finished"),
  });

  expect(await hintladder(`${run} --shard 1/2 --out one.jsonl`)).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect((await hintladder(`${run} --shard 2/2 --out two.jsonl`)).status).toBe(0);
  const bodies = server.requests.map(({ body }) => JSON.stringify(body));
  expect(bodies.length - new Set(bodies).size).toBe(1); // The call that was under way.
  expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);

  expect((await hintladder("merge one.jsonl two.jsonl --out all.jsonl")).stderr).toContain(
    "4 episodes of the 4",
  );
  expect(await readFile(join(cwd, "all.jsonl"), "utf8")).not.toContain(KEY);
  const { status, stdout } = await hintladder(
    "report all.jsonl --json --min finalFix=0.75 --inspect logs",
  );
  const { results, episodes } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(results).toMatchObject([{ model: "openai-compatible:slow", episodes: 4, unscored: 0 }]);
  expect(Object.keys(results[0].metrics)).toEqual(METRIC_NAMES);
  expect(episodes[0]).toMatchObject({ task: "toy/0", metrics: { finalFix: 1 } });
  expect(episodes[0].turns).toEqual([{ passed: 4 }, { passed: 6, depth: 1, target: [0, 1] }]);
  const [log] = await readdir(join(cwd, "logs"));
  expect(JSON.parse(await readFile(join(cwd, "logs", log), "utf8")).samples).toHaveLength(4);

  const gated = await hintladder("report all.jsonl --min initialFix=0.8");
  expect(gated).toMatchObject({ status: 1, stdout: expect.stringContaining("hintEfficiency") });
  expect(gated.stderr).toContain("initialFix is 0.0%; the floor is 80.0%");
});

test("a model whose replies are cut off is warned of by the pilot, the run and the report", async () => {
  const server = await toyServer((_, index) => ({
    reply: "Let me think",
    finishReason: index === 0 ? "content_filter" : "length",
  }));
  const run = `run tasks.jsonl --model openai-compatible:m --base-url ${server.url} --workers 1 --hinter written --set maxTurns=1 --out cut.jsonl`;
  const warning = (turns: number) =>
    `Warning: openai-compatible:m was cut off by the token limit before it had answered, in ${turns} of its ${turns} turns.`;
  expect((await hintladder(`${run} --pilot 2`)).stderr).toContain(warning(2));
  const { stdout } = await hintladder("report cut.jsonl");
  expect(stdout).toContain(warning(2));
  expect(stdout).toMatch(/^– .* floor 0.0%$.*^Warning: \S+ is not ranked/ms);

  const whole = await hintladder(run);
  expect(whole).toMatchObject({ status: 0, stderr: expect.stringContaining(warning(8)) });
  expect(whole.stderr).toContain("4 of 4 episodes scored; turns cut off: 6;");
  expect((await hintladder("report cut.jsonl --format csv")).stderr).toContain(warning(8));
});

test.each([
  ["run tasks.jsonl --out x.jsonl", "Name a model"],
  ["run tasks.jsonl --model simulated --out tasks.jsonl", "not a Hintladder run file"],
  ["run tasks.jsonl --model simulated --out no/x.jsonl", "no such file or folder"],
  ["run tasks.jsonl --model ollama:m --cap-usd 1 --out x.jsonl", "needs a token limit"],
  ["merge tasks.jsonl --out tasks.jsonl", "exists already"],
])("%s is refused, and changes no file", async (line, message) => {
  expect(await hintladder(line)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(await readFile(join(cwd, "tasks.jsonl"), "utf8")).toBe(toyTaskFile(4));
  expect(await readdir(cwd)).not.toContain("x.jsonl");
});

test("a key goes only to its provider, or to an address on the command line", () => {
  const [own, other] = ["http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"];
  vi.stubEnv("OPENAI_API_KEY", KEY).stubEnv("HINTLADDER_API_KEY", KEY);
  const openai = { provider: "openai", model: "m" };
  const cast = { models: [openai] };
  const granted = { key: KEY, secrets: {}, warnings: [] };
  expect(keyFor(openai, {}, cast)).toEqual(granted);
  expect(keyFor({ ...openai, baseUrl: own }, { baseUrl: own }, cast)).toEqual(granted);
  expect(keyFor({ ...openai, baseUrl: other }, { baseUrl: own }, cast)).toEqual({
    secrets: {},
    warnings: [expect.stringContaining("is not sent")],
  });

  const flags = {
    model: ["openai-compatible:a", "openai:b"],
    baseUrl: own,
    hinter: "openai-compatible:h",
    hinterBaseUrl: other,
  };
  const { models, hinter } = castFrom(flags);
  expect([...models, hinter].map(({ baseUrl }) => baseUrl)).toEqual([own, undefined, other]);
  expect(keyFor(hinter, flags, { models, hinter }).key).toBeUndefined();

  // A file that names two providers at one address gets the key of one of them only.
  const [server, lure] = ["openai-compatible", "openai"].map((provider) => ({
    provider,
    model: "m",
    baseUrl: own,
  }));
  for (const [given, file] of [
    [{ baseUrl: own }, { models: [server, lure] }],
    [{ baseUrl: own }, { models: [server], hinter: lure }],
    [{ hinterBaseUrl: own }, { models: [lure], hinter: server }],
  ]) {
    expect(keyFor(server, given, file)).toEqual(granted);
    expect(keyFor(lure, given, file)).toEqual({
      secrets: {},
      warnings: [expect.stringContaining("another provider")],
    });
  }
  expect(() => castFrom({ model: ["openai:a", "groq:b"], baseUrl: own })).toThrow("could mean");
  vi.unstubAllEnvs();
});

test("a first depth above the last is refused in a new run, and still read in a stored one", async () => {
  const run = "run tasks.jsonl --model simulated --set startDepth=5 --set maxDepth=3 --out d.jsonl";
  expect((await hintladder(run)).stderr).toContain("The first depth, 5, is above the last, 3.");
  const settings = { startDepth: 5, maxDepth: 3 };
  expect(readExperiment({ models: [{ provider: "simulated" }], settings })).toMatchObject({
    settings,
  });
});

test("house rules under the paper preset are warned of", async () => {
  const run = "run --suite house-rules --limit 1 --model simulated --workers 1 --set maxTurns=0";
  expect((await hintladder(`${run} --out paper.jsonl`)).stderr).toContain("Add --preset ladder");
  const ladder = await hintladder(`${run} --preset ladder --out ladder.jsonl`);
  expect([ladder.status, ladder.stderr.includes("preset")]).toEqual([0, false]);
});
