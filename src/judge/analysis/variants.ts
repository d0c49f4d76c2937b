import { ENTRY, type Program, sourceOf } from "../../protocol/program";
import type { Test } from "../../protocol/task";
import { withImports } from "../call-imports";
import type { Execution } from "../execution";
import { importsOf } from "../groundwork";
import type { SandboxJudge } from "../judge";
import type { Budget, Runner, RunnerOptions } from "../runner";
import compileAhead from "./compile_ahead.py?raw";
import standInSource from "./stand_in.py?raw";
import VALIDATE_INPUTS from "./validate_inputs.py?raw";

export type VariantRunner = (variant: Program, test: Test, budget: Budget) => Promise<Execution>;

/** The program with a tool in place of its entry. The entry stays, so its imports are made ready. */
export function behind(tool: string, program: Program): Program {
  const files = { ...program.files, [ENTRY]: tool, "original_main.py": sourceOf(program) };
  return { ...program, files };
}

function carrying(variant: Program, test: Test): Test {
  const files = JSON.stringify(variant.files);
  if ("call" in test) return { call: `__become__(${files}) or (${test.call}\n)` };
  if ("check" in test) return { check: `__become__(${files})\n${test.check}` };
  const length = String(new TextEncoder().encode(files).length).padStart(10);
  return { input: length + files + test.input };
}

/** About what loading a program and collecting its tests costs, so that a search pays for it. */
const LOADING_STEPS = 150_000;

/** Collecting imports the program, so here each variant is loaded by itself. */
function suiteVariantRunner(judge: SandboxJudge, options: RunnerOptions): VariantRunner {
  let last: { variant: Program; run: Runner } | undefined;
  return async (variant, test, budget) => {
    const isNew = last?.variant !== variant;
    if (isNew || !last) last = { variant, run: judge.runner(variant, options) };
    const execution = await last.run(test, budget);
    return { ...execution, steps: execution.steps + (isNew ? LOADING_STEPS : 0) };
  };
}

/** Runs many variants of one program. Each travels with its test, since loading one costs far more. */
export function variantRunner(
  judge: SandboxJudge,
  program: Program,
  options: RunnerOptions,
  /** Other Python that will be run in its place, whose imports are made ready too. */
  guests: string[] = [],
): VariantRunner {
  if (options.testFiles) return suiteVariantRunner(judge, options);
  if (program.language !== "python") {
    const runners = new WeakMap<Program, Runner>();
    return (variant, test, budget) => {
      if (!runners.has(variant)) runners.set(variant, judge.runner(variant, options));
      return (runners.get(variant) as Runner)(test, budget);
    };
  }
  const files = { ...program.files, "guests_of_main.py": guests.join("\n") };
  const groundwork = {
    once: importsOf([standInSource, VALIDATE_INPUTS], program),
    onLoad: `${compileAhead}\ncompile_ahead(${JSON.stringify([sourceOf(program), ...guests])})`,
  };
  const run = judge.runner(behind(standInSource, { ...program, files }), {
    ...options,
    groundwork,
  });
  return (variant, test, budget) => run(carrying(variant, withImports(variant, test)), budget);
}
