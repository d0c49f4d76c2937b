// Why a candidate failed: its results on each known fault, and by kind of fault, topic and difficulty.
import { groupBy, naturalOrder } from "../../protocol/lists";
import type { FaultOutcome } from "../../tracks/repair/fault-outcomes";
import { repairDetails } from "../../tracks/repair/measures";
import { trackNamed } from "../../tracks/table";
import type { Division } from "./groups";
import { headlineOf } from "./leaderboard";
import { type Estimate, estimate } from "./statistics";
import type { Summary } from "./summary";

export interface Meeting {
  summary: Summary;
  outcome: FaultOutcome;
}

export interface FaultRow {
  /** The problem, or for a house rule the task, since each task draws its own. */
  owner: string;
  id: string;
  kind?: string;
  /** For each of the division's entries. */
  cells: Meeting[][];
}

const meetingsOf = (scored: readonly Summary[]): Meeting[] =>
  scored.flatMap((summary) =>
    (repairDetails(summary).faults ?? []).map((outcome) => ({ summary, outcome })),
  );

export function faultRows({ setup, entries }: Division): FaultRow[] {
  const rows = new Map<string, FaultRow>();
  for (const [column, { scored }] of entries.entries()) {
    for (const meeting of meetingsOf(scored)) {
      const { id, kind } = meeting.outcome;
      const owner = setup.suite ? meeting.summary.task.id : meeting.summary.problem;
      const row = rows.get(`${owner}\n${id}`) ?? { owner, id, kind, cells: entries.map(() => []) };
      rows.set(`${owner}\n${id}`, row);
      row.cells[column]?.push(meeting);
    }
  }
  return [...rows.values()].sort(
    (a, b) => naturalOrder(a.owner, b.owner) || naturalOrder(a.id, b.id),
  );
}

export interface Slice {
  by: "kind of fault" | "topic" | "difficulty";
  /** What each figure is. */
  measure: string;
  rows: { value: string; cells: ({ model: string; arm: string } & Estimate)[] }[];
}

const LEVELS = ["easy", "medium", "hard"];

/** Only what varies in the run is broken down. */
export function slicesOf({ setup, entries }: Division): Slice[] {
  const track = trackNamed(setup.track);
  function slice<Item>(
    about: Omit<Slice, "rows">,
    itemsOf: (scored: Summary[]) => Item[],
    labelOf: (item: Item) => string | undefined,
    measured: (items: Item[]) => Estimate,
  ): Slice[] {
    const groups = entries.map(({ scored }) =>
      groupBy(itemsOf(scored), (item) => labelOf(item) ?? "unlabelled"),
    );
    const level = (value: string): number => LEVELS.indexOf(value.toLowerCase());
    const rows = [...new Set(groups.flatMap((each) => [...each.keys()]))]
      .sort((a, b) => level(a) - level(b) || naturalOrder(a, b))
      .map((value) => ({
        value,
        cells: entries.map(({ model, arm }, at) => ({
          model,
          arm,
          ...measured(groups[at]?.get(value) ?? []),
        })),
      }));
    return rows.length > 1 ? [{ ...about, rows }] : [];
  }
  const fixedShare = (meetings: Meeting[]): Estimate =>
    estimate(
      meetings.map(({ summary, outcome }) => ({
        problem: summary.problem,
        value: +outcome.isKept,
      })),
      [0, 1],
    );
  return [
    ...slice(
      { by: "kind of fault", measure: "Faults fixed" },
      meetingsOf,
      ({ outcome }) => outcome.kind,
      fixedShare,
    ),
    ...(["topic", "difficulty"] as const).flatMap((by) =>
      slice(
        { by, measure: track.metrics[track.headline]?.label ?? "" },
        (scored) => scored,
        ({ task }) => task[by],
        (scored) => headlineOf(track, scored),
      ),
    ),
  ];
}

export const sliceTitle = ({ by, measure }: Slice): string => `${measure}, by ${by}`;
