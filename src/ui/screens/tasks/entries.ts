import { type CatalogueEntry, levelOf } from "../../../library/bundled/catalogue";
import { sourceLabel, type TaskSummary, YOURS } from "../../../library/summary";
import { LANGUAGE_NAMES, LANGUAGES } from "../../../protocol/language";
import { naturalOrder } from "../../../protocol/lists";
import type { UnreadableRecord } from "../../../runs/store/database";
import { listTaskSummaries } from "../../../runs/store/task-store";
import { messageOf } from "../../kit/problem";
import { bundled } from "../../parts/task-sources";

const BUNDLED = "Bundled";
export const FACETS = ["language", "topic", "difficulty", "source"] as const;
export type Facet = (typeof FACETS)[number];

/** A row of the list: a bundled problem with its tasks, or one task of the user's own. */
export interface Entry extends Partial<Record<Facet, string>> {
  key: string;
  title: string;
  gist: string;
  /** Bundled tasks need no hash to be found. */
  tasks: { id: string; hash?: string }[];
  problem?: CatalogueEntry;
  own?: TaskSummary;
}

export interface Library {
  entries: Entry[];
  unreadable: UnreadableRecord[];
  /** One half of the library failing to load does not hide the other. */
  problems: string[];
}

/** "dynamic-programming" is shown as "Dynamic programming". */
const label = (text?: string): string | undefined =>
  text && text.charAt(0).toUpperCase() + text.slice(1).replace("-", " ");

const easiestFirst = (a: CatalogueEntry, b: CatalogueEntry): number =>
  LANGUAGES.indexOf(a.language ?? "python") - LANGUAGES.indexOf(b.language ?? "python") ||
  levelOf(a) - levelOf(b) ||
  a.title.localeCompare(b.title);

function bundledEntry(problem: CatalogueEntry): Entry {
  const { slug, title, gist, topic, difficulty, tasks, suite, language = "python" } = problem;
  const facets = {
    language: LANGUAGE_NAMES[language],
    topic: label(topic),
    difficulty: label(difficulty),
    source: suite ? "House rules" : BUNDLED,
  };
  return { key: slug, title, gist, ...facets, tasks: tasks.map(({ id }) => ({ id })), problem };
}

function ownEntry(own: TaskSummary): Entry {
  const { id, hash, title, gist, topic, difficulty, source, language = "python" } = own;

  const facets = {
    language: LANGUAGE_NAMES[language],
    topic: label(topic),
    difficulty: label(difficulty),
    source: sourceLabel(source),
  };
  return { key: hash, title: title || id, gist, ...facets, tasks: [{ id, hash }], own };
}

export async function loadLibrary(): Promise<Library> {
  const problems: string[] = [];
  const note = (error: unknown): undefined => void problems.push(messageOf(error));
  const [catalogue = [], stored] = await Promise.all([
    bundled.problems("all", "all").catch(note),
    listTaskSummaries().catch(note),
  ]);
  const own = (stored?.summaries ?? []).sort(
    (a, b) => naturalOrder(a.source ?? "", b.source ?? "") || naturalOrder(a.id, b.id),
  );
  return {
    entries: [...own.map(ownEntry), ...catalogue.toSorted(easiestFirst).map(bundledEntry)],
    unreadable: stored?.unreadable ?? [],
    problems,
  };
}

export function matching(entries: Entry[], query: URLSearchParams): Entry[] {
  const words = (query.get("q") ?? "").toLowerCase().split(/\s+/);
  return entries.filter((entry) => {
    const { title, gist, language, topic, difficulty, source, tasks } = entry;
    const text = [title, gist, language, topic, difficulty, source, ...tasks.map(({ id }) => id)]
      .join(" ")
      .toLowerCase();
    const fits = (facet: Facet): boolean =>
      [null, "", entry[facet], entry.own && YOURS].includes(query.get(facet));
    return FACETS.every(fits) && words.every((word) => text.includes(word));
  });
}
