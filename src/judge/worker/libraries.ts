// The worker's side of python/judge_packages.py and judge_suite.py, which only some tasks need.
import type { LoadRequest, RunRequest } from "../execution";
import { importedModules, unshadowed } from "../imported-modules";
import packages from "../python/judge_packages.py?raw";
import pytest from "../python/judge_pytest.py?raw";
import suite from "../python/judge_suite.py?raw";
import suiteLimits from "../python/judge_suite_limits.py?raw";
import unittest from "../python/judge_unittest.py?raw";
import { call } from "./harness";
import type { WheelFiles } from "./wheel-files";

export const LIBRARY_FILES = {
  "judge_packages.py": packages,
  "judge_pytest.py": pytest,
  "judge_suite.py": suite,
  "judge_suite_limits.py": suiteLimits,
  "judge_unittest.py": unittest,
};

/** numpy, for one, imports `random` or `linalg` only when the attribute is first read. */
const ATTRIBUTE = /(?<=\.)[a-z]\w*/g;

/** The statement that imports what all programs of a task share. Nothing, for a task with neither. */
export function sharedImports(request: LoadRequest, files: WheelFiles): string | undefined {
  const { program, wheels = [], suite } = request;
  if (wheels.length === 0 && !suite) return undefined;
  const named = wheels.flatMap(({ preloaded }) => preloaded);
  const words = new Set(Object.values(program.files).join("\n").match(ATTRIBUTE));
  const lazy = named.flatMap((name) => [...words].map((word) => `${name}.${word}`));
  const wanted = [
    ...named,
    ...importedModules(program).filter((name) => files.hasModule(name)),
    ...lazy.filter((name) => files.hasModule(`${name}.__init__`)),
  ];
  return [
    // A statement stands for its memory image, which differs with the wheels.
    `# ${wheels.map(({ id }) => id)}`,
    call("judge_packages", "install", [...new Set(unshadowed(wanted, program))].sort()),
    suite ? call("judge_suite", "install", suite.framework) : "",
  ].join("\n");
}

export const cachePackageFile = (path: string): string =>
  call("judge_packages", "cache_file", path);

/** A Python expression, for `Interpreter.holds`. */
export function suitePasses({ kind, text, coverage }: RunRequest, paths: string[] = []): string {
  return kind === "collect"
    ? call("judge_suite", "collect", text, +coverage, paths)
    : call("judge_suite", "run", text);
}
