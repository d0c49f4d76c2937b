import { ChevronLeft, ChevronRight, Split } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { type Step, TEST_FILE } from "../../../judge/workbench/run";
import type { Trial } from "../../../judge/workbench/trial";
import { fileOf, isOneFile } from "../../../protocol/files";
import type { Program } from "../../../protocol/program";
import { testText } from "../../../protocol/task";
import { Button, IconButton } from "../../kit/Button";
import { LabelledText } from "../../kit/Layout";
import { Notice } from "../../kit/Notice";
import { count } from "../../kit/words";
import { Code } from "../code/Code";
import { CodeLanguage } from "../code/syntax";
import { RunOutput } from "./RunOutput";
import { fileName, partingWords, stepWords } from "./step-words";
import { Variables } from "./Variables";

const TAIL_LINES = 8;

/** The latest output is what a step is about. */
function tailOf(text: string): string {
  const tail = text.slice(-1000).split("\n").slice(-TAIL_LINES).join("\n");
  return tail === text ? text : `…\n${tail}`;
}

interface PartingProps {
  trial: Trial;
  at: number;
  onGo: (step: number) => void;
}

function PartingNotice({ trial: { parting, run }, at, onGo }: PartingProps) {
  if (!parting) return null;
  if (parting === "not-found") {
    return <Notice>As far as they were followed, it does not part from the reference.</Notice>;
  }
  const isThere = at === parting.step;
  const words = isThere
    ? partingWords(parting, run.steps)
    : `It first parts from the reference at step ${parting.step + 1}, going by the variables of the same name.`;
  const go = (
    <Button icon={Split} onClick={() => onGo(parting.step)}>
      Go to where it parts
    </Button>
  );
  return (
    <Notice tone={isThere ? "warning" : "neutral"} actions={go}>
      {words.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </Notice>
  );
}

export function Stepper({ program, trial }: { program: Program; trial: Trial }) {
  const { run, test } = trial;
  const last = run.steps.length - 1;
  const [at, setAt] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus(), []);

  const step = run.steps[at] as Step;
  const source = step.file === TEST_FILE ? testText(test) : fileOf(program, step.file);
  const move = (by: number) => () => setAt(Math.min(last, Math.max(0, at + by)));
  const place = `Step ${(at + 1).toLocaleString("en")} of ${(last + 1).toLocaleString("en")}`;
  const go = (to: number): void => {
    setAt(to);
    slider.current?.focus();
  };

  return (
    <div className="stepper">
      <div className="stepper-code">
        {(!isOneFile(program) || "check" in test) && <h3>In {fileName(step.file)}</h3>}
        <CodeLanguage value="python">
          <Code key={step.file} source={source ?? ""} current={step.line} />
        </CodeLanguage>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region needs the focus */}
      <section className="stepper-state stack" aria-label="Variables and output" tabIndex={0}>
        {at === last && run.end === "cut" && (
          <Notice tone="warning">
            The run goes on. Only its first {count(last + 1, "step")} are followed: try a smaller
            input.
          </Notice>
        )}
        {at === last && <RunOutput run={run} isScript={"input" in test} />}
        <Variables step={step} />
        {at < last && step.printed > 0 && (
          <LabelledText label="Output so far" text={tailOf(run.printed.slice(0, step.printed))} />
        )}
        {!("check" in test) && (
          <LabelledText label={"input" in test ? "Input" : "Call"} text={testText(test)} />
        )}
      </section>
      <div className="stepper-controls">
        <p className="stepper-words">
          <strong className="number">{place}</strong> <span>{stepWords(step)}</span>
        </p>
        <IconButton icon={ChevronLeft} label="Previous step" onClick={move(-1)} />
        <input
          ref={slider}
          type="range"
          aria-label="Step"
          aria-valuetext={`${place}. ${stepWords(step)}`}
          max={last}
          value={at}
          onChange={({ target }) => setAt(target.valueAsNumber)}
        />
        <IconButton icon={ChevronRight} label="Next step" onClick={move(1)} />
      </div>
      <PartingNotice trial={trial} at={at} onGo={go} />
    </div>
  );
}
