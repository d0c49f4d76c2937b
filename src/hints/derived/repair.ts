import { type Change, type Patchwork, patched } from "../../judge/analysis/syntax";
import { sum } from "../../protocol/lists";
import type { Program } from "../../protocol/program";
import type { Case } from "../evidence";

/** A few changes that were run, and seen to mend the scenario. No hint ever shows them. */
export interface Repair {
  /** The one that matters most comes first. */
  changes: Change[];
  program: Program;
  /** With all but the first change, so that it has just the one fault. */
  unmended: Program;
  /** A test that the first change mends. */
  shownBy: Case;
}

export const sizeOf = (changes: Change[]): number => sum(changes.map(({ size }) => size));

/** It says that some code is wrong, and not how. */
export const isVague = ({ kind, names }: Change): boolean =>
  ["rewritten", "missing-step"].includes(kind) ||
  ([
    "formula",
    "condition",
    "missing-operation",
    "missing-update",
    "missing-setting",
    "missing-case",
    "missing-loop",
  ].includes(kind) &&
    names.length === 0);

export function repairOf(
  program: Program,
  patchwork: Patchwork,
  chosen: number[],
  shownBy: Case,
): Repair {
  return {
    changes: chosen.map((at) => patchwork.changes[at] as Change),
    program: patched(program, patchwork, chosen),
    unmended: chosen.length > 1 ? patched(program, patchwork, chosen.slice(1)) : program,
    shownBy,
  };
}
