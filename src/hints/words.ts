import type { Place, Program } from "../protocol/program";

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], joiner = "and"): string {
  const last = items.at(-1) ?? "";
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joiner} ${last}` : `${last}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const named = (name: string): string => `\`${name}\``;

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
export const MOST_ORDINALS = ORDINALS.length;
export const ordinal = (index: number): string => ORDINALS[index] ?? "last";

/** "line 4", "lines 4 and 9"; with the file's name where the program has several. */
export function linesNamed(places: readonly Place[], program: Program): string {
  const hasSeveralFiles = Object.keys(program.files).length > 1;
  const files = [...new Set(places.map(({ file }) => file))];
  const parts = files.map((file) => {
    const lines = places.filter((place) => place.file === file).map(({ line }) => line);
    const numbers = `${lines.length > 1 ? "lines" : "line"} ${listed(lines.sort((a, b) => a - b))}`;
    return hasSeveralFiles ? `${numbers} of ${file}` : numbers;
  });
  return listed(parts);
}

export const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
