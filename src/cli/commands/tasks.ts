import { Option } from "commander";
import type { SandboxJudge } from "../../judge/judge";
import { createNodeJudge } from "../../judge/node/node-judge";
import { lacksAnswers } from "../../judge/prepare";
import type { CatalogueEntry } from "../../library/bundled/catalogue";
import { renewed } from "../../library/fresh";
import { bundledLibrary } from "../../library/node/bundled";
import { taskRecord } from "../../library/task-file";
import { isPython } from "../../protocol/language";
import type { Task } from "../../protocol/task";
import { isDrawn, TRACK_NAMES, trackNamed } from "../../tracks/table";
import type { TrackOptions } from "../../tracks/track";
import { chooseTasks, chooseTrackTasks, commandOnTasks, type TaskChoice } from "../choose-tasks";
import { inOrder } from "../in-order";
import { jsonOption, wholeNumber, workersOption } from "../options";
import { printJson, printTable } from "../output";
import { assignment, trackOptions } from "../runs/experiment-flags";

interface Options extends TaskChoice {
  track?: string;
  option?: TrackOptions;
  seed?: number;
  mutants?: number;
  workers?: number;
  json?: boolean;
}

async function renew(judge: SandboxJudge, chosen: Task[], seed: number, mutants: number) {
  const library = bundledLibrary();
  const isWanted = (id: string): boolean => chosen.some((task) => task.id === id);
  const entries = (await library.problems("python", "all")).filter(({ tasks }) =>
    tasks.some(({ id }) => isWanted(id)),
  );
  const renew = async (entry: CatalogueEntry) => ({
    slug: entry.slug,
    ...(await renewed(judge, library, entry, { seed, mutants, isWanted })),
  });
  const all: Task[] = [];
  for await (const { slug, tasks, dropped } of inOrder(entries, renew, 2)) {
    console.error(`${slug}: ${tasks.length} fresh ${tasks.length === 1 ? "task" : "tasks"}`);
    for (const { id, detail } of dropped) console.error(`  ${id} is left out: ${detail}.`);
    all.push(...tasks);
  }
  return all;
}

export const tasksCommand = commandOnTasks("tasks")
  .description("list the tasks, or make fresh ones from a seed")
  .addOption(
    new Option("--track <name>", "the tasks of this track")
      .choices(TRACK_NAMES)
      .conflicts("mutants"),
  )
  .option("--option <name=value>", "with --track: an option of it; can be repeated", assignment)
  .option("--seed <n>", "give the bundled tasks newly drawn tests, or house rules", wholeNumber(1))
  .option("--mutants <n>", "with --seed: add up to n new tasks for each problem", wholeNumber(0))
  .addOption(workersOption())
  .addOption(jsonOption("the task file itself, with tests and expected values"))
  .action(async (file: string | undefined, options: Options) => {
    const { seed, mutants, workers } = options;
    if (seed && file) throw new Error("--seed works on the bundled tasks, which have generators.");
    if (mutants && !seed) throw new Error("--mutants needs --seed.");
    if (mutants && options.suite === "house-rules")
      throw new Error("House rules take no --mutants.");
    if (options.option && !options.track) throw new Error("--option needs --track.");
    if (seed && options.track && !isDrawn(trackNamed(options.track)))
      throw new Error(`The ${options.track} track takes no seed.`);
    const judge = createNodeJudge({ workers });
    const chosen = await (options.track
      ? chooseTrackTasks(
          { track: options.track, options: trackOptions(options.track, options), tasks: [] },
          file,
          options,
        )
      : chooseTasks(file, options));
    if (seed && !chosen.every(isPython)) throw new Error("--seed works on the Python tasks.");
    const tasks = seed && !options.track ? await renew(judge, chosen, seed, mutants ?? 0) : chosen;
    if (options.json) {
      for (const task of tasks) {
        printJson(taskRecord(lacksAnswers(task) ? await judge.prepareUntraced(task) : task));
      }
    } else {
      const rows = tasks.map((task) => [task.id, `${task.tests.length}`, task.title ?? ""]);
      printTable([["task", "tests", "title"], ...rows]);
    }
    judge.close();
  });
