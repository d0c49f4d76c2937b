import { groupBy } from "../../protocol/lists";
import type { Case, Evidence } from "../evidence";
import { namesIn } from "../leaks/names";
import { listed, lowered, named } from "../words";
import { crashOf, isSyntaxError } from "./crashes";
import { sketchOf } from "./input-steps";
import { surveyOf } from "./input-survey";
import { isAboutSize, isOftenAccidental } from "./input-traits";
import { calleeOf } from "./input-tree";
import { amongKin } from "./kin";
import type { Probes, Witness } from "./probes";
import { type Rung, thin } from "./rung";

export interface Pattern {
  /** Follows "It fails when". */
  clause: string;
  /** No passing input fits it, few do, or it is only a condition of failing. */
  fit: "exact" | "close" | "needed";
}

/** Hundreds of traits are tried, so one must be this unlikely to fit by chance. */
const MOST_CHANCE = 0.004;
/** A trait that often fits by accident must be this many times less likely still. */
const ACCIDENT_PENALTY = 30;
/** Each further trait must make the fit this many times less likely. */
const CLAUSE_PENALTY = 100;
const LEAST_SHARE = 0.85;
const MOST_PASSING_SHARE = { close: 0.35, needed: 0.7 };
/** Less is asked of the tests where a shrunk input's neighbours bear a trait out as well. */
const MOST_CHANCE_NEARBY = 0.1;
const MOST_CLAUSES = 3;
/** How many of the best traits are tried together with others. */
const BEAM = 6;

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let at = 1; at <= k; at++) sum += Math.log((n - k + at) / at);
  return sum;
}

/** Fisher's exact test: how often so many of the tests with a trait would be failing ones. */
function chanceOf(failing: number, ofFailing: number, passing: number, ofPassing: number): number {
  const fitting = failing + passing;
  const all = logChoose(ofFailing + ofPassing, fitting);
  let chance = 0;
  for (let k = failing; k <= Math.min(fitting, ofFailing); k++) {
    chance += Math.exp(logChoose(ofFailing, k) + logChoose(ofPassing, fitting - k) - all);
  }
  return chance;
}

/** Counts the tests of which some clauses are all true. */
function counter({ task }: Evidence) {
  const survey = surveyOf(task);
  const fitting = (cases: Case[], clauses: string[]): number =>
    cases.filter(({ test }) => clauses.every((clause) => survey(test).has(clause))).length;
  const share = (cases: Case[], clauses: string[], ofNone = 1): number =>
    cases.length > 0 ? fitting(cases, clauses) / cases.length : ofNone;
  return { survey, fitting, share };
}

const penaltyOf = (clauses: string[], each = CLAUSE_PENALTY): number =>
  each ** (clauses.length - 1) * ACCIDENT_PENALTY ** clauses.filter(isOftenAccidental).length;

/** Sets of clauses, the least likely by chance first. `chance` is infinite for a set that will not do. */
function search(clauses: string[], chance: (clauses: string[]) => number) {
  const ranked = (sets: string[][]) =>
    sets
      .map((set) => ({ clauses: set, chance: chance(set) }))
      .filter((each) => each.chance < Infinity)
      .sort((a, b) => a.chance - b.chance);
  let level = ranked(clauses.map((clause) => [clause]));
  const useful = level.slice(0, 8 * BEAM).flatMap((each) => each.clauses);
  const found = [...level];
  for (let size = 2; size <= MOST_CLAUSES; size++) {
    const grown = level
      .slice(0, BEAM)
      .flatMap(({ clauses: set }) =>
        useful.filter((clause) => !set.includes(clause)).map((clause) => [...set, clause]),
      );
    level = ranked(grown);
    found.push(...level);
  }
  return found.sort((a, b) => a.chance - b.chance);
}

/** "A is odd and A is large" as "A is odd and is large". */
function joined(clauses: string[]): string {
  const subjectOf = (clause: string): string =>
    /^.*? (?=(is|holds|has|contains|equals|starts|ends|repeats|occurs|differs|does) )/.exec(
      clause,
    )?.[0] ?? clause;
  const sentences = [...groupBy(clauses, subjectOf)].map(
    ([subject, own]) => subject + listed(own.map((clause) => clause.slice(subject.length))),
  );
  return sentences.join(
    sentences.length < clauses.length || clauses.length > 2 ? ", and " : " and ",
  );
}

