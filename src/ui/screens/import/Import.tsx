import { toastError } from "../../kit/toasts";
import { pickedSource } from "../../parts/import/repository-sources";
import { importFolder } from "../../parts/open-files";
import { Unused } from "./Unused";
import "../../parts/import/import.css";
import { FolderOpen, Upload } from "lucide-react";
import { mappingProblem } from "../../../library/import/mapping";
import type { Table } from "../../../library/import/survey";
import { Button, FileButton, LinkButton } from "../../kit/Button";
import { JobNotice } from "../../kit/JobNotice";
import { Page, Panel } from "../../kit/Layout";
import { Badge, ErrorNotice, Notice } from "../../kit/Notice";
import { count } from "../../kit/words";
import {
  areAlike,
  chooseFiles,
  runImport,
  startOver,
  useImport,
  useImportJob,
} from "../../parts/import/job";
import { ColumnMapping } from "./ColumnMapping";
import { Hub, HubToken } from "./Hub";
import { OptionsPanel } from "./OptionsPanel";
import { ReportView } from "./ReportView";

function Sources() {
  return (
    <>
      <Panel title="From a file">
        <div className="drop-zone">
          <div className="row">
            <FileButton multiple variant="primary" icon={Upload} onFiles={chooseFiles}>
              Choose files
            </FileButton>
            <FileButton
              folder
              icon={FolderOpen}
              onFiles={(files) => importFolder(pickedSource(files)).catch(toastError)}
            >
              Choose a folder
            </FileButton>
          </div>
          <p>or drop them anywhere on the page</p>
          <p className="muted small">
            JSON, JSON Lines, CSV or Parquet, or programs with their tests, also in gzip or zip. The
            sets below and task files are recognised; for any other table you choose the columns.
            Nothing is uploaded.
          </p>
        </div>
      </Panel>
      <Hub />
    </>
  );
}

function Group({ tables }: { tables: [Table, ...Table[]] }) {
  const [first] = tables;
  return (
    <fieldset className="stack table-group" aria-label={first.file.name}>
      {tables.map(({ file, rows, set }, index) => (
        <p key={index} className="row table-name">
          <strong>{file.name}</strong>
          <Badge tone={set ? "success" : "accent"}>{set ?? "Choose its columns"}</Badge>
          <span className="muted">{count(rows, "row")}</span>
        </p>
      ))}
      {first.mapping && <ColumnMapping table={first} mapping={first.mapping} />}
    </fieldset>
  );
}

function Review({ tables }: { tables: Table[] }) {
  const [problem] = tables.flatMap(({ file, columns, mapping }) => {
    const lack = mapping && mappingProblem(mapping, columns);
    return lack ? `${file.name}, ${lack}` : [];
  });
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  const groups: [Table, ...Table[]][] = [];
  for (const table of tables) {
    const group = groups.find(([first]) => areAlike(first, table));
    if (group) group.push(table);
    else groups.push([table]);
  }
  return (
    <Panel
      title="What the files hold"
      footer={
        <div className="row">
          <Button variant="primary" disabled={!!problem} onClick={runImport}>
            Import {count(rows, "row")}
          </Button>
          <Button onClick={startOver}>Choose other files</Button>
          {problem && (
            <span className="muted small" role="status">
              Not yet. In {problem}.
            </span>
          )}
        </div>
      }
    >
      <div className="stack">
        {tables.some(({ set }) => !set) && (
          <p className="muted">
            A task needs a statement and tests. The tests may be one column, of assertions or of
            inputs with their outputs; or each row may be one test, and rows with the same id make
            one task.
          </p>
        )}
        {groups.map((group, index) => (
          <Group key={index} tables={group} />
        ))}
        <Unused />
      </div>
    </Panel>
  );
}

export default function Import() {
  const { tables, result, shortfall, needsToken } = useImport();
  const job = useImportJob();
  return (
    <Page
      title="Import"
      lead="Every reference is judged on the way in, and a report accounts for every row. The tasks stay in this browser."
      actions={<LinkButton href="#/tasks">All tasks</LinkButton>}
    >
      {job.error && (
        <ErrorNotice problem={job.error}>
          {result ? "You can still download the task file." : "Your tasks are as they were."}
        </ErrorNotice>
      )}
      {needsToken && !job.running && !tables && <HubToken />}
      {shortfall && (
        <Notice tone="warning">
          {shortfall} Loading the set again in this tab goes on from there.
        </Notice>
      )}
      {job.running ? (
        <Panel title="Importing">
          <JobNotice job={job} waiting="Starting…" />
        </Panel>
      ) : result ? (
        <ReportView result={result} />
      ) : (
        <div className="import-layout">
          <div className="stack">{tables ? <Review tables={tables} /> : <Sources />}</div>
          <OptionsPanel />
        </div>
      )}
    </Page>
  );
}
