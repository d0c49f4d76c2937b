import {
  type Change,
  type Pitfall,
  type Statement,
  type Syntax,
  syntaxOf,
} from "../../judge/analysis/syntax";
import { tracesOf } from "../../judge/analysis/trace";
import { Recent } from "../../judge/recent";
import type { Place } from "../../protocol/program";
import { type Case, type Evidence, keyOf } from "../evidence";
import { type Carrier, carrierOf } from "./answer-values";
import { type Crash, crashOf, exceptionNote } from "./crashes";
import { editedRepair, Trial, type WrongTurn } from "./editing";
import { withExamples } from "./examples";
import { graftedRepair, isVersion } from "./grafting";
import { amongKin } from "./kin";
import { type Parting, partingFromReference, partingFromRepair } from "./parting";
import { pitfallOf } from "./pitfalls";
import { probesOf } from "./probes";
import { isVague, type Repair } from "./repair";
import { answering, calledBy, ranOn, sliceOf } from "./slice";
import { type Spectrum, spectrumOf } from "./spectrum";
import { functionOf, statementAt, statementsAround } from "./statements";
import { type Suspects, suspectsOf } from "./suspects";
import { lackingMethod, type Method } from "./techniques";
import { ignoredOf, twinsOf } from "./twins";

/** What running the program, and variants of it, shows about one scenario. */
export interface Diagnosis {
  statements: Statement[];
  /** The parser's complaint, if the program does not start at all. */
  syntaxError?: string;
  /** The function that is called, if it looks at none of its arguments. */
  unwritten?: Statement;
  crash?: Crash;
  /** The lines that a program which never ends keeps running. */
  spinning?: Place[];
  repair?: Repair;
  parting?: Parting;
  // The rest is looked for only where no repair says enough.
  pitfall?: Pitfall;
  turn?: WrongTurn;
  carrier?: Carrier;
  /** The statements that fed the wrong answer, and those that gave it. */
  slice?: Statement[];
  answers?: Statement[];
  /** The part of the slice whose values flow into the answer. */
  flow?: Statement[];
  /** Variables that take the same values as one of the reference's. */
  sound?: string[];
  /** Those of them that the answer needs, and the program never uses. */
  ignored?: string[];
  method?: Method;
  suspects: Suspects;
}

function unwrittenOf(statements: Statement[], { test }: Case): Statement | undefined {
  const called = calledBy(test, statements);
  const body = statements.filter(
    (each) => each !== called && functionOf(statements, each) === called,
  );
  const isIdle = body.every(({ reads, calls }) => reads.length === 0 && !calls?.length);
  return called?.parameters?.length && isIdle ? called : undefined;
}

async function findRepair(
  evidence: Evidence,
  syntax: Syntax,
  { statements, crash }: Pick<Diagnosis, "statements" | "crash">,
  spectrum: () => Promise<Spectrum>,
): Promise<Pick<Diagnosis, "repair" | "turn">> {
  const { task, program } = evidence;
  const grafts = task.reference && (await syntax.grafts(task.reference));
  const isClose = !!grafts && isVersion(grafts, statements.length);
  const found = grafts && (await graftedRepair(evidence, grafts, statements.length));
  // To define an unknown name by renaming another variable blames the one that is right.
  const isAstray =
    crash?.unknownName && !isClose && !found?.changes[0]?.names.includes(crash.unknownName);
  const grafted = isAstray ? undefined : found;
  const isPrecise = grafted?.changes.every((change) => !isVague(change));
  if (grafted && (program.language !== "python" || (isClose && isPrecise)))
    return { repair: grafted };
  if (program.language !== "python") return {};

  const trial = new Trial(evidence, await probesOf(evidence));
  const worth = grafted ? await trial.worth(grafted.program, true) : 0;
  if (grafted?.changes.length === 1 && isPrecise && worth >= 1) return { repair: grafted };
  const own = grafted?.changes.flatMap(({ file, lines }) => lines.map((line) => ({ file, line })));
  // To steer round a line that cannot work at all hides its fault.
  const broken = /^(Type|Name|Attribute)Error/.test(crash?.name ?? "") && crash?.place;
  const guards = (broken ? statementsAround(statements, broken).slice(0, -1) : []).filter(
    ({ role, line }) => role === "condition" && broken && line < broken.line,
  );
  const suspects = ((isClose && own) || (await spectrum())).filter(
    (place) => !guards.includes(statementAt(statements, place) as Statement),
  );
  const edited = await editedRepair(evidence, syntax, suspects, trial);
  const isKept =
    grafted && (edited.repair ? edited.worth < Math.min(worth, 1) : isClose || worth > 0);
  return { repair: isKept ? grafted : edited.repair, turn: edited.turn };
}

