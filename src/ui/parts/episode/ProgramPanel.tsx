import { type ReactNode, useState } from "react";
import {
  changedPaths,
  editablePaths,
  fileOf,
  isOneFile,
  isProtected,
  pathsOf,
  withFiles,
} from "../../../protocol/files";
import { entryOf, type Place, type Program } from "../../../protocol/program";
import { type Refusal, refusalText } from "../../../protocol/refusals";
import type { Hint } from "../../../protocol/trajectory";
import { Segmented } from "../../kit/Field";
import { Panel } from "../../kit/Layout";
import { Badge } from "../../kit/Notice";
import { Changes, Code } from "../code/Code";
import { type FileMark, FileTree } from "../code/FileTree";
import { CodeLanguage } from "../code/syntax";

export interface FileView {
  path: string;
  source: string;
  suspects: number[];
}

interface ProgramPanelProps {
  title: string;
  program: Program;
  /** What the changes are measured from. */
  before: Program;
  /** Its suspect lines are lit. It must have been written for this program. */
  hint?: Hint;
  /** A file that does not compile. */
  faulty?: string;
  /** Each new one opens its file. */
  goTo?: Place;
  /** The edits of the reply that did not apply. */
  refused?: Refusal[];
  /** Makes the program editable; the panel then opens on it rather than on the changes. */
  editor?: (file: FileView) => ReactNode;
  /** Shown over the foot of the program, such as a reply that is arriving. */
  overlay?: ReactNode;
  /** Beside the title. */
  note?: string;
  footer?: ReactNode;
}

/** The visitor's choice of file holds until something else points at another. */
function useOpenFile(program: Program, paths: string[], pointed: string | undefined) {
  const [choice, setChoice] = useState<{ path: string; pointed?: string }>();
  const [opened, setOpened] = useState<string[]>([]);
  const chosen = choice && (pointed ?? choice.pointed) === choice.pointed ? choice.path : undefined;
  const sources = editablePaths(program).filter((path) => !/__init__|\.md$/.test(path));
  const wanted = [chosen, pointed, opened.at(-1), entryOf(program), ...sources, ...paths];
  const path = wanted.find((each) => each && paths.includes(each)) ?? entryOf(program);
  if (opened.at(-1) !== path) setOpened([...opened.filter((each) => each !== path), path]);
  return { path, opened, open: (next: string) => setChoice({ path: next, pointed }) };
}

export function ProgramPanel(props: ProgramPanelProps) {
  const { title, program, before, hint, faulty, goTo, refused, editor, overlay, footer } = props;
  const [view, setView] = useState<"program" | "changes">(editor ? "program" : "changes");
  const changed = changedPaths(before, program);
  const paths = pathsOf(withFiles(before, program.files));
  const pointed = (editor ? undefined : changed[0]) ?? hint?.places?.[0]?.file;
  const { path, opened, open } = useOpenFile(program, paths, pointed);
  const [wentTo, setWentTo] = useState(goTo);
  if (goTo && goTo !== wentTo) {
    setWentTo(goTo);
    setView("program");
    open(goTo.file);
  }
  const showsChanges = view === "changes" && changed.includes(path);

  const fileView = (of: string): FileView => ({
    path: of,
    source: fileOf(program, of) ?? "",
    suspects: hint?.places?.flatMap(({ file, line }) => (file === of ? line : [])) ?? [],
  });
  const marksOf = (of: string): FileMark[] => {
    const marks: FileMark[] = fileView(of).suspects.length > 0 ? ["suspect"] : [];
    if (of === faulty) marks.push("faulty");
    if (isProtected(program, of)) marks.push("read-only");
    if (!changed.includes(of)) return marks;
    if (fileOf(program, of) === undefined) return [...marks, "removed"];
    return [...marks, fileOf(before, of) === undefined ? "added" : "changed"];
  };
  const listings = (
    <CodeLanguage value={program.language}>
      {showsChanges && (
        <Changes key={path} before={fileOf(before, path) ?? ""} after={fileView(path).source} />
      )}
      {/* Hidden rather than removed, so that each editor keeps its undo history. */}
      {paths
        .filter((each) => opened.includes(each))
        .map(fileView)
        .map((file) => (
          <div
            key={`=${file.path}`}
            className="program-view"
            hidden={showsChanges || file.path !== path}
          >
            {editor && !isProtected(program, file.path) ? (
              editor(file)
            ) : (
              <Code source={file.source} suspects={file.suspects} />
            )}
          </div>
        ))}
    </CodeLanguage>
  );

  return (
    <Panel
      title={title}
      className="program-panel"
      flush
      footer={footer}
      aside={
        <>
          {props.note && <span className="muted small">{props.note}</span>}
          {changed.length === 0 && !editor ? (
            title !== "Program" && <Badge>Unchanged</Badge>
          ) : (
            <Segmented
              label="View"
              value={showsChanges ? "changes" : "program"}
              disabled={changed.length === 0}
              onChange={(next) => {
                setView(next);
                if (next === "changes" && !changed.includes(path)) open(changed[0] ?? path);
              }}
              options={[
                { value: "program", label: editor ? "Edit" : "Program" },
                { value: "changes", label: "Changes" },
              ]}
            />
          )}
        </>
      }
    >
      {isOneFile(program) ? (
        listings
      ) : (
        <div className="file-browser">
          <FileTree paths={paths} selected={path} marksOf={marksOf} onSelect={open} />
          <div>
            {refused && (
              <ul className="refused-edits plain-list" aria-label="Edits that did not apply">
                {refused.map((refusal, index) => (
                  <li key={index}>
                    <strong>Not applied.</strong> {refusalText(refusal)}
                  </li>
                ))}
              </ul>
            )}
            <p className="file-path">
              {path}
              {isProtected(program, path) && <Badge>Read-only</Badge>}
            </p>
          </div>
          {listings}
        </div>
      )}
      {overlay}
    </Panel>
  );
}
