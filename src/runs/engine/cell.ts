import type { SandboxJudge } from "../../judge/judge";
import { Recent } from "../../judge/recent";
import { judgeVersionFor } from "../../judge/version";
import type { BundledLibrary } from "../../library/bundled/catalogue";
import { modelCandidate } from "../../models/candidate";
import type { ChatModel } from "../../models/chat";
import type { ModelConfig } from "../../models/config";
import { type OnNotice, withNotices } from "../../models/notices";
import { WORDING } from "../../models/prompts";
import { suiteOf } from "../../protocol/house-rules";
import { languageOf } from "../../protocol/language";
import type { Candidate, Hinter } from "../../protocol/seams";
import { forkTrajectory } from "../../protocol/start";
import { isScored } from "../../protocol/status";
import type { PreparedTask, Task } from "../../protocol/task";
import type { Trajectory } from "../../protocol/trajectory";
import { optionsFor, trackNamed } from "../../tracks/table";
import { NO_HINTER, type TrackEngine } from "../../tracks/track";
import {
  candidateName,
  isModel,
  isOutside,
  OUTSIDE,
  type OutsideConfig,
} from "../experiment/candidates";
import { type Experiment, settingsFor } from "../experiment/experiment";
import { promptsVersion } from "../experiment/prompts";
import { problemOf } from "../experiment/tasks";
import type { Variant } from "../experiment/variants";
import { judgeAgain } from "../judge-again";
import { type Cell, seededOrder } from "./plan";

export interface CellParts {
  experiment: Experiment;
  /** All of the experiment's, whichever portion is played now. */
  tasks: readonly Task[];
  library: BundledLibrary;
  judge: SandboxJudge;
  /** Of our own prompts, where the run was begun under older ones. */
  promptsVersion?: string;
  /** Who answers for a candidate that is neither a model nor a stand-in. */
  outside?(config: OutsideConfig, episode: Trajectory): OutsideCandidate | undefined;
}

export interface OutsideCandidate extends Candidate {
  /** Called when the episode ends or is interrupted. */
  leave?(): Promise<void>;
}

export interface CellWatcher {
  signal: AbortSignal;
  save(episode: Trajectory): Promise<void>;
  onNotice: OnNotice;
}

/** Begins and plays the episodes of an experiment's cells. */
export class Cells {
  /** The models that meet a task together share one run of its reference. */
  private readonly prepared: Recent<Promise<PreparedTask>>;

  constructor(
    private readonly parts: CellParts,
    private readonly connect: (config: ModelConfig) => ChatModel,
  ) {
    this.prepared = new Recent(2 * parts.experiment.concurrency + 8);
  }

  /** An arm's episode before its first step, or, given another arm's, just after their turn 0. */
  async begin(
    { candidate, variant, repeat, task: chosen }: Cell,
    arm: string,
    sibling?: Trajectory,
  ): Promise<Trajectory> {
    const { experiment, judge } = this.parts;
    const settings = settingsFor(experiment, arm);
    if (sibling) return forkTrajectory(sibling, 0, { settings });

    const track = trackNamed(experiment.track);
    const [engine, task] = [await track.engine(), await this.prepare(chosen)];
    const hinter = this.hinter(engine, variant)?.identity ?? NO_HINTER;
    const versions = {
      prompts: promptsVersion(variant.prompts, this.parts.promptsVersion),
      judge: judgeVersionFor(task, judge.version),
    };
    const options = optionsFor(track, experiment.options);
    const begun = engine.start(task, { settings, candidate, hinter, versions }, options);
    const truth = await engine.groundTruth?.({ task, judge });
    return {
      ...begun,
      ...(variant.name && { variant: variant.name }),
      repeat,
      task: { ...begun.task, ...truth },
    };
  }

  /**
   * The episode under today's judge, or nothing if it stays as it is. A scored one never changes
   * its verdicts: it takes today's version only if today's judge agrees with them all.
   */
  async caughtUp(
    cell: Cell,
    old: Trajectory,
    signal: AbortSignal,
  ): Promise<Trajectory | undefined> {
    const { judge } = this.parts;
    if (old.versions.judge === judgeVersionFor(old.task, judge.version)) return undefined;
    const task = await this.prepare(cell.task);
    const { episode, hasChanged, droppedTurns } = await judgeAgain(old, { task, judge, signal });
    if (!hasChanged && droppedTurns === 0) return { ...old, versions: episode.versions };
    return isScored(old) ? undefined : episode;
  }

  async play(
    { model, variant, repeat, task: chosen }: Cell,
    episode: Trajectory,
    { signal, save, onNotice }: CellWatcher,
  ): Promise<Trajectory> {
    const { experiment, judge } = this.parts;
    const [engine, task] = [
      await trackNamed(experiment.track).engine(),
      await this.prepare(chosen),
    ];
    const candidate: OutsideCandidate = isModel(model)
      ? modelCandidate(withNotices(this.connect(model), onNotice))
      : isOutside(model)
        ? this.outside(model, episode)
        : engine.standIn({ task, judge, seed: experiment.seed + repeat, profile: model.profile });
    const wording = { ...WORDING, ...variant.prompts };
    const hinter = this.hinter(engine, variant, onNotice);
    return engine
      .play(episode, { task, judge, candidate, hinter, wording, save, signal })
      .finally(candidate.leave);
  }

  private outside(config: OutsideConfig, episode: Trajectory): OutsideCandidate {
    const candidate = this.parts.outside?.(config, episode);
    if (candidate) return candidate;
    throw new Error(`${candidateName(config)} plays only through ${OUTSIDE[config.provider]}.`);
  }

  prepare(task: Task): Promise<PreparedTask> {
    const preparing =
      this.prepared.get(task.id) ??
      this.parts.judge.prepareUntraced(task).catch((error: unknown) => {
        // The failure may pass, so the next episode tries again.
        this.prepared.delete(task.id);
        throw error;
      });
    this.prepared.set(task.id, preparing);
    return preparing;
  }

  private hinter(
    engine: TrackEngine,
    { hinter, prompts }: Variant,
    onNotice: OnNotice = () => {},
  ): Hinter | undefined {
    return engine.hinter?.({
      judge: this.parts.judge,
      source: typeof hinter === "string" ? hinter : withNotices(this.connect(hinter), onNotice),
      system: prompts.hinterSystem,
      otherTasks: (task) => this.otherTasks(task),
    });
  }

  /** Tasks of other problems in a seeded order: the run's own, and then the bundled ones. */
  private async *otherTasks(task: Task): AsyncGenerator<PreparedTask> {
    const { tasks, library, experiment } = this.parts;
    const isOther = (other: Task): boolean => problemOf(other) !== problemOf(task);
    for (const other of seededOrder(tasks.filter(isOther), experiment.seed, task.id)) {
      const prepared = await this.prepare(other).catch(() => undefined);
      if (prepared) yield prepared;
    }
    const bundled = (await library.taskIds(languageOf(task), suiteOf(task))).map((id) => ({ id }));
    for (const { id } of seededOrder(bundled, experiment.seed, task.id)) {
      const other = await library.task(id);
      if (other && isOther(other)) yield other;
    }
  }
}
