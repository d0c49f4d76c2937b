import { judgeVersionFor } from "../judge/version";
import { isOver } from "../protocol/status";
import type { PreparedTask } from "../protocol/task";
import { contentHash } from "../protocol/task-hash";
import type { Trajectory } from "../protocol/trajectory";
import { hintRequest } from "../protocol/turn";
import { failingTests } from "../protocol/verdict";
import { trackNamed } from "../tracks/table";
import type { GradeParts } from "../tracks/track";

export interface Rejudged {
  episode: Trajectory;
  hasChanged: boolean;
  /** Turns that answered feedback which the new verdicts would not have given. */
  droppedTurns: number;
}

/** How many turns still follow from the ones before them. */
function turnsThatStand(episode: Trajectory, task: PreparedTask): number {
  const fallen = episode.turns.findIndex(({ focus }, index) => {
    const before = { ...episode, turns: episode.turns.slice(0, index), interruption: undefined };
    if (isOver(before)) return true;
    return focus && contentHash([focus]) !== contentHash([hintRequest(before, task)?.focus]);
  });
  return fallen < 0 ? episode.turns.length : fallen;
}

/** The same replies under today's judge and tests, with no call to a model. */
export async function judgeAgain(old: Trajectory, parts: GradeParts): Promise<Rejudged> {
  const { task, judge } = parts;

  const versions = { ...old.versions, judge: judgeVersionFor(task, judge.version) };
  const engine = await trackNamed(old.track).engine();
  const today = engine.shownTask(old, task);
  const seen = ({ statement, program }: Trajectory["task"]) => contentHash([statement, program]);
  if (seen(today) !== seen(old.task)) {
    throw new Error(
      `Task ${task.id} has another statement or program now, so it must be run anew.`,
    );
  }

  const truth = old.repeat === undefined ? {} : await engine.groundTruth?.(parts);
  const shown = { ...old.task, ...today, ...truth };
  const graded = await engine.regrade({ ...old, task: shown, versions }, parts);
  const failing = graded.turns.flatMap(({ verdicts }) => failingTests(verdicts));
  const traced = await judge.trace(task, [...new Set(failing)], parts.signal);
  const turns = graded.turns.slice(0, turnsThatStand(graded, traced));
  const verdicts = (of: Trajectory) =>
    contentHash(of.turns.map(({ verdicts, acceptance }) => [verdicts, acceptance]));
  const hasChanged = verdicts(graded) !== verdicts(old);
  const droppedTurns = old.turns.length - turns.length;
  const pending = hasChanged || droppedTurns > 0 ? undefined : old.pending;
  return { episode: { ...graded, turns, pending }, hasChanged, droppedTurns };
}

export function describeRejudging(results: readonly Omit<Rejudged, "episode">[]): string {
  const changed = results.filter(({ hasChanged }) => hasChanged).length;
  const cut = results.filter(({ droppedTurns }) => droppedTurns > 0).length;
  const verdicts = `Verdicts changed in ${changed} of ${results.length} episodes.`;
  if (cut === 0) return verdicts;
  return `${verdicts} In ${cut}, later turns no longer follow from them and were left out; resume the new run to finish those.`;
}
