import { Pause, Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { failureOf } from "../../../../protocol/trajectory";
import type { Progress } from "../../../../runs/engine/progress";
import { formatCount, formatDuration, formatUsd, type Spend } from "../../../../runs/engine/spend";
import { isOutside, OUTSIDE } from "../../../../runs/experiment/candidates";
import { type Experiment, episodeCount } from "../../../../runs/experiment/experiment";
import { isScoredSummary } from "../../../../runs/report/summary";
import { Button } from "../../../kit/Button";
import { Panel } from "../../../kit/Layout";
import { Badge, Waiting } from "../../../kit/Notice";
import { count } from "../../../kit/words";
import { pause, play, useLaunches } from "../launches";
import type { OpenRun } from "../use-run";
import { RunNotices } from "./RunNotices";

function Figure(props: { label: string; note?: ReactNode; children: ReactNode }) {
  const { label, note, children } = props;
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <strong>{children}</strong>
        {note && <span className="muted small">{note}</span>}
      </dd>
    </div>
  );
}

function Spending({ spend, cap }: { spend: Spend; cap: Experiment["cap"] }) {
  const { usd, tokens, heldUsd, heldTokens, unpriced, calls } = spend;
  const note = (most: string | 0 | undefined, held: string | false): string =>
    [most && `cap ${most}`, held && `${held} reserved`].filter(Boolean).join(", ");
  const money = unpriced === 0 ? formatUsd(usd) : usd > 0 ? `over ${formatUsd(usd)}` : "unknown";
  return (
    <>
      <Figure
        label="Spent"
        note={note(cap.usd && formatUsd(cap.usd), heldUsd > 0 && formatUsd(heldUsd))}
      >
        {money}
      </Figure>
      <Figure
        label="Tokens"
        note={
          note(cap.tokens && formatCount(cap.tokens), heldTokens > 0 && formatCount(heldTokens)) ||
          count(calls, "call")
        }
      >
        {formatCount(tokens)}
      </Figure>
    </>
  );
}

function Activities({ active, width }: Pick<Progress, "active" | "width">) {
  return (
    <details>
      <summary className="muted small">
        {count(active.length, "episode")} under way, at most {count(width, "call")} at once
        {active.flatMap(({ notice }) => (notice ? `. ${notice}` : []))[0]}
      </summary>
      <ul className="plain-list small activities">
        {active.map(({ task, model, arm, turn, notice }, at) => (
          <li key={at}>
            {task}{" "}
            <span className="muted">{[model, arm, notice ?? `turn ${turn}`].join(" · ")}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

interface Props {
  open: OpenRun;
  experiment: Experiment;
  isElsewhere: boolean;
  onChange: () => void;
}

export function ProgressPanel({ open, experiment, isElsewhere, onChange }: Props) {
  const { run, summaries, report } = open;
  const launch = useLaunches((all) => all[run.id]);
  const live = launch?.isPlaying ? launch.progress : undefined;
  const stored = summaries.filter(isScoredSummary).length;
  const { scored, total, unscored, spend } = live ?? {
    scored: stored,
    total: episodeCount(experiment, summaries),
    unscored: summaries.length - stored,
    spend: open.spend,
  };
  const isFinished = report.unfinished <= 0;
  // Nobody counted what a relayed reply cost, and "$0.00" would say that it was free.
  const isMetered =
    spend.calls > 0 || experiment.models.some(({ provider }) => provider !== "relayed");
  const onlyUnscored = summaries.length >= total && summaries.some(failureOf);

  let controls = isFinished ? (
    <Badge tone="success">Finished</Badge>
  ) : (
    <Button variant="primary" icon={Play} onClick={() => void play(run.id)}>
      {summaries.length === 0 ? "Start" : onlyUnscored ? "Retry the unscored" : "Resume"}
    </Button>
  );
  const [door] = experiment.models.filter(isOutside).map(({ provider }) => OUTSIDE[provider]);
  if (!isFinished && experiment.models.every(isOutside)) {
    controls = (
      <span className="muted small">
        It goes on only with <code>{door}</code>
      </span>
    );
  }
  if (isElsewhere) controls = <Badge tone="accent">Running in another tab</Badge>;
  if (launch?.isPlaying) {
    controls = live?.halt ? (
      <>
        <Waiting>Waiting for replies that are being paid for</Waiting>
        <Button once icon={Square} onClick={() => launch.run?.stop()}>
          Give them up
        </Button>
      </>
    ) : (
      <>
        <Waiting>{live ? (launch.pilot ? "Running the pilot" : "Running") : "Starting"}</Waiting>
        <Button once icon={Pause} onClick={() => pause(run.id)}>
          Pause
        </Button>
      </>
    );
  }

  return (
    <Panel title="Progress" aside={controls}>
      <div className="stack">
        {(!isFinished || live) && (
          <progress aria-label="Episodes scored" value={scored} max={total} />
        )}
        <dl className="run-figures">
          <Figure label="Scored" note={`of ${count(total, "episode")}`}>
            {formatCount(scored)}
          </Figure>
          <Figure label="Unscored" note="outside every denominator">
            {formatCount(unscored)}
          </Figure>
          {isMetered && (
            <>
              <Spending spend={spend} cap={experiment.cap} />
              <Figure
                label="Time"
                note={
                  live?.secondsLeft ? `about ${formatDuration(live.secondsLeft)} left` : undefined
                }
              >
                {formatDuration(spend.seconds)}
              </Figure>
            </>
          )}
          {experiment.notes && (
            <div className="run-notes">
              <dt>Notes</dt>
              <dd className="small">{experiment.notes}</dd>
            </div>
          )}
        </dl>
        {live && <Activities {...live} />}
        {!launch?.isPlaying && (
          <RunNotices open={open} experiment={experiment} onChange={onChange} />
        )}
      </div>
    </Panel>
  );
}
