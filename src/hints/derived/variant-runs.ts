import { VALIDATE_INPUTS } from "../../judge/analysis/validator";
import { type VariantRunner, variantRunner } from "../../judge/analysis/variants";
import type { Execution } from "../../judge/execution";
import { checkerMatcher, comparisonMatcher, grade, type Matcher } from "../../judge/grade";
import { type Program, programOf } from "../../protocol/program";
import { DEFAULT_LIMITS, surroundingsOf, type Test } from "../../protocol/task";
import type { Case, Evidence } from "../evidence";

const LEAST_STEPS = 20_000;
const ENDLESS_STEPS = 100_000;
/** What one choice of tests may cost in all. */
const QUICK_STEPS = 600_000;
/** Long enough that a busy machine does not change a hint. */
const STALL_MS = 5000;
/** Effort is counted in steps, not in time, so that a search ends alike on every machine. */
const EFFORT = { search: 5_000_000, test: 4_000 };

/** Enough for a sound variant of the program, and little enough to stop an endless one soon. */
export function stepsFor({ task }: Evidence, { index, result }: Case): number {
  const own = result.verdict === "timeout" ? ENDLESS_STEPS : 3 * result.steps;
  const reference = 5 * (task.facts[index]?.referenceSteps ?? 0);
  return Math.min(
    task.limits?.steps ?? DEFAULT_LIMITS.steps,
    Math.max(LEAST_STEPS, own, reference),
  );
}

/** At most `count` of the tests, taken evenly, and only so many as run quickly. */
export function quickOnes(evidence: Evidence, cases: Case[], count: number): Case[] {
  const stride = Math.max(1, cases.length / count);
  const spread = cases.slice(0, count).map((_, at) => cases[Math.floor(at * stride)] as Case);
  const cost = (each: Case): number => Math.min(each.result.steps, stepsFor(evidence, each));
  let total = 0;
  return spread
    .filter(({ result }) => result.mark !== "wall-clock")
    .sort((a, b) => cost(a) - cost(b))
    .filter((each) => {
      total += cost(each);
      return total <= QUICK_STEPS;
    });
}

/** Tries variants of the program on chosen tests, until a fixed effort is spent. */
export class VariantRuns {
  readonly run: VariantRunner;
  private readonly matches: Matcher;
  private effort = 0;

  constructor(private readonly evidence: Evidence) {
    const { judge, task, program, signal } = evidence;
    const checker = task.compare?.checker;
    this.run = runnerFor(evidence);
    this.matches = checker
      ? checkerMatcher(judge.runner(programOf(checker), { signal }))
      : comparisonMatcher(task.compare, program.language);
  }

  get isSpent(): boolean {
    return this.effort > EFFORT.search;
  }

  private async execute(variant: Program, test: Test, steps: number): Promise<Execution> {
    const outcome = await this.run(variant, test, { steps, graceMs: () => STALL_MS });
    this.effort += outcome.end === "out-of-time" ? EFFORT.search / 2 : EFFORT.test + outcome.steps;
    return outcome;
  }

  /** The program's result on a test that is none of the task's. */
  async judged(test: Test, steps: number): Promise<Case> {
    const outcome = await this.execute(this.evidence.program, test, steps);
    return { index: -1, test, result: await grade(test, outcome, this.matches) };
  }

  /** The same, with the reference's answer as the expected one; nothing if it has none. */
  async answered(test: Test, steps: number): Promise<Case | undefined> {
    const { reference } = this.evidence.task;
    const answer = reference && (await this.execute(reference, test, steps));
    if (answer?.end !== "ok") return undefined;
    const each = await this.judged({ ...test, expected: [answer.output] }, steps);
    // A program is not too slow for needing a few times the reference's steps.
    return each.result.verdict === "timeout" && 20 * answer.steps > steps ? undefined : each;
  }

  /** Those of the tests that pass. */
  async passed(variant: Program, cases: Case[]): Promise<Case[]> {
    const results = await Promise.all(
      cases.map(async (each) => {
        const outcome = await this.execute(variant, each.test, stepsFor(this.evidence, each));
        return grade(each.test, outcome, this.matches);
      }),
    );
    return cases.filter((_, at) => results[at]?.verdict === "pass");
  }

  /** Most variants fail at once, so the tests go in ever larger batches. */
  async passesAll(variant: Program, cases: Case[]): Promise<boolean> {
    for (let at = 0; at < cases.length; at = 3 * at + 1) {
      const batch = cases.slice(at, 3 * at + 1);
      if ((await this.passed(variant, batch)).length < batch.length) return false;
    }
    return true;
  }
}

const runners = new WeakMap<Evidence, VariantRunner>();

/** One load of Python serves the program's variants, the reference and the validator. */
function runnerFor(evidence: Evidence): VariantRunner {
  const known = runners.get(evidence);
  if (known) return known;
  const { judge, task, program, signal } = evidence;
  const { reference, validator } = task;
  const guests = [
    ...Object.values(reference?.files ?? {}),
    ...(validator ? [validator, VALIDATE_INPUTS] : []),
  ];
  const host =
    program.language === "python"
      ? { ...program, files: { ...reference?.files, ...program.files } }
      : program;
  const run = variantRunner(judge, host, { ...surroundingsOf(task), signal }, guests);
  runners.set(evidence, run);
  return run;
}
