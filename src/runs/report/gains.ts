import { compare, type Difference, differenceIn } from "./compare";
import type { Division } from "./groups";
import type { Estimate } from "./statistics";
import type { Summary } from "./summary";

/** What the gain of `progressive` over each control arm is net of. */
export const CONTROLS: Record<string, string> = {
  resample: "luck",
  "no-hint": "trying again",
  placebo: "being prompted",
  "failing-test": "seeing a failure",
};

export interface Gain {
  model: string;
  over: string;
  /** In the final fix rate. */
  atEqualTurns: Estimate;
  atEqualTokens: Estimate;
}

/** A fix counts only if it took no more tokens than the other arm spent in failing. */
const atEqualTokens: Difference = (a, b) => {
  const [spentA, spentB] = [a.tokens?.at(-1), b.tokens?.at(-1)];
  if (spentA === undefined || spentB === undefined) return null;
  const isFixed = (summary: Summary): boolean => summary.status === "fixed";
  if (isFixed(a) === isFixed(b)) return 0;
  return isFixed(a) ? Number(spentA <= spentB) : 0 - Number(spentB <= spentA);
};

export function gainsOf({ entries, setup }: Division): Gain[] {
  // Without this, `progressive` may have stopped with turns in hand.
  if (!setup.settings.useAllTurns) return [];
  return entries
    .filter(({ arm }) => arm === "progressive")
    .flatMap((progressive) =>
      Object.keys(CONTROLS).flatMap((over) => {
        const { model } = progressive;
        const control = entries.find((entry) => entry.model === model && entry.arm === over);
        if (!control) return [];
        const gain = (differ: Difference): Estimate => {
          const { disagreements, ...estimate } = compare(progressive, control, differ, {
            unit: "rate",
          });
          return estimate;
        };
        const atEqualTurns = gain(differenceIn("finalFix"));
        return { model, over, atEqualTurns, atEqualTokens: gain(atEqualTokens) };
      }),
    );
}
