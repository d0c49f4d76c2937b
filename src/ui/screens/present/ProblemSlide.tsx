import type { Program } from "../../../protocol/program";
import { storyOf } from "../../../runs/deck/episodes";
import { Markdown } from "../../kit/Markdown";
import { Fitted } from "./Fitted";
import { StageProgram } from "./StageProgram";

export function ProblemSlide({ statement, program }: { statement: string; program: Program }) {
  return (
    <div className="slide problem">
      <StageProgram caption="The faulty program" original={program} program={program} />
      <section className="stage-card stage-problem" aria-label="The problem">
        <h2>The problem</h2>
        <Fitted className="stage-statement" least={0.45} tightBelow={0.61}>
          <Markdown>{storyOf(statement)}</Markdown>
        </Fitted>
      </section>
    </div>
  );
}
