import { useState } from "react";
import { houseRulesOf, WHAT_A_SUITE_MEASURES } from "../../../../protocol/house-rules";
import { LANGUAGE_NAMES, type Language, languageOf } from "../../../../protocol/language";
import { naturalOrder } from "../../../../protocol/lists";
import { hashOf } from "../../../../protocol/task-hash";
import { seededOrder } from "../../../../runs/engine/plan";
import type { TaskName } from "../../../../runs/experiment/experiment";
import { withDistinctIds } from "../../../../runs/experiment/tasks";
import { listTasks } from "../../../../runs/store/task-store";
import { optionsFor, trackNamed } from "../../../../tracks/table";
import type { TrackOptions } from "../../../../tracks/track";
import { Button } from "../../../kit/Button";
import { Segmented } from "../../../kit/Field";
import { Notice } from "../../../kit/Notice";
import { PagedTable } from "../../../kit/PagedTable";
import { count } from "../../../kit/words";
import NodeRunnerNotice from "../../../parts/NodeRunnerNotice";
import { type Draft, setDraft } from "../../../parts/run-draft";
import { bundled } from "../../../parts/task-sources";

/** Only the user's own tasks come with a hash. */
export interface Offer extends TaskName {
  title: string;
  /** Python, if there is none. */
  language?: Language;
  suite?: "house-rules";
}

export async function offeredTasks(name: string, options: TrackOptions): Promise<Offer[]> {
  const track = trackNamed(name);
  const engine = await track.engine();
  const builtIn = await engine.list(bundled, optionsFor(track, options), "all", "all");
  const own = withDistinctIds(
    engine.adapt((await listTasks()).tasks),
    builtIn.map(({ id }) => id),
  );

  return [
    ...own
      .toSorted((a, b) => naturalOrder(a.id, b.id))
      .map((task) => ({
        id: task.id,
        hash: hashOf(task),
        title: task.title ?? "",
        language: languageOf(task),
        suite: houseRulesOf(task) && ("house-rules" as const),
      })),
    ...builtIn.toSorted((a, b) => Number(!!a.language) - Number(!!b.language)),
  ];
}

export function chosenTasks({ tasks }: Draft, offers: readonly Offer[]): TaskName[] {
  return (
    tasks ??
    offers
      .filter(({ hash, language, suite }) => !hash && !language && !suite)
      .map(({ id }) => ({ id }))
  );
}

const SAMPLE = 10;
/** Tasks whose scores are never pooled. */
const { python, ...otherLanguages } = LANGUAGE_NAMES;
const SETS = { python, "house-rules": "House rules", ...otherLanguages };
type TaskSet = keyof typeof SETS;
const setOf = ({ language, suite }: Offer): TaskSet => suite ?? language ?? "python";

