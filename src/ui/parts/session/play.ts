import { modelCandidate } from "../../../models/candidate";
import { watchForFatal } from "../../../models/fatal";
import { withNotices } from "../../../models/notices";
import type { SimulatedOptions } from "../../../models/simulated";
import { interruptionFrom, withRevision } from "../../../protocol/episode";
import { ANSWERS_LATER, type Candidate } from "../../../protocol/seams";
import { isOver } from "../../../protocol/status";
import type { Task } from "../../../protocol/task";
import type { Revision, Trajectory } from "../../../protocol/trajectory";
import { skippingThinHint } from "../../../protocol/turn";
import type { Verdict } from "../../../protocol/verdict";
import { loadEpisode, StaleEpisode } from "../../../runs/store/episode-store";
import { withLock } from "../../../runs/store/locks";
import { trackNamed } from "../../../tracks/table";
import type { GradeParts, TrackEngine } from "../../../tracks/track";
import { untilAborted } from "../../kit/job";
import { keep, recall } from "../../kit/preferences";
import { messageOf } from "../../kit/problem";
import { toast } from "../../kit/toasts";
import { chatFor } from "../models/identities";
import { idleJudge, judgeAtOnce } from "../python";
import { taskOfEpisode } from "../task-sources";
import { awaitsPerson, type Session, sessionOf, update, useSessions } from "./session";
import { refresh, save, show } from "./stored";

/** The stand-in answers at once; this leaves time to read each hint. */
const SIMULATED_PACE_MS = 1200;
/** Drawing each verdict as it comes would take longer than judging them all. */
const DRAW_MS = 100;

/** Each episode of the stand-in goes differently, and the first always alike. */
let seed = 1;
export const standInSeed = (): number => seed;

/** The episodes that the visitor has set going in this tab. */
const begunHere = (): unknown[] => [recall("playing", "sessionStorage") ?? []].flat().slice(-50);

export async function openSession(id: string): Promise<Session> {
  const episode = sessionOf(id)?.episode ?? (await loadEpisode(id));
  if (!episode) {
    throw new Error(
      "This browser has no such episode. Episodes stay where they were made: use Share to send one.",
    );
  }
  const task = sessionOf(id)?.task ?? (await taskOfEpisode(episode).catch(() => undefined));
  if (sessionOf(id)) update(id, { task });
  else {
    show(episode, task);
    // After a reload, only what the visitor had set going here, and what is free, goes on unasked.
    const isFree = episode.hinter.kind !== "model" && episode.candidate.kind !== "model";
    const isIdle = awaitsPerson({ episode, task }) && !episode.pending?.revision;
    const wasCutShort = !episode.interruption && !isOver(episode) && !isIdle;
    if (wasCutShort && isFree && begunHere().includes(id)) void play(id);
  }
  return sessionOf(id) as Session;
}

/** Plays an episode that is not stored yet. */
export function start(episode: Trajectory, task: Task): void {
  if (sessionOf(episode.id)) return;
  if (episode.candidate.kind === "simulated") seed++;
  useSessions.setState({ [episode.id]: { episode, task } });
  void play(episode.id);
}

/** A person's revision. It is saved before it is judged, so it need not wait for Python. */
export function submit(id: string, revision: Revision): void {
  const session = sessionOf(id);
  if (!session || !awaitsPerson(session)) return;
  update(id, { episode: withRevision(session.episode, revision) });
  void play(id);
}

export function skipThinHint(id: string): void {
  const session = sessionOf(id);
  const episode = session && awaitsPerson(session) && skippingThinHint(session.episode);
  if (!episode) return;
  update(id, { episode });
  void play(id);
}

/**
 * Plays until the episode ends, is interrupted, or needs the person's next revision.
 * `onFatal` hears of a failure that every later call would meet too.
 */
export async function play(id: string, onFatal = () => {}): Promise<void> {
  const { episode, task, running: already, store } = sessionOf(id) ?? {};
  if (!episode || !task || already) return;
  const running = new AbortController();
  const resumed = { ...episode, interruption: undefined };
  update(id, { running, episode: resumed });
  if (!store) keep("playing", [...new Set([...begunHere(), id])], "sessionStorage");

  const playing = () => playLocked(resumed, task, running.signal, onFatal);
  const refusal = await withLock(`episode-${id}`, playing).catch(messageOf);
  update(id, { running: undefined, reply: undefined, arriving: undefined });
  if (!refusal || !sessionOf(id)) return;
  toast(refusal, "warning");
  update(id, { unsaved: undefined });
  await refresh(id);
}

async function playLocked(first: Trajectory, task: Task, signal: AbortSignal, onFatal: () => void) {
  const { id, candidate: who, hinter } = first;
  const track = trackNamed(first.track);
  let latest = first;

  const undrawn = new Map<number, Verdict>();
  const drawArrived = (): void => {
    const arriving = sessionOf(id)?.arriving?.map((old, test) => undrawn.get(test) ?? old);
    if (arriving && undrawn.size > 0) update(id, { arriving });
    undrawn.clear();
  };

  const saveStep = async (episode: Trajectory): Promise<void> => {
    latest = episode;
    await save(episode);
    const { hint, revision } = episode.interruption ? {} : (episode.pending ?? {});
    const arriving = revision && Array(episode.task.testCount).fill(undefined);
    undrawn.clear();
    update(id, { reply: undefined, arriving });
    if (who.kind === "simulated" && track.hinted && hint && !revision && !sessionOf(id)?.store) {
      await new Promise((resolve) => setTimeout(resolve, signal.aborted ? 0 : SIMULATED_PACE_MS));
    }
  };

  const candidate = (engine: TrackEngine, parts: GradeParts): Candidate => {
    if (who.kind === "human") return ANSWERS_LATER;
    const { seed = 1, profile } = (who.parameters ?? {}) as Partial<SimulatedOptions>;
    if (who.kind === "simulated") return engine.standIn({ ...parts, seed, profile });
    const chat = watchForFatal(chatFor(first, "candidate"), onFatal);
    return modelCandidate(chat, (reply) => update(id, { reply }));
  };

  const onNotice = (notice?: string) => update(id, { reply: { reply: "", reasoning: "", notice } });

  try {
    await saveStep(first);
    const judging = track.runsNoCode ? idleJudge() : judgeAtOnce(task);
    const [engine, judge] = await untilAborted(Promise.all([track.engine(), judging]), signal);
    const parts = { task: await judge.prepareUntraced(task, signal), judge, signal };
    const source =
      hinter.kind === "model" ? withNotices(chatFor(first, "hinter"), onNotice) : hinter.kind;
    await engine.play(first, {
      ...parts,
      candidate: candidate(engine, parts),
      hinter: engine.hinter?.({ judge, source }),
      save: saveStep,
      onResult(test, { verdict }) {
        if (undrawn.size === 0) setTimeout(drawArrived, DRAW_MS);
        undrawn.set(test, verdict);
      },
    });
  } catch (error) {
    if (error instanceof StaleEpisode) throw error;
    await saveStep({ ...latest, interruption: interruptionFrom(error, signal) });
  }
}
