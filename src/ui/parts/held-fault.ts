// What the ladder holds still. A known fault's hints need no Python; any other's come from it.
import { faultHint, faultPlaces, withOnlyFault } from "../../hints/fault-lines";
import type { SandboxJudge } from "../../judge/judge";
import { houseRulesOf, rulesOfTest } from "../../protocol/house-rules";
import type { Program } from "../../protocol/program";
import { DEPTHS, MAX_DEPTH, PRESETS } from "../../protocol/settings";
import type { Fault, Task } from "../../protocol/task";
import type { Hint } from "../../protocol/trajectory";
import { judgeProgram } from "../../protocol/turn";
import { failingTests, type Verdict } from "../../protocol/verdict";

export type FaultyTask = Task & { program: Program };

export interface Failures {
  verdicts: Verdict[];
  /** The failing tests that the hints speak of. */
  tests: number[];
}

export interface KnownFault {
  fault: Fault;
  hints: Hint[];
}

export function faultyTask(task: Task | undefined, id: string): FaultyTask {
  if (!task) throw new Error(`This browser has no task “${id}”. Choose another under Tasks.`);
  if (!task.program) throw new Error(`The task “${id}” has no faulty program to hint at.`);
  return task as FaultyTask;
}

/** The faults that are in the program and have a written hint for every depth. */
export function knownFaults(task: FaultyTask): KnownFault[] {
  const { program, faults = [] } = task;
  const ofRule = (hint: Hint, { id }: Fault): Hint =>
    houseRulesOf(task) ? { ...hint, source: "rules", rule: id } : hint;
  return faults
    .filter((fault) => faultPlaces(program, fault).length > 0)
    .map((fault) => ({
      fault,
      hints: DEPTHS.flatMap((_, index) => faultHint(program, fault, index + 1) ?? []).map((hint) =>
        ofRule(hint, fault),
      ),
    }))
    .filter(({ hints }) => hints.length === MAX_DEPTH);
}

/** A fault is behind the tests that still fail once every other fault is undone. */
export async function failuresFrom(
  judge: SandboxJudge,
  task: FaultyTask,
  fault: Fault,
  signal?: AbortSignal,
): Promise<Failures> {
  const prepared = await judge.prepare(task, signal);
  const judged = (program: Program) =>
    judgeProgram(judge, prepared, program, PRESETS.ladder, { signal });
  const { verdicts } = await judged(task.program);
  const house = houseRulesOf(task);
  if (house) {
    // The task records which tests trigger each rule, so nothing more has to run.
    const isBehind = (rule: number): boolean => house.rules[rule]?.id === fault.id;
    const tests = failingTests(verdicts).filter((test) => rulesOfTest(house, test).some(isBehind));
    return { verdicts, tests };
  }
  const alone = await judged(withOnlyFault(task.program, task.faults ?? [], fault));
  const tests = alone.scenarios.flat().filter((test) => verdicts[test] !== "pass");
  return { verdicts, tests };
}
