import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programOf } from "../../src/protocol/program";
import { chatLines } from "../../src/runs/exports/chat";
import { csv, episodesCsv } from "../../src/runs/exports/csv";
import { latexTables } from "../../src/runs/exports/latex";
import { markdownReport } from "../../src/runs/exports/tables";
import { decodeBoard, encodeBoard } from "../../src/runs/report/board-link";
import { compare, differenceIn, isClear } from "../../src/runs/report/compare";
import { fixRateByTurn } from "../../src/runs/report/curves";
import { parseFloor, shortfalls } from "../../src/runs/report/gates";
import { buildReport } from "../../src/runs/report/report";
import { summarise } from "../../src/runs/report/summary";
import { editsOf } from "../../src/tracks/repair/edits";
import { faultPlacesOf } from "../../src/tracks/repair/fault-places";
import { closuresByDepth } from "../../src/tracks/repair/measures";
import { episodeOf } from "./episodes";

const [AT_ONCE, LATER, NEVER] = [[2], [0, 2], [0, 1]];
const reportOf = (episodes, options) =>
  buildReport({ ledger: {} }, episodes.flat().map(summarise), options);
const sectionOf = (...args) => reportOf(...args).sections[0];
const each = (outcomes, fields) =>
  outcomes.map((passes, at) => episodeOf({ passes, task: `t${at}`, ...fields }));

test("only models are ranked, ties share a rank, and the unscored enter no denominator", () => {
  const { rows } = sectionOf([
    each([LATER, NEVER], { name: "half" }),
    each([AT_ONCE, [0]], { name: "cut short" }),
    each([LATER, LATER], { name: "whole" }),
    each([AT_ONCE, LATER], { name: "twin" }),
    ["simulated", "human", "relayed"].flatMap((kind) =>
      each([AT_ONCE, AT_ONCE], { kind, name: kind }),
    ),
  ]).board;
  expect(
    rows.map(({ model, rank, unscored, estimates }) => [
      model,
      rank,
      unscored,
      estimates.finalFix.value,
    ]),
  ).toEqual([
    ["twin", 1, 0, 1],
    ["whole", 1, 0, 1],
    ["half", 3, 0, 0.5],
    ["cut short", null, 1, 1],
    ["human", null, 0, 1],
    ["relayed", null, 0, 1],
    ["simulated", null, 0, 1],
  ]);
  expect(rows[2].estimates).toMatchObject({
    cost: { value: 1 },
    costPerFix: { value: 2 },
    turnsToFix: { n: 1 },
  });
});

test("other settings make another table, and other parameters another row", () => {
  const warm = { candidate: { kind: "model", name: "m", parameters: { temperature: 1 } } };
  const { sections } = reportOf([
    each([LATER]),
    each([LATER], warm),
    each([LATER], { settings: { sampleSize: 1 } }),
  ]);
  expect(sections.map(({ board }) => board.rows.map(({ model }) => model))).toEqual([
    ["m (temperature 1)", "m (temperature unset)"],
    ["m"],
  ]);
});

test("the common view leaves out the tasks that some row lacks", () => {
  const episodes = [each([LATER, NEVER], { name: "a" }), each([LATER], { name: "b" })];
  const { board, isUneven } = sectionOf(episodes, { common: true });
  expect([isUneven, ...board.rows.map(({ episodes }) => episodes)]).toEqual([true, 1, 1]);
});

test("a comparison pairs tasks, and pairs hinted metrics only where both needed a hint", () => {
  const [a, b] = sectionOf([
    each([AT_ONCE, LATER, LATER, NEVER, LATER], { name: "a" }),
    each([LATER, NEVER, NEVER, LATER], { name: "b" }),
  ]).division.entries;
  const fixes = compare(a, b, differenceIn("finalFix"), { unit: "rate" });
  expect(fixes).toMatchObject({ value: 0.25, n: 4 });
  expect(fixes.disagreements.map((pair) => [pair.a.task.id, pair.difference])).toEqual([
    ["t1", 1],
    ["t2", 1],
    ["t3", -1],
  ]);
  expect(compare(a, b, differenceIn("gapClosure"), { unit: "rate" }).n).toBe(3);
  expect(fixRateByTurn(a, 1).map(({ value }) => value)).toEqual([0.2, 0.8]);
});

