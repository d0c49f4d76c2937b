import { Command } from "commander";
import { createNodeJudge } from "../../judge/node/node-judge";
import { bundledLibrary } from "../../library/node/bundled";
import { parseTaskFile } from "../../library/task-file";
import type { Task } from "../../protocol/task";
import { findTasks, taskNames } from "../../runs/experiment/tasks";
import { describeRejudging, judgeAgain, type Rejudged } from "../../runs/judge-again";
import { readWith } from "../files";
import { inOrder } from "../in-order";
import { workersOption } from "../options";
import { readRun, requireNew, say, writeRun } from "../runs/run-files";

export const rejudgeCommand = new Command("rejudge")
  .description("judge a run's programs again, with no model calls")
  .argument("<run>", "a run file")
  .argument("[file]", "its task file, whose tests may have changed (default: the bundled tasks)")
  .requiredOption("--out <run>", "a new run file")
  .addOption(workersOption())
  .action(
    async (path: string, file: string | undefined, flags: { out: string; workers?: number }) => {
      await requireNew(flags.out);
      const { experiment, ledger, episodes } = await readRun(path);
      if (!experiment) throw new Error(`${path} names no experiment, so its tasks are unknown.`);
      const own = file === undefined ? undefined : await readWith(file, parseTaskFile);
      const unpinned = experiment.tasks.map(({ id }) => ({ id }));
      const tasks = await findTasks({ ...experiment, tasks: unpinned }, bundledLibrary(), own);
      const byId = new Map(tasks.map((task) => [task.id, task]));

      const judge = createNodeJudge({ workers: flags.workers });
      const results: Rejudged[] = [];
      const judged = inOrder(episodes, async (episode) => {
        const task = await judge.prepareUntraced(byId.get(episode.task.id) as Task);
        return judgeAgain(episode, { task, judge });
      });
      for await (const result of judged) {
        if (results.push(result) % 100 === 0)
          say(`${results.length} of ${episodes.length} episodes`);
      }
      judge.close();
      await writeRun(flags.out, {
        experiment: { ...experiment, tasks: taskNames(tasks) },
        ledger,
        episodes: results.map(({ episode }) => episode),
      });
      say(describeRejudging(results));
    },
  );
