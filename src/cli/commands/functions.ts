import { Command } from "commander";
import { createNodeJudge } from "../../judge/node/node-judge";
import { openRepository } from "../../library/node/repository-folder";
import { type Built, buildRepository } from "../../library/repository/build";
import { functionTask } from "../../library/repository/function-task";
import { byReason, REASONS } from "../../library/repository/report";
import { taskRecord } from "../../library/task-file";
import { formatPercent } from "../../protocol/metric-guide";
import { formatUsd } from "../../runs/engine/spend";
import { type ConnectionFlags, connectFromFlags, withConnectionFlags } from "../connection-flags";
import { fileError } from "../files";
import { Replacement, refuseToOverwrite } from "../import/files";
import { jsonOption, workersOption } from "../options";
import { plain, printJson, printTable } from "../output";
import { withProgress } from "../status";

interface Options extends ConnectionFlags {
  out: string;
  model?: string;
  workers?: number;
  json?: boolean;
}

function printBuilt({ kept, setAside, spent }: Built, asJson?: boolean): void {
  const tasks = kept.map(({ module, name, cases, coverage, dependencies }) => ({
    task: `${module}.${name}`,
    tests: cases.length,
    coverage,
    dependencies: dependencies.length,
  }));
  if (asJson) {
    printJson({ tasks, setAside, spent });
    return;
  }
  printTable([
    ["Task", "Tests", "Branches", "Dependencies"],
    ...tasks.map((it) => [
      it.task,
      `${it.tests}`,
      formatPercent(it.coverage),
      `${it.dependencies}`,
    ]),
  ]);
  for (const [reason, items] of byReason(setAside)) {
    console.log(`\n${REASONS[reason]} (${items.length})`);
    for (const { name, detail } of items)
      console.log(plain(`  ${name}${detail ? `: ${detail}` : ""}`));
  }
  const cost = spent.cost === undefined ? "" : `, for ${formatUsd(spent.cost)}`;
  const calls = spent.calls > 0 ? ` Calls to the model: ${spent.calls}${cost}.` : "";
  console.log(`\n${tasks.length} kept, ${setAside.length} set aside.${calls}`);
}

async function run(path: string, given: Options): Promise<void> {
  const model = given.model ? connectFromFlags(given.model, given) : undefined;
  const repository = await refuseToOverwrite(path, given.out)
    .then(() => openRepository(path))
    .catch((error: unknown) => {
      throw fileError(path, error);
    });
  const out = await Replacement.open(given.out);
  const judge = createNodeJudge({ workers: given.workers });
  const built = await withProgress((onProgress) =>
    buildRepository(repository, { judge, model, onProgress }),
  );
  judge.close();
  printBuilt(built, given.json);
  if (built.kept.length === 0) {
    const advice = model ? "" : " With --model, a model writes the inputs that the tests lack.";
    throw new Error(`No function could be a task, so ${given.out} was not written.${advice}`);
  }
  for (const kept of built.kept)
    await out.write(`${JSON.stringify(taskRecord(functionTask(kept)))}\n`);
  await out.commit();
}

export const functionsCommand = new Command("functions")
  .description("make tasks for the repository track from a Python repository's functions")
  .argument("<repository>", "a folder, or a zip archive such as a wheel")
  .requiredOption("--out <file>", "the task file to write")
  .option("--model <spec>", "a model that writes the inputs that the tests lack, as provider:name")
  .addOption(workersOption())
  .addOption(jsonOption("the report"))
  .action(run);

withConnectionFlags(functionsCommand.optionsGroup("To reach the model:"));
