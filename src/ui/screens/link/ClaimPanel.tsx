import { ShieldAlert, ShieldCheck, ShieldQuestion, ShieldX, Square } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Trajectory } from "../../../protocol/trajectory";
import { isOfGeneration } from "../../../tracks/repair/from-generation";
import { trackNamed } from "../../../tracks/table";
import { Button } from "../../kit/Button";
import type { Job } from "../../kit/job";
import { ErrorNotice } from "../../kit/Notice";
import { count } from "../../kit/words";
import { recallVerified, type Verified } from "../../parts/verification";
import { Discrepancies } from "./Discrepancies";

const SENDERS_CLAIM = {
  title: "The sender's claim",
  text: "Anyone can write a link. Verify judges every turn again, in this browser.",
};

const ICONS = {
  neutral: ShieldQuestion,
  success: ShieldCheck,
  warning: ShieldAlert,
  error: ShieldX,
};

interface FrameProps {
  tone: keyof typeof ICONS;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Frame({ tone, title, action, children }: FrameProps) {
  const Icon = ICONS[tone];
  return (
    <section className={`claim tone-${tone}`} aria-label="Verification">
      <Icon size={20} />
      <h2 aria-live="polite">{title}</h2>
      {action}
      <div className="claim-text">{children}</div>
    </section>
  );
}

interface ClaimPanelProps {
  episode: Trajectory;
  claim?: typeof SENDERS_CLAIM;
  /** The tests came in the link too. */
  isSendersTask: boolean;
  verification: Job<Verified>;
  onVerify: () => void;
  onTurn: (turn: number) => void;
}

/** Whose word the results are, and what judging them again found. */
export function ClaimPanel(props: ClaimPanelProps) {
  const { episode, claim = SENDERS_CLAIM, verification, onVerify, onTurn } = props;
  const { running, progress, error } = verification;
  const { versions } = episode;
  const result = useMemo(
    () => verification.value ?? recallVerified(episode),
    [verification.value, episode],
  );

  if (!running && !result) {
    const action = (
      <Button variant="primary" onClick={onVerify}>
        Verify
      </Button>
    );
    return (
      <Frame tone="neutral" title={claim.title} action={action}>
        {error ? <ErrorNotice problem={error}>Nothing was verified.</ErrorNotice> : claim.text}
      </Frame>
    );
  }

  if (!result) {
    const action = (
      <Button once icon={Square} onClick={verification.reset}>
        Stop
      </Button>
    );

    return (
      <Frame tone="neutral" title={progress?.text ?? "Starting the judge…"} action={action}>
        <progress aria-label="Verdicts" value={progress?.share} />
      </Frame>
    );
  }

  const { discrepancies, unconfirmed, verdictCount } = result;
  if (discrepancies.length > 0) {
    return (
      <Frame tone="error" title="Verification failed">
        <Discrepancies found={discrepancies} onTurn={onTurn} />
        <p>
          The page below still shows the claim.{" "}
          {result.judgeVersion !== versions.judge &&
            `It names another version of the judge, ${versions.judge}; this one is ${result.judgeVersion}.`}
        </p>
      </Frame>
    );
  }

  const limits = (
    <p>
      That cannot prove who wrote the{" "}
      {trackNamed(episode.track).hinted ? "programs or the hints" : "answers"}, nor how many tries
      were left unshared.
      {trackNamed(episode.track).timedFields && " The times shown are the sender's own."}
      {props.isSendersTask && " The tests are the sender's too."}
    </p>
  );
  if (unconfirmed.length > 0) {
    const open = count(unconfirmed.flatMap(({ verdicts = [] }) => verdicts).length, "verdict");
    return (
      <Frame tone="warning" title={`Verified, except for ${open}`}>
        <p>These hung on a machine's clock or stack, so they may honestly differ.</p>
        <Discrepancies found={unconfirmed} onTurn={onTurn} />
        {limits}
      </Frame>
    );
  }
  return (
    <Frame tone="success" title="Verified">
      <p>
        Judging every turn here gave the same{" "}
        {verdictCount === 1 ? "verdict" : count(verdictCount, "verdict")}
        {trackNamed(episode.track).hinted && " and the same scenarios"}, and the statement
        {isOfGeneration(episode) ? " is" : " and the starting program are"} the task's.
      </p>
      {limits}
    </Frame>
  );
}
