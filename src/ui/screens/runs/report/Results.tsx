import { Link } from "lucide-react";
import type { MetricGuide } from "../../../../protocol/metric-guide";
import { formatValue, guidesOf } from "../../../../runs/report/guides";
import type { Stability } from "../../../../runs/report/repeats";
import { trackNamed } from "../../../../tracks/table";
import { DialogButton } from "../../../kit/Dialog";
import { Panel, Table } from "../../../kit/Layout";
import { HeatMaps } from "../../../parts/report/HeatMaps";
import type { ViewProps } from "../../../parts/report/view";
import { Gains } from "./Gains";
import { Leaderboard } from "./Leaderboard";
import { ShareBoard } from "./ShareBoard";

function Repeats({ stability, guide }: { stability: Stability[]; guide: MetricGuide }) {
  return (
    <Panel
      title={`${guide.label}, repeat by repeat`}
      flush
      aside={
        <span className="muted small">Tau is 1 if the order of the candidates never changes</span>
      }
    >
      <Table
        label="Repeats"
        stacks
        head={["Candidate", "Arm", "Each repeat", "#Standard deviation", "#Kendall's tau"]}
      >
        <tbody>
          {stability.flatMap(({ arm, models, tau }) =>
            models.map(({ model, byRepeat, deviation }, at) => (
              <tr key={arm + model}>
                <th scope="row">{model}</th>
                <td>{arm}</td>
                <td data-label="Each repeat">
                  {byRepeat.map((value) => formatValue(guide, value)).join(", ")}
                </td>
                <td className="number" data-label="Standard deviation">
                  {formatValue(guide, deviation).replace("%", " points")}
                </td>
                {at === 0 && (
                  <td className="number" rowSpan={models.length} data-label="Kendall's tau">
                    {tau?.toFixed(2) ?? "–"}
                  </td>
                )}
              </tr>
            )),
          )}
        </tbody>
      </Table>
    </Panel>
  );
}

export function Results({ name, section }: ViewProps) {
  const { board, gains, stability } = section;
  const { track } = board.setup;
  const guide = guidesOf(track)[trackNamed(track).headline] as MetricGuide;
  const share = (
    <DialogButton icon={Link} label="Share" title="Share the leaderboard">
      <ShareBoard name={name} section={section} />
    </DialogButton>
  );
  return (
    <>
      <Gains gains={gains} />
      <Leaderboard board={board} actions={share} />
      <HeatMaps breakdowns={section.breakdowns} guide={guide} />
      {stability.length > 0 && <Repeats stability={stability} guide={guide} />}
    </>
  );
}
