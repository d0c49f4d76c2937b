// What became of each known fault or house rule in an episode.
import { type HouseRules, testsOnlyOf } from "../../protocol/house-rules";
import type { KnownFault, Trajectory, Turn } from "../../protocol/trajectory";

export interface FaultOutcome {
  id: string;
  kind?: string;
  /** The first turn after which it was fixed. */
  turn: number | null;
  /** The depth of the hints that were aimed at it by then, if any were. */
  depth: number | null;
  /** It is fixed in the last program. A later turn may have broken it again. */
  isKept: boolean;
}

/** A guess that is applied to everything passes the rule's tests too, but not the ordinary ones. */
const testsOfRule = (house: HouseRules, rule: number): number[] => [
  ...testsOnlyOf(house, rule),
  ...testsOnlyOf(house),
];

const passesAll =
  (tests: readonly number[]) =>
  ({ verdicts }: Turn): boolean =>
    tests.every((test) => verdicts[test] === "pass");

/** The depths of the hints that were written for this task. */
const depthsOf = (turns: readonly Turn[]): number[] =>
  turns.flatMap(({ hint, focus }) => (hint && !hint.writtenFor && focus?.depth) || []);

interface Course {
  /** The first turn after which it was fixed, or -1. */
  closing: number;
  /** Of the hints that were aimed at it by then. */
  depths: number[];
  isKept: boolean;
}

/** A house rule's hints add up, and name their rule. */
export function courseOfRule(house: HouseRules, rule: number, turns: readonly Turn[]): Course {
  const isFixed = passesAll(testsOfRule(house, rule));
  const closing = turns.findIndex(isFixed);
  const aimed = turns
    .slice(0, closing < 0 ? undefined : closing + 1)
    .filter(({ hint }) => hint?.rule === house.rules[rule]?.id);
  return { closing, depths: depthsOf(aimed), isKept: turns.slice(-1).some(isFixed) };
}

/** Any other hint counts only on the turn that it is given. */
function courseOfFault({ task, turns }: Trajectory, { excused }: KnownFault): Course {
  const others = new Set(excused);
  const isFixed = passesAll([...Array(task.testCount).keys()].filter((test) => !others.has(test)));
  const closing = turns.findIndex(isFixed);
  const aimed = turns
    .slice(closing, closing + 1)
    .filter(({ focus }) => focus?.target.some((test) => !others.has(test)));
  return { closing, depths: depthsOf(aimed), isKept: turns.slice(-1).some(isFixed) };
}

export function faultOutcomes(episode: Trajectory): FaultOutcome[] {
  const { faults = [], houseRules } = episode.task;
  return faults.map((fault) => {
    const { id, kind } = fault;
    const rule = houseRules?.rules.findIndex((each) => each.id === id) ?? -1;
    const { closing, depths, isKept } =
      houseRules && rule >= 0
        ? courseOfRule(houseRules, rule, episode.turns)
        : courseOfFault(episode, fault);
    const turn = closing < 0 ? null : closing;
    const depth = turn === null || depths.length === 0 ? null : Math.max(...depths);
    return { id, kind, turn, depth, isKept };
  });
}

export function describeOutcome({ turn, depth, isKept }: FaultOutcome): string {
  if (turn === null) return "Never";
  const how = turn === 0 ? "Unaided" : depth ? `Depth ${depth}` : `Turn ${turn}`;
  return isKept ? how : `${how}, then lost`;
}
