import { BadRow, Row, SOURCE_FILE, TRUNCATED_CELLS } from "../read/row";
import { rowsOf } from "../read/rows";
import { UnreadableFile } from "../text";
import type { Converter, DataSet, Draft } from "./draft";
import { isLayout } from "./layouts/index";
import { guessMapping, mappingProblem } from "./mapping";
import type { ImportOptions } from "./options";
import { type SetAside, Unfit } from "./report";
import { DATA_SETS } from "./sets/index";
import { mappedSet } from "./sets/mapped";
import { taskFile } from "./sets/task-file";
import type { Table } from "./survey";

export interface PlacedDraft extends Draft {
  place: string;
  defaults: DataSet["defaults"];
  /** A line of a task file, which says itself what it needs. */
  isAsWritten?: boolean;
}

const ID_COLUMNS = ["task_id", "question_id", "id", "name"];

function setOf(
  { file, set, columns, preview, mapping: own }: Table,
  { mapping, mapsAll }: ImportOptions,
): DataSet {
  const known = DATA_SETS.find(({ name }) => name === set);
  if (known && (!mapsAll || isLayout(known.name))) return known;
  const chosen = own ?? mapping ?? guessMapping({ columns, preview });
  const problem = mappingProblem(chosen, columns);
  if (problem) throw new UnreadableFile(`${file.name}: ${problem}.`);
  return mappedSet(chosen);
}

function setAside(row: Row, place: string, error: unknown): SetAside {
  const isOfRow =
    error instanceof Unfit || error instanceof BadRow || error instanceof UnreadableFile;
  if (!isOfRow) throw error;
  const id = ID_COLUMNS.map((name) => row.value(name)).find((value) => value !== undefined);
  const reason = error instanceof Unfit ? error.reason : "bad-row";
  return {
    id: `${id ?? row.raw.place}`.slice(0, 100),
    place,
    reason,
    detail: error.message.replace(/\.$/, ""),
  };
}

/** A task file is kept as it is; any other task records where it came from. */
function labelled(draft: Draft, set: DataSet, place: string): PlacedDraft {
  const meta = { ...draft.task.meta, source: set.name };
  const task = set === taskFile ? draft.task : { ...draft.task, meta };
  return { ...draft, task, place, defaults: set.defaults, isAsWritten: set === taskFile };
}

/** Streams a draft, or the reason for none, for each row. No Python is needed yet. */
export async function* draftsOf(
  tables: readonly Table[],
  options: ImportOptions,
): AsyncGenerator<PlacedDraft | SetAside> {
  const sets = tables.map((table) => setOf(table, options));
  // The files of one set share a converter: a problem's accepted submission may be in another.
  const converters = new Map<DataSet, Converter>();
  const waiting: (() => PlacedDraft)[] = [];

  for (const [index, { file }] of tables.entries()) {
    const set = sets[index] as DataSet;
    const converter = converters.get(set) ?? set.converter(options);
    converters.set(set, converter);
    for await (const raw of rowsOf(file)) {
      const row = new Row(raw);
      const place = `${row.value(SOURCE_FILE) ?? `${file.name}, ${raw.place}`}`;
      let draft: Draft | undefined;
      try {
        const cut = row.list(TRUNCATED_CELLS);
        if (cut.length > 0) throw new Unfit("truncated", `it lacks the end of ${cut.join(", ")}`);
        draft = await converter.convert(row);
      } catch (error) {
        yield setAside(row, place, error);
      }
      if (draft && converter.complete) waiting.push(later(draft, converter.complete, set, place));
      else if (draft) yield labelled(draft, set, place);
    }
  }
  for (const complete of waiting) yield complete();
}

/** Apart from the loop, so that what waits does not keep its whole row alive. */
function later(draft: Draft, complete: (draft: Draft) => Draft, set: DataSet, place: string) {
  return (): PlacedDraft => labelled(complete(draft), set, place);
}
