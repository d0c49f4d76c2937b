import { Download, Link, Play } from "lucide-react";
import type { Original, TaskForm } from "../../../library/compose/form";
import type { Task } from "../../../protocol/task";
import { taskHash } from "../../../protocol/task-hash";
import { listEpisodes } from "../../../runs/store/episode-store";
import { listRuns } from "../../../runs/store/run-store";
import { deleteTasks, saveTasks } from "../../../runs/store/task-store";
import { Button } from "../../kit/Button";
import { Panel } from "../../kit/Layout";
import { Notice, Waiting } from "../../kit/Notice";
import { href, navigate } from "../../kit/router";
import { toast, toastError } from "../../kit/toasts";
import { copy, exportTasks } from "../../parts/outlet";
import { formLink } from "./form-link";
import { Scenarios } from "./Scenarios";
import { canBeJudged, usePreview } from "./use-preview";

async function isPlayed(hash: string): Promise<boolean> {
  const [{ episodes }, { runs }] = await Promise.all([listEpisodes(), listRuns()]);
  const names = runs.flatMap(({ experiment }) => experiment?.tasks ?? []);
  return [...episodes.map(({ task }) => task), ...names].some((task) => task.hash === hash);
}

async function saveAndRun(task: Task, original?: Original): Promise<void> {
  const [hash] = await saveTasks([task]);
  const before = original && taskHash(original.task);
  const isChanged = before !== undefined && before !== hash;
  const stays = isChanged && (await isPlayed(before));
  if (isChanged && !stays) await deleteTasks([before]);
  const note = stays ? " The earlier version stays, since episodes or runs use it." : "";
  toast(`Saved “${task.title}” among your tasks.${note}`);
  navigate(href(["task", task.id], { hash }));
}

export function Outcome({ form, original }: { form: TaskForm; original?: Original }) {
  const { result, value: preview } = usePreview(form, original);
  const task = form.statement.trim() ? preview?.task : undefined;
  const share = async (): Promise<void> => copy(formLink(form), "Link");
  return (
    <Panel
      title="Scenarios"
      className="preview"
      footer={
        <div className="row">
          <Button
            variant="primary"
            icon={Play}
            disabled={!task}
            onClick={() => task && saveAndRun(task, original).catch(toastError)}
          >
            Save and run
          </Button>
          {!original?.whyTestsStay && (
            <Button icon={Link} disabled={!task} onClick={() => share().catch(toastError)}>
              Copy link
            </Button>
          )}
          <Button
            icon={Download}
            disabled={!task}
            onClick={() => task && exportTasks(task.id, [task])}
          >
            File
          </Button>
          {preview && !task && <span className="muted small">Write the statement first.</span>}
        </div>
      }
    >
      {!canBeJudged(form, original) ? (
        <p className="muted">
          Paste a faulty program, and a correct one or some tests. Its failures appear here, grouped
          by how they fail.
        </p>
      ) : preview ? (
        <Scenarios preview={preview} />
      ) : result && "error" in result ? (
        <Notice tone="warning">{result.error.message}</Notice>
      ) : (
        <Waiting>Running the tests…</Waiting>
      )}
    </Panel>
  );
}
