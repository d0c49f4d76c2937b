import { editablePaths } from "../../protocol/files";
import type { Place, Program } from "../../protocol/program";
import { importsOf } from "../groundwork";
import type { SandboxJudge } from "../judge";
import finder from "./find_syntax_error.py?raw";

export interface SyntaxFault extends Place {
  message: string;
}

/** The first syntax error, in the words of the parser that the judge uses. Nothing is run. */
export async function findSyntaxError(
  judge: SandboxJudge,
  program: Program,
): Promise<SyntaxFault | undefined> {
  const files = editablePaths(program).map((path) => [path, program.files[path] ?? ""] as const);
  if (program.language === "python") {
    const sources = Object.fromEntries(files.filter(([path]) => path.endsWith(".py")));
    const tool = judge.tool(finder, { groundwork: { once: importsOf([finder]) } });
    return (await tool<SyntaxFault | null>(sources)) ?? undefined;
  }
  const { isScriptPath, parseFile } = await import("../javascript/parse");
  for (const [file, source] of files.filter(([path]) => isScriptPath(path))) {
    const parsed = parseFile(source);
    if ("problem" in parsed) {
      return { file, line: parsed.problem.line, message: `SyntaxError: ${parsed.problem.message}` };
    }
  }
  return undefined;
}
