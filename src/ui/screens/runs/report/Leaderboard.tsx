import { type ReactNode, useState } from "react";
import { groupBy } from "../../../../protocol/lists";
import { hasFloors, rowCounts, shownGuides } from "../../../../runs/exports/tables";
import { extraGuides, FLOOR_MEANING } from "../../../../runs/report/guides";
import {
  type Board,
  dateNotes,
  hasTooManyUnscored,
  mayBeRanked,
  type Row,
} from "../../../../runs/report/leaderboard";
import { trackNamed } from "../../../../tracks/table";
import { Segmented } from "../../../kit/Field";
import { Panel, Table } from "../../../kit/Layout";
import { Badge } from "../../../kit/Notice";
import { Figure } from "../../../parts/report/Figure";
import { SeenBadge } from "../../../parts/report/SeenBadge";

function Candidate({ row }: { row: Row }) {
  const counts = rowCounts(row).filter(([, text]) => text !== "–");
  return (
    <th scope="row">
      <div className="row">
        {row.rank && <span className="rank">{row.rank}</span>}
        <span className="candidate-name">{row.model}</span>
        {row.kind === "agent" && <Badge title="Agents are ranked apart from models.">agent</Badge>}
        {!mayBeRanked(row) ? (
          <Badge title="It is never ranked among models.">not ranked</Badge>
        ) : (
          hasTooManyUnscored(row) && (
            <Badge tone="warning" title="Too many of its episodes are unscored.">
              not ranked
            </Badge>
          )
        )}
        {Boolean(row.cutOff || row.droppedHistory) && (
          <Badge tone="warning" title="Its token limit or its context may have lowered its scores.">
            hit limits
          </Badge>
        )}
        <SeenBadge row={row} />
      </div>
      <p className="estimate-note">
        {counts
          .map(([label, text]) => `${text}\u00a0${label.toLowerCase().replace(" ", "\u00a0")}`)
          .join(", ")}
      </p>
    </th>
  );
}

export function Leaderboard({ board, actions }: { board: Board; actions?: ReactNode }) {
  const { setup, rows } = board;
  const [part, setPart] = useState<"own" | "extra">("own");
  const { metrics, headline, hinted } = trackNamed(setup.track);
  const guides = shownGuides(
    rows,
    part === "own" ? metrics : extraGuides(setup.track, setup.suite),
  );
  const classOf = (name: string): string => `number ${name === headline ? "headline" : ""}`;
  const arms = [...groupBy(rows, ({ arm }) => arm)];
  return (
    <Panel
      title="Leaderboard"
      className="leaderboard"
      flush
      aside={
        <>
          <Segmented
            label="Columns"
            value={part}
            options={[
              { value: "own", label: "Metrics" },
              { value: "extra", label: hinted ? "Edits and cost" : "Cost" },
            ]}
            onChange={setPart}
          />
          {actions}
        </>
      }
      footer={
        <dl className="meanings">
          {dateNotes(board).length > 0 && (
            <div>
              <dt>Dates</dt>
              <dd>{dateNotes(board).join(" ")}</dd>
            </div>
          )}
          <div>
            <dt>Under each figure</dt>
            <dd>
              Its 95% interval, over whole problems, and its n. Where two overlap, see Compare.
            </dd>
          </div>
          {hasFloors(board) && (
            <div>
              <dt>Floor</dt>
              <dd>{FLOOR_MEANING}</dd>
            </div>
          )}
          {guides.map(([name, { label, meaning, caution }]) => (
            <div key={name}>
              <dt>{label}</dt>
              <dd>
                {meaning} {caution}
              </dd>
            </div>
          ))}
        </dl>
      }
    >
      <Table label="Leaderboard" stacks>
        <thead>
          <tr>
            <th>Candidate</th>
            {guides.map(([name, { label, meaning }]) => (
              <th key={name} className={classOf(name)} title={meaning}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        {arms.map(([arm, inArm]) => (
          <tbody key={arm}>
            {(arms.length > 1 || arm !== "progressive") && (
              <tr className="arm-row">
                <th scope="rowgroup" colSpan={guides.length + 1}>
                  {arm}
                </th>
              </tr>
            )}
            {inArm.map((row) => (
              <tr key={row.key}>
                <Candidate row={row} />
                {guides.map(([name, guide]) => (
                  <td key={name} className={classOf(name)} data-label={guide.label}>
                    <Figure guide={guide} estimate={row.estimates[name]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </Table>
    </Panel>
  );
}
