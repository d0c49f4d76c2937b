import { ChevronLeft, ChevronRight, Play } from "lucide-react";
import { useState } from "react";
import type { Program } from "../../../protocol/program";
import { expectedOf, type Task, testText } from "../../../protocol/task";
import type { Trajectory } from "../../../protocol/trajectory";
import type { Judgement } from "../../../protocol/turn";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { LabelledText } from "../../kit/Layout";
import { Loaded, useLoad } from "../../kit/Loaded";
import { Badge, Notice } from "../../kit/Notice";
import { judgeAtOnce } from "../python";
import { StepButton } from "../trial/StepButton";
import { MARK_WORDS, VERDICT_WORDS } from "./words";

export type TaskFinder = (summary: Trajectory["task"]) => Promise<Task | undefined>;

/** A trajectory keeps verdicts only, so the output is got by running the test again. */
function Output({ task, program, test }: { task: Task; program: Program; test: number }) {
  const run = useLoad(
    async (signal: AbortSignal) => {
      const judge = await judgeAtOnce(task);
      const prepared = await judge.prepareUntraced(task, signal);
      const [result] = await judge.judge(prepared, program, { only: [test], signal });
      return { result, ran: prepared.tests[test] };
    },
    [task, program, test],
  );
  return (
    <Loaded from={run} waiting="Running the test…">
      {({ result, ran }) => (
        <>
          {ran && !("check" in ran) && (
            <div className="side-by-side">
              <LabelledText label="Expected" text={expectedOf(ran).join("\nor\n")} />
              <LabelledText label="The program gives" text={result?.actual ?? ""} />
            </div>
          )}
          {result?.detail && <LabelledText label="What happened" text={result.detail} />}
          {result && ran && "check" in ran && (
            <p>Run again now: {VERDICT_WORDS[result.verdict]}.</p>
          )}
        </>
      )}
    </Loaded>
  );
}

interface TestDialogProps {
  summary: Trajectory["task"];
  program: Program;
  result: Judgement;
  test: number;
  findTask: TaskFinder;
  /** Whether the program may run without being asked to, as the visitor's own may. */
  runs: boolean;
  /** Present while the test is behind the spoiler guard. */
  onReveal?: () => void;
  onTest: (test: number | undefined) => void;
  onTake?: (test: number) => void;
}

export function TestDialog(props: TestDialogProps) {
  const { summary, program, result, test, findTask, onReveal, onTest, onTake } = props;
  const [runs, setRuns] = useState(props.runs);
  const found = useLoad(() => findTask(summary), [findTask, summary]);
  const verdict = result.verdicts[test] ?? "pass";
  const mark = result.marks?.find((each) => each.test === test)?.mark;
  const group =
    result.scenarios.find((tests) => tests.includes(test)) ??
    [...result.verdicts.keys()].filter((other) => result.verdicts[other] === "pass");
  const place = group.indexOf(test);
  const step = (by: number) => () => onTest(group.at((place + by) % group.length));

  const content = (task: Task | undefined) => {
    const shown = task?.tests[test];
    if (!task || !shown) {
      return (
        <Notice>
          This browser does not have the task's tests. Drop its task file on the page.
        </Notice>
      );
    }
    const label = "input" in shown ? "Input" : "call" in shown ? "Call" : "Check";
    return (
      <>
        <LabelledText label={label} text={testText(shown)} />
        {runs && <Output task={task} program={program} test={test} />}
        {!runs && expectedOf(shown).length > 0 && (
          <LabelledText label="Expected" text={expectedOf(shown).join("\nor\n")} />
        )}
        <div className="row">
          {!runs && <Button onClick={() => setRuns(true)}>Run the program on it</Button>}
          {onTake && (
            <Button
              icon={Play}
              onClick={() => {
                onTest(undefined);
                onTake(test);
              }}
            >
              Use it in Run
            </Button>
          )}
          <StepButton task={task} program={program} subject={test} />
        </div>
      </>
    );
  };

  return (
    <Dialog
      title={`Test ${test}`}
      onClose={() => onTest(undefined)}
      footer={
        <>
          <span className="muted small">
            {place + 1} of {group.length} {verdict === "pass" ? "passing" : "in this scenario"}
          </span>
          <Button icon={ChevronLeft} onClick={step(-1)}>
            Previous
          </Button>
          <Button icon={ChevronRight} onClick={step(1)}>
            Next
          </Button>
        </>
      }
    >
      <p>
        <Badge tone={verdict === "pass" ? "success" : "warning"}>{VERDICT_WORDS[verdict]}</Badge>{" "}
        {mark && MARK_WORDS[mark]}
      </p>
      {onReveal ? (
        <Notice actions={<Button onClick={onReveal}>Show it anyway</Button>}>
          A model never sees a hidden test. Looking may spoil your own repair.
        </Notice>
      ) : (
        <Loaded from={found}>{content}</Loaded>
      )}
    </Dialog>
  );
}
