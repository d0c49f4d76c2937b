import { Download, Pencil, Trash2 } from "lucide-react";
import { obstacleToEditing } from "../../../library/compose/edit";
import { expectedOf, type Task, type Test, testText } from "../../../protocol/task";
import { Button, LinkButton } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Loaded, useLoad } from "../../kit/Loaded";
import { Markdown } from "../../kit/Markdown";
import { PagedTable } from "../../kit/PagedTable";
import { href } from "../../kit/router";
import { count } from "../../kit/words";
import { Files } from "../../parts/code/Files";
import { exportTasks } from "../../parts/outlet";
import { TaskLinks } from "./EntryRow";
import type { Entry } from "./entries";
import { askToDelete, tasksIn } from "./load-tasks";

const SHOWN_CHARACTERS = 300;

function Tests({ task: { tests, acceptance = [] } }: { task: Task }) {
  const all = [...tests, ...acceptance].map((test, index) => ({ test, index }));
  const cut = (text: string) => (
    <pre className="test-cell">
      {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text.trimEnd()}
    </pre>
  );
  const expected = {
    label: "Expected",
    cell: ({ test }: { test: Test }) => cut(expectedOf(test).join("\nor\n")),
  };
  return (
    <div className="field">
      <h3>Tests</h3>
      <PagedTable
        label="Tests"
        pageSize={10}
        items={all}
        keyOf={({ index }) => `${index}`}
        columns={[
          {
            label: "No.",
            cell: ({ index }) => (index < tests.length ? index + 1 : "Acceptance"),
            className: "muted",
          },
          { label: "Test", cell: ({ test }) => cut(testText(test)) },
          ...(all.some(({ test }) => expectedOf(test).length > 0) ? [expected] : []),
        ]}
      >
        It has none.
      </PagedTable>
    </div>
  );
}

function About({ task, isOwn }: { task: Task; isOwn: boolean }) {
  const { tests, acceptance, reference, date, statement, program } = task;
  const facts = [
    count(tests.length, "hidden test"),
    acceptance?.length && count(acceptance.length, "acceptance test"),
    reference ? "a reference" : "no reference",
    date && `published ${date.slice(0, 10)}`,
  ];
  return (
    <>
      <p className="muted small">{facts.filter(Boolean).join(" · ")}</p>
      <Markdown>{statement}</Markdown>
      {isOwn && program && (
        <div className="field">
          <h3>Faulty program</h3>
          <Files program={program} />
        </div>
      )}
      {isOwn && <Tests task={task} />}
    </>
  );
}

/** An entry's tasks are fetched only when it is opened. */
export function EntryDialog({ entry, onClose }: { entry: Entry; onClose: () => void }) {
  const tasks = useLoad(() => tasksIn(entry), [entry]);

  const { own, title } = entry;
  const first = tasks.value?.[0];
  const remove = (hash: string): void => {
    onClose();
    askToDelete([hash]);
  };
  return (
    <Dialog
      wide
      title={title}
      onClose={onClose}
      footer={
        <>
          {own && (
            <Button variant="danger" icon={Trash2} onClick={() => remove(own.hash)}>
              Delete
            </Button>
          )}
          {own && first && !obstacleToEditing(first) && (
            <LinkButton icon={Pencil} href={href(["new"], { edit: own.hash })}>
              Edit
            </LinkButton>
          )}
          <Button
            icon={Download}
            disabled={!tasks.value}
            onClick={() => exportTasks(own?.id ?? entry.key, tasks.value ?? [])}
          >
            Export
          </Button>
          {own?.hasProgram ? (
            <LinkButton variant="primary" href={href(["task", own.id], { hash: own.hash })}>
              Open
            </LinkButton>
          ) : (
            <TaskLinks entry={entry} />
          )}
        </>
      }
    >
      <Loaded from={tasks}>{([task]) => task && <About task={task} isOwn={!!own} />}</Loaded>
    </Dialog>
  );
}
