import type { Task } from "../../../../protocol/task";
import type { Trajectory } from "../../../../protocol/trajectory";
import type { Experiment } from "../../../../runs/experiment/experiment";
import { taskNames } from "../../../../runs/experiment/tasks";
import { describeRejudging, judgeAgain, type Rejudged } from "../../../../runs/judge-again";
import { createRun, type StoredRun } from "../../../../runs/store/run-store";
import { StoredLog } from "../../../../runs/store/stored-log";
import { Button } from "../../../kit/Button";
import { Dialog } from "../../../kit/Dialog";
import { JobNotice } from "../../../kit/JobNotice";
import { useJob, type Work } from "../../../kit/job";
import { href, navigate } from "../../../kit/router";
import { toast } from "../../../kit/toasts";
import { judgeFor } from "../../../parts/python";
import { runTitle } from "../../../parts/report/words";
import { tasksOf } from "../launches";

async function rejudge(run: StoredRun, total: number, { signal, show }: Work) {
  const experiment = run.experiment as Experiment;
  // A task that was deleted and added again, with its tests mended, has another hash.
  const unpinned = { ...experiment, tasks: experiment.tasks.map(({ id }) => ({ id })) };
  const tasks = await tasksOf(experiment).catch(() => tasksOf(unpinned));
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const [judge, log] = [await judgeFor(tasks), new StoredLog(run.id)];
  const results: Omit<Rejudged, "episode">[] = [];
  async function* judged(): AsyncGenerator<Trajectory> {
    for await (const old of log.episodes()) {
      signal.throwIfAborted();
      const task = await judge.prepareUntraced(byId.get(old.task.id) as Task, signal);
      const { episode, ...result } = await judgeAgain(old, {
        task,
        judge,

        signal,
      });
      show("Judging…", results.push(result) / total);
      yield episode;
    }
  }
  const name = `${runTitle(run).slice(0, 180)}, judged again`;
  const head = {
    experiment: { ...experiment, name, tasks: taskNames(tasks) },
    ledger: await log.knownLedger(),
  };
  const copy = await createRun(head, judged());
  toast(describeRejudging(results));
  if (log.unreadable.length > 0)
    toast("What could not be read is left out of the new run.", "warning");
  navigate(href(["runs", copy.id]));
}

export function RejudgeDialog(props: { run: StoredRun; total: number; onClose: () => void }) {
  const job = useJob();
  return (
    <Dialog
      isForm
      title="Judge again"
      onClose={props.onClose}
      footer={
        <>
          <Button onClick={props.onClose}>Close</Button>
          <Button
            variant="primary"
            disabled={job.running}
            onClick={() => job.run((work) => rejudge(props.run, props.total, work))}
          >
            Judge into a new run
          </Button>
        </>
      }
    >
      <p>
        Every saved program is run again by this version of the judge. No model is called, and this
        run stays as it is.
      </p>
      <JobNotice job={job} waiting="Starting the judge…" />
    </Dialog>
  );
}
