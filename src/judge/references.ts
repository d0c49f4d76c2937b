import type { Task, Test } from "../protocol/task";
import { runWithinBudgets } from "./budgets";
import type { Execution } from "./execution";
import { lacksExpected, NO_RUNS, type ReferenceRuns } from "./prepare";
import { Recent } from "./recent";
import type { Runner } from "./runner";

/** Keeps a reference's runs between commands and visits. It never fails: a miss only costs time. */
export interface ReferenceStore {
  read(key: string): Promise<ReferenceRuns | undefined>;
  write(key: string, runs: ReferenceRuns): Promise<void>;
}

/** How long a store keeps what it was given. */
export const KEPT_MS = 30 * 24 * 3600 * 1000;

/** Runs a task's reference under coverage. */
export interface Tracer {
  /** The same for all tasks on which the reference would do the same. */
  key: string;
  task: Task;
  run: Runner;
  fullSteps: number;
}

/** False if any run's end depends on the machine. */
function areRepeatable({ hidden, acceptance }: ReferenceRuns): boolean {
  return [...hidden, ...acceptance].every(
    (run) => run?.end !== "out-of-time" && run?.end !== "stack-overflow",
  );
}

/** Adds these hidden tests, and the acceptance tests that lack an expected value. */
async function extended(
  known: ReferenceRuns,
  { task, run, fullSteps }: Tracer,
  indexes: readonly number[],
): Promise<ReferenceRuns> {
  const hidden = task.tests.map((_, index): Execution | null => known.hidden[index] ?? null);
  const budgeted = indexes.map((index) => ({ test: task.tests[index] as Test, referenceSteps: 0 }));
  await runWithinBudgets(run, budgeted, fullSteps, async (at, outcome) => {
    const index = indexes[at] as number;
    hidden[index] = lacksExpected(task.tests[index] as Test) ? outcome : { ...outcome, output: "" };
  });
  const answers = (task.acceptance ?? []).map(
    (test, index) => known.acceptance[index] ?? (lacksExpected(test) ? run(test) : null),
  );
  return { hidden, acceptance: await Promise.all(answers) };
}

/** What references did on their tests. Each test is run once, when it is first asked for. */
export class References {
  private readonly known: Recent<Promise<ReferenceRuns | undefined>>;

  constructor(
    capacity: number,
    private readonly store?: ReferenceStore,
  ) {
    this.known = new Recent(capacity);
  }

  /** Episodes of one task ask at the same time, so each waits for what the last has found. */
  runs(tracer: Tracer, wanted: readonly number[]): Promise<ReferenceRuns> {
    const { key } = tracer;
    const earlier = this.known.get(key) ?? Promise.resolve(this.store?.read(key));
    const later = earlier.then(async (known) => {
      const missing = wanted.filter((index) => !known?.hidden[index]);
      if (known && missing.length === 0) return known;
      const runs = await extended(known ?? NO_RUNS, tracer, missing);
      if (areRepeatable(runs)) await this.store?.write(key, runs);
      return runs;
    });
    this.known.set(
      key,
      later.catch(() => earlier),
    );
    return later;
  }
}
