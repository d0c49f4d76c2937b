import { createNodeJudge } from "../../judge/node/node-judge";
import { bundledLibrary } from "../../library/node/bundled";
import type { ModelConfig } from "../../models/config";
import { houseRulesOf } from "../../protocol/house-rules";
import type { Task } from "../../protocol/task";
import { checkCap } from "../../runs/engine/budget";
import { calledModels, type Experiment } from "../../runs/experiment/experiment";
import { describeGrowth, extendExperiment } from "../../runs/experiment/extend";
import { withListedPrices } from "../../runs/experiment/prices";
import { trackNamed } from "../../tracks/table";
import { type ExperimentFlags, experimentFrom } from "./experiment-flags";
import { FileLog } from "./file-log";
import { keyFor } from "./keys";
import { lock } from "./lock";
import { readRun, say, sizeOf } from "./run-files";

export interface RunFlags extends ExperimentFlags {
  workers?: number;
}

function isShortOfDepth({ track, preset, settings }: Experiment, tasks: readonly Task[]): boolean {
  const isPaper = preset === "paper" && settings.turnsPerScenario === undefined;
  return isPaper && trackNamed(track).hinted && tasks.some(houseRulesOf);
}

/**
 * Locks a run file, and gathers all that playing into it needs. `check` may refuse the experiment
 * before anything is written.
 */
export async function openRun(
  out: string,
  file: string | undefined,
  flags: RunFlags,
  check: (experiment: Experiment) => void,
) {
  const unlock = lock(out);
  try {
    const stored = (await sizeOf(out)) > 0 ? await readRun(out) : undefined;
    if (stored?.episodes.length && !stored.experiment) {
      throw new Error(`${out} holds episodes but no experiment to resume. Name a new file.`);
    }
    const { experiment: asked, tasks } = await experimentFrom(file, flags, stored?.experiment);
    const granted = (config: ModelConfig) => keyFor(config, flags, asked);
    const warnings = calledModels(asked).flatMap((each) => granted(each).warnings);
    for (const warning of new Set(warnings)) say(warning);
    const experiment = await withListedPrices(asked, granted);
    const whole = stored?.experiment ? extendExperiment(stored.experiment, experiment) : experiment;
    check(experiment);
    await checkCap(experiment.cap, calledModels(experiment));
    if (stored?.experiment) describeGrowth(stored.experiment, whole).forEach(say);
    else if (isShortOfDepth(experiment, tasks)) {
      say(
        "Warning: the paper preset gives a scenario three turns, and some house rules need depth 5. Add --preset ladder, and name a new file.",
      );
    }

    const log = new FileLog(out, stored, whole);
    const judge = createNodeJudge({ workers: flags.workers, known: bundledLibrary().knownResults });
    const parts = {
      experiment,
      tasks,
      library: bundledLibrary(),
      judge,
      log,
      keyFor: granted,
    };
    const close = (): void => {
      judge.close();
      log.close();
      unlock();
    };
    return { parts, whole, close };
  } catch (error) {
    unlock();
    throw error;
  }
}