/** What the scenario's inputs have in common, even when shrunk, and the passing ones mostly lack. */
export function patternOf(evidence: Evidence, probes: Probes): Pattern | undefined {
  const { sample, target, failing, passing } = evidence;
  const { survey, fitting, share } = counter(evidence);
  const smallest = probes.witnesses.map((witness) => witness.smallest);
  const passes = [...passing, ...probes.passing];
  const isShared = (clauses: string[]): boolean =>
    share(target, clauses) >= LEAST_SHARE &&
    share(probes.failing, clauses) >= LEAST_SHARE &&
    share(smallest, clauses) === 1;
  // One trait serves only to tell a permutation from another list.
  const candidates = [...new Set(sample.flatMap(({ test }) => [...survey(test)]))].filter(
    (clause) =>
      !clause.endsWith("own length") && isShared([clause]) && share(passes, [clause]) < 0.95,
  );
  const ranked = search(candidates, (clauses) => {
    if (!isShared(clauses)) return Infinity;
    // Probes inherit every accident of the input that they came from, unless some lost it and passed.
    const isProbed = share(probes.passing, clauses) <= MOST_PASSING_SHARE.needed;
    const among = (tests: Case[]): number => {
      const [fails, rest] = isProbed ? [[...tests, ...probes.failing], passes] : [tests, passing];
      return chanceOf(fitting(fails, clauses), fails.length, fitting(rest, clauses), rest.length);
    };
    // A small scenario proves little alone, so the other failing tests may speak for a trait too.
    return Math.min(among(target), among(failing)) * penaltyOf(clauses);
  });

  for (const { clauses } of ranked.filter(({ chance }) => chance <= MOST_CHANCE).slice(0, BEAM)) {
    const clause = joined(clauses);
    const [ofTests, ofAll] = [share(passing, clauses, 0), share(passes, clauses, 0)];
    if (ofAll === 0) return { clause, fit: "exact" };
    if (clauses.length === MOST_CLAUSES) continue;
    const mostlyFails =
      fitting(passes, clauses) <= fitting([...failing, ...probes.failing], clauses);
    if (mostlyFails && Math.max(ofTests, ofAll) <= MOST_PASSING_SHARE.close)
      return { clause, fit: "close" };
    if (clauses.every(isAboutSize) && ofTests > MOST_PASSING_SHARE.close) continue;
    // One test has many traits that its neighbours inherit.
    if (target.length === 1 && clauses.length > 1) continue;
    if (share(target, clauses) === 1 && ofTests <= MOST_PASSING_SHARE.needed)
      return { clause, fit: "needed" };
  }
  return undefined;
}

/** What is true of one shrunk input, and was changed in those of its neighbours that pass. */
function contrastOf(
  evidence: Evidence,
  { smallest, failing, passing }: Witness,
  /** Of a fit among the task's own tests. */
  mostChance: number,
): string[] | undefined {
  const { survey, fitting, share } = counter(evidence);
  const fails = [smallest, ...failing];
  const candidates = [...survey(smallest.test)].filter(
    (clause) => !isOftenAccidental(clause) && share(evidence.target, [clause]) >= 0.5,
  );
  const ranked = search(candidates, (clauses) => {
    const [own, passes] = [fitting(fails, clauses), fitting(passing, clauses)];
    const [mended, unmended] = [passing.length - passes, fails.length - own];
    if (clauses.length > 2 || mended < 2 || mended < 4 * unmended) return Infinity;
    return chanceOf(own, fails.length, passes, passing.length) * penaltyOf(clauses, 20);
  });
  // That it takes two items to go wrong is true of nearly any program.
  const isTelling = (clauses: string[]): boolean =>
    !clauses.every(isAboutSize) &&
    share(passing, clauses) <= 0.5 &&
    chanceOf(
      fitting(evidence.target, clauses),
      evidence.target.length,
      fitting(evidence.passing, clauses),
      evidence.passing.length,
    ) <=
      mostChance + 1e-9;
  return ranked.find(({ clauses, chance }) => chance <= 0.5 && isTelling(clauses))?.clauses;
}

/** A trait of every test in the scenario and of no passing one, though chance could explain it. */
function unprovenPattern(evidence: Evidence, probes: Probes): string | undefined {
  const { target, passing } = evidence;
  const { survey, share } = counter(evidence);
  return [...survey((target[0] as Case).test)].find(
    (clause) =>
      !isOftenAccidental(clause) &&
      share([...target, ...probes.failing], [clause]) === 1 &&
      share([...passing, ...probes.passing], [clause]) === 0,
  );
}

const WORDING: Record<Pattern["fit"], (clause: string) => string> = {
  exact: (clause) => `It fails when ${clause}.`,
  close: (clause) => `It tends to fail when ${clause}.`,
  needed: (clause) => `These tests fail only when ${clause}, though some such inputs pass.`,
};

