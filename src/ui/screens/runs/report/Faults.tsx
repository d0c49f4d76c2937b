import "../../../parts/episode/figures.css";
import "./faults.css";
import { useMemo, useState } from "react";
import { groupBy } from "../../../../protocol/lists";
import { sliceTable } from "../../../../runs/exports/tables";
import {
  type FaultRow,
  faultRows,
  type Meeting,
  type Slice,
  sliceTitle,
} from "../../../../runs/report/faults";
import { columnLabel } from "../../../../runs/report/groups";
import { describeOutcome, type FaultOutcome } from "../../../../tracks/repair/fault-outcomes";
import { Dialog } from "../../../kit/Dialog";
import { asOptions, Checkbox, Segmented, SelectField } from "../../../kit/Field";
import { Panel, Table } from "../../../kit/Layout";
import { PagedTable } from "../../../kit/PagedTable";
import { setQuery } from "../../../kit/router";
import type { ViewProps } from "../../../parts/report/view";
import { episodeHref } from "../../../parts/report/words";

function chipClass({ turn, depth, isKept }: FaultOutcome): string {
  if (!isKept) return "outcome never";
  return `outcome ${depth ? `hinted depth-${depth}` : turn === 0 ? "unaided" : ""}`;
}

/** It opens the turn that fixed the fault, or the last. */
function OutcomeLink({ run, summary, outcome }: Meeting & { run: string }) {
  return (
    <a
      className={chipClass(outcome)}
      href={episodeHref(run, summary.id, outcome.turn ?? undefined)}
    >
      {describeOutcome(outcome)}
    </a>
  );
}

function Cell({ run, title, meetings }: { run: string; title: string; meetings: Meeting[] }) {
  const [isOpen, setOpen] = useState(false);
  const [first, second] = meetings;
  if (!first) return "–";
  if (!second) return <OutcomeLink run={run} {...first} />;
  const alike = [...groupBy(meetings, ({ outcome }) => describeOutcome(outcome))].sort();
  return (
    <>
      <button type="button" className="outcomes" onClick={() => setOpen(true)}>
        {alike.map(([words, all]) => (
          <span key={words} className={chipClass((all[0] as Meeting).outcome)}>
            {words} ×{all.length}
          </span>
        ))}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Table label="Episodes" head={["Task", "#Repeat", "Fixed"]}>
            <tbody>
              {meetings.map((each) => (
                <tr key={each.summary.id}>
                  <td>{each.summary.task.id}</td>
                  <td className="number">{each.summary.repeat + 1}</td>
                  <td>
                    <OutcomeLink run={run} {...each} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Dialog>
      )}
    </>
  );
}

function SliceTable({ slice }: { slice: Slice }) {
  const { head, body } = sliceTable(slice);
  return (
    <Table
      label={sliceTitle(slice)}
      stacks
      head={head.map((text, at) => (at > 0 ? `#${text}` : text))}
    >
      <tbody>
        {body.map(([name, ...cells]) => (
          <tr key={`${name}`}>
            <th scope="row">{name}</th>
            {cells.map(([figure, ...notes], at) => (
              <td key={at} className="number slice" data-label={head[at + 1]}>
                <strong>{figure}</strong>
                <p className="muted small">{notes.join(" · ")}</p>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function FaultTable({ run, section: { division }, query }: ViewProps) {
  const { entries, setup } = division;
  const rows = useMemo(() => faultRows(division), [division]);
  const kinds = [...new Set(rows.flatMap(({ kind }) => kind ?? []))].sort();
  const kind = kinds.find((each) => each === query.get("kind")) ?? "";
  const onlyUnfixed = query.has("unfixed");
  // A control arm leaves most faults unfixed, so the filter goes by the first arm.
  const isUnfixed = ({ cells }: FaultRow): boolean =>
    cells.some(
      (meetings, at) =>
        entries[at]?.arm === entries[0]?.arm && meetings.some(({ outcome }) => !outcome.isKept),
    );
  const noun = setup.suite ? "Rule" : "Fault";
  return (
    <>
      {rows.length > 0 && (
        <div className="row table-tools fault-tools">
          <SelectField
            label="Kind"
            value={kind}
            options={[{ value: "", label: "All" }, ...asOptions(kinds)]}
            onChange={(chosen) => setQuery({ kind: chosen || undefined })}
          />
          <Checkbox
            label={`Only those left unfixed in ${entries[0]?.arm}`}
            checked={onlyUnfixed}
            onChange={(isOn) => setQuery({ unfixed: isOn ? 1 : undefined })}
          />
          <span className="muted small push">
            “Turn 3”: fixed then, with no hint aimed at it. A cell opens its episodes.
          </span>
        </div>
      )}
      <PagedTable
        key={kind + onlyUnfixed}
        stacks
        label={`${noun}s`}
        items={rows.filter(
          (row) => (!kind || row.kind === kind) && (!onlyUnfixed || isUnfixed(row)),
        )}
        keyOf={({ owner, id }) => `${owner} ${id}`}
        columns={[
          {
            label: noun,
            className: "unbroken",
            cell: ({ owner, id }) => (
              <>
                <span className="muted">{owner}</span> {id}
              </>
            ),
          },
          { label: "Kind", className: "muted unbroken", cell: (row) => row.kind },
          ...entries.map((entry, at) => ({
            label: columnLabel(entry, entries),
            isLabelled: true,
            cell: ({ owner, id, cells }: FaultRow) => (
              <Cell run={run} title={`${owner} ${id}`} meetings={cells[at] ?? []} />
            ),
          })),
        ]}
      >
        {rows.length > 0
          ? "There are none that match."
          : "No scored episode records a known fault. Bundled tasks have them; if this run is older than this table, Judge again adds them."}
      </PagedTable>
    </>
  );
}

export function Faults(props: ViewProps) {
  const { slices, division } = props.section;
  const slice = slices.find(({ by }) => by === props.query.get("by"));
  const each = division.setup.suite ? "Rule by rule" : "Fault by fault";
  const options = [
    { value: "", label: each },
    ...slices.map(({ by }) => ({ value: by, label: `By ${by}` })),
  ];
  return (
    <Panel
      flush
      title={slice ? `${sliceTitle(slice)}, with 95% intervals` : "When each was fixed"}
      aside={
        slices.length > 0 && (
          <Segmented
            label="Breakdown"
            value={slice?.by ?? ""}
            options={options}
            onChange={(by) => setQuery({ by: by || undefined })}
          />
        )
      }
    >
      {slice ? <SliceTable slice={slice} /> : <FaultTable {...props} />}
    </Panel>
  );
}
