import { parseLiteral, type Value } from "../../judge/literal";

export interface RawRow {
  /** "line 7", or in Parquet "row 7". */
  place: string;
  fields: Record<string, unknown>;
  /** The row as it was written, if that was in JSON. */
  json?: string;
}

/** The hub's viewer lists under this name the cells of a row that it cut short. */
export const TRUNCATED_CELLS = "truncated_cells";

/** A row that was made from source files names the main one under this name. */
export const SOURCE_FILE = "source_file_of_row";

/** A row that cannot become a task. The others still can. */
export class BadRow extends Error {}

/** "Problem Description", "problem-description" and "problem_description" are one column. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, "");
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function asJson(value: Value): unknown {
  if (typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  if (Array.isArray(value)) return value.map(asJson);
  if (typeof value !== "object" || value?.type !== "dict") return value;
  return Object.fromEntries(value.entries.map(([key, field]) => [String(key), asJson(field)]));
}

/** A list or an object inside a cell of text: in JSON, or as pandas writes it. */
export function nested(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    const literal = parseLiteral(value);
    return literal === undefined ? value : asJson(literal);
  }
}

/** `what` names the value in an error. */
export function textOf(value: unknown, what: string): string {
  if (typeof value === "string") return value.replaceAll("\r\n", "\n");
  if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return `${value}`;
  if (value === undefined || value === null) throw new BadRow(`${what} is missing`);
  throw new BadRow(`${what} must be text${typeof value === "number" ? ": put it in quotes" : ""}`);
}

export const pathOf = (name: string): string[] => name.split(/[.[\]]+/).filter(Boolean);

/** A name, asked of a list, is asked of each of its items. */
function fieldOf(cell: unknown, step: string): unknown {
  const value = nested(cell);
  if (Array.isArray(value))
    return /^-?\d+$/.test(step) ? value.at(Number(step)) : value.map((item) => fieldOf(item, step));
  return isRecord(value)
    ? Object.entries(value).find(([name]) => columnKey(name) === columnKey(step))?.[1]
    : undefined;
}

const [MOST_LEVELS, MOST_KEYS] = [3, 12];

function pathsIn(path: string, cell: unknown, levels: number): string[] {
  const value = nested(cell);
  const item = Array.isArray(value) ? value[0] : value;
  if (levels === 0 || item === undefined) return [];
  if (!isRecord(item)) return item === value ? [] : [`${path}[0]`];
  const keys = Object.keys(item).filter((key) => pathOf(key)[0] === key);
  return keys
    .slice(0, MOST_KEYS)
    .flatMap((key) => [`${path}.${key}`, ...pathsIn(`${path}.${key}`, item[key], levels - 1)]);
}

/** Names by which `Row.value` reaches inside this row's cells. */
export const innerFieldsOf = ({ fields }: RawRow): string[] =>
  Object.entries(fields).flatMap(([name, cell]) =>
    pathOf(name)[0] === name ? pathsIn(name, cell, MOST_LEVELS) : [],
  );

/** A row whose columns are found whatever their letter case and separators. */
export class Row {
  private readonly cells: Map<string, unknown>;

  constructor(readonly raw: RawRow) {
    this.cells = new Map(Object.entries(raw.fields).map(([name, cell]) => [columnKey(name), cell]));
  }

  has(...names: string[]): boolean {
    return names.every((name) => this.cells.has(columnKey(name)));
  }

  /** Undefined for a cell that is missing, null or empty. `a.b[0]` reaches inside a cell. */
  value(name: string): unknown {
    const [column = "", ...path] = this.has(name) ? [name] : pathOf(name);
    const value = path.reduce(fieldOf, this.cells.get(columnKey(column)));
    return value === null || value === "" ? undefined : value;
  }

  text(name: string): string {
    return textOf(this.value(name), `column "${name}"`);
  }

  optional(name: string): string | undefined {
    return this.value(name) === undefined ? undefined : this.text(name);
  }

  nested(name: string): unknown {
    return nested(this.value(name));
  }

  list(name: string): unknown[] {
    const value = this.nested(name) ?? [];
    if (Array.isArray(value)) return value;
    throw new BadRow(`column "${name}" must be a list`);
  }
}
