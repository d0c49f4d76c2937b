// Plants one faulty line in each reference of DATA/codeforces.tasks.jsonl, and counts how often the
// derived hint at depth 4 names it:
//   node scripts/run.mjs scripts/check-mutants.ts DATA [--each N] [--every N] [--seed TEXT]
// With --blind, which is slow, the whole hinter is also tried with no reference.
import { parseArgs } from "node:util";
import { derivedHinter } from "../src/hints/derived/hinter";
import { sliceOf } from "../src/hints/derived/slice";
import { spectrumOf } from "../src/hints/derived/spectrum";
import { suspectsByCoverage } from "../src/hints/derived/suspects";
import { gatherEvidence } from "../src/hints/evidence";
import { climbLadder } from "../src/hints/ladder";
import { leaksOf } from "../src/hints/leak-check";
import { syntaxOf } from "../src/judge/analysis/syntax";
import { type Place, programOf, sourceOf } from "../src/protocol/program";
import { sampleOf } from "../src/protocol/scenarios";
import { PRESETS } from "../src/protocol/settings";
import type { PreparedTask, Test } from "../src/protocol/task";
import { judgeProgram } from "../src/protocol/turn";
import disguiseSource from "./hints/disguise.py?raw";
import { blind, patientJudge, percent, tasksIn } from "./hints/measuring";
import mutateSource from "./hints/mutate.py?raw";

interface Planted {
  source: string;
  line: number;
  swaps?: number;
}
type Mutant = { kind: string; plain: Planted; disguised: Planted };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    each: { type: "string", default: "6" },
    every: { type: "string", default: "1" },
    blind: { type: "boolean" },
    seed: { type: "string", default: "1" },
  },
});
/** Slower references are left out, as each mutant is judged many times. */
const MOST_REFERENCE_STEPS = 20_000;
const settings = PRESETS.paper;
const judge = patientJudge();
const hinter = derivedHinter(judge);
const mutate = judge.tool({
  language: "python",
  files: { "main.py": mutateSource, "disguise.py": disguiseSource },
});
const hits = {
  "as planted": 0,
  "renamed and reordered": 0,
  "no reference": 0,
  "coverage alone": 0,
};
let [mutants, reordered, hinted, leaking, thinPatterns] = [0, 0, 0, 0, 0];

function score(arm: keyof typeof hits, places: Place[], { line }: Planted): boolean {
  const isHit = places.length <= 3 && places.some((place) => place.line === line);
  hits[arm] += Number(isHit);
  return isHit;
}

async function climb(
  arm: keyof typeof hits,
  task: PreparedTask,
  planted: Planted,
  tests: number[],
) {
  const program = programOf(planted.source);
  const { hints } = await climbLadder(hinter, { task, program, settings }, tests);
  const leaks = hints.filter(({ text }, at) => leaksOf(text, at + 1, task, program).length > 0);
  for (const { text } of leaks) console.error(`${task.id} leaks: ${text}`);
  if (arm === "as planted" && hints[1]?.thin) thinPatterns++;
  hinted += hints.length;
  leaking += leaks.length;
  if (!score(arm, hints[3]?.places ?? [], planted) && task.reference) {
    const faulty = planted.source.split("\n")[planted.line - 1]?.trim();
    console.error(`${task.id}, ${arm}: line ${planted.line}, ${faulty}. ${hints[3]?.text}`);
  }
}

/** False if the mutant is no use: it must fail some tests and pass others, in disguise too. */
async function measure(task: PreparedTask, { plain, disguised }: Mutant): Promise<boolean> {
  const program = programOf(plain.source);
  const { verdicts, scenarios } = await judgeProgram(judge, task, program, settings);
  const [tests] = scenarios;
  if (!tests || !verdicts.includes("pass")) return false;
  const twin = await judgeProgram(judge, task, programOf(disguised.source), settings);
  if (twin.verdicts.join() !== verdicts.join()) return false;

  await climb("as planted", task, plain, tests);
  await climb("renamed and reordered", task, disguised, tests);
  if (values.blind) await climb("no reference", blind(task), plain, tests);

  const focus = { tests, target: tests, sample: sampleOf(tests, task.facts, 3), depth: 4 };
  const evidence = await gatherEvidence(judge, { task, program, focus, settings, earlier: [] });
  const { statements } = await syntaxOf(judge, program).outline();
  const spectrum = await spectrumOf(evidence);
  const slice = [...sliceOf(statements, spectrum, task.tests[0] as Test)];
  score("coverage alone", suspectsByCoverage(statements, spectrum, slice).places, plain);
  reordered += Number(!!disguised.swaps);
  return true;
}

const statements = new Set<string>();
for (const source of await tasksIn(positionals[0], Number(values.every))) {
  // One reference a problem, or the problem with the most submissions would outweigh the rest.
  if (!source.reference || statements.has(source.statement)) continue;
  statements.add(source.statement);
  const task = await judge.prepare(source);
  if (task.facts.some(({ referenceSteps = 0 }) => referenceSteps > MOST_REFERENCE_STEPS)) continue;
  // A mutant that never ends need not spend the full budget to show it.
  const bounded = { ...task, limits: { ...task.limits, steps: 5 * MOST_REFERENCE_STEPS } };
  const seed = `${values.seed} ${task.id}`;
  let kept = 0;
  for (const mutant of await mutate<Mutant[]>({ source: sourceOf(source.reference), seed })) {
    if (kept < Number(values.each) && (await measure(bounded, mutant))) kept++;
  }
  mutants += kept;
  console.error(
    `${task.id}: ${mutants} mutants so far, hits ${Object.values(hits).join(", ")}; ${thinPatterns} thin, ${leaking} leaks`,
  );
}
judge.close();

console.log(`${mutants} mutants, ${reordered} of them with statements that could be reordered`);
for (const [arm, count] of Object.entries(hits)) {
  if (values.blind || arm !== "no reference") console.log(`${arm}: ${percent(count, mutants)}`);
}
console.log(`Depth 2 is thin, as planted: ${percent(thinPatterns, mutants)}`);
console.log(`${leaking} of ${hinted} hints fail the leak check`);
const isShort = hits["as planted"] < 0.9 * mutants || hits["renamed and reordered"] < 0.8 * mutants;
if (isShort || leaking > 0) process.exitCode = 1;
