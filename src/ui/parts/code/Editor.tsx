import "./code.css";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { use, useEffect, useId, useLayoutEffect, useRef } from "react";
import { CodeLanguage } from "./syntax";

interface EditorProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onSubmit?: () => void;
  onRun?: () => void;
  /** Line numbers, from 1. */
  suspects?: number[];
  /** The line of a syntax error. Its mark follows that line until a new one is given. */
  fault?: { line: number };
  /** Each new one takes the cursor to its line. */
  goTo?: { line: number };
}

const PYTHON = [pythonLanguage, indentUnit.of("    ")];
const syntax = new Compartment();

/** Lines of one class: the extension that draws them, and the effect that sets them. */
function lineMarks(className: string) {
  const set = StateEffect.define<number[]>();
  const mark = Decoration.line({ class: className });
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const lines = effects.find((effect) => effect.is(set))?.value as number[] | undefined;
      if (!lines) return marks.map(changes);
      const present = lines.filter((line) => line <= newDoc.lines);
      return Decoration.set(
        present.map((line) => mark.range(newDoc.line(line).from)),
        true,
      );
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { field, set };
}

const [suspectLines, faultyLines] = [lineMarks("suspect"), lineMarks("syntax-error")];

/**
 * A phone's keyboard pastes by typing several lines at once. CodeMirror would read them back from
 * the page, and in a long program lose a line break where the lines that are drawn begin.
 */
const typedLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.paste",
      scrollIntoView: true,
    });
    return true;
  },
});

export function Editor(props: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  const keysId = useId();

  useLayoutEffect(() => {
    const command = (name: "onSubmit" | "onRun") => (): boolean => {
      latest.current[name]?.();
      return true;
    };
    view.current = new EditorView({
      parent: parent.current as HTMLElement,
      doc: latest.current.value,
      extensions: [
        lineNumbers(),
        history(),
        syntax.of(PYTHON),
        indentOnInput(),
        typedLines,
        syntaxHighlighting(classHighlighter),
        suspectLines.field,
        faultyLines.field,
        keymap.of([
          { key: "Mod-Enter", run: command("onSubmit"), shift: command("onRun") },
          indentWithTab,
        ]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({
          "aria-label": latest.current.label,
          "aria-describedby": keysId,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const text = docChanged ? state.doc.toString() : undefined;
          if (text !== undefined && text !== latest.current.value) latest.current.onChange(text);
        }),
      ],
    });
    return () => view.current?.destroy();
  }, [keysId]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === props.value) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: props.value } });
  }, [props.value]);

  const isPython = use(CodeLanguage) === "python";
  useLayoutEffect(() => {
    let isCurrent = true;
    const apply = (extension: Extension) =>
      isCurrent && view.current?.dispatch({ effects: syntax.reconfigure(extension) });
    apply(isPython ? PYTHON : []);
    // If it cannot be loaded, the text stays plain.
    if (!isPython)
      import("./editor-javascript").then(
        ({ javascript }) => apply(javascript),
        () => undefined,
      );
    return () => {
      isCurrent = false;
    };
  }, [isPython]);

  const { suspects, fault, goTo } = props;
  useEffect(() => {
    view.current?.dispatch({ effects: suspectLines.set.of(suspects ?? []) });
  }, [suspects]);

  useEffect(() => {
    view.current?.dispatch({ effects: faultyLines.set.of(fault ? [fault.line] : []) });
  }, [fault]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (!goTo || !doc) return;
    const anchor = doc.line(Math.min(goTo.line, doc.lines)).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.current?.dispatch({ selection: { anchor }, effects });
    view.current?.focus();
  }, [goTo]);

  return (
    <div className="editor" ref={parent}>
      <p className="editor-keys" id={keysId}>
        Tab indents. To leave, press Esc and then Tab.
      </p>
    </div>
  );
}