function described(evidence: Evidence, probes: Probes): Rung {
  const { task, target, passing } = evidence;
  const pattern = patternOf(evidence, probes);
  if (pattern) return { text: WORDING[pattern.fit](pattern.clause) };
  if (task.tests.length > 1 && passing.length + probes.passing.length === 0)
    return { text: "It fails on every test, even the smallest: no special input is needed." };

  const guess = target.length > 1 ? unprovenPattern(evidence, probes) : undefined;
  const passes = passing.length + probes.passing.length;
  if (
    task.tests.length > 1 &&
    8 * passes <= evidence.failing.length + probes.failing.length &&
    3 * passing.length <= task.tests.length
  )
    return {
      text: `It fails on nearly every input: ${guess ? `it is enough that ${guess}` : "no special one is needed"}.`,
    };

  const sketches = probes.witnesses.map((witness) => ({
    ...sketchOf(evidence, witness),
    clauses: contrastOf(evidence, witness, MOST_CHANCE_NEARBY),
    local: contrastOf(evidence, witness, 1),
  }));
  const small = (facts: string[]): string =>
    `It already fails on a ${facts.length > 0 ? `case in which ${joined(facts)}` : "very small case"}.`;
  const contrasted = (sizes: string[] = [], clauses?: string[]) => {
    const facts = [...sizes, ...(clauses ?? []).filter((each) => !sizes[0] || !isAboutSize(each))];
    return clauses && `${small(facts)} Nearly the same input mostly passes once that is not so.`;
  };
  // From the most telling account of a shrunk input to the least.
  const accounts: ((sketch: (typeof sketches)[number]) => string | undefined)[] = [
    ({ sizes, sequence }) => sizes && sequence && `${small(sizes)} That case has ${sequence}.`,
    ({ sizes, clauses }) => contrasted(sizes, clauses),
    ({ sizes, balance }) => sizes && balance && `${small(sizes)} ${balance}`,
    ({ sizes, swap }) =>
      sizes && swap && `${small(sizes)} The order matters: it passes if ${swap}.`,
    ({ sizes, hinge }) => sizes && hinge && `${small(sizes)} ${hinge}`,
    ({ sizes, local }) => sizes && contrasted(sizes, local),
    ({ sizes, threshold }) => sizes && threshold && `${small(sizes)} ${threshold}`,
    ({ signs }) => signs && `A case that is cut down as far as it still fails has ${signs}.`,
    ({ sequence }) =>
      sequence && `A case that is cut down as far as it still fails has ${sequence}.`,
  ];
  const empty = sketches.flatMap(({ sizes = [] }) => sizes).find((each) => / has no /.test(each));
  const [text] = accounts.flatMap((account) => sketches.flatMap((each) => account(each) ?? []));
  if (text) return { text };
  if (empty) return { text: small([empty]) };
  if (task.tests.length === 1)
    return thin("There is only one test, so no kind of input can be singled out.");
  if (
    probes.failing.length >= Math.max(10, 3 * probes.passing.length) &&
    3 * passing.length <= task.tests.length
  )
    return { text: "It fails on most inputs, even very small ones: no special one is needed." };
  if (guess) return thin(`The tests are too few to be sure, but it may fail when ${guess}.`);
  const sizes = sketches.find((each) => each.sizes?.length)?.sizes;
  return thin(
    `No simple trait clearly sets the failing inputs apart.${sizes ? ` ${small(sizes)}` : ""}`,
  );
}

/** Depth 2: the kind of input that exposes the fault. */
export async function inputPattern(
  evidence: Evidence,
  probe: () => Promise<Probes>,
): Promise<Rung> {
  if (isSyntaxError(crashOf(evidence))) {
    return thin("The input makes no difference, as none of it is read.");
  }
  const probes = await probe();
  const kin = amongKin(evidence);
  const callee = calleeOf((evidence.sample[0] as Case).test);
  const isOneOfSeveral =
    kin.passing.length + kin.failing.length < evidence.passing.length + evidence.failing.length;
  if (!isOneOfSeveral || !namesIn(evidence.task.statement).includes(callee))
    return described(evidence, probes);

  if (kin.passing.length === 0)
    return { text: `It fails on every test that calls ${named(callee)}, whatever the arguments.` };
  const { text, ...rest } = described(kin, probes);
  return {
    ...rest,
    text: `In calls of ${named(callee)}, ${lowered(text)}`,
  };
}
