import { execFile } from "node:child_process";
import { mkdir, readFile, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { COMMAND, inFolder } from "./support";

const { cwd, write } = await inFolder();
await mkdir(join(cwd, "node_modules"));
await symlink(resolve("."), join(cwd, "node_modules/hintladder"));
await write("hintladder", `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`);
await promisify(execFile)("chmod", ["+x", join(cwd, "hintladder")]);
const env = {
  ...process.env,
  PATH: `${cwd}:${process.env.PATH}`,
  PYTHONPATH: resolve("clients"),
  PYTHONDONTWRITEBYTECODE: "1",
};

const guide = await readFile("docs/guides/bring-your-own-candidate.md", "utf8");
const examples = [...guide.matchAll(/^```(\w+)\n(.*?)^```/gms)];
const RUNNERS = {
  sh: ["sh", "-c"],
  python: ["python3", "-c"],
  js: [process.execPath, "--input-type=module", "-e"],
};
const PRINTS = [/1 of 1 episodes scored/, /"done":false/, /^0 0\n1 0\n/, /^0\n\d+\n$/];

test.each(examples.map(([, language, code], at) => [at, language, code]))(
  "example %i of the guide to outside candidates, in %s, runs as written",
  async (at, language, code) => {
    const [runner, ...flags] = RUNNERS[language];
    const { stdout, stderr } = await promisify(execFile)(runner, [...flags, code], { cwd, env });
    expect(stdout + stderr).toMatch(PRINTS[at]);
  },
);

test.skipIf(process.platform === "win32")("a linked command still runs after a build", async () => {
  const { stdout } = await promisify(execFile)(COMMAND, ["--version"]);
  expect(stdout).toMatch(/^\d+\.\d+/);
});
