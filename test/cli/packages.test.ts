import { mkdir, readdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { addPackages } from "../../src/judge/packages/node/distribution";
import { DISTRIBUTION } from "../../src/judge/packages/node/folder";
import { hashOfFile } from "../../src/judge/packages/wheels";
import { inFolder } from "./support";

const wheel = (name, source, needs = []) =>
  zipSync({
    [`${name}/__init__.py`]: strToU8(source),
    [`${name}/rate.txt`]: strToU8("3"),
    [`${name}-1.0.dist-info/METADATA`]: strToU8(
      [`Name: ${name}`, "Version: 1.0", ...needs.map((it) => `Requires-Dist: ${it}`)].join("\r\n"),
    ),
  });
const { cwd, hintladder } = await inFolder({ HINTLADDER_WHEELS: "own" });
await mkdir(join(cwd, "own"));

test("a wheel of the user's is a package, with what it needs here and no more", async () => {
  const needs = ["Base_Rate>=1", "pytest; extra == 'test'", 'colorama; sys_platform == "win32"'];
  const base = "import importlib.resources as r\nRATE = int(r.read_text(__name__, 'rate.txt'))";
  await writeFile(
    join(cwd, "own/fees-1.0-py3-none-any.whl"),
    wheel("fees", "from base_rate import RATE", needs),
  );
  await writeFile(join(cwd, "own/base_rate-1.0-py3-none-any.whl"), wheel("base_rate", base));
  const tests = [{ call: "fees.RATE", expected: "3" }];
  const task = { id: "t", statement: "", program: "import fees", packages: ["fees"], tests };
  await writeFile(join(cwd, "t.json"), JSON.stringify(task));
  expect((await hintladder("judge t.json --workers 1")).stdout).toBe("t: 1 of 1 pass\n");
  expect(JSON.parse((await hintladder("packages --json")).stdout).fees.depends).toEqual([
    "base-rate",
  ]);

  // ctypes writes anywhere, so the next test must find even C's constants as they were.
  const program = `import ctypes
name = ctypes.c_char.from_address(ctypes.c_void_p.from_address(id(int) + 12).value)`;
  const calls = [
    "setattr(name, 'value', b'X') or int.__name__",
    "int.__name__",
    "ctypes.memset(8, 0, 1)",
  ];
  const writing = calls.map((call, at) => ({ call, expected: at ? "'int'" : "'Xnt'" }));
  const tasks = [["fees"], []].map((packages) =>
    JSON.stringify({ ...task, id: `t${packages}`, program, packages, tests: writing }),
  );
  await writeFile(join(cwd, "c.jsonl"), tasks.join("\n"));
  const judged = (await hintladder("judge c.jsonl --workers 1 --json")).stdout.trim().split("\n");
  expect(judged.map((line) => JSON.parse(line).verdicts.join())).toEqual([
    "pass,pass,unsupported",
    "unsupported,unsupported,unsupported",
  ]);

  await writeFile(
    join(cwd, "own/fast-1.0-cp314-cp314-manylinux_2_28_x86_64.whl"),
    wheel("fast", ""),
  );
  expect((await hintladder("packages")).stderr).toMatch(/fast-1.0.* is neither a pure wheel nor/);
});

test("packages come from a copy of Pyodide's distribution, all or none, and only by their hashes", async () => {
  const files = { "a.whl": wheel("a", ""), "b.whl": wheel("b", "") };
  const entry = (file, depends) => ({ file, sha256: hashOfFile(files[file]), depends });
  Object.assign(DISTRIBUTION, {
    "test-a": entry("a.whl", ["test-b", "here"]),
    "test-b": entry("b.whl", []),
  });
  const served = { "/full/a.whl": files["a.whl"], "/full/b.whl": "other" };
  const server = createServer(({ url }, response) => response.end(served[url]));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  vi.stubEnv("HINTLADDER_WHEELS", join(cwd, "added"));
  onTestFinished(() => server.close());
  const from = `http://127.0.0.1:${server.address().port}/full`;
  const add = (name) => addPackages([name], from, { here: { depends: [] } });

  await expect(add("test_a")).rejects.toThrow("b.whl is not the file that was pinned");
  expect(await readdir(cwd)).not.toContain("added");
  served["/full/b.whl"] = files["b.whl"];
  expect(await add("test_a")).toEqual(["test-a", "test-b"]);
  expect(await readdir(join(cwd, "added"))).toEqual(["a.whl", "b.whl"]);
  await expect(add("left-pad")).rejects.toThrow(/has no left-pad.*\npip download/);
});
