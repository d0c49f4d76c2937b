import { Command, InvalidArgumentError, Option } from "commander";
import { createNodeJudge } from "../../judge/node/node-judge";
import { type Filters, PAPER_FILTERS } from "../../library/filters";
import { HUB_SETS } from "../../library/hub/catalogue";
import { downloadSet } from "../../library/hub/download";
import { draftsOf } from "../../library/import/drafts";
import { importTasks } from "../../library/import/import-tasks";
import {
  IF_NO_PROGRAM,
  IF_NO_REFERENCE,
  type ImportOptions,
  type Mapping,
  PAPER_RECIPE,
  ROLES,
} from "../../library/import/options";
import { describeProgress } from "../../library/import/report";
import { survey } from "../../library/import/survey";
import { taskRecord } from "../../library/task-file";
import { type ConnectionFlags, connectFromFlags, withConnectionFlags } from "../connection-flags";
import { openForImport, Replacement } from "../import/files";
import { chooseMapping, printReport } from "../import/messages";
import { jsonOption, wholeNumber, workersOption } from "../options";
import { plain, printJson } from "../output";
import { showStatus, withProgress } from "../status";

interface Options
  extends ConnectionFlags,
    Partial<Filters>,
    Omit<ImportOptions, "filters" | "mapping"> {
  out: string;
  hub?: string;
  map?: Mapping;
  recipe?: "paper";
  acceptance?: number;
  model?: string;
  workers?: number;
  json?: boolean;
}

const NO_FILTERS: Filters = {
  minTests: 1,
  minPassPercent: 0,
  maxPassPercent: 100,
  minLines: 0,
  maxLines: Infinity,
  minComplexity: 0,
};

function mapped(text: string, earlier: Mapping = {}): Mapping {
  const [, role = "", column] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (Object.hasOwn(ROLES, role)) return { ...earlier, [role]: column };
  throw new InvalidArgumentError(
    `Write ROLE=COLUMN; the roles are ${Object.keys(ROLES).join(", ")}.`,
  );
}

function importOptions(given: Options): ImportOptions {
  const options = {
    ...HUB_SETS.find(({ id }) => id === given.hub)?.options,
    ...(given.recipe && PAPER_RECIPE),
  };
  const changed = Object.entries(given).filter(([name]) => name in PAPER_FILTERS);
  if (changed.length > 0)
    options.filters = { ...(options.filters ?? NO_FILTERS), ...Object.fromEntries(changed) };
  return { ...options, ...given, acceptancePercent: given.acceptance, mapsAll: !!given.map };
}

function modelOf({ model, ifNoProgram, ifNoReference, ...flags }: Options) {
  const isNeeded = ifNoProgram === "model" || ifNoReference === "model";
  if (isNeeded && !model) throw new Error("Name the model with --model provider:name.");
  if (!model) return undefined;
  if (!isNeeded) throw new Error("--model needs --if-no-program model or --if-no-reference model.");
  return connectFromFlags(model, flags);
}

async function run(paths: string[], given: Options): Promise<void> {
  const model = modelOf(given);
  const hubSet = HUB_SETS.find(({ id }) => id === given.hub);
  if (paths.length === 0 && !hubSet) throw new Error("Give a file to import, or a set with --hub.");
  const files = await Promise.all(paths.map((path) => openForImport(path, given.out)));
  const out = await Replacement.open(given.out);
  const percent = (share = 0): string => `${Math.floor(100 * share)}%`;
  if (hubSet) {
    const onShortfall = (message: string): void => {
      showStatus();
      console.error(`Warning: ${plain(message)}`);
    };
    const file = await withProgress((show) =>
      downloadSet(hubSet, {
        onProgress: (share, notice) => show(notice ?? `Downloading: ${percent(share)}`),
        onShortfall,
        token: process.env.HF_TOKEN,
      }),
    );
    files.push(file);
  }
  const tables = await withProgress((show) =>
    survey(files, ({ name, share }) => show(`Reading ${name}: ${percent(share)}`)),
  );
  const options = { ...importOptions(given), mapping: chooseMapping(tables, given.map) };
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);

  const judge = createNodeJudge({ workers: given.workers });
  const report = await withProgress((show) =>
    importTasks(draftsOf(tables, options), options, {
      judge,
      model,
      keep: (task) => out.write(`${JSON.stringify(taskRecord(task))}\n`),
      onProgress: (sofar, id) => show(describeProgress(sofar, rows, id)),
    }),
  );
  judge.close();
  if (report.kept > 0) await out.commit();
  if (given.json)
    printJson({ rows, ...report, unused: tables.flatMap(({ unused }) => unused ?? []) });
  else printReport(report, rows);
  if (report.kept > 0) return;
  const [first] = report.setAside;
  throw new Error(
    `No task could be kept, so ${given.out} was not written. ${first?.place}: ${first?.detail}.`,
  );
}

export const importCommand = new Command("import")
  .description("convert a public data set, or any table, to a task file")
  .argument(
    "[files...]",
    "JSON, JSON Lines, CSV or Parquet, or programs with their tests; also in a folder, gzip or zip",
  )
  .requiredOption("--out <file>", "the task file to write")
  .addOption(
    new Option("--hub <set>", "download a public set").choices(HUB_SETS.map(({ id }) => id)),
  )
  .option(
    "--map <role=column>",
    `for any other table; roles: ${Object.keys(ROLES).join(", ")}`,
    mapped,
  )
  .addOption(
    new Option("--recipe <name>", "wrong answers only, the four filters, and a reference").choices([
      "paper",
    ]),
  )
  .option("--wrong-answers-only", "of submissions, keep only the wrong answers")
  .option("--min-tests <n>", "filter: the fewest distinct tests", wholeNumber(1))
  .option("--min-pass-percent <n>", "filter: the least share of tests passing", wholeNumber(0, 100))
  .option(
    "--max-pass-percent <n>",
    "filter: the greatest share of tests passing",
    wholeNumber(0, 100),
  )
  .option("--min-lines <n>", "filter: the fewest lines", wholeNumber(0))
  .option("--max-lines <n>", "filter: the most lines", wholeNumber(1))
  .option("--min-complexity <n>", "filter: the least cyclomatic complexity", wholeNumber(0))
  .addOption(
    new Option("--if-no-program <then>", "where there is no faulty program").choices(IF_NO_PROGRAM),
  )
  .addOption(
    new Option("--if-no-reference <then>", "where there is no reference").choices(IF_NO_REFERENCE),
  )
  .option("--model <spec>", "the model that supplies programs, as provider:name")
  .option("--keep-several-answers", "keep tasks that accept several answers and have no checker")
  .option(
    "--acceptance <percent>",
    "hold back this share of the tests for acceptance",
    wholeNumber(0, 90),
  )
  .option("--max-tests <n>", "keep a seeded choice of at most n tests a task", wholeNumber(1))
  .option("--limit <n>", "stop once n tasks are kept", wholeNumber(1))
  .option("--seed <n>", "for mutation and for the choice of tests", wholeNumber(0))
  .addOption(workersOption())
  .addOption(jsonOption("the report"))
  .action(run);

withConnectionFlags(importCommand.optionsGroup("To reach the model:"));
