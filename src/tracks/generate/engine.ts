import { fenced } from "../../models/prompts";
import { readRevision } from "../../models/revision";
import { isPython } from "../../protocol/language";
import { programOf, sourceOf } from "../../protocol/program";
import { programBefore } from "../../protocol/trajectory";
import { judgeProgram, scenariosOf } from "../../protocol/turn";
import { isSpecified, onePerProblem } from "../problems";
import { engineFor, type Rules } from "../rules";
import type { TrackEngine } from "../track";
import { generatePrompt } from "./prompt";
import { starterOf } from "./starter";

export const rules: Rules = {
  name: "generate",
  promptsVersion: (shared) => shared,
  turns: 1,
  summary: (task) => ({
    program: programOf(starterOf(task)),
    payload: { stdin: task.tests.some((test) => "input" in test) },
  }),
  prompt: (episode) => generatePrompt(episode),

  read: (reply, episode) => readRevision(reply, programBefore(episode)),

  /** The reference half of the time, and otherwise the faulty program. */
  simulate(view, { reference, program }, random) {
    const chosen = (random() < 0.5 ? reference : program) ?? view.current;
    return fenced(sourceOf(chosen), "python");
  },

  async grade({ program, noProgram }, { settings, turns }, { judge, task, ...options }) {
    const neverWritten = noProgram && turns.every((turn) => turn.noProgram);
    if (!neverWritten) return judgeProgram(judge, task, program, settings, options);
    // Starter code must not pass a test that expects nothing.
    const verdicts = task.tests.map(() => "error" as const);
    return {
      verdicts,
      scenarios: await scenariosOf(judge, task, verdicts, settings, options.signal),
    };
  },
};

export const engine: TrackEngine = {
  ...engineFor(rules),
  async list(library) {
    const problems = await library.easiestFirst();
    return problems.flatMap(({ title, tasks }) =>
      tasks.slice(0, 1).map(({ id }) => ({ id, title })),
    );
  },
  task: (library, id, hash) => library.task(id, hash),
  adapt: (tasks) => onePerProblem(tasks.filter(isPython).filter(isSpecified)),
};