/** The reference's statements that the sample runs. */
async function referenceOn({ judge, task, sample, signal }: Evidence): Promise<Statement[]> {
  if (task.reference?.language !== "python") return [];
  const { statements } = await syntaxOf(judge, task.reference, signal).outline();
  return statements.filter(({ file, line }) =>
    sample.some(({ index }) => task.facts[index]?.trace?.[file]?.includes(line)),
  );
}

async function investigate(evidence: Evidence): Promise<Diagnosis> {
  const { judge, program, sample, signal } = evidence;
  const syntax = syntaxOf(judge, program, signal);
  const { statements, pitfalls = [], syntaxError } = await syntax.outline();
  if (syntaxError) {
    const { message, ...place } = syntaxError;
    return { statements, syntaxError: message, suspects: { basis: "syntax", places: [place] } };
  }

  const first = sample[0] as Case;
  const { test, result } = first;
  const crash = crashOf(evidence);
  const unwritten = crash ? undefined : unwrittenOf(statements, first);
  if (unwritten) {
    const places = [{ file: unwritten.file, line: unwritten.line }];
    const method = lackingMethod(amongKin(evidence), [], await referenceOn(evidence));
    return { statements, unwritten, method, suspects: { basis: "unwritten", places } };
  }

  const isEndless = result.verdict === "timeout" && result.mark !== "wall-clock";
  // Only Python's values can be followed as it runs.
  const hasHistory = program.language === "python";
  const traces = isEndless && hasHistory ? await tracesOf(judge, program, [test], signal) : [];
  const spinning = isEndless ? (traces[0]?.lately ?? []) : undefined;
  let measured: Promise<Spectrum> | undefined;
  const spectrum = () =>
    (measured ??= spectrumOf({ ...evidence, target: amongKin(evidence).target }));
  const { repair, turn } = await findRepair(evidence, syntax, { statements, crash }, spectrum);
  const found: Omit<Diagnosis, "suspects"> = { statements, crash, spinning, repair };
  if (!repair || isVague(repair.changes[0] as Change)) {
    const covered = await spectrum();
    const ran = ranOn(statements, covered);
    found.slice = [...sliceOf(statements, covered, test)];
    // The statements ran on several tests, and need not be those that gave None on this one.
    found.answers = result.actual === "None" ? [] : answering(statements, ran, test);
    found.flow = found.answers.length > 0 ? [...sliceOf(statements, covered, test, true)] : [];
    found.pitfall = pitfallOf(evidence, pitfalls, found, crash ? ran : found.slice);
    // Either says more than that some lines should be rewritten, unless those are known to be all.
    const isExplained = found.pitfall || (crash && exceptionNote(crash));
    if (isExplained && (repair?.changes[0]?.size ?? 0) > 1) found.repair = undefined;
    if (found.repair) found.pitfall = undefined;

    const reference = await referenceOn(evidence);
    const twins = crash || spinning || !hasHistory ? undefined : await twinsOf(evidence);
    found.sound = [...new Set(twins?.values())];
    found.ignored = twins && ignoredOf(twins, statements, reference);
    found.method = lackingMethod(
      amongKin(evidence),
      "input" in test ? statements : ran,
      reference,
      twins,
    );
  }
  if (found.repair && hasHistory)
    found.parting = await partingFromRepair(evidence, found.repair, statements);
  if (!found.repair && !found.pitfall && !crash && !spinning && hasHistory) {
    found.turn = turn;
    found.parting = await partingFromReference(evidence, found.slice ?? []);
    found.carrier = await carrierOf(evidence, statements);
  }
  return { ...found, suspects: await suspectsOf(found, spectrum) };
}

const diagnoses = new Recent<Diagnosis>(64);

/** Depths 3 to 6 of a scenario share one diagnosis. */
export async function diagnose(evidence: Evidence): Promise<Diagnosis> {
  const key = keyOf(evidence);
  const diagnosis = diagnoses.get(key) ?? (await investigate(await withExamples(evidence)));
  diagnoses.set(key, diagnosis);
  return diagnosis;
}
