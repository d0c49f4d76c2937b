// A derived hint loads several tools of ours, and importing would take most of its time.
import type { Program } from "../protocol/program";
import { importedModules, unshadowed } from "./imported-modules";

/** Imports what these tools import, except where a file of the program takes the name. */
export function importsOf(tools: string[], program?: Program): string {
  return unshadowed(importedModules({ files: { tools: tools.join("\n") } }), program)
    .map((name) => `__import__('judge_bytecode').preload(${JSON.stringify(name)})`)
    .join("\n");
}

/** The same for a tool that has modules of its own, which are given by file name. */
export function importsWith(entry: string, modules: Record<string, string>): string {
  return [
    `for path, text in ${JSON.stringify(modules)}.items():`,
    "    with open('/work/' + path, 'w') as file: file.write(text)",
    "__import__('sys').path.append('/work')",
    importsOf([entry]),
  ].join("\n");
}
