import { type Token, textOf } from "./tokens";

export interface Row {
  tokens: Token[];
  line?: number;
  kind?: "added" | "removed" | "suspect" | "current";
}

/** Each row's distance from the nearest marked one. */
function distances(rows: Row[]): number[] {
  const away = rows.map(({ kind }) => (kind ? 0 : Infinity));
  const approach = (at: number, from: number): void => {
    away[at] = Math.min(away[at] ?? 0, (away[from] ?? Infinity) + 1);
  };
  for (const at of away.keys()) approach(at, at - 1);
  for (const at of [...away.keys()].reverse()) approach(at, at + 1);
  return away;
}

/** -1 for a blank line. */
export const indentOf = (tokens: Token[]): number => textOf(tokens).search(/\S/);

function foldOf(hidden: Row[]): Row {
  const indents = hidden.map(({ tokens }) => indentOf(tokens)).filter((indent) => indent >= 0);
  const margin = " ".repeat(indents.length > 0 ? Math.min(...indents) : 0);
  const words = { text: `⋯ ${hidden.length} lines`, classes: "fold" };
  return { tokens: [{ text: margin, classes: "" }, words] };
}

function withContext(rows: Row[], away: number[], context: number): Row[] {
  const shown: Row[] = [];
  let hidden = 0;
  rows.forEach((row, at) => {
    const isFar = (away[at] ?? 0) > context;
    if (isFar) hidden++;
    if (isFar && (away[at + 1] ?? 0) > context) return;
    shown.push(hidden > 1 ? foldOf(rows.slice(at + 1 - hidden, at + 1)) : row);
    hidden = 0;
  });
  return shown;
}

/** The runs of rows that are indented by at least `level`, the longest first. */
function blocksAt(indents: number[], level: number): number[][] {
  const blocks: number[][] = [];
  indents.forEach((indent, at) => {
    if (indent < level) return;
    if ((indents[at - 1] ?? -1) < level) blocks.push([]);
    blocks.at(-1)?.push(at);
  });
  return blocks.sort((a, b) => b.length - a.length);
}

/** Folds the innermost blocks until the rest fits. It knows of no fault, so it gives none away. */
export function outlined(rows: Row[], maxRows: number): Row[] {
  const written = rows.map(({ tokens }) => indentOf(tokens));
  // A blank line belongs with the line that follows it.
  const indents = written.map((_, at) => written.slice(at).find((indent) => indent >= 0) ?? 0);
  const levels = [...new Set(indents)].filter(Boolean).sort((a, b) => b - a);
  const away = rows.map(() => 0);
  let shown = rows;
  for (const block of levels.flatMap((level) => blocksAt(indents, level))) {
    if (shown.filter(({ tokens }) => indentOf(tokens) >= 0).length <= maxRows) break;
    for (const at of block) away[at] = 1;
    shown = withContext(rows, away, 0);
  }
  return shown;
}

/** Every marked row, with as much around it as fits. With nothing marked, every row. */
export function folded(rows: Row[], maxRows: number): Row[] {
  if (rows.length <= maxRows || !rows.some(({ kind }) => kind)) return rows;
  const away = distances(rows);
  let context = maxRows;
  while (context > 0 && withContext(rows, away, context).length > maxRows) context--;
  return withContext(rows, away, context);
}
