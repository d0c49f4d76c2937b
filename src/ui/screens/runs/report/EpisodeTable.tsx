import { formatPercent } from "../../../../protocol/metric-guide";
import { formatValue } from "../../../../runs/report/guides";
import { isScoredSummary, isSolved, type Summary } from "../../../../runs/report/summary";
import { Badge } from "../../../kit/Notice";
import { standingWords, turnsSpent } from "../../../parts/episode/words";
import type { ViewProps } from "../../../parts/report/view";
import { type Audit, AuditTable } from "./AuditTable";

function Outcome({ summary }: { summary: Summary }) {
  const { status, outcome, setup, interruption } = summary;
  const { label, tone } = standingWords(setup.track, status, outcome);
  return (
    <>
      <Badge tone={tone}>{status === "interrupted" ? "Unscored" : label}</Badge>
      {interruption && <p className="muted small">{interruption.message}</p>}
    </>
  );
}

function passRates({ passed, task }: Summary): string {
  const ends = passed.filter((_, turn) => turn === 0 || turn === passed.length - 1);
  return ends.map((count) => formatPercent(count / task.testCount)).join("\u00a0→\u00a0") || "–";
}

const EPISODES: Audit<Summary> = {
  title: "Episodes",
  note: "Open one to see every turn",
  itemsOf: (summary) => [summary],
  textOf: ({ interruption }) => interruption?.message ?? "",
  kinds: {
    "Every test passes": isSolved,
    "Some test fails": (summary) => isScoredSummary(summary) && !isSolved(summary),
    Unscored: (summary) => !isScoredSummary(summary),
    Overfit: ({ scores }) => scores.overfit,
    "A reply with no code": ({ noCode }) => noCode,
    "A reply cut off": ({ cutOff }) => cutOff,
    "History dropped": ({ droppedHistory }) => droppedHistory,
  },
  columns: [
    { label: "Outcome", cell: ({ summary }) => <Outcome summary={summary} /> },
    {
      label: "Turns",
      className: "number",
      cell: ({ item }) => turnsSpent(item.setup.track, item.passed.length),
    },
    { label: "Pass rate", className: "number", cell: ({ item }) => passRates(item) },
    {
      label: "Tokens",
      className: "number",
      cell: ({ item }) => formatValue({ unit: "count" }, item.scores.tokens),
    },
    {
      label: "Cost",
      className: "number",
      cell: ({ item }) => formatValue({ unit: "usd" }, item.scores.cost),
    },
  ],
};

export const EpisodeTable = (props: ViewProps) => <AuditTable {...props} audit={EPISODES} />;
