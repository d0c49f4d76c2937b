import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledLibrary } from "../../src/library/node/bundled";
import { folded, outlined } from "../../src/ui/parts/code/fold";
import { knownFaults } from "../../src/ui/parts/held-fault";
import { stepIn } from "../../src/ui/screens/present/steps";

test("every bundled task has a ladder that needs no Python, with lines to light from depth 4", async () => {
  const library = bundledLibrary();
  for (const id of await library.taskIds()) {
    const [first] = knownFaults(await library.task(id));
    const lit = first?.hints.map(({ places = [] }) => places.length > 0);
    expect(lit, id).toEqual([false, false, false, true, true, true]);
  }
});

test("folding keeps every marked line, counts what it hides, and fits if the marks do", () => {
  const marks = fc.uniqueArray(fc.nat(79), { minLength: 1, maxLength: 6 });
  const holds = (marked, maxRows) => {
    const rows = Array.from({ length: 80 }, (_, at) => ({
      tokens: [],
      line: at + 1,
      kind: marked.includes(at) ? "suspect" : undefined,
    }));
    const shown = folded(rows, maxRows);
    expect(shown.filter(({ kind }) => kind)).toHaveLength(marked.length);
    expect(shown.length).toBeLessThanOrEqual(Math.max(maxRows, 2 * marked.length + 1));
    let line = 0;
    for (const row of shown) {
      line += row.line ? 1 : Number(/\d+/.exec(row.tokens.at(-1).text));
      expect(row.line ?? line).toBe(line);
    }
    expect(line).toBe(80);
  };
  fc.assert(fc.property(marks, fc.integer({ min: 1, max: 90 }), holds), { seed: 1 });
});

test("an outline folds the innermost and longest blocks, and no more than it must", () => {
  const lines = "def a():| b| c||def d():| for e:|  f||  g| h|i".split("|");
  const rows = lines.map((text) => ({ tokens: [{ text }] }));
  const shown = (most) =>
    outlined(rows, most)
      .map(({ tokens }) => tokens.map(({ text }) => text).join(""))
      .join("|");
  expect(shown(9)).toBe(lines.join("|"));
  expect(shown(8)).toBe("def a():| b| c||def d():| for e:|  ⋯ 3 lines| h|i");
  expect(shown(1)).toBe("def a():| ⋯ 2 lines||def d():| ⋯ 5 lines|i");
});

test.each([
  ["", 0],
  ["step=3", 3],
  ["step=2.9", 2],
  ["step=-4", 0],
  ["step=99", 6],
  ["step=Infinity", 6],
  ["step=four", 0],
])("?%s is step %i of seven", (query, step) => {
  expect(stepIn(new URLSearchParams(query), 7)).toBe(step);
});
