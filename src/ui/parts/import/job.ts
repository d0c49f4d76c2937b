import { create } from "zustand";
import { HUB_HOSTS, type HubSet } from "../../../library/hub/catalogue";
import { downloadSet } from "../../../library/hub/download";
import { HubError } from "../../../library/hub/fetch";
import { importTasks } from "../../../library/import/import-tasks";
import { exercises } from "../../../library/import/layouts/exercises";
import { guessMapping } from "../../../library/import/mapping";
import type { ImportOptions, Mapping } from "../../../library/import/options";
import { describeProgress, type Report } from "../../../library/import/report";
import type { Source } from "../../../library/import/sources";
import type { Table } from "../../../library/import/survey";
import { withNotices } from "../../../models/notices";
import { Interrupted } from "../../../protocol/seams";
import type { Task } from "../../../protocol/task";
import { countNewTasks, saveTasks } from "../../../runs/store/task-store";
import { createJob, type Work } from "../../kit/job";
import { href, navigate } from "../../kit/router";
import { toast } from "../../kit/toasts";
import { count } from "../../kit/words";
import { keyFor } from "../keys";
import { chatWith, useSavedModels } from "../models/saved-models";
import { pageJudge } from "../python";
import { describeAdded } from "./added";
import { draftsFromWorker, surveyInWorker } from "./reader";

export interface Result {
  report: Report;
  tasks: Task[];
  /** Missing if the tasks could not be stored. They can still be downloaded. */
  hashes?: string[];
  /** How many of them this browser did not have. */
  added?: number;
}

interface Import {
  options: ImportOptions;
  modelId?: string;
  tables?: Table[];
  /** Why the hub gave fewer rows than the set has. */
  shortfall?: string;
  /** The hub has refused a set, as it does a gated one. */
  needsToken?: boolean;
  result?: Result;
}

/** Outside any component, so that an import goes on while another screen is open. */
export const useImport = create<Import>(() => ({ options: {} }));
export const useImportJob = createJob({ warnsOnExit: true });

const perform = useImportJob.getState().run;

export function setOptions(changes: ImportOptions): void {
  useImport.setState(({ options }) => ({ options: { ...options, ...changes } }));
}

/** Such tables share one choice of columns. */
export const areAlike = (a: Table, b: Table): boolean =>
  !a.set && !b.set && JSON.stringify(a.columns) === JSON.stringify(b.columns);

export function setMapping(table: Table, mapping: Mapping): void {
  useImport.setState(({ tables }) => ({
    tables: tables?.map((each) => (areAlike(each, table) ? { ...each, mapping } : each)),
  }));
}

export function changeOptions(): void {
  useImportJob.getState().reset();
  useImport.setState({ result: undefined });
}

export function startOver(): void {
  changeOptions();
  useImport.setState({ tables: undefined, shortfall: undefined });
}

export const needsModel = ({ ifNoProgram, ifNoReference }: ImportOptions): boolean =>
  ifNoProgram === "model" || ifNoReference === "model";

async function read(files: Source[], { signal, show }: Work): Promise<void> {
  const tables = await surveyInWorker(files, signal, ({ name, share }) =>
    show(`Reading ${name}`, share),
  );
  useImport.setState({
    tables: tables.map((table) => (table.set ? table : { ...table, mapping: guessMapping(table) })),
  });
}

function chosenModel({ options, modelId }: Import) {
  if (!needsModel(options)) return undefined;
  const models = useSavedModels.getState();
  const model = models.find(({ id }) => id === modelId) ?? models[0];
  if (!model)
    throw new Interrupted(
      "platform",
      "The options ask for a model. Add one under Models first.",
      "models",
    );
  return chatWith(model);
}

async function validateAndSave({ signal, show, onNotice }: Work): Promise<void> {
  const job = useImport.getState();
  const { tables = [], options } = job;
  const chat = chosenModel(job);
  const model = chat && withNotices(chat, onNotice);
  show("Starting Python…");
  const judge = await pageJudge();
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  const tasks: Task[] = [];
  const onProgress = (sofar: Report, id: string): void =>
    show(
      describeProgress(sofar, rows, id),
      Math.max(
        (sofar.kept + sofar.setAside.length) / rows,
        sofar.kept / (options.limit ?? Infinity),
      ),
    );
  show(`Checking ${count(rows, "row")}`, 0);
  const parts = { judge, model, signal, onProgress, keep: (task: Task) => void tasks.push(task) };
  const report = await importTasks(draftsFromWorker(tables, options, signal), options, parts);

  signal.throwIfAborted();
  show("Saving…");
  // If they cannot be stored, they can still be downloaded.
  useImport.setState({ result: { report, tasks } });
  const added = await countNewTasks(tasks);
  useImport.setState({ result: { report, tasks, added, hashes: await saveTasks(tasks) } });
}

/** One program and its tests leave nothing to choose, and often nothing to report. */
async function importAtOnce(work: Work): Promise<void> {
  await validateAndSave(work);
  const { tables = [], result } = useImport.getState();
  const [task] = result?.tasks ?? [];
  const hasNews =
    tables.some(({ unused }) => unused?.length) ||
    result?.report.changed.some(({ change }) => change !== "without-reference");
  if (!task?.program || hasNews || !location.hash.startsWith(href(["import"]))) return;
  toast(`${describeAdded(result?.added ?? 0, 1)}, with ${count(task.tests.length, "test")}.`);
  navigate(href(["task", task.id], { hash: result?.hashes?.[0] }));
}

/** Reads the files and shows what they hold. Of a set, nothing is added until `runImport`. */
export async function chooseFiles(files: Source[]): Promise<void> {
  if (useImportJob.getState().running) {
    return toast("An import is under way. Let it finish, or cancel it, and try again.", "warning");
  }
  startOver();
  return perform(async (work) => {
    await read(files, work);
    const { tables: [first, another] = [], options } = useImport.getState();
    const isOneExercise = first?.set === exercises.name && first.rows === 1 && !another;
    if (isOneExercise && !needsModel(options)) await importAtOnce(work);
  });
}

export const runImport = (): Promise<void> => perform(validateAndSave);

/** The rows of downloads that did not finish, by set, so that the next try goes on from there. */
const begun = new Map<string, Blob[]>();

async function download(set: HubSet, { signal, show }: Work): Promise<File> {
  const fetched = begun.get(set.id) ?? [];
  begun.set(set.id, fetched);
  useImport.setState({ shortfall: undefined });
  const file = await downloadSet(set, {
    signal,
    fetched,
    token: keyFor(HUB_HOSTS.hub),
    onProgress: (share, notice) => show(notice ?? `Downloading ${set.name}`, share),
    onShortfall: (shortfall) => useImport.setState({ shortfall }),
  }).catch((error: unknown) => {
    if (error instanceof HubError && error.facts.needsToken)
      useImport.setState({ needsToken: true });
    throw error;
  });
  if (!useImport.getState().shortfall) begun.delete(set.id);
  return file;
}

export function loadFromHub(set: HubSet): Promise<void> {
  setOptions({ ...set.options });
  return perform(async (work) => {
    await read([await download(set, work)], work);
    await validateAndSave(work);
  });
}
