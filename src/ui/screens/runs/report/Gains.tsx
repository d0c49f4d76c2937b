import { groupBy } from "../../../../protocol/lists";
import type { MetricGuide } from "../../../../protocol/metric-guide";
import { RATE } from "../../../../runs/exports/tables";
import { describeDifference, isClear } from "../../../../runs/report/compare";
import { CONTROLS, type Gain } from "../../../../runs/report/gains";
import { formatDifference } from "../../../../runs/report/guides";
import type { Estimate } from "../../../../runs/report/statistics";
import { Panel, Table } from "../../../kit/Layout";
import { Badge } from "../../../kit/Notice";

export function Difference({
  guide,
  estimate,
}: {
  guide: Pick<MetricGuide, "unit">;
  estimate: Estimate;
}) {
  const { value, interval, n } = estimate;
  if (value === null) return <span className="muted">Nothing to pair</span>;
  const bounds = interval?.map((bound) => formatDifference(guide, bound)).join(" to ");
  return (
    <div>
      <div className="row">
        <span className="difference">
          {formatDifference(guide, value)}
          {guide.unit === "rate" && <span className="muted small"> points</span>}
        </span>
        {interval &&
          (isClear(estimate) ? (
            <Badge tone="accent">beyond chance</Badge>
          ) : (
            <Badge>within chance</Badge>
          ))}
      </div>
      <span className="estimate-note">
        {bounds ?? "No interval"}, n = {n}
      </span>
    </div>
  );
}

const headingOf = (over: string): string => `Over ${over}: net of ${CONTROLS[over]}`;

export function Gains({ gains }: { gains: readonly Gain[] }) {
  if (gains.length === 0) return null;
  const controls = [...new Set(gains.map(({ over }) => over))];
  return (
    <Panel
      title="What progressive hints gain"
      flush
      aside={<span className="muted small">In final fix rate, task by task, at equal turns</span>}
    >
      <Table label="Gains" stacks head={["Candidate", ...controls.map(headingOf)]}>
        <tbody>
          {[...groupBy(gains, ({ model }) => model)].map(([model, own]) => (
            <tr key={model}>
              <th scope="row">{model}</th>
              {controls.map((over) => {
                const gain = own.find((each) => each.over === over);
                return (
                  <td key={over} className="gain" data-label={gain && headingOf(over)}>
                    {gain && <Difference guide={RATE} estimate={gain.atEqualTurns} />}
                    {gain && gain.atEqualTokens.n > 0 && (
                      <span className="estimate-note">
                        At equal tokens: {describeDifference(RATE, gain.atEqualTokens)}
                      </span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