test.each([
  [4, 5, false],
  [5, 5, false],
  [5, 6, false],
  [5, 60, false],
  [6, 6, true],
  [6, 60, true],
])("%i wins and no loss on %i problems are beyond chance: %s", (wins, length, isBeyond) => {
  const winning = Array.from({ length }, (_, at) => (at < wins ? LATER : NEVER));
  const [a, b] = sectionOf([
    each(winning, { name: "a" }),
    each(Array(length).fill(NEVER), { name: "b" }),
  ]).division.entries;
  const isReal = (...pair) => isClear(compare(...pair, differenceIn("finalFix"), { unit: "rate" }));
  expect([isReal(a, b), isReal(b, a)]).toEqual([isBeyond, isBeyond]);
});

test("at equal tokens, a fix that cost more than the control's whole try does not count", () => {
  const arm = (name) => ({ arm: name, useAllTurns: true });
  const { gains } = sectionOf([
    [5, 50].map((tokens, at) =>
      episodeOf({ passes: LATER, task: `t${at}`, tokens, settings: arm("progressive") }),
    ),
    each([NEVER, NEVER], { settings: arm("resample") }),
  ]);
  expect(gains).toMatchObject([
    { over: "resample", atEqualTurns: { value: 1 }, atEqualTokens: { value: 0.5 } },
  ]);
});

test("the gain over each control arm travels in a link", () => {
  const arm = (name) => ({ settings: { arm: name, useAllTurns: true } });
  const controls = ["resample", "no-hint", "placebo", "failing-test"];
  const section = sectionOf([
    each([LATER], arm("progressive")),
    ...controls.map((name) => each([NEVER], arm(name))),
  ]);
  expect(decodeBoard(encodeBoard("", section)).gains).toMatchObject(
    controls.map((over) => ({ over, atEqualTurns: { value: 1 } })),
  );
});

test("repeats give a spread and a tau, and scenarios their closing depths", () => {
  const { stability } = sectionOf([
    [LATER, NEVER].map((passes, repeat) => episodeOf({ passes, repeat, name: "a" })),
    [NEVER, LATER].map((passes, repeat) => episodeOf({ passes, repeat, name: "b" })),
  ]);
  expect(stability).toMatchObject([
    { tau: -1, models: [{ byRepeat: [1, 0], deviation: Math.SQRT1_2 }, {}] },
  ]);

  const hinted = each([LATER, NEVER]);
  for (const { turns } of hinted)
    turns[1].focus = { tests: [0, 1], target: [0, 1], sample: [0], depth: 2 };
  expect(closuresByDepth(sectionOf(hinted).division.entries[0])).toEqual([0, 1, 0, 0, 0, 0, 1]);
});

test("edits are followed through moved lines, and comments are not edits", () => {
  const lines = (...all) => all.join("\n");
  const [program, reference] = [
    lines("a = 1", "b = 2", "c = 3", "d = 4"),
    lines("a = 1", "b = 2", "c = 0", "d = 4"),
  ];
  const programs = [
    lines("import os", "a = 1  # One", "", "b=2", "c = 3", "d = 4"),
    lines("import os", "a = 1", "b = 2", "c = 9", "d = 4"),
    lines("import os", "a = 1", "b = 2", "c = 8", "d = 4"),
    lines("import os", "a = 5", "b = 2", "c = 8", "d = 4"),
    lines("import os", "a = 1", "b = 2", "c = 8", "d = 4"),
  ];
  const episode = episodeOf({ passes: [1, 1, 1, 1, 0], programs, settings: { maxTurns: 4 } });
  const faultPlaces = faultPlacesOf({
    program: programOf(program),
    reference: programOf(reference),
  });
  expect(faultPlaces).toEqual([{ file: "main.py", line: 3 }]);
  episode.task = { ...episode.task, program: programOf(program), faultPlaces };

  expect(editsOf(episode).map(({ size, touchedFault }) => [size, touchedFault])).toEqual([
    [1, false],
    [2, true],
    [2, true],
    [2, false],
    [2, false],
  ]);
  const { scores, details } = summarise(episode);
  expect(details.secondTries.map(({ move }) => move)).toEqual([
    "same-place",
    "elsewhere",
    "repeated",
  ]);
  expect(details.secondTries[0].said).toEqual(["Reply 1", "Reply 2"]);
  expect(scores).toMatchObject({
    touchedFault: 0.4,
    editSize: 1.8,
    wentElsewhere: 1 / 3,
    repeatedItself: 1 / 3,
    progressKept: 0,
  });
});

