import { ARMS } from "./arms";
import { nextFocus, openAttempt, pastThinRungs, policyAfter } from "./policy";
import type { Program } from "./program";
import { groupScenarios, sampleOf } from "./scenarios";
import type { CandidateView, HintRequest, Judge, JudgeOptions } from "./seams";
import type { Settings } from "./settings";
import type { PreparedTask } from "./task";
import { programBefore, type Trajectory, type Turn } from "./trajectory";
import { failingTests, type Verdict } from "./verdict";

export type Judgement = Pick<Turn, "verdicts" | "marks" | "scenarios" | "acceptance">;

/** An arm with no scenarios shows its hinter all that fails. No turn records this focus. */
const everyFailure: typeof nextFocus = (turns, facts, { sampleSize, maxDepth }) => {
  const tests = failingTests(turns.at(-1)?.verdicts ?? []);
  if (tests.length === 0) return undefined;
  return { tests, target: tests, sample: sampleOf(tests, facts, sampleSize), depth: maxDepth };
};

/** What the hinter is asked next; nothing before turn 0, or in an arm with no hints. */
export function hintRequest(trajectory: Trajectory, task: PreparedTask): HintRequest | undefined {
  const { turns, settings } = trajectory;
  const { hinted, targeted } = ARMS[settings.arm];
  if (!hinted) return undefined;
  const focus =
    trajectory.pending?.focus ?? (targeted ? nextFocus : everyFailure)(turns, task.facts, settings);
  if (!focus) return undefined;
  const attempt = openAttempt(policyAfter(turns, settings));
  const earlier = attempt?.turns.flatMap((index) => turns[index]?.hint ?? []) ?? [];
  return {
    task,
    program: programBefore(trajectory),
    focus,
    settings,
    earlier,
    previous: turns.at(-1)?.hint,
  };
}

/** A person's episode with its thin hint passed over, at no turn's cost; nothing if that is not allowed. */
export function skippingThinHint(episode: Trajectory): Trajectory | undefined {
  const { candidate, settings, pending: { hint, focus, revision } = {} } = episode;
  const isAllowed = candidate.kind === "human" && hint?.thin && !revision;
  const deeper = isAllowed && focus && pastThinRungs(focus, 1, settings);
  return deeper ? { ...episode, pending: { focus: deeper } } : undefined;
}

export function candidateView(trajectory: Trajectory): CandidateView {
  const { task, turns, settings, pending: { hint, focus } = {} } = trajectory;
  const remembered = settings.arm === "resample" ? [] : turns;
  // A placebo's words say nothing of this program, so neither may its depth and its target.
  const aim = focus && settings.arm !== "placebo" && { depth: focus.depth, target: focus.target };
  return {
    statement: task.statement,
    original: task.program,
    current: programBefore(trajectory, remembered.length),
    turn: turns.length,
    earlier: remembered.map((turn) => ({
      hint: turn.hint?.text,
      program: turn.program,
      noProgram: turn.noProgram,
      refused: turn.refused,
      reply: turn.exchange?.reply,
    })),
    hint: hint && { text: hint.text, ...aim },
  };
}

export async function scenariosOf(
  judge: Judge,
  task: PreparedTask,
  verdicts: readonly Verdict[],
  settings: Settings,
  signal?: AbortSignal,
): Promise<number[][]> {
  const { facts } = await judge.trace(task, failingTests(verdicts), signal);
  return groupScenarios(verdicts, facts, settings);
}

export async function judgeProgram(
  judge: Judge,
  task: PreparedTask,
  program: Program,
  settings: Settings,
  { signal, onResult }: Pick<JudgeOptions, "signal" | "onResult"> = {},
): Promise<Judgement> {
  const options = { inferTimeouts: settings.inferTimeouts, signal };
  const results = await judge.judge(task, program, { ...options, onResult });
  const verdicts = results.map((result) => result.verdict);
  const marks = results.flatMap(({ mark }, test) => (mark ? [{ test, mark }] : []));
  const scenarios = await scenariosOf(judge, task, verdicts, settings, signal);
  const judgement = { verdicts, scenarios, ...(marks.length > 0 && { marks }) };
  if (scenarios.length > 0 || !task.acceptance?.length) return judgement;

  const accepted = await judge.judge(task, program, { ...options, suite: "acceptance" });
  return { ...judgement, acceptance: accepted.map((result) => result.verdict) };
}
