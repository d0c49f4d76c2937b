import { useEffect, useMemo } from "react";
import { type Spend, totalSpend } from "../../../runs/engine/spend";
import { buildReport, type Report, type ReportOptions } from "../../../runs/report/report";
import type { Summary } from "../../../runs/report/summary";
import { loadRun, type StoredRun } from "../../../runs/store/run-store";
import { StoredLog } from "../../../runs/store/stored-log";
import { useLoad } from "../../kit/Loaded";
import { useIsElsewhere } from "../../parts/use-is-elsewhere";
import { useLaunches } from "./launches";

export interface OpenRun {
  run: StoredRun;
  summaries: Summary[];
  spend: Spend;
  report: Report;
}

/** Building a large report takes seconds, but nobody should wait long for the first result. */
const REPORT_EVERY_MS = { empty: 2000, usual: 15_000 };

/** A run's report, kept fresh while this tab or another plays it. */
export function useRun(id: string, options: ReportOptions) {
  const loading = useLoad(
    async (signal: AbortSignal) => {
      const log = new StoredLog(id);
      const run = await loadRun(id);
      const [summaries, ledger] = await Promise.all([log.summaries(signal), log.knownLedger()]);
      return { run, summaries, ledger, unreadable: log.unreadable, duplicates: log.duplicates };
    },
    [id],
  );
  const { common, from, to, cutoffs } = options;
  const open = useMemo((): OpenRun | undefined => {
    if (!loading.value) return undefined;
    const { run, summaries, ledger } = loading.value;
    const report = buildReport({ ...run, ledger }, summaries, { common, from, to, cutoffs });
    return { run, summaries, report, spend: totalSpend(Object.values(ledger)) };
  }, [loading.value, common, from, to, cutoffs]);
  const isHere = useLaunches((all) => all[id]?.isPlaying ?? false);
  const isElsewhere = useIsElsewhere(`run-${id}`, isHere);

  const { reload } = loading;
  const isPlaying = isHere || isElsewhere;
  const everyMs = REPORT_EVERY_MS[open?.report.sections.length ? "usual" : "empty"];
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => document.hidden || reload(), everyMs);
    return () => {
      clearInterval(timer);
      reload();
    };
  }, [isPlaying, everyMs, reload]);
  return { ...loading, open, isElsewhere };
}
