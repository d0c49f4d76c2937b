import { groupBy, naturalOrder } from "../../protocol/lists";
import { trackNamed } from "../../tracks/table";
import type { Division, Entry } from "./groups";
import { headlineOf } from "./leaderboard";
import type { Estimate } from "./statistics";

export interface Axis {
  facet: string;
  values: string[];
}

/** One row's headline over a grid, such as chain length against value size. */
export interface Breakdown extends Pick<Entry, "key" | "model" | "arm"> {
  rows: Axis;
  /** Absent where the track has one facet; `cells` then has one column. */
  columns?: Axis;
  cells: Estimate[][];
}

/** A track's first two facets make a grid, and each further one that varies a list. */
export function breakdownsOf({ setup, entries }: Division): Breakdown[] {
  const track = trackNamed(setup.track);
  const all = entries.flatMap(({ scored }) => scored);
  const [first, second, ...further] = Object.keys(all[0]?.facets ?? {}).map((facet) => ({
    facet,
    values: [...new Set(all.map(({ facets }) => `${facets?.[facet]}`))].sort(naturalOrder),
  }));
  if (!first) return [];
  const layouts: Pick<Breakdown, "rows" | "columns">[] = [
    { rows: first, columns: second },
    ...further.filter(({ values }) => values.length > 1).map((rows) => ({ rows })),
  ];
  return layouts.flatMap(({ rows, columns }) =>
    entries.map(({ key, model, arm, scored }) => {
      const groups = groupBy(
        scored,
        ({ facets = {} }) => `${facets[rows.facet]}\n${columns ? facets[columns.facet] : ""}`,
      );
      const cells = rows.values.map((row) =>
        (columns?.values ?? [""]).map((column) =>
          headlineOf(track, groups.get(`${row}\n${column}`) ?? []),
        ),
      );
      return { key, model, arm, rows, columns, cells };
    }),
  );
}
