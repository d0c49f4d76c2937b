import { formatMetric, LEADING_METRICS, METRIC_GUIDE } from "../../../protocol/metric-guide";
import { episodeMetrics } from "../../../protocol/metrics";
import type { Trajectory } from "../../../protocol/trajectory";
import { Scrolling } from "../../kit/Layout";
import { useWidth } from "../../kit/use-size";
import { RepairMap } from "../../parts/episode/RepairMap";
import { endingOf } from "../../parts/episode/words";

/** A map of more rows than this takes the slide's whole height, with the metrics beside it. */
const MOST_ROWS_ABOVE = 7;

/** The map is drawn at this width and scaled up; one of many turns is scaled less. */
const drawnWidth = (turns: number): number =>
  turns > MOST_ROWS_ABOVE ? 690 : Math.max(720, 170 + turns * 100);

export function SummarySlide({ episode }: { episode: Trajectory }) {
  const [box, room] = useWidth();
  const metrics = episodeMetrics(episode);
  return (
    <div className={`slide summary ${episode.turns.length > MOST_ROWS_ABOVE ? "tall" : ""}`}>
      <section className="stage-card" aria-label="The whole episode">
        <h2>{endingOf(episode) ?? "The episode so far."}</h2>
        <Scrolling className="stage-scrolls summary-map">
          <div ref={box}>
            {room > 0 && (
              <RepairMap
                episode={episode}
                width={room < 520 ? room : drawnWidth(episode.turns.length)}
              />
            )}
          </div>
        </Scrolling>
      </section>
      <dl className="summary-metrics">
        {LEADING_METRICS.filter((name) => metrics[name] !== null).map((name) => (
          <div key={name} className="stage-card">
            <dt>{METRIC_GUIDE[name].label}</dt>
            <dd className="summary-value number">{formatMetric(name, metrics[name])}</dd>
            <dd className="muted">{METRIC_GUIDE[name].meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
