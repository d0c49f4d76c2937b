import { changedPaths, editablePaths, isOneFile } from "../../../protocol/files";
import { ENTRY, type Program } from "../../../protocol/program";
import type { Hint } from "../../../protocol/trajectory";
import { Changes, Code, Outline } from "../../parts/code/Code";
import { CodeLanguage } from "../../parts/code/syntax";
import { Fitted } from "./Fitted";

/** What fits at a size for the back of a room. A longer program is folded around its marked lines. */
const MAX_ROWS = 23;

interface StageProgramProps {
  caption: string;
  /** The faulty program, whose longest file is shown where no other is called for. */
  original: Program;
  program: Program;
  /** Shows the changes since this one. */
  before?: Program;
  /** Lights its suspect lines. */
  hint?: Hint;
}

export function StageProgram({ caption, original, program, before, hint }: StageProgramProps) {
  const [changed, ...others] = before ? changedPaths(before, program) : [];
  const length = (each: string): number => original.files[each]?.length ?? 0;
  const [longest = ENTRY] = editablePaths(program).sort((a, b) => length(b) - length(a));
  const path = changed ?? hint?.places?.[0]?.file ?? (ENTRY in program.files ? ENTRY : longest);
  const source = program.files[path] ?? "";
  const suspects = hint?.places?.flatMap(({ file, line }) => (file === path ? line : []));
  const isMarked = Boolean(changed || suspects?.length);

  return (
    <section className="stage-card stage-program" aria-label="Program">
      <h2>
        {caption}
        {!isOneFile(program) && ` · ${path}`}
        {others.length > 0 && `, and ${others.length} more`}
      </h2>
      <Fitted className="stage-code" least={0.45} tightBelow={isMarked ? 0.49 : 0.59}>
        <CodeLanguage value={program.language}>
          {before && changed ? (
            <Changes before={before.files[path] ?? ""} after={source} maxRows={MAX_ROWS} />
          ) : (
            <Code source={source} suspects={suspects} maxRows={MAX_ROWS} />
          )}
          {!isMarked && source.split("\n").length > MAX_ROWS && (
            <div className="stage-outline">
              <Outline source={source} maxRows={MAX_ROWS} />
            </div>
          )}
        </CodeLanguage>
      </Fitted>
    </section>
  );
}
