import type { Task } from "../../protocol/task";

/** Why a row gives no task. */
export const REASONS = {
  "bad-row": "The row cannot be read",
  truncated: "The hub cut a cell short",
  "other-language": "Not Python 3",
  accepted: "An accepted submission, which can only be a reference",
  "other-verdict": "Not a wrong answer",
  "same-id": "The same id as an earlier task",
  "no-tests": "No usable test",
  "several-answers": "Several answers are accepted, and there is no checker",
  "no-reference": "No reference",
  "reference-fails": "The reference fails",
  "already-passes": "The faulty program already passes",
  "no-package": "It needs a module that is not here; packages can be added",
  unsupported: "The judge cannot run it",
  "no-fault": "No faulty program could be made",
  "model-failed": "The model could not be reached",
  "test-count": "Filter: number of tests",
  "pass-rate": "Filter: share of tests passing",
  length: "Filter: number of lines",
  complexity: "Filter: cyclomatic complexity",
} as const;
export type Reason = keyof typeof REASONS;

/** What was done to a task that is kept. Those that say so count tests. */
export const CHANGES = {
  "cut-short": "Tests dropped because the source cut them short",
  "too-heavy": "Tests dropped because the reference exceeds a limit on them",
  "over-maximum": "Tests dropped to keep within the maximum",
  "unused-lines": "Tests dropped because their lines assert nothing",
  skipped: "Tests dropped because they skip themselves",
  "cannot-run": "Tests dropped because they need what the sandbox lacks",
  "unclear-date": "Dates left out because they could be misread; write them like 2025-03-31",
  mutated: "Faulty programs made by mutation",
  "model-program": "Faulty programs that are a model's failed attempt",
  "model-reference": "References written by a model",
  "without-program": "Tasks with no faulty program, for the tracks that need none",
  "without-reference": "Tasks with no reference, whose hints will be thinner",
} as const;
export type Change = keyof typeof CHANGES;
export type Changes = Partial<Record<Change, number>>;

/** Thrown by a step that finds a task unfit. */
export class Unfit extends Error {
  constructor(
    readonly reason: Reason,
    detail: string,
  ) {
    super(detail);
  }
}

export interface SetAside {
  id: string;
  /** The file and the line. */
  place: string;
  reason: Reason;
  detail: string;
}

export interface Kept {
  task: Task;
  changes: Changes;
}

export interface Report {
  kept: number;
  setAside: SetAside[];
  changed: { id: string; change: Change; count: number }[];
  /** The import stopped at the limit that was asked for, with rows left. */
  stoppedEarly?: boolean;
  model?: { calls: number; cost?: number };
}

export interface ReportSection {
  heading: string;
  count: number;
  entries: { id: string; detail: string }[];
}

/** The report by reason and then by change, as both the page and the command line show it. */
export function reportSections({
  setAside,
  changed,
}: Report): Record<"setAside" | "changed", ReportSection[]> {
  const byReason = Object.entries(REASONS).map(([key, heading]) => {
    const entries = setAside
      .filter(({ reason }) => reason === key)
      .map(({ id, place, detail }) => ({ id, detail: `${detail} (${place})` }));
    return { heading, count: entries.length, entries };
  });
  const byChange = Object.entries(CHANGES).map(([key, heading]) => {
    const tasks = changed.filter(({ change }) => change === key);
    const isOfTests = heading.startsWith("Tests");
    return {
      heading,
      count: tasks.reduce((sum, { count }) => sum + count, 0),
      entries: tasks.map(({ id, count }) => ({ id, detail: isOfTests ? `${count} dropped` : "" })),
    };
  });
  const isUsed = ({ count }: ReportSection): boolean => count > 0;
  return { setAside: byReason.filter(isUsed), changed: byChange.filter(isUsed) };
}

export function describeProgress({ kept, setAside }: Report, rows: number, id: string): string {
  return `Rows: ${rows.toLocaleString("en")}. ${kept} kept, ${setAside.length} set aside; checking ${id.slice(0, 100)}`;
}
