import { innerFieldsOf, type RawRow, Row } from "../read/row";
import { rowsOf } from "../read/rows";
import { naming, UnreadableFile } from "../text";
import type { Mapping } from "./options";
import { recognise } from "./sets/index";
import { type RowFile, rowFilesOf, type Source } from "./sources";

const PREVIEW_ROWS = 5;
const PREVIEW_LENGTH = 200;
/** A column may be missing from the first rows, and a first row may be broken. */
const ROWS_TO_LOOK_AT = 100;

export interface Table extends RowFile {
  rows: number;
  columns: string[];
  /** What the first rows hold inside their cells, as `about.texts[0]`. */
  innerFields: string[];
  /** The first rows, each cell cut short. */
  preview: Record<string, string>[];
  /** The name of the set, if it is recognised. */
  set?: string;
  /** Chosen for this table alone. */
  mapping?: Mapping;
}

export interface ReadProgress {
  name: string;
  /** Missing while the file is unpacked. */
  share?: number;
}

function previewOf({ fields }: RawRow): Record<string, string> {
  const cells = Object.entries(fields).map(([name, cell]) => {
    const text = typeof cell === "string" ? cell : JSON.stringify(cell ?? undefined);
    return [name, (text ?? "").slice(0, PREVIEW_LENGTH)];
  });
  return Object.fromEntries(cells);
}

async function surveyTable(file: File, onRead: (share: number) => void): Promise<Table> {
  const table: Table = { file, rows: 0, columns: [], innerFields: [], preview: [] };
  for await (const raw of rowsOf(file, onRead)) {
    if (++table.rows > ROWS_TO_LOOK_AT) continue;
    table.set ??= recognise(new Row(raw))?.name;
    table.columns = [...new Set([...table.columns, ...Object.keys(raw.fields)])];
    if (table.rows > PREVIEW_ROWS) continue;
    table.preview.push(previewOf(raw));
    if (!table.set) table.innerFields = [...new Set([...table.innerFields, ...innerFieldsOf(raw)])];
  }
  if (table.rows === 0) throw new UnreadableFile("there is no row in it.");
  return table;
}

/** Reads every file through once, so that a broken one is refused before any Python runs. */
export async function survey(
  sources: readonly Source[],
  onProgress: (progress: ReadProgress) => void = () => {},
): Promise<Table[]> {
  const tables: Table[] = [];
  for await (const { file, unused } of rowFilesOf(sources, (name) => onProgress({ name }))) {
    const onRead = (share: number): void => onProgress({ name: file.name, share });
    tables.push({ ...(await naming(file.name, () => surveyTable(file, onRead))), unused });
  }
  return tables;
}
