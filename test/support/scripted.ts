import { programOf, sourceOf } from "../../src/protocol/program";
import { PRESETS } from "../../src/protocol/settings";
import { startTrajectory } from "../../src/protocol/start";
import { engine } from "../../src/tracks/repair/engine";

/** The real loop over scripted seams: turn n's program is "# n", judged as verdictsByTurn[n]. */
export function scriptedEpisode({ tests, verdictsByTurn, settings = {} }) {
  const task = {
    id: "scripted",
    hash: "0123456789abcdef",
    statement: "Scripted.",
    program: programOf("# 0"),
    tests: tests.map(({ inputLength }) => ({ input: "x".repeat(inputLength), expected: [""] })),
    facts: tests.map((test) => ({ ...test, trace: { "main.py": test.trace }, referenceSteps: 0 })),
  };
  const parts = {
    task,
    judge: {
      version: "scripted",
      trace: async (task) => task,
      judge: async (_task, program) =>
        verdictsByTurn[Number(sourceOf(program).slice(2))].map((verdict) => ({ verdict })),
    },
    hinter: {
      identity: { kind: "derived", name: "derived" },
      hint: async ({ focus }) => ({ text: `Depth ${focus.depth}.`, source: "derived" }),
    },
    candidate: {
      revise: async (view) => ({ program: programOf(`# ${view.earlier.length}`) }),
    },
    save: () => {},
  };
  const start = startTrajectory(task, {
    settings: { ...PRESETS.paper, ...settings },
    candidate: { kind: "model", name: "scripted" },
    hinter: parts.hinter.identity,
    versions: { prompts: "1", judge: "scripted" },
  });
  return { start, parts, play: (changes = {}) => engine.play(start, { ...parts, ...changes }) };
}
