import type { SandboxJudge } from "../../judge/judge";
import type { ChatModel } from "../../models/chat";
import { Interrupted } from "../../protocol/seams";
import type { Task } from "../../protocol/task";
import { admit, type Workshop } from "./admit";
import type { PlacedDraft } from "./drafts";
import { ModelHelp } from "./model-help";
import type { ImportOptions } from "./options";
import { type Change, type Kept, type Report, type SetAside, Unfit } from "./report";

const AT_ONCE = 4;

export interface ImportParts {
  judge: SandboxJudge;
  model?: ChatModel;
  signal?: AbortSignal;
  /** Called for each task in the order of the rows. */
  keep: (task: Task) => void | Promise<void>;
  /** Called as the import begins to wait for the task with this id. */
  onProgress?: (report: Report, id: string) => void;
}

interface Started {
  id: string;
  pending: Promise<Kept | SetAside>;
}

async function outcomeOf(
  workshop: Workshop,
  draft: PlacedDraft,
  options: ImportOptions,
): Promise<Kept | SetAside> {
  const where = { id: draft.task.id, place: draft.place };
  try {
    return await admit(workshop, draft, options);
  } catch (error) {
    workshop.signal?.throwIfAborted();
    if (error instanceof Unfit) return { ...where, reason: error.reason, detail: error.message };
    if (!(error instanceof Interrupted)) throw error;
    // If Python itself is at fault this throws, and ends the import. Otherwise the task is.
    await workshop.judge.start();
    return { ...where, reason: "unsupported", detail: error.message.replace(/\.$/, "") };
  }
}

/** The one pipeline. Every draft ends as a task or as an entry of the report. */
export async function importTasks(
  drafts: AsyncIterable<PlacedDraft | SetAside> | Iterable<PlacedDraft | SetAside>,
  options: ImportOptions,
  { judge, model, signal, keep, onProgress }: ImportParts,
): Promise<Report> {
  const workshop = { judge, signal, model: model && new ModelHelp(model) };
  const report: Report = { kept: 0, setAside: [], changed: [], model: workshop.model?.spent };
  const { limit = Infinity } = options;
  const places = new Map<string, string>();
  const started: Started[] = [];

  const start = async (draft: PlacedDraft | SetAside): Promise<Kept | SetAside> => {
    if ("reason" in draft) return draft;
    const {
      place,
      task: { id },
    } = draft;
    const earlier = places.get(id);
    if (earlier) return { id, place, reason: "same-id", detail: `${earlier} has it too` };
    places.set(id, place);
    return outcomeOf(workshop, draft, options);
  };
  const finishOne = async (): Promise<void> => {
    const { id, pending } = started.shift() as Started;
    onProgress?.(report, id);
    const outcome = await pending;
    if ("reason" in outcome) report.setAside.push(outcome);
    else {
      await keep(outcome.task);
      report.kept++;
      for (const [change, count] of Object.entries(outcome.changes)) {
        if (count > 0)
          report.changed.push({ id: outcome.task.id, change: change as Change, count });
      }
    }
  };

  for await (const draft of drafts) {
    signal?.throwIfAborted();
    // No work is begun, and no model paid, for a task that the limit would leave out.
    while (started.length > 0 && started.length >= Math.min(AT_ONCE, limit - report.kept))
      await finishOne();
    if (report.kept >= limit) return { ...report, stoppedEarly: true };
    const pending = start(draft);
    pending.catch(() => {}); // Its failure is thrown when its turn comes.
    started.push({ id: "reason" in draft ? draft.id : draft.task.id, pending });
  }
  while (started.length > 0) await finishOne();
  return report;
}
