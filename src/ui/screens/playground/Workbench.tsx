import { ArrowDown, Lightbulb, Play, SkipForward, Undo2 } from "lucide-react";
import { useRef } from "react";
import { type Program, sameProgram } from "../../../protocol/program";
import { programBefore, type Trajectory } from "../../../protocol/trajectory";
import { skippingThinHint } from "../../../protocol/turn";
import { Button, IconButton } from "../../kit/Button";
import { Stoppable } from "../../kit/JobNotice";
import { Submit } from "../../kit/Submit";
import { useKeptFocus } from "../../kit/use-kept-focus";
import { LazyEditor } from "../../parts/code/LazyEditor";
import { movedPlaces } from "../../parts/code/line-diff";
import { ProgramPanel } from "../../parts/episode/ProgramPanel";
import { useChoices } from "../../parts/models/choices";
import { canPlay, choiceOf } from "../../parts/models/identities";
import {
  Activity,
  ArrivingReply,
  PlayingElsewhere,
  ResumeButton,
} from "../../parts/session/Controls";
import { skipThinHint } from "../../parts/session/play";
import {
  edit,
  startPreview,
  submitProgram,
  useIsStarted,
  useOpen,
  usePlayground,
} from "../../parts/session/playground";
import { awaitsPerson } from "../../parts/session/session";
import { useIsElsewhere } from "../../parts/use-is-elsewhere";
import { RunButton } from "./RunButton";
import { askToRun } from "./run-state";
import { SyntaxNotice } from "./SyntaxNotice";
import { ContinueButton } from "./TurnActions";
import { showingHint, useHintInView } from "./use-hint-in-view";
import { useSyntaxGuard } from "./use-syntax-guard";
import { workingProgram } from "./working-program";

interface PersonControlsProps {
  episode: Trajectory;
  program: Program;
  onSubmit: () => void;
}

function PersonControls({ episode, program, onSubmit }: PersonControlsProps) {
  const isStarted = useIsStarted();
  return (
    <>
      <Submit onClick={onSubmit} />
      <RunButton />
      {skippingThinHint(episode) && (
        <Button
          icon={SkipForward}
          data-action="hint"
          title="This hint is thin, so the next one costs no turn"
          onClick={showingHint(() => skipThinHint(episode.id))}
        >
          Skip for free
        </Button>
      )}
      {isStarted ? (
        <Button
          icon={ArrowDown}
          data-action="hint"
          title="Spends this turn without a change"
          onClick={showingHint(() => submitProgram(programBefore(episode)))}
        >
          Next hint
        </Button>
      ) : (
        <Button
          icon={Lightbulb}
          data-action="hint"
          onClick={showingHint(() => startPreview({ skipTurnZero: true }))}
        >
          Show me a hint
        </Button>
      )}
      {!sameProgram(program, programBefore(episode)) && (
        <IconButton icon={Undo2} label="Discard my edits" onClick={() => edit(undefined)} />
      )}
    </>
  );
}

/** The program that is being repaired now, and the controls of whoever is repairing it. */
export function Workbench({ episode, isPerson }: { episode: Trajectory; isPerson: boolean }) {
  const session = useOpen((open) => ({ ...open, episode }));
  const { task, running, reply } = session;
  const [draft, isStarted] = [usePlayground((open) => open.draft), useIsStarted()];
  const isElsewhere = useIsElsewhere(`episode-${episode.id}`, !!running);
  const candidate = useChoices((choices) => choices.candidate);
  const { turns, pending, settings } = episode;
  const current = programBefore(episode);
  const program = workingProgram(episode, isPerson ? draft : undefined);
  const maySubmit = isPerson && !isElsewhere && (!isStarted || awaitsPerson(session));
  const guard = useSyntaxGuard(program, isPerson);
  const { fault, goTo, stopWaiting } = guard;
  // A key may be pressed before the last edit is drawn.
  const submit = () => maySubmit && guard.submit(usePlayground.getState().draft ?? program);
  const hint = pending?.hint && {
    ...pending.hint,
    places: movedPlaces(pending.hint.places ?? [], current, program),
  };
  const footer = useRef<HTMLDivElement>(null);
  useKeptFocus(footer);
  useHintInView(running ? undefined : pending?.hint);

  const controls = () => {
    if (running) return <Activity session={session} />;
    if (stopWaiting) return <Stoppable onStop={stopWaiting}>Starting Python…</Stoppable>;
    if (isElsewhere) return <PlayingElsewhere />;
    if (isStarted && choiceOf(episode) !== candidate) {
      return <ContinueButton turn={turns.length - 1} variant="primary" />;
    }
    if (maySubmit) return <PersonControls episode={episode} program={program} onSubmit={submit} />;
    if (isStarted) return <ResumeButton session={session} />;
    return (
      <Button
        variant="primary"
        icon={Play}
        disabled={!task || !canPlay(candidate)}
        onClick={() => startPreview()}
      >
        Start
      </Button>
    );
  };

  return (
    <ProgramPanel
      key={`${isPerson}`}
      title="Program"
      note={isStarted ? `Turn ${turns.length} of ${settings.maxTurns}` : undefined}
      program={program}
      before={isPerson || pending?.revision ? current : programBefore(episode, turns.length - 1)}
      hint={hint}
      faulty={fault?.file}
      goTo={goTo}
      overlay={<ArrivingReply {...reply} />}
      editor={
        isPerson
          ? ({ path, source, suspects }) => (
              <LazyEditor
                key={path}
                label="Program"
                value={source}
                suspects={suspects}
                onChange={(text) => edit({ ...program, files: { ...program.files, [path]: text } })}
                fault={fault?.file === path ? fault : undefined}
                goTo={goTo?.file === path ? goTo : undefined}
                onSubmit={submit}
                onRun={() => task && askToRun(episode.task.hash)}
              />
            )
          : undefined
      }
      footer={
        <div className="stack" ref={footer}>
          {maySubmit && <SyntaxNotice guard={guard} program={program} />}
          <div className="row">
            {controls()}
            {!maySubmit && !running && <RunButton />}
          </div>
        </div>
      }
    />
  );
}
