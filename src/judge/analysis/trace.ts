import type { Place, Program } from "../../protocol/program";
import { type Test, testIdOf, testText } from "../../protocol/task";
import { withImports } from "../call-imports";
import { importsOf } from "../groundwork";
import type { SandboxJudge } from "../judge";
import tracerSource from "./tracer.py?raw";
import { behind } from "./variants";

/** A variable takes a new value. */
export interface Step {
  /** Its function; empty for a global. */
  scope: string;
  name: string;
  /** A long value is cut short, and ends in a checksum. */
  text: string;
  /** Of a collection. */
  size?: number;
}

export interface Trace {
  steps: Step[];
  /** False if the run was too long to follow to its end. */
  complete: boolean;
  covered: Place[];
  /** The lines that ran last. */
  lately: Place[];
}

const TRACER_STEPS = 3_000_000;

/** The value history of a program on each test. */
export function tracesOf(
  judge: SandboxJudge,
  program: Program,
  tests: readonly Test[],
  signal?: AbortSignal,
): Promise<Trace[]> {
  const run = judge.runner(behind(tracerSource, program), {
    limits: { steps: TRACER_STEPS },
    groundwork: { once: importsOf([tracerSource], program) },
    signal,
  });
  return Promise.all(
    tests.map(async (test): Promise<Trace> => {
      const input = ("input" in test ? "i" : "c") + testText(withImports(program, test));
      const { end, output } = await run({ input });
      // A test file's source is only shown, so running it has followed nothing.
      const report = !testIdOf(test) && /\0(\{"steps": [^\0]*\]\})$/.exec(output)?.[1];
      return end === "ok" && report
        ? JSON.parse(report)
        : { steps: [], complete: false, covered: [], lately: [] };
    }),
  );
}
