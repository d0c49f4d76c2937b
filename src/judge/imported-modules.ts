import type { Program } from "../protocol/program";

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import|import[ \t]+([\w., \t]+))|__import__\(["']([\w.]+)/gm;

/** Read from the text, so it may hold a word of a comment, or miss a module that is named late. */
export function importedModules({ files }: Pick<Program, "files">): string[] {
  const statements = Object.values(files).join("\n").matchAll(IMPORT);
  const names = [...statements].flatMap(([, ...found]) => found.join("").split(","));
  return [...new Set(names.map((name) => name.trim().split(/\s/)[0] ?? ""))];
}

/** Those of the modules whose names no file or folder of the program takes. */
export function unshadowed(modules: string[], program?: Program): string[] {
  const own = new Set(Object.keys(program?.files ?? {}).map((path) => path.split(/[/.]/)[0]));
  return modules.filter((name) => !own.has(name.split(".")[0]));
}
