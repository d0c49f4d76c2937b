// A contest's problem package, as Kattis and DOMjudge keep it, or any folder that is laid out alike.
import { fenced } from "../../../models/prompts";
import type { Comparison } from "../../../protocol/task";
import type { Folder } from "../../read/folder";
import { BadRow, isRecord, type Row, SOURCE_FILE, textOf } from "../../read/row";
import { naming, UnreadableFile } from "../../text";
import { AS_GIVEN, inputTest, type Layout, tidyProgram } from "../draft";
import { Unfit } from "../report";
import { promisedComparison } from "../statement-rules";
import { texAsMarkdown } from "./tex";

const SUBMISSION =
  /^(|.*?\/)(?:submissions\/)?(accepted|wrong_answer|time_limit_exceeded|run_time_error|rejected)\/(.+)$/;
const STATEMENTS = [
  /^((problem_)?statement\/)?(problem|statement)(\.en)?\.(md|txt|tex)$/i,
  /^(problem_)?statement\/problem\.\w+\.(md|tex)$/i,
  /^readme(\.md|\.txt)?$/i,
];
const MOST_REFERENCES = 3;

const isPython = (name: string): boolean => /^[^/]+\.py3?$/.test(name);
const isPython2 = (source: string): boolean => /^#!.*python2/.test(source);

function submissionsIn(paths: readonly string[]) {
  return paths.flatMap((path) => {
    const [, root = "", verdict = "", name = ""] = SUBMISSION.exec(path) ?? [];
    return name && !name.startsWith(".") ? { path, root, verdict, name } : [];
  });
}

function pairsIn(paths: readonly string[]): [input: string, answer: string][] {
  const all = new Set(paths);
  return paths.flatMap((path) => {
    const answers = path.endsWith(".in") ? ["ans", "out"] : [];
    const answer = answers.map((end) => path.slice(0, -2) + end).find((each) => all.has(each));
    return answer ? [[path, answer]] : [];
  });
}

async function settingsOf(folder: Folder, path: string): Promise<Record<string, unknown>> {
  if (!folder.has(path)) return {};
  const [{ parse }, text] = await Promise.all([import("yaml"), folder.text(path)]);
  return naming(folder.placeOf(path), () => {
    try {
      const settings: unknown = parse(text);
      return isRecord(settings) ? settings : {};
    } catch (error) {
      throw new UnreadableFile(`${(error as Error).message.split(":\n")[0]}.`);
    }
  });
}

/** What every submission of the problem at `root` shares. */
async function problemAt(folder: Folder, root: string) {
  const inside = folder.paths.filter((path) => path.startsWith(root));
  const settings = await settingsOf(folder, `${root}problem.yaml`);
  const tests = [];
  const samples = [];
  for (const [path, answer] of pairsIn(inside)) {
    const test = { input: await folder.text(path), output: await folder.text(answer) };
    tests.push(test);
    if (/(^|\/)sample/.test(path.slice(root.length)))
      samples.push(`Input:\n\n${fenced(test.input)}\n\nOutput:\n\n${fenced(test.output)}`);
  }
  const source = STATEMENTS.flatMap((name) =>
    inside.filter((path) => name.test(path.slice(root.length))),
  )[0];
  const written = source === undefined ? "" : await folder.text(source);
  const { title, text } = source?.endsWith(".tex")
    ? texAsMarkdown(written)
    : { title: undefined, text: written.trim() };
  const name = isRecord(settings.name) ? settings.name.en : settings.name;
  const hasValidator = inside.some((path) => /^output_validators?\//.test(path.slice(root.length)));
  return {
    title: typeof name === "string" ? name : title,
    statement:
      text && [text, ...(samples.length > 0 ? ["## Examples", ...samples] : [])].join("\n\n"),
    tests,
    // Without the format's settings file, its defaults are not assumed.
    flags: folder.has(`${root}problem.yaml`) ? `default ${settings.validator_flags ?? ""}` : "",
    validation: `${settings.type ?? ""} ${settings.validation ?? (hasValidator ? "custom" : "")}`,
  };
}

/** The format's own validator ignores letter case and spacing, unless a flag says otherwise. */
function comparisonOf(row: Row): Comparison | undefined {
  const flags = row.optional("flags");
  if (!flags) return promisedComparison(row.text("statement"));
  const tolerance = Number(/float_\w*tolerance\s+(\S+)/.exec(flags)?.[1]);
  return {
    ...(flags.includes("space_change_sensitive") && { mode: "exact" }),
    ...(!flags.includes("case_sensitive") && { ignoreCase: true }),
    ...(tolerance > 0 && { tolerance }),
  };
}

export const contestPackage: Layout = {
  name: "Contest package",
  defaults: AS_GIVEN,
  fits: (paths) => pairsIn(paths).length > 0,

  async *rows(folder) {
    const submissions = submissionsIn(folder.paths);
    if (submissions.length === 0) {
      throw new UnreadableFile(
        "it holds tests, but no programs. Put them in submissions/accepted and submissions/wrong_answer.",
      );
    }
    for (const root of new Set(submissions.map((each) => each.root))) {
      const own = submissions.filter((each) => each.root === root);
      const references: string[] = [];
      for (const { path, verdict, name } of own) {
        const isWanted = verdict === "accepted" && references.length < MOST_REFERENCES;
        const source = isWanted && isPython(name) ? await folder.text(path) : "";
        if (source && !isPython2(source)) references.push(source);
      }
      const problem =
        `${folder.name.replace(/\.zip$/i, "")}/${root}`
          .split("/")
          .findLast((part) => /\w/.test(part)) ?? "problem";
      const shared = { problem, references, ...(await problemAt(folder, root)) };
      const wrong = own.filter(({ verdict }) => verdict !== "accepted");
      // With nothing to repair, the problem is still a task for the tracks that need no program.
      if (wrong.length === 0) yield { [SOURCE_FILE]: folder.placeOf(root), id: problem, ...shared };
      for (const { path, verdict, name } of wrong) {
        folder.account(path);
        const id = `${problem}/${verdict}/${name.replace(/\.py$/, "")}`;
        const program = isPython(name) ? await folder.text(path) : undefined;
        const about = { [SOURCE_FILE]: folder.placeOf(path), id, submission: name };
        yield program === undefined ? about : { ...about, program, ...shared };
      }
    }
  },

  recognises: (row) => row.has(SOURCE_FILE) && (row.has("submission") || row.has("validation")),
  converter: ({ keepSeveralAnswers }) => ({
    convert(row) {
      const program = row.optional("program");
      if (!row.has("validation") || isPython2(program ?? ""))
        throw new Unfit("other-language", "it is not one file of Python 3");
      const validation = row.optional("validation") ?? "";
      if (/interactive|multi-pass/.test(validation))
        throw new Unfit("unsupported", "the problem is interactive");
      if (validation.includes("custom") && !keepSeveralAnswers)
        throw new Unfit("several-answers", "its answers are checked by a validator of its own");
      const statement = row.optional("statement");
      if (!statement) throw new BadRow("the problem has no statement as text. Add a problem.md");
      const [reference, ...spareReferences] = row
        .list("references")
        .map((source) => tidyProgram(textOf(source, "an accepted submission")));
      const task = {
        id: row.text("id"),
        title: row.optional("title"),
        statement,
        program: row.has("program") ? tidyProgram(program ?? "") : undefined,
        reference,
        tests: row.list("tests").map(inputTest),
        compare: comparisonOf(row),
        meta: { problem: row.text("problem") },
      };
      return { task, spareReferences };
    },
  }),
};
