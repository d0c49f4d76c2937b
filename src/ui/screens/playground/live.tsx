import { PRESETS } from "../../../protocol/settings";
import type { Trajectory } from "../../../protocol/trajectory";
import { judgeProgram } from "../../../protocol/turn";
import { Loaded, useLoad } from "../../kit/Loaded";
import { Waiting } from "../../kit/Notice";
import type { Live } from "../../parts/episode/EpisodeView";
import { useChoices } from "../../parts/models/choices";
import { judgeAtOnce, useIsPythonStarting, useNodeRunner } from "../../parts/python";
import { useIsStarted, useOpen } from "../../parts/session/playground";
import { Workbench } from "./Workbench";

/** The parts of the screen that belong to the turn being played. */
export function useLive(episode: Trajectory): Live & { isPerson: boolean } {
  const { task, running, arriving } = useOpen(({ task, running, arriving }) => ({
    task,
    running,
    arriving,
  }));
  const isStarted = useIsStarted();
  const candidate = useChoices((choices) => choices.candidate);
  const isStarting = useIsPythonStarting(episode.task);
  const lacksRunner = !useNodeRunner() && episode.task.program.language === "node";
  const isPerson = candidate === "you" && (!isStarted || episode.candidate.kind === "human");
  const hasTurns = episode.turns.length > 0;

  const baseline = useLoad(
    async (signal: AbortSignal) => {
      if (!task?.program || hasTurns || lacksRunner) return undefined;
      const judge = await judgeAtOnce(task);
      const prepared = await judge.prepareUntraced(task, signal);
      return judgeProgram(judge, prepared, task.program, PRESETS.ladder, { signal });
    },
    [task, hasTurns, lacksRunner],
  );

  const firstStep = isPerson
    ? "Edit the program and submit it unaided, or ask for a hint first."
    : "Turn 0 is unaided. A hint follows each turn that leaves tests failing.";
  return {
    isPerson,
    arriving,
    baseline: baseline.value,
    programPanel: <Workbench episode={episode} isPerson={isPerson} />,
    noHint:
      running && hasTurns && !episode.pending?.revision ? (
        <Waiting>Writing a hint…</Waiting>
      ) : (
        <p className="muted">{hasTurns ? "No hint yet." : firstStep}</p>
      ),
    noResult: (
      <Loaded from={baseline} waiting={isStarting ? "Starting Python…" : "Running the tests…"}>
        {() => <p className="muted">No turn has been judged.</p>}
      </Loaded>
    ),
  };
}
