import { withProtectedOf } from "../protocol/files";
import { type Program, programOf } from "../protocol/program";
import { Interrupted, type Judge, type JudgeOptions } from "../protocol/seams";
import {
  DEFAULT_LIMITS,
  expectedOf,
  type PreparedTask,
  surroundingsOf,
  type Task,
  type Test,
} from "../protocol/task";
import { contentHash, taskHash } from "../protocol/task-hash";
import type { TestResult } from "../protocol/verdict";
import { type Outcome, runWithinBudgets } from "./budgets";
import { checkerMatcher, comparisonMatcher, grade, type Matcher } from "./grade";
import type { PackageIndex } from "./packages/wheels";
import { Pool } from "./pool";
import {
  lacksAnswers,
  NO_RUNS,
  type ReferenceRuns,
  suitesOf,
  tracedProgram,
  withTrace,
} from "./prepare";
import { projectRunner } from "./projects/project-runner";
import { Recent } from "./recent";
import { redefinableIn } from "./redefinable";
import { References } from "./references";
import {
  createRunner,
  createTool,
  type Runner,
  type RunnerOptions,
  STALL_MS,
  type Tool,
} from "./runner";
import type { Platform } from "./sandbox";
import { JUDGE_VERSION, judgeVersionFor } from "./version";

export interface JudgeSettings {
  workers?: number;
  /** Remember what was judged before. Turn it off to measure speed. */
  cache?: boolean;
  /** How long a test may stay inside one built-in call. Shorter limits shrink with it. */
  stallMs?: number;
  /** Results on the hidden tests that this version gave earlier, with timeouts inferred. */
  known?: (task: PreparedTask, program: Program) => Promise<TestResult[] | undefined>;
  /** Told each time that Python begins to start, whatever needed it. */
  onStart?: (starting: Promise<unknown>) => void;
}

const fullSteps = (task: Task): number => task.limits?.steps ?? DEFAULT_LIMITS.steps;

const answerLength = (test: Test): number =>
  "input" in test ? Math.max(0, ...expectedOf(test).map(({ length }) => length)) : 0;

export class SandboxJudge implements Judge {
  readonly version = JUDGE_VERSION;
  private readonly pool: Pool;
  private readonly javascript?: Pool;
  private readonly projects: Platform["projects"];
  private readonly known: JudgeSettings["known"];
  private readonly judged: Recent<TestResult[]>;
  private readonly references: References;
  private readonly referenceKeys = new WeakMap<Task, string>();

  constructor(platform: Platform, settings: JudgeSettings = {}) {
    const { workers = 1, cache = true, stallMs = STALL_MS } = settings;
    this.pool = new Pool(platform, workers, stallMs / STALL_MS, settings.onStart);
    this.known = settings.known;
    this.javascript =
      platform.javascript && new Pool(platform.javascript, workers, stallMs / STALL_MS);
    this.projects = platform.projects;
    this.judged = new Recent(cache ? 256 : 0);
    this.references = cache ? new References(32, platform.references) : new References(0);
  }

  /** Optional: the first test would start Python anyway. */
  async start(): Promise<void> {
    await this.pool.start();
  }

  close(): void {
    this.pool.close();
    this.javascript?.close();
  }

  /** Runs a program with no comparison, for coverage and other evidence. */
  runner(program: Program, options: RunnerOptions = {}): Runner {
    if (program.language === "node") return projectRunner(this.projects, program, options);
    const pool = program.language === "python" ? this.pool : this.javascript;
    if (!pool) throw new Interrupted("platform", "This judge runs no JavaScript.");
    return createRunner(pool, program, options);
  }

  /** The packages that a task may name. */
  packages(): Promise<PackageIndex> {
    return this.pool.wheels.index();
  }

  tool(source: string | Program, options?: RunnerOptions): Tool {
    return createTool(this.pool, source, options);
  }

  /** How the task tells whether a program's answer is right. */
  matcher({ compare }: Task, { language }: Program, signal?: AbortSignal): Matcher {
    return compare?.checker
      ? checkerMatcher(this.runner(programOf(compare.checker), { signal }))
      : comparisonMatcher(compare, language);
  }

  /** With the reference's trace of every test. */
  async prepare(task: Task | PreparedTask, signal?: AbortSignal): Promise<PreparedTask> {
    return this.trace(await this.prepareUntraced(task, signal), [...task.tests.keys()], signal);
  }

  /** Enough for an episode, which asks for the traces of the tests that fail, if any do. */
  async prepareUntraced(task: Task | PreparedTask, signal?: AbortSignal): Promise<PreparedTask> {
    if ("facts" in task) return task;
    const isAsked = lacksAnswers(task);
    const runs = isAsked ? await this.referenceRuns(task, [...task.tests.keys()], signal) : NO_RUNS;
    return { ...task, ...suitesOf(task, runs), hash: taskHash(task) };
  }

