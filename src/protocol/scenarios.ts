import { groupBy } from "./lists";
import type { Coverage } from "./program";
import type { Settings } from "./settings";
import type { TestFacts } from "./task";
import { failingTests, type Verdict } from "./verdict";

type Bounds = Pick<Settings, "maxScenarios" | "minMedianSize">;

function median(sizes: number[]): number {
  const sorted = sizes.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

const groupsOf = (tests: number[], signature: (test: number) => unknown): number[][] => [
  ...groupBy(tests, (test) => JSON.stringify(signature(test))).values(),
];

/** To take a missing trace for an empty one would make other scenarios, and nobody would know. */
function traceOf(test: number, facts: readonly TestFacts[]): Coverage {
  const { trace } = facts[test] ?? { trace: {} };
  if (!trace) throw new Error(`The reference has not been traced on test ${test}.`);
  return trace;
}

function distinctLines(group: number[], facts: readonly TestFacts[]): number {
  const places = group.flatMap((test) =>
    Object.entries(traceOf(test, facts)).flatMap(([file, lines]) =>
      lines.map((line) => `${line} ${file}`),
    ),
  );
  return new Set(places).size;
}

/** Largest first; then the one covering more reference lines; then the lowest test index. */
export function rankGroups(groups: number[][], facts: readonly TestFacts[]): number[][] {
  return groups.toSorted(
    (a, b) =>
      b.length - a.length ||
      distinctLines(b, facts) - distinctLines(a, facts) ||
      (a[0] ?? 0) - (b[0] ?? 0),
  );
}

/** Groups the failing tests by the finest signature that keeps within the bounds. */
export function groupScenarios(
  verdicts: readonly Verdict[],
  facts: readonly TestFacts[],
  bounds: Bounds,
): number[][] {
  const failing = failingTests(verdicts);
  const failure = (test: number): unknown =>
    verdicts[test] === "unsupported" ? "error" : verdicts[test];
  const withinBounds = (groups: number[][]): boolean =>
    groups.length <= bounds.maxScenarios &&
    median(groups.map((group) => group.length)) >= bounds.minMedianSize;

  const finer = [
    groupsOf(failing, (test) => [traceOf(test, facts), facts[test]?.shape, failure(test)]),
    groupsOf(failing, (test) => [facts[test]?.shape, failure(test)]),
  ];
  return rankGroups(finer.find(withinBounds) ?? groupsOf(failing, failure), facts);
}

/** The tests with the shortest inputs, in which a hint is grounded. */
export function sampleOf(target: number[], facts: readonly TestFacts[], size: number): number[] {
  const length = (test: number): number => facts[test]?.inputLength ?? 0;
  return target.toSorted((a, b) => length(a) - length(b) || a - b).slice(0, size);
}
