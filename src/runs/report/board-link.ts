import { formatPercent } from "../../protocol/metric-guide";
import { z } from "../../protocol/schema";
import { findTrack } from "../../tracks/table";
import { orAltered, seal, unseal } from "../links/envelope";
import { LinkError } from "../links/errors";
import { CONTROLS } from "./gains";
import { formatDifference, formatValue } from "./guides";
import { boardSchema, estimateSchema, withRanks } from "./leaderboard";
import type { Section } from "./report";

/** More than any run has, and few enough to draw at once. */
const MOST_LINES = 1000;

const sharedSchema = z.object({
  name: z.string(),
  board: boardSchema.refine(({ rows }) => rows.length <= MOST_LINES),
  gains: z
    .array(
      z.object({
        model: z.string(),
        over: z.enum(Object.keys(CONTROLS)),
        atEqualTurns: estimateSchema,
        atEqualTokens: estimateSchema,
      }),
    )
    .max(MOST_LINES),
  card: z.array(z.tuple([z.string(), z.string()])).max(MOST_LINES),
});
export type SharedBoard = z.infer<typeof sharedSchema>;

/** A number in every form that a table may give it. */
const formsOf = (value: number): string =>
  [
    formatPercent(value),
    ...(["rate", "score", "count", "usd"] as const).flatMap((unit) => [
      formatValue({ unit }, value),
      formatDifference({ unit }, value),
    ]),
  ].join(" ");

/** Fewer digits make the link half as long. A number keeps as many as it needs to read the same. */
function rounded(key: string, value: unknown): unknown {
  if (key === "unscoredShare" || typeof value !== "number" || Number.isInteger(value)) return value;
  const forms = formsOf(value);
  const shorter = [5, 7, 10].map((digits) => Number(value.toPrecision(digits)));
  return shorter.find((each) => formsOf(each) === forms) ?? value;
}

/** The figures and the run card. No episode, address or key is in it. */
export function encodeBoard(name: string, { board, gains, card }: Section): string {
  return seal("leaderboard", JSON.parse(JSON.stringify({ name, board, gains, card }, rounded)));
}

/** Throws nothing but a `LinkError`. */
export function decodeBoard(code: string): SharedBoard {
  const shared = orAltered(() => sharedSchema.parse(unseal("leaderboard", code).open()));
  // The first release ranked a model however many of its episodes were unscored.
  if (findTrack(shared.board.setup.track)) return { ...shared, board: withRanks(shared.board) };
  throw new LinkError("newer", "This version does not know its track.");
}
