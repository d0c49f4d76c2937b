import type { SandboxJudge } from "../../judge/judge";
import { type Program, sourceOf, withSource } from "../../protocol/program";
import { seededRandom, shuffled } from "../../protocol/random";
import { DEFAULT_LIMITS, type PreparedTask } from "../../protocol/task";
import { passCount, type Verdict } from "../../protocol/verdict";
import { type Measures, measurer, namesLeftUnread, TOOL_LIMITS } from "./measure";
import mutateTool from "./mutate.py?raw";

/** Most edits fail every test or none; this many tests are enough to see it. */
const SCREENING_TESTS = 24;
const MOST_TRIES = 80;

export interface Mutant {
  program: Program;
  kind: string;
  line: number;
  measures: Measures;
  verdicts: Verdict[];
}

export interface MutantSearch {
  seed: number;
  /** Cruder edits, for a program so short that the usual ones give nothing. */
  blunt?: boolean;
  /** Gives up early on a mutant, from its verdicts on a sample of the tests. */
  isPromising?: (verdicts: Verdict[]) => boolean;
  signal?: AbortSignal;
}

/**
 * One-line edits of the reference that fail some test, in an order set by the seed. Left out are
 * those that hang, that leave a name unused, or that fail just as an earlier one does.
 */
export async function* failingMutants(
  judge: SandboxJudge,
  task: PreparedTask & { reference: Program },
  { seed, blunt = false, isPromising = () => true, signal }: MutantSearch,
): AsyncGenerator<Mutant> {
  const source = sourceOf(task.reference);
  const measure = measurer(judge, signal);
  const mutate = judge.tool(mutateTool, { limits: TOOL_LIMITS, signal });
  const original = await measure(source);
  const edits = await mutate<{ kind: string; line: number; source: string }[]>({ source, blunt });

  const random = seededRandom("mutants", seed, source);
  const everyTest = task.tests.map((_, index) => index);
  const sample = shuffled(everyTest, random).slice(0, SCREENING_TESTS);
  const slowest = task.facts.reduce((most, fact) => Math.max(most, fact.referenceSteps ?? 0), 0);
  const steps = Math.min(100_000 + 20 * slowest, task.limits?.steps ?? DEFAULT_LIMITS.steps);
  const impatient = { ...task, limits: { ...task.limits, steps } };
  const seen = new Set<string>();

  for (const { source: edited, ...edit } of shuffled(edits, random).slice(0, MOST_TRIES)) {
    const program = withSource(task.reference, edited);
    const verdictsOn = async (only: number[]): Promise<Verdict[]> =>
      (await judge.judge(impatient, program, { only, signal })).map(({ verdict }) => verdict);
    const ends = (verdicts: Verdict[]): boolean =>
      !verdicts.includes("timeout") && !verdicts.includes("unsupported");

    const screened = await verdictsOn(sample);
    if (!ends(screened) || !isPromising(screened)) continue;
    const measures = await measure(edited);
    if (measures.syntaxError || namesLeftUnread(original, measures).length > 0) continue;
    const verdicts = await verdictsOn(everyTest);
    const outcome = verdicts.join();
    if (!ends(verdicts) || passCount(verdicts) === verdicts.length || seen.has(outcome)) continue;
    seen.add(outcome);
    yield { ...edit, program, measures, verdicts };
  }
}