export function TaskChoice({ draft, offers }: { draft: Draft; offers: Offer[] }) {
  const [filter, setFilter] = useState("");
  const [onlyChosen, setOnlyChosen] = useState(false);
  const chosen = chosenTasks(draft, offers);
  const byHash = new Map(offers.map((offer) => [offer.hash, offer]));
  const byId = new Map(offers.map((offer) => [offer.id, offer]));
  const offerOf = ({ id, hash }: TaskName): Offer | undefined => {
    const own = hash ? byHash.get(hash) : undefined;
    return own?.id.startsWith(id.split("~")[0] ?? "") ? own : byId.get(id);
  };
  const ticked = new Set(chosen.map(offerOf));
  const isChosen = (offer: Offer): boolean => ticked.has(offer);
  const choose = (tasks: TaskName[]): void =>
    setDraft({ tasks: tasks.map(({ id, hash }) => ({ id, hash })) });
  const toggle = (offer: Offer): void => {
    const others = chosen.filter((task) => offerOf(task) !== offer);
    choose(isChosen(offer) ? others : [...others, offer]);
  };
  // What was chosen in each of the other sets, for when the user comes back to it.
  const [left] = useState(new Map<TaskSet, TaskName[]>());
  const sourceOf = ({ hash }: Offer): string => (hash ? "Yours" : "Bundled");
  const sets = (Object.keys(SETS) as TaskSet[]).filter((each) =>
    offers.some((offer) => setOf(offer) === each),
  );
  const firstChosen = offers.find(isChosen);
  const [wanted, setWanted] = useState(firstChosen ? setOf(firstChosen) : "python");
  const current = sets.includes(wanted) ? wanted : "python";
  const offersIn = (one: TaskSet): Offer[] => offers.filter((offer) => setOf(offer) === one);
  // A choice made elsewhere comes first. The rows do not move as they are ticked.
  const [arrived] = useState(() => new Set(draft.tasks && [...ticked].map((offer) => offer?.id)));
  const rank = ({ id }: Offer): number => (arrived.has(id) ? 0 : 1);
  const shown = offersIn(current).filter(
    (offer) =>
      `${offer.id} ${offer.title} ${sourceOf(offer)}`
        .toLowerCase()
        .includes(filter.toLowerCase()) &&
      (!onlyChosen || isChosen(offer)),
  );
  const own = offersIn(current).filter(({ hash }) => hash);

  const missing = chosen.filter((task) => !offerOf(task)).map(({ id }) => id);

  return (
    <>
      {missing.length > 0 && (
        <div className="table-tools">
          <Notice tone="warning">
            This browser lacks {count(missing.length, "chosen task")}, such as {missing[0]}. Drop
            the task file on this page, or choose others.
          </Notice>
        </div>
      )}
      {current === "node" && (
        <div className="table-tools">
          <NodeRunnerNotice />
        </div>
      )}
      <div className="row table-tools">
        {sets.length > 1 && (
          <Segmented
            label="Set of tasks"
            value={current}
            options={sets.map((value) => ({ value, label: SETS[value] }))}
            onChange={(next) => {
              left.set(current, chosen);
              setWanted(next);
              if (next === "house-rules" && draft.hinter === "derived")
                setDraft({ hinter: "written" });
              choose(left.get(next) ?? offersIn(next).filter(({ hash }) => !hash));
            }}
          />
        )}
        <input
          type="search"
          aria-label="Filter the tasks"
          placeholder="Filter"
          size={14}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <label className="checkbox">
          <input type="checkbox" checked={onlyChosen} onChange={() => setOnlyChosen(!onlyChosen)} />
          Only the chosen
        </label>
        <div className="row push">
          <span className="muted small">Choose</span>
          <Button onClick={() => choose(shown)}>
            {filter || onlyChosen ? "Those shown" : "All"}
          </Button>
          {own.length > 0 && <Button onClick={() => choose(own)}>Yours</Button>}
          <Button onClick={() => choose(seededOrder(shown, draft.seed).slice(0, SAMPLE))}>
            {SAMPLE} at random
          </Button>
          <Button onClick={() => choose([])}>None</Button>
        </div>
      </div>
      {current === "house-rules" && (
        <p className="table-tools muted small">{WHAT_A_SUITE_MEASURES[current]}</p>
      )}
      {current === "house-rules" && draft.preset === "paper" && (
        <div className="table-tools">
          <Notice
            tone="warning"
            actions={
              <Button onClick={() => setDraft({ preset: "ladder" })}>Use the ladder preset</Button>
            }
          >
            The paper preset gives a scenario three turns, and some rules need depth 5.
          </Notice>
        </div>
      )}
      <PagedTable
        label="Tasks"
        pageSize={6}
        items={shown.toSorted((a, b) => rank(a) - rank(b))}
        keyOf={({ id, hash }) => `${id} ${hash}`}
        columns={[
          {
            label: "Task",
            cell: (offer) => (
              <label className="checkbox">
                <input type="checkbox" checked={isChosen(offer)} onChange={() => toggle(offer)} />
                {offer.id}
              </label>
            ),
          },
          { label: "Title", cell: ({ title }) => title },
          { label: "Source", cell: sourceOf, className: "muted" },
        ]}
      >
        No task matches. Clear the filter, or drop a task file on this page.
      </PagedTable>
    </>
  );
}