  async trace(
    task: PreparedTask,
    tests: readonly number[],
    signal?: AbortSignal,
  ): Promise<PreparedTask> {
    const missing = tests.filter((index) => task.facts[index] && !task.facts[index].trace);
    if (missing.length === 0) return task;
    const { hidden } = await this.referenceRuns(task, missing, signal);
    return { ...task, facts: task.facts.map((facts, index) => withTrace(facts, hidden[index])) };
  }

  private async referenceRuns(
    task: Task,
    wanted: readonly number[],
    signal?: AbortSignal,
  ): Promise<ReferenceRuns> {
    const reference = tracedProgram(task);
    if (!reference) return NO_RUNS;
    const surroundings = surroundingsOf(task);
    const packages = task.packages?.length && (await this.packages());
    const key =
      this.referenceKeys.get(task) ??
      contentHash([
        reference,
        task.tests,
        task.acceptance,
        surroundings,
        judgeVersionFor(task),
        packages,
      ]);
    this.referenceKeys.set(task, key);
    const run = this.runner(reference, { ...surroundings, coverage: true, signal });
    return this.references.runs({ key, task, run, fullSteps: fullSteps(task) }, wanted);
  }

  /** Verdicts alone need no scenarios: the reference runs only for a missing answer, or a runaway's budget. */
  async judgeOnce(task: Task, program: Program, options: JudgeOptions = {}): Promise<TestResult[]> {
    const ready = lacksAnswers(task) ? await this.prepare(task, options.signal) : task;
    const tests = options.suite === "acceptance" ? (ready.acceptance ?? []) : ready.tests;
    return this.runTests(ready, program, tests, options.only ?? [...tests.keys()], options);
  }

  async judge(
    task: PreparedTask,
    program: Program,
    options: JudgeOptions = {},
  ): Promise<TestResult[]> {
    const { suite = "hidden", inferTimeouts = true, only, onResult } = options;
    const tests = suite === "hidden" ? task.tests : (task.acceptance ?? []);
    const indexes = only ?? tests.map((_, index) => index);
    const key = contentHash([task.hash, program, suite, inferTimeouts]);

    const mayBeKnown = suite === "hidden" && inferTimeouts;
    const known =
      this.judged.get(key) ?? (mayBeKnown ? await this.known?.(task, program) : undefined);
    if (known) {
      for (const index of indexes) onResult?.(index, known[index] as TestResult);
      return indexes.map((index) => known[index] as TestResult);
    }
    const results = await this.runTests(task, program, tests, indexes, options);
    if (!only) this.judged.set(key, results);
    return results;
  }

  private async runTests(
    task: Task | PreparedTask,
    program: Program,
    tests: Test[],
    indexes: readonly number[],
    { suite = "hidden", inferTimeouts = true, signal, onResult }: JudgeOptions,
  ): Promise<TestResult[]> {
    const run = this.runner(withProtectedOf(task.program, program), {
      ...surroundingsOf(task),
      signal,
      inferTimeouts,
      redefinable: redefinableIn(task),
    });
    const matches = this.matcher(task, program, signal);

    const results: TestResult[] = [];
    const settle = async (position: number, outcome: Outcome): Promise<void> => {
      const index = indexes[position] as number;
      results[position] = await grade(tests[index] as Test, outcome, matches);
      onResult?.(index, results[position]);
    };
    // A checker may accept an output of any length, and a tolerance any number of digits.
    const isLengthFree = !!task.compare?.checker || task.compare?.tolerance !== undefined;
    const stepsIn = ({ facts }: Partial<PreparedTask>): number[] =>
      indexes.map((index) => (suite === "hidden" && facts?.[index]?.referenceSteps) || 0);
    const referenceSteps = stepsIn(task);
    const findSteps = async (): Promise<number[]> =>
      stepsIn(suite === "hidden" ? await this.prepare(task, signal) : task);
    const chosen = indexes.map((index, at) => ({
      test: tests[index] as Test,
      answerLength: answerLength(tests[index] as Test),
      isLengthBinding: !isLengthFree && "input" in (tests[index] as Test),
      referenceSteps: referenceSteps[at] ?? 0,
    }));
    const countsSteps = program.language !== "node";
    if (inferTimeouts && countsSteps)
      await runWithinBudgets(run, chosen, fullSteps(task), settle, findSteps);
    else await Promise.all(chosen.map(async ({ test }, at) => settle(at, await run(test))));
    return results;
  }
}
