import { openForEditing } from "../../../library/compose/edit";
import { YOURS } from "../../../library/summary";
import { loadTask } from "../../../runs/store/task-store";
import { Loaded, useLoad } from "../../kit/Loaded";
import "./tasks.css";
import { useEffect, useState } from "react";
import {
  EMPTY_FORM,
  type Original,
  type TaskForm,
  taskFormSchema,
} from "../../../library/compose/form";
import { Button, LinkButton } from "../../kit/Button";
import { askBefore } from "../../kit/confirm";
import { AreaField, InputField } from "../../kit/Field";
import { Page, Panel } from "../../kit/Layout";
import { Notice } from "../../kit/Notice";
import { keep, recall } from "../../kit/preferences";
import { messageOf } from "../../kit/problem";
import { href, type Route } from "../../kit/router";
import { Editor } from "../../parts/code/Editor";
import { EXAMPLE_FORM } from "./example-form";
import { formInLink } from "./form-link";
import { Outcome } from "./Outcome";
import { TestsBox } from "./TestsBox";

const CLEARING = {
  title: "Clear the form?",
  text: "What you have typed will be lost. A task that you saved stays.",
  action: "Clear",
};

/** A shared or saved task is not stored as the draft, so opening one loses nobody's work. */
function Composer({ shared, original }: { shared?: TaskForm; original?: Original }) {
  const given = shared ?? original?.form;
  const [form, setForm] = useState(
    () => given ?? taskFormSchema.safeParse(recall("newTask")).data ?? EMPTY_FORM,
  );

  // Code from a link runs only when its reader asks.
  const [runs, setRuns] = useState(!shared);
  useEffect(() => {
    if (!given) keep("newTask", form);
  }, [form, given]);
  const edit = (field: keyof TaskForm) => (text: string) =>
    setForm((old) => ({ ...old, [field]: text }));
  const isEmpty = Object.values(form).every((text) => !text.trim());

  return (
    <Page
      wide
      title={shared ? "A shared task" : original ? "Edit the task" : "New task"}
      lead={
        original
          ? "Saving replaces the earlier version, unless an episode or a run uses it."
          : "Your own bug as a task: a statement, a faulty program, and a correct one or some tests."
      }
      actions={
        original ? (
          <LinkButton href={href(["tasks"], { source: YOURS })}>Cancel</LinkButton>
        ) : isEmpty ? (
          <Button onClick={() => setForm(EXAMPLE_FORM)}>Fill in an example</Button>
        ) : (
          <Button onClick={() => askBefore(CLEARING, () => setForm(EMPTY_FORM))}>Clear</Button>
        )
      }
    >
      <div className="composer">
        <Panel title="Problem">
          <div className="stack">
            <InputField label="Title" value={form.title} onChange={edit("title")} />
            <AreaField
              label="Statement"
              note="Markdown, with $…$ for mathematics. Its examples seed the guessed tests."
              rows={6}
              value={form.statement}
              onChange={edit("statement")}
            />
          </div>
        </Panel>
        <Panel title="Faulty program" flush className="composer-code">
          <Editor label="Faulty program" value={form.program} onChange={edit("program")} />
        </Panel>
        <Panel
          title="Correct program"
          flush
          className="composer-code"
          aside={<span className="muted small">Optional, but it sharpens the hints</span>}
        >
          <Editor label="Correct program" value={form.reference} onChange={edit("reference")} />
        </Panel>
        {original?.whyTestsStay ? (
          <Panel title="Tests">
            <p className="muted">
              The tests {original.whyTestsStay}, so they stay as they are. To change them, import
              the task again.
            </p>
          </Panel>
        ) : (
          <TestsBox
            form={form}
            onChange={(change) => setForm((old) => ({ ...old, tests: change(old.tests) }))}
            onKind={(kind) => setForm((old) => ({ ...old, kind }))}
          />
        )}
        {runs ? (
          <Outcome form={form} original={original} />
        ) : (
          <Panel title="Scenarios" className="preview">
            <Notice
              actions={
                <Button variant="primary" onClick={() => setRuns(true)}>
                  Run its tests
                </Button>
              }
            >
              This task came in a link. Its code runs in the sandbox, once you ask.
            </Notice>
          </Panel>
        )}
      </div>
    </Page>
  );
}

async function loadOriginal(hash: string): Promise<Original> {
  const task = await loadTask(hash);
  if (!task) throw new Error("This task is not in this browser.");
  return openForEditing(task);
}

function EditTask({ hash }: { hash: string }) {
  const loading = useLoad(() => loadOriginal(hash), [hash]);
  return loading.value ? (
    <Composer key={hash} original={loading.value} />
  ) : (
    <Page title="Edit the task">
      <Loaded from={loading} />
    </Page>
  );
}

export default function NewTask({ route: { path, query } }: { route: Route }) {
  const edited = query.get("edit");
  if (edited) return <EditTask hash={edited} />;
  let shared: TaskForm | undefined;
  try {
    shared = path[0] ? formInLink(path) : undefined;
  } catch (error) {
    return (
      <Page title="A shared task">
        <Notice tone="error">{messageOf(error)}</Notice>
      </Page>
    );
  }
  return <Composer key={path.join()} shared={shared} />;
}
