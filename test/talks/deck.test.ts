import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tenMinutes } from "../../scripts/deck/ten-minutes";
import { programOf } from "../../src/protocol/program";
import { deckOf, MOST, stepCount, turnsOfRace } from "../../src/runs/deck/deck";
import { decodeDeck, decodeOwnDeck, encodeDeck } from "../../src/runs/deck/deck-link";
import { LONGEST_WORDS, raceOf } from "../../src/runs/deck/episodes";
import { sourcesOfRun } from "../../src/runs/deck/sources";
import { seal } from "../../src/runs/links/envelope";
import { readReference } from "../../src/runs/reference";
import { buildReport } from "../../src/runs/report/report";
import { summarise } from "../../src/runs/report/summary";
import { rulesByDepth } from "../../src/tracks/repair/measures";
import { episodeOf } from "../runs/episodes";

const slideOf = ({ slides }, kind) => slides.findLast((slide) => slide.kind === kind);
const title = { kind: "title", title: "A talk", text: "" };
const race = (left, right = left) => ({ ...raceOf(left, right), credit: "" });
const sourceOf = (episodes) => sourcesOfRun("A run", episodes.map(summarise), async () => {})[0];

test("a link of version 1 opens with its values, and its results are the sender's claim", () => {
  const deck = decodeDeck(readFileSync("test/links/deck-version-1.txt", "utf8"));
  expect(deck.slides.map(({ kind, claimed }) => (claimed ? `${kind}?` : kind)).join(" ")).toBe(
    "title text gain? text problem? ladder? race? gain? curve? text title",
  );
  expect(deck.slides[0].title).toBe("Does a model learn from a hint, or guess again?");
  expect(slideOf(deck, "problem").statement).toContain("Harrowdene Aggregates");
  expect(slideOf(deck, "ladder").bits).toEqual([13.85, 12.42, 3.32, 0, 0, 0, 0]);
  expect(slideOf(deck, "ladder").rungs[3].hint.places).toEqual([{ file: "main.py", line: 21 }]);
  expect(slideOf(deck, "race").lanes[0].episode.turns[3].exchange.reply).toMatch(/^It's a fixed/);
  expect(slideOf(deck, "gain").rows[1]).toMatchObject({ label: "No hint", gain: { value: 0.875 } });
  expect(slideOf(deck, "curve").series[0].points[3]).toEqual({ x: 3, y: 0.85 });
});

test("the ready-made talk has the report's figures, and owns up to its limits", async () => {
  const deck = await tenMinutes();
  expect(decodeOwnDeck(encodeDeck(deck))).toEqual(deck);
  const file = await readReference(readFileSync("public/reference/house-rules.zip"));
  const [{ board, gains, division }] = buildReport(file, file.episodes.map(summarise)).sections;
  const { rows } = slideOf(deck, "gain");
  expect(rows.map(({ rate }) => rate)).toEqual(board.rows.map((row) => row.estimates.finalFix));
  expect(rows.slice(1).map(({ gain }) => gain)).toEqual(gains.map((gain) => gain.atEqualTurns));

  const { closed } = rulesByDepth(division.entries[0]);
  const [{ points }] = slideOf(deck, "curve").series;
  const atEachDepth = points.slice(1).map(({ y }, at) => Math.round(60 * (y - points[at].y)));
  expect(atEachDepth).toEqual(closed.slice(0, 6));
  expect(slideOf(deck, "text").text).toMatch(/one model, relayed.*failing test.*54%.*saturated/s);
}, 120_000);

describe("a stranger's deck", () => {
  const episode = episodeOf({ passes: [0, 2] });
  const long = episodeOf({ passes: Array(11).fill(0), settings: { maxTurns: 10 } });
  const lanes = (changes) => [0, 1].map(() => ({ label: "", episode: { ...episode, ...changes } }));
  const problem = { kind: "problem", title: "", credit: "", statement: "" };
  const point = { label: "", points: [{ x: 1, y: 7 }] };

  test.each([
    ["altered", "cannot be read", null],
    ["newer", "kind of deck", { format: 2 }],
    ["newer", "kind of deck", deckOf([{ ...race(episode), lanes: lanes({ format: 99 }) }])],
    ["altered", "slides[0].kind", deckOf([{ ...title, kind: "script" }])],
    ["altered", "slides[0].text", deckOf([{ ...title, text: "x".repeat(MOST.text + 1) }])],
    ["altered", "at most 40 slides", deckOf(Array(41).fill(title))],
    ["altered", "at most 150 steps", deckOf(Array(14).fill(race(long)))],
    ["altered", "no turn", deckOf([{ ...race(episode), lanes: lanes({ turns: [] }) }])],
    ["altered", "1000 lines", deckOf([{ ...problem, program: programOf("\n".repeat(1000)) }])],
    [
      "altered",
      "points[0].y",
      deckOf([{ ...problem, kind: "curve", measure: "", note: "", series: [point] }]),
    ],
  ])("is refused as %s: %s", (fault, words, body) => {
    expect(() => decodeDeck(seal("deck", body))).toThrow(
      expect.objectContaining({ fault, detail: expect.stringContaining(words) }),
    );
  });

  test("is never made past a limit", () => {
    expect(() => encodeDeck(deckOf(Array(41).fill(title)))).toThrow("at most 40 slides");
  });
});

test("a race carries the model's words, and no prompt, reasoning or error of the sender's", () => {
  const episode = episodeOf({
    passes: [0, 2],
    interruption: { cause: "provider", message: "secret" },
  });
  const [first, second] = episode.turns.map(({ exchange }) => exchange);
  Object.assign(first, { prompt: [{ role: "user", content: "secret" }], reasoning: "secret" });
  second.reply = "word ".repeat(1000);
  const slide = race(episode);
  expect(JSON.stringify(slide)).not.toContain("secret");
  const [short, long] = slide.lanes[0].episode.turns.map(({ exchange }) => exchange.reply);
  expect(short).toBe("Reply 0");
  expect(long).toMatch(/word \[…\]$/);
  expect(long.length).toBeLessThanOrEqual(LONGEST_WORDS);
});

test("a race steps until one arm ends, and then to the other's last turn", () => {
  const of = (turns, skipTurnZero = false) =>
    episodeOf({ passes: Array(turns).fill(0), settings: { maxTurns: 10, skipTurnZero } });
  expect(turnsOfRace(race(of(3), of(11)))).toEqual([0, 1, 2, 10]);
  expect(turnsOfRace(race(of(2, true)))).toEqual([1]);
  expect(stepCount(race(of(1, true)))).toBe(1);
});

test("fixed-depth arms give the curve, and a run with no hint to speak of says why it has none", () => {
  const arms = [
    ["no-hint", 1, 0],
    ["fixed-depth", 2, 0],
    ["fixed-depth", 5, 2],
  ];
  const source = sourceOf(
    arms.map(([arm, startDepth, last]) =>
      episodeOf({ passes: [0, last], settings: { arm, startDepth } }),
    ),
  );
  expect(source.curve().series[0].points).toMatchObject([
    { x: 0, y: 0 },
    { x: 2, y: 0 },
    { x: 5, y: 1 },
  ]);
  expect(source.gain).toThrow("progressive arm");
  expect(sourceOf([episodeOf({ passes: [2] })]).curve).toThrow("was given a hint");
});

test("a slide never passes the stand-in off as a model, or a claim as a result", () => {
  expect(sourceOf([episodeOf({ passes: [2], kind: "simulated" })]).credit).toContain("not a model");
  expect(sourceOf([episodeOf({ passes: [2], claimedTurns: 1 })]).claimed).toBe(true);
});
