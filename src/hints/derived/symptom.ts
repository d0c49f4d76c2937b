import { linesOf, tokensOf } from "../../judge/compare-output";
import { parseAnyLiteral, type Value } from "../../judge/literal";
import { groupBy } from "../../protocol/lists";
import { expectedOf } from "../../protocol/task";
import type { Case, Evidence } from "../evidence";
import { lowered } from "../words";
import { crashOf, isSyntaxError } from "./crashes";
import { type Answer, DIFFERENCES } from "./differences";
import { extentOf } from "./extent";
import { count } from "./input-traits";
import { keywordsOf } from "./keywords";
import { type Advice, type Rung, thin } from "./rung";

export interface Symptom {
  rung: Rung;
  /** Some symptoms, such as a slip of format, tell their own cause. */
  advice?: Advice;
}

/** The judge keeps only the start of a long output, which cannot be compared as a whole. */
const WHOLE_OUTPUT = 4096;
const MOSTLY = 0.75;

function leavesOf(value: Value | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  if (value === null || typeof value !== "object") return [String(value)];
  if (value.type === "word") return [value.text];
  if (value.type === "set") return value.members.flatMap(leavesOf).sort();
  return value.type === "dict" ? value.entries.flatMap(leavesOf) : [JSON.stringify(value)];
}

function answerOf({ test }: Case, text: string): Answer {
  if ("input" in test)
    return { isPrinted: true, values: tokensOf(text), lines: linesOf(text).length };
  const value = parseAnyLiteral(text);
  return {
    isPrinted: false,
    isNone: value === null,
    values: leavesOf(value),
    lines: 1,
    items: Array.isArray(value) ? value.length : undefined,
  };
}

/** A keyword of the statement that stands in the wrong places, such as a refusal. */
function keywordText(pairs: [Answer, Answer][], statement: string): string[] {
  const places = (answer: Answer, word: string): number => count(answer.values, word);
  return [...keywordsOf(statement)]
    .filter(([word]) => word.length > 1 && !/^(yes|no|true|false)$/i.test(word))
    .flatMap(([word, name]) => {
      const excesses = pairs.map(([ours, theirs]) => places(ours, word) - places(theirs, word));
      const isMostly = (sign: number): boolean =>
        excesses.filter((each) => Math.sign(each) === sign).length >= MOSTLY * pairs.length;
      if (isMostly(1)) return `It tends to give ${name} where that is not due.`;
      return isMostly(-1) ? `It tends to leave out ${name} where that is due.` : [];
    })
    .slice(0, pairs.length > 0 ? 1 : 0);
}

/** The two commonest ways of being wrong, if between them they cover most of the tests. */
function mixedText(pairs: [Answer, Answer][]): string | undefined {
  const texts = pairs.flatMap(
    (pair) => DIFFERENCES.find(({ holds }) => holds(...pair))?.text ?? [],
  );
  const [a, b] = [...groupBy(texts, (text) => text).values()].sort((x, y) => y.length - x.length);
  return a?.[0] && b?.[0] && a.length + b.length >= 0.6 * pairs.length
    ? `In some tests ${lowered(a[0])} In others ${lowered(b[0])}`
    : undefined;
}

function wrongAnswer(cases: Case[], statement: string): Symptom {
  const pairs = cases
    .filter(({ result }) => result.actual.length < WHOLE_OUTPUT)
    .map(
      (each) =>
        [each.result.actual, expectedOf(each.test)[0] ?? ""].map((text) =>
          answerOf(each, text),
        ) as [Answer, Answer],
    );
  const keyword = keywordText(pairs, statement);
  for (const least of pairs.length > 0 ? [1, MOSTLY] : []) {
    const found = DIFFERENCES.find(
      ({ holds }) => pairs.filter((pair) => holds(...pair)).length >= least * pairs.length,
    );
    if (!found) continue;
    if (least === 1)
      return {
        rung: { text: [found.text, ...keyword, ...extentOf(pairs, found.text)].join(" ") },
        advice: found.advice,
      };
    return {
      rung: { text: [`Most often, ${lowered(found.text)}`, ...keyword].join(" ") },
    };
  }
  const isNumeric =
    pairs.length > 0 &&
    pairs.flat().every(({ values }) => values.length === 1 && Number.isFinite(Number(values[0])));
  const told = isNumeric
    ? "The answer is sometimes too large and sometimes too small."
    : mixedText(pairs);
  const text = told ?? "The program finishes, but its answer is wrong.";
  const more = pairs.length > 0 ? [...keyword, ...extentOf(pairs, text)] : [];
  return { rung: told || more.length > 0 ? { text: [text, ...more].join(" ") } : thin(text) };
}

/** Depth 1: how the outputs differ. */
export function symptomOf(evidence: Evidence): Symptom {
  const { sample, target } = evidence;
  const { test, result } = sample[0] as Case;
  const plainly = (text: string): Symptom => ({ rung: { text } });
  const crash = crashOf(evidence);
  if (isSyntaxError(crash)) return plainly("The program does not start: it has a syntax error.");
  if (crash?.name === "SystemExit")
    return plainly("The program exits with a failure instead of finishing.");
  if (crash?.name) {
    return plainly(
      `The program crashes with ${/^[AEIOU]/.test(crash.name) ? "an" : "a"} ${crash.name}.`,
    );
  }
  if (crash) return plainly("The program stops with an error before it finishes its answer.");
  if (result.verdict === "timeout")
    return plainly("The program does not finish: it is too slow, or it never ends.");
  if (result.verdict === "unsupported") {
    return plainly(
      "The program needs something that this judge cannot give: a library, or a deeper stack.",
    );
  }
  if ("check" in test) return { rung: thin("The program runs, but a check of its results fails.") };
  return wrongAnswer(
    target.filter((each) => each.result.verdict.startsWith("wrong")),
    evidence.task.statement,
  );
}