test("a fix that fails an acceptance test is overfit", () => {
  const episode = episodeOf({ passes: LATER });
  episode.task.acceptanceCount = 1;
  episode.turns[1].acceptance = ["error"];
  expect(summarise(episode).scores).toMatchObject({ finalFix: 1, acceptedFix: 0, overfit: 1 });
});

test("a floor fails a low or missing value, and refuses a wrong name or a percentage", () => {
  const { board } = sectionOf([
    each([LATER, NEVER]),
    each([NEVER], { settings: { arm: "resample" } }),
  ]);
  const check = (text) => shortfalls(board, [parseFloor(text)]);
  expect(check("finalFix=0.5")).toEqual([]);
  expect(check("finalFix=.51")).toEqual([
    "m (progressive): finalFix is 50.0%; the floor is 51.0%.",
  ]);
  expect(check("acceptedFix=0")).toEqual([expect.stringContaining("has no value")]);
  expect(() => check("finalfix=0.5")).toThrow("no metric");
  expect(() => check("finalFix=80")).toThrow("from 0 to 1");
  expect(() => check("finalFix")).toThrow("not a floor");
});

test("text stays text in a spreadsheet, in Markdown and in LaTeX", () => {
  const cells = ["=1+1", " @x", "-2", "1/2", "007", 'a,"b"\nc'].map((text) => ({
    text,
    number: -2,
  }));
  expect(csv(cells).split("\r\n").slice(1, -1)).toEqual([
    `"'=1+1",-2`,
    `"' @x",-2`,
    `"'-2",-2`,
    `"'1/2",-2`,
    `"'007",-2`,
    '"a,""b""\nc",-2',
  ]);
  const report = reportOf(each([LATER], { name: "=a_b|<i>\n\\x&%" }));
  expect(episodesCsv(report)).toContain(`"'=a_b`);
  expect(markdownReport(report)).toContain("| =a\\_b\\|\\<i\\> \\\\x\\&% |");
  expect(latexTables(report)).toContain(
    "=a\\_b\\textbar{}\\textless{}i\\textgreater{} \\textbackslash{}x\\&\\%",
  );
});

test("a chat export holds every reply once, with its prompt as it was sent", () => {
  const episode = episodeOf({ passes: [0, 0, 2] });
  const [first, second] = episode.turns.map(({ exchange }) => exchange);
  second.prompt = [...first.prompt, { role: "assistant", content: first.reply }, ...second.prompt];
  const lines = chatLines(episode).trim().split("\n").map(JSON.parse);
  expect(lines.map(({ messages, metadata }) => [metadata.turn, messages.length])).toEqual([
    [1, 4],
    [2, 2],
  ]);
});

test("a leaderboard link gives the same tables back, and a cut one says so", () => {
  const report = reportOf([
    each([LATER, NEVER, AT_ONCE], { name: "a" }),
    each([NEVER, NEVER], { name: "b" }),
  ]);
  const code = encodeBoard("Mine", report.sections[0]);
  const { name, ...section } = decodeBoard(code);
  const tables = (shown) =>
    markdownReport({ name, sections: [{ ...report.sections[0], ...shown }] });
  expect([name, tables(section)]).toEqual(["Mine", tables({})]);
  expect(() => decodeBoard(code.slice(0, -9))).toThrow("cut short");
});

test("a leaderboard link shows the same digits as its run, at a rounding's edge too", () => {
  const [section] = reportOf([each([LATER, NEVER])]).sections;
  const tables = (shown) => markdownReport({ name: "", sections: [{ ...section, ...shown }] });
  const [row] = section.board.rows;
  const edges = [0.1234999, 0.12350001, 0.9999996, 0.00499999, 1.0049999, 99.949999, 1234567.6];
  for (const value of edges) {
    for (const estimate of Object.values(row.estimates)) {
      Object.assign(estimate, { value, interval: [value, value] });
    }
    row.thinHints = value;
    expect(tables(decodeBoard(encodeBoard("", section))), `${value}`).toBe(tables({}));
  }
});

test("the first release's leaderboard link opens with its own intervals and their method", () => {
  const code = readFileSync("test/links/leaderboard-version-1.txt", "utf8").trim();
  const { board, card } = decodeBoard(code);
  expect(board.rows[0].estimates.finalFix).toEqual({ value: 0.66667, interval: [0, 1], n: 3 });
  expect(Object.fromEntries(card).Intervals).toContain("2,000 bootstrap resamples");
  expect(Object.fromEntries(sectionOf([each([LATER])]).card).Intervals).toContain("Gaffke");
});
