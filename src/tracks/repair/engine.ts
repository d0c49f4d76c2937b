import { withTodaysHinter } from "../../hints/version";
import { repairPrompt } from "../../models/prompts";
import { readRevision } from "../../models/revision";
import { simulatedCandidate } from "../../models/simulated";
import { ARMS } from "../../protocol/arms";
import type { TurnRules } from "../../protocol/episode";
import { startTrajectory, taskSummary } from "../../protocol/start";
import { isOver } from "../../protocol/status";
import { candidateView, hintRequest, judgeProgram } from "../../protocol/turn";
import { failingTests } from "../../protocol/verdict";
import { playedBy } from "../rules";
import type { RuleParts, TrackEngine } from "../track";
import { isOfGeneration, startFrom } from "./from-generation";
import { groundTruth } from "./ground-truth";
import { armHinter } from "./hinters";

const rules: TurnRules<RuleParts> = {
  async feedback(episode, { task, judge, hinter, signal }) {
    const failing = failingTests(episode.turns.at(-1)?.verdicts ?? []);
    const request = hintRequest(episode, await judge.trace(task, failing, signal));
    if (!request) return undefined;
    if (!hinter) throw new Error("The repair track needs a hinter.");
    const hint = await hinter.hint(request, signal);
    return { ...(ARMS[episode.settings.arm].targeted && { focus: request.focus }), hint };
  },
  prompt: (episode, { wording }) => repairPrompt(candidateView(episode), wording),
  read: (reply, episode) => readRevision(reply, candidateView(episode).current),
  grade: ({ program }, { settings }, { judge, task, ...options }) =>
    judgeProgram(judge, task, program, settings, options),
};

const played = playedBy(rules);

export const engine: TrackEngine = {
  ...played,
  play: (episode, parts) =>
    played.play(isOver(episode) ? episode : withTodaysHinter(episode), parts),
  async list(library, _options, wanted, of) {
    return (await library.problems(wanted, of)).flatMap(({ tasks, title, language, suite }) =>
      tasks.map(({ id }) => ({ id, title, language, suite })),
    );
  },
  task: (library, id, hash) => library.task(id, hash),
  adapt: (tasks) => tasks.filter((task) => task.program),
  start: (task, conditions) => withTodaysHinter(startTrajectory(task, conditions)),
  shownTask(episode, task) {
    if (!isOfGeneration(episode)) return taskSummary(task, episode.settings);
    const { settings, candidate, hinter, versions, turns } = episode;
    const { program } = turns[0] ?? episode.task;
    return startFrom(program, task, { settings, candidate, hinter, versions }).task;
  },
  groundTruth,
  hinter: armHinter,
  standIn: simulatedCandidate,
};
