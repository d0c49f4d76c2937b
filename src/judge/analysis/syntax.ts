import { isProtected } from "../../protocol/files";
import { type Coverage, type Place, type Program, programOf } from "../../protocol/program";
import { Interrupted } from "../../protocol/seams";
import { importsWith } from "../groundwork";
import type { SandboxJudge } from "../judge";
import { Recent } from "../recent";

const sources = import.meta.glob<string>(
  ["./*.py", "!./tracer.py", "!./stand_in.py", "!./validate_inputs.py", "!./compile_ahead.py"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const { "./syntax_tool.py": entry = "", ...modules } = sources;

const groundwork = {
  once: importsWith(
    entry,
    Object.fromEntries(Object.entries(modules).map(([path, text]) => [path.slice(2), text])),
  ),
};

export type Role =
  | "condition"
  | "loop"
  | "return"
  | "jump"
  | "definition"
  | "output"
  | "input"
  | "assignment"
  | "call"
  | "statement";

export interface Statement extends Place {
  /** With all that lies under it. */
  lastLine: number;
  role: Role;
  reads: string[];
  writes: string[];
  indexes: string[];
  /** How many operations it holds. */
  work: number;
  // The rest is known only of Python.
  calls?: string[];
  techniques?: string[];
  /** Of a function's definition. */
  defines?: string;
  parameters?: string[];
}

/** Code that is seldom meant. Its kind is that of the change which would mend it. */
export interface Pitfall extends Place {
  kind: string;
  names: string[];
}

export interface Outline {
  statements: Statement[];
  pitfalls?: Pitfall[];
  syntaxError?: Place & { message: string };
}

export interface Change {
  kind: string;
  file: string;
  lines: number[];
  /** The variables that it is about. A graft may bring some that the program lacks. */
  names: string[];
  /** How many statements it touches. */
  size: number;
  /** It adds something after the first of its lines. */
  isGap: boolean;
}

/** A program with optional changes woven in. */
export interface Patchwork {
  rows: Record<string, { text: string; on: number[]; off: number[] }[]>;
  changes: Change[];
}

const UNCHANGED: Patchwork = { rows: {}, changes: [] };

/** The program with some of a patchwork's changes switched on. */
export function patched(program: Program, { rows }: Patchwork, chosen: readonly number[]): Program {
  const isOn = (change: number): boolean => chosen.includes(change);
  const files = Object.entries(rows).map(([path, all]) => {
    const kept = all.filter(({ on, off }) => on.every(isOn) && !off.some(isOn));
    return [path, kept.map(({ text }) => `${text}\n`).join("")];
  });
  return { ...program, files: { ...program.files, ...Object.fromEntries(files) } };
}

function pythonFiles(program: Program): Record<string, string> {
  const python = Object.entries(program.files).filter(
    ([path]) => path.endsWith(".py") && !isProtected(program, path),
  );
  return Object.fromEntries(python.map(([path, text]) => [path, text.replace(/^\uFEFF/, "")]));
}

/** Every scenario of a program asks the same questions. */
const answers = new Recent<unknown>(16);

/** Questions about a program's syntax. One that is too large or too deep gets empty answers. */
export function syntaxOf(judge: SandboxJudge, program: Program, signal?: AbortSignal) {
  const run = judge.runner(programOf(entry), { signal, groundwork });
  const ask = async <Answer>(question: object, empty: Answer): Promise<Answer> => {
    const input = JSON.stringify({ files: pythonFiles(program), ...question });
    const known = answers.get(input);
    if (known) return known as Answer;
    const { end, output } = await run({ input });
    // Only a starved machine stalls this, and that must not pass for a program that defies analysis.
    if (end === "out-of-time") throw new Interrupted("platform", "Python did not answer in time.");
    if (end !== "ok") return empty;
    const answer: Answer = JSON.parse(output);
    answers.set(input, answer);
    return answer;
  };
  if (program.language !== "python") {
    return {
      outline: async () => (await import("../javascript/outline")).outlineOf(program),
      grafts: async (reference: Program) =>
        (await import("../javascript/grafts")).graftsOf(program, reference),
      smallEdits: async (_lines: Coverage, _reference?: Program) => UNCHANGED,
    };
  }
  return {
    outline: () => ask<Outline>({}, { statements: [] }),
    /** Each difference from the reference, in the program's own names. */
    grafts: (reference: Program) => ask({ reference: pythonFiles(reference) }, UNCHANGED),
    /** Slips undone on these lines, and fixed values borrowed from the reference. */
    smallEdits: (lines: Coverage, reference = program) =>
      ask({ lines, reference: pythonFiles(reference) }, UNCHANGED),
  };
}

export type Syntax = ReturnType<typeof syntaxOf>;
