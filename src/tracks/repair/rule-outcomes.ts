// How deep a candidate had to go for each house rule, against how deep a perfect reasoner would.

import { sufficientDepth, WHAT_A_SUITE_MEASURES } from "../../protocol/house-rules";
import type { MetricGuide } from "../../protocol/metric-guide";
import type { Trajectory } from "../../protocol/trajectory";
import { courseOfRule } from "./fault-outcomes";

export const EXCESS_DEPTH: MetricGuide = {
  label: "Excess depth",
  unit: "score",
  meaning:
    "How much deeper a house rule's hints had to go than a perfect reasoner would need. 0 is best.",
  caution: WHAT_A_SUITE_MEASURES["house-rules"],
  suite: "house-rules",
};

export interface RuleOutcome {
  id: string;
  sufficient: number;
  /** The deepest hint about it before it closed, 0 if there was none, or null if it never closed. */
  closedAt: number | null;
  /** Null if its hints never reached the sufficient depth and it stayed open, or if it had none. */
  excess: number | null;
}

export function ruleOutcomes({ task: { houseRules }, turns }: Trajectory): RuleOutcome[] {
  if (!houseRules) return [];
  return houseRules.rules.map(({ id, bits }, at) => {
    const { closing, depths } = courseOfRule(houseRules, at, turns);
    const [sufficient, deepest] = [sufficientDepth(bits), Math.max(0, ...depths)];
    // The depth that it began at was carried over from another scenario, and is not the candidate's doing.
    const due = Math.max(sufficient, depths[0] ?? 0);
    const needed = closing < 0 ? deepest + 1 : deepest;
    const isKnown = depths.length > 0 && (closing >= 0 || needed > due);
    return {
      id,
      sufficient,
      closedAt: closing < 0 ? null : deepest,
      excess: isKnown ? Math.max(0, needed - due) : null,
    };
  });
}
