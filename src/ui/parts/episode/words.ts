import { turnChange } from "../../../protocol/metrics";
import { focusName } from "../../../protocol/scenario-names";
import { type Status, statusOf } from "../../../protocol/status";
import {
  type CandidateIdentity,
  nameOf,
  type Trajectory,
  type Turn,
} from "../../../protocol/trajectory";
import type { Mark, Verdict } from "../../../protocol/verdict";
import { OUTCOMES, type Outcome } from "../../../tracks/outcome";
import { isOfGeneration } from "../../../tracks/repair/from-generation";
import { outcomeOf, trackNamed } from "../../../tracks/table";
import type { Tone } from "../../kit/Notice";
import { count } from "../../kit/words";

export const VERDICT_WORDS: Record<Verdict, string> = {
  pass: "passes",
  "wrong-value": "wrong value",
  "wrong-tokens": "wrong number of tokens",
  "wrong-lines": "wrong number of lines",
  error: "error",
  timeout: "timeout",
  unsupported: "cannot run here",
};

export const MARK_WORDS: Record<Mark, string> = {
  inferred:
    "It ran on a smaller budget, because other tests had already run out of time, memory or output.",
  "wall-clock": "It ran out of time by the clock, so another machine may judge it otherwise.",
  stack: "It overflowed the browser's stack, so another browser may judge it otherwise.",
};

export const STATUS_WORDS: Record<Status, { label: string; tone: Tone }> = {
  fixed: { label: "Fixed", tone: "success" },
  "all-deferred": { label: "Not fixed", tone: "warning" },
  "out-of-turns": { label: "Not fixed", tone: "warning" },
  unsupported: { label: "Unscored", tone: "neutral" },
  interrupted: { label: "Paused", tone: "neutral" },
  "under-way": { label: "Under way", tone: "accent" },
};

/** How an episode stands, in a badge. Only a repair is "fixed". */
export function standingWords(
  track: string,
  status: Status,
  outcome: Outcome,
): { label: string; tone: Tone } {
  if (outcome === "rejected") return { label: OUTCOMES.rejected, tone: "warning" };
  const { label, tone } = STATUS_WORDS[status];
  return {
    tone,
    label: trackNamed(track).hinted
      ? label
      : label.replace("Fixed", "Solved").replace("fixed", "solved"),
  };
}

export function statusWords(episode: Trajectory): { label: string; tone: Tone } {
  return standingWords(episode.track, statusOf(episode), outcomeOf(episode));
}

export function candidateLabel(candidate: CandidateIdentity): string {
  const [{ kind }, name] = [candidate, nameOf(candidate)];
  if (kind === "human") return "A person";
  if (kind === "simulated") return "Simulated stand-in";
  return kind === "relayed" ? `${name} (relayed)` : name;
}

/** How the episode ended; nothing while it has not. */
export function endingOf(episode: Trajectory): string | undefined {
  const status = statusOf(episode);
  const hinted = episode.turns.length - 1;
  if (status === "fixed") {
    const fixed =
      hinted === 0 ? "Fixed with no hint." : `Fixed in ${count(hinted, "hinted turn")}.`;
    const acceptance = episode.turns.at(-1)?.acceptance ?? [];
    const failed = acceptance.filter((each) => each !== "pass" && each !== "unsupported").length;
    if (failed === 0) return `${fixed} Every test passes.`;
    return `${fixed} But it is overfitted: it fails ${failed} of ${count(acceptance.length, "acceptance test")}, which no hint drew on.`;
  }
  if (status === "all-deferred") return "Not fixed: every scenario has had all of its hints.";
  if (status === "out-of-turns") return `Not fixed in ${count(hinted, "hinted turn")}, the limit.`;
  if (status !== "unsupported") return undefined;
  const needs =
    episode.turns.at(-1)?.lacking?.limits.join("; ") ?? "something that cannot run here";
  return `Not scored: the program needs ${needs}, no prompt had ruled that out, and nothing else fails.`;
}

/** What a turn was given: "unaided", or "A, depth 2". */
export function turnLabel(episode: Trajectory, index: number): string {
  const { turns, settings } = episode;
  if (index === 0 && isOfGeneration(episode)) return "generated";
  const { focus, hint } = turns[index] ?? {};
  if (index === 0) return settings.skipTurnZero ? "as given" : "unaided";
  if (focus) return `${focusName(turns.slice(0, index), focus)}, depth ${focus.depth}`;
  return hint ? "hinted" : "no hint";
}

/** What a turn did, in a sentence. */
export function turnOutcome(before: Turn, after: Turn): string {
  if (after.noProgram === "none") return "The reply held no program, which spent the turn.";
  if (after.noProgram) return "The reply was cut off, which spent the turn.";
  const { fixedInTarget, fixedBeyond, broken } = turnChange(before, after);
  const target = after.focus?.target.length;
  const fixed = target
    ? `Fixed ${fixedInTarget.length} of ${count(target, "hinted test")}`
    : `Fixed ${count(fixedBeyond.length, "test")}`;
  const beyond = target && fixedBeyond.length > 0 ? ` and ${fixedBeyond.length} beyond them` : "";
  const refused = after.refused ? ` ${count(after.refused.length, "edit")} did not apply.` : "";
  return `${fixed}${beyond}; broke ${broken.length || "none"}.${refused}`;
}

/** How many of `played` turns count against the limit: in repair, those after turn 0. */
export const turnsSpent = (track: string, played: number): number =>
  Math.max(0, played - Number(trackNamed(track).hinted));
