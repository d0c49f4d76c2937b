import type { MetricGuide } from "../../../protocol/metric-guide";
import type { Freshness as Line } from "../../../runs/report/freshness";
import { trackNamed } from "../../../tracks/table";
import { Panel, Table } from "../../kit/Layout";
import { pointAt, rateAxis } from "./axes";
import { CutoffInput } from "./Dates";
import { Figure } from "./Figure";
import { type Axis, LinePlot } from "./LinePlot";
import { PlotPanel } from "./PlotPanel";
import type { ViewProps } from "./view";

const monthNumber = (month: string): number =>
  Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1;
const LABEL_WIDTH = 80;

function monthAxis(lines: Line[], width: number): Axis {
  const all = lines.flatMap(({ months }) => months.map(({ month }) => monthNumber(month)));
  const [first, last] = [Math.min(...all), Math.max(...all)];
  const step = Math.ceil((last - first + 1) / Math.max(2, Math.floor(width / LABEL_WIDTH)));
  const labelled = Array.from(
    { length: Math.floor((last - first) / step) + 1 },
    (_, at) => first + at * step,
  );
  return {
    label: "Month of publication",
    // The outer two only make a margin.
    ticks: [first - step / 2, ...labelled, last + step / 2],
    format: (month) =>
      month < first || month > last
        ? ""
        : `${Math.floor(month / 12)}-${`${(month % 12) + 1}`.padStart(2, "0")}`,
  };
}

/** A report's tab: the headline by month, and on each side of the training cut-off. */
export function Freshness({ section: { board, division, freshness } }: ViewProps) {
  const { headline, metrics } = trackNamed(board.setup.track);
  const guide = metrics[headline] as MetricGuide;
  const lines = freshness.filter(({ arm }) => arm === freshness[0]?.arm);
  const series = lines.map(({ model, months }) => ({
    label: model,
    points: months.flatMap((each) =>
      pointAt(monthNumber(each.month), each).map((point) => ({
        ...point,
        isHollow: each.mayBeSeen,
      })),
    ),
  }));

  return (
    <>
      <PlotPanel
        title="Score by month"
        note="A hollow mark may be contaminated: that month has problems published by the model's training cut-off. Bands are 95% intervals."
        lacks={
          lines.length === 0 && "No scored task has a date. Give tasks a date in their task file."
        }
      >
        {(width) => (
          <LinePlot
            width={width}
            series={series}
            x={monthAxis(lines, width)}
            y={rateAxis(guide.label)}
          />
        )}
      </PlotPanel>
      {lines.length > 0 && (
        <Panel
          title={`${guide.label}, before and after training`}
          flush
          footer={
            <p className="muted small">
              A drop after the cut-off suggests that earlier problems were learnt. It is no proof:
              later ones may be harder, which a drop for every model would show.
            </p>
          }
        >
          <Table
            label="Before and after training"
            stacks
            head={["Candidate", "Training cut-off", "#Up to it †", "#After it"]}
          >
            <tbody>
              {lines.map(({ key, model, seen, unseen }) => (
                <tr key={key}>
                  <th scope="row">{model}</th>
                  <td data-label="Training cut-off">
                    <CutoffInput
                      model={
                        division.entries.find((entry) => entry.key === key)?.candidate.name ?? model
                      }
                    />
                  </td>
                  <td className="number" data-label="Up to it †">
                    <Figure guide={guide} estimate={seen} />
                  </td>
                  <td className="number" data-label="After it">
                    <Figure guide={guide} estimate={unseen} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Panel>
      )}
    </>
  );
}
