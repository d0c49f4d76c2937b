import { sum } from "../../protocol/lists";
import { type Answer, excess } from "./differences";

type Pair = [actual: Answer, expected: Answer];

const SMALL = ["two", "three", "four", "five"];

const wrongPlaces = ([{ values: ours }, { values: theirs }]: Pair): number[] =>
  theirs.flatMap((value, at) => (value === ours[at] ? [] : at));

/** Of answers that are as long as they should be. */
function howMuch(pairs: Pair[]): string | undefined {
  const numbers = pairs.flatMap((pair) =>
    wrongPlaces(pair).map(
      (at) => pair.map(({ values }) => values[at] as string) as [string, string],
    ),
  );
  const gaps = numbers.map(([ours, theirs]) => Math.abs(excess(ours, theirs)));
  const ratios = numbers.map(([ours, theirs]) => Number(ours) / Number(theirs));
  const [gap = Number.NaN] = gaps;
  if (gaps.some(Number.isNaN) || gaps.length === 0 || gaps.includes(0)) return undefined;
  if (gaps.every((each) => each === gap)) {
    const amount = gap === 1 ? "one" : SMALL[gap - 2];
    if (amount) return `The difference is exactly ${amount}.`;
    if (gaps.length > 2) return "The difference is the same each time.";
  }
  if (numbers.every(([ours]) => ours === "0")) return "What is wrong comes out as zero.";
  if (ratios.every((ratio) => ratio === 2)) return "What is wrong is twice the right value.";
  if (ratios.every((ratio) => ratio === 0.5)) return "What is wrong is half the right value.";
  if (gaps.every((each) => each <= 3)) return "The difference is three at most.";
  if (ratios.every((ratio) => Math.abs(ratio - 1) < 0.1))
    return "The difference is under a tenth of the right value.";
  return ratios.every((ratio) => ratio > 10 || Math.abs(ratio) < 0.1)
    ? "The error is a factor of more than ten."
    : undefined;
}

function whichValues(pairs: Pair[]): string | undefined {
  const holdsAll = (whole: Answer, part: Answer): boolean =>
    part.values.every((value) => whole.values.includes(value));
  const isAll = (holds: (...pair: Pair) => boolean): boolean =>
    pairs.every((pair) => holds(...pair));
  if (isAll((a, b) => a.values.length > b.values.length && holdsAll(a, b) && holdsAll(b, a)))
    return "The surplus ones repeat values that it already has.";
  if (isAll((a, b) => a.values.length > 0 && a.values.length < b.values.length && holdsAll(b, a)))
    return "Those that it has do belong in it.";
  return undefined;
}

function where(pairs: Pair[]): string | undefined {
  if (pairs.some(([, { values }]) => values.length < 3)) return undefined;
  const places = pairs.map(wrongPlaces);
  const shares = pairs.map(
    ([, { values }], at) => (places[at]?.[0] ?? values.length) / values.length,
  );
  const isAsLong = pairs.every(([a, b]) => a.values.length === b.values.length);
  if (isAsLong && places.every(({ length }) => length === 1))
    return "A single value is wrong, and the rest are right.";
  if (shares.every((share) => share === 0)) return "It goes wrong from the very first value.";
  if (shares.every((share) => share >= 0.5)) return "The first half of it is right.";
  return shares.every((share) => share > 0)
    ? "The answer starts right, and goes wrong further on."
    : undefined;
}

/** How many of the values are wrong, where nothing finer can be said of them. */
function howMany(pairs: Pair[]): string | undefined {
  const wrong = sum(pairs.map((pair) => wrongPlaces(pair).length));
  const share = wrong / sum(pairs.map(([, { values }]) => values.length));
  const amount =
    share > 0.9 ? "nearly all" : share > 0.6 ? "most" : share > 0.4 ? "about half" : "a minority";
  const signs = new Set(
    pairs.flatMap(([ours, theirs]) =>
      wrongPlaces([ours, theirs]).map((at) =>
        Math.sign(excess(ours.values[at] ?? "", theirs.values[at] ?? "")),
      ),
    ),
  );
  if (signs.has(0)) return "Some of them are the right number, written in the wrong form.";
  const ways = signs.has(1) && signs.has(-1) ? ", and they are off in both directions" : "";
  return `That goes for ${amount} of them${ways}.`;
}

/** How far off the answers are, and where, as far as `said` does not tell that already. */
export function extentOf(pairs: Pair[], said: string): string[] {
  if (/\b(None|nothing|empty|right (content|values, but))\b/.test(said)) return [];
  const isAsLong = pairs.every(([a, b]) => a.values.length === b.values.length);
  const isSized = /\b(one|sign|close|order)\b/.test(said);
  const isBare = said.includes("some of its values");
  const amount = isAsLong
    ? !isSized && (howMuch(pairs) ?? (isBare && howMany(pairs)))
    : whichValues(pairs);
  const place = !/\b(Only|starts)\b/.test(said) && where(pairs);
  return [amount, place].filter((sentence) => typeof sentence === "string");
}
