import { formatPercent } from "../../../../protocol/metric-guide";
import type { SlideOf } from "../../../../runs/deck/deck";
import { isClear } from "../../../../runs/report/compare";
import { formatDifference } from "../../../../runs/report/guides";
import type { Estimate } from "../../../../runs/report/statistics";
import { Fitted } from "../Fitted";

const points = (value: number): string => formatDifference({ unit: "rate" }, value);

/** A bar from 0 to 1 or, for a gain, a dot on an axis from `least` to 1. A whisker is the interval. */
function Mark({
  estimate: { value, interval },
  least = 0,
}: {
  estimate: Estimate;
  least?: number;
}) {
  const isGain = least < 0;
  const at = (each: number): string => `${(100 * (each - least)) / (1 - least)}%`;
  return (
    <svg className="gain-mark" aria-hidden>
      {isGain ? (
        <>
          <line className="gain-axis" x2="100%" y1="50%" y2="50%" />
          <line className="gain-zero" x1={at(0)} x2={at(0)} y1="10%" y2="76%" />
          <text x={at(0)} y="76%" dy="1em">
            0
          </text>
        </>
      ) : (
        <>
          <rect className="gain-track" width="100%" y="15%" height="70%" />
          <rect className="gain-bar" width={at(value ?? 0)} y="15%" height="70%" />
        </>
      )}
      {interval && (
        <g className="gain-whisker">
          <line x1={at(interval[0])} x2={at(interval[1])} y1="50%" y2="50%" />
          {interval.map((bound, side) => (
            <line key={side} x1={at(bound)} x2={at(bound)} y1="34%" y2="66%" />
          ))}
        </g>
      )}
      {isGain && value !== null && (
        <circle className="gain-dot" cx={at(value)} cy="50%" r="0.36em" />
      )}
    </svg>
  );
}

function Gain({ gain, least }: { gain: Estimate; least: number }) {
  if (gain.value === null) return <span className="muted">Nothing to pair</span>;
  const verdict = gain.interval && `, ${isClear(gain) ? "beyond" : "within"} chance`;
  return (
    <div className={`gain-cell is-gain ${isClear(gain) ? "is-clear" : ""}`}>
      <Mark estimate={gain} least={least} />
      <p>
        <strong className="number">{points(gain.value)}</strong>
        <span>
          {gain.interval?.map(points).join(" to ") ?? "No interval"}
          {verdict}
        </span>
      </p>
    </div>
  );
}

export function GainSlide({ measure, difference, rows, note }: SlideOf<"gain">) {
  const least = Math.min(-0.1, ...rows.map(({ gain }) => gain?.interval?.[0] ?? gain?.value ?? 0));
  return (
    <div className="slide whole">
      <section className="stage-card" aria-label={measure}>
        <Fitted className="gain-slide" least={0.65} tightBelow={0.84}>
          <table>
            <thead>
              <tr>
                <th>Feedback</th>
                <th>{measure}</th>
                <th>{difference}, in points</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ label, about, rate, unscored, gain }, at) => (
                <tr key={at}>
                  <th scope="row">
                    {label}
                    <span>{about}</span>
                  </th>
                  <td>
                    <div className="gain-cell">
                      <Mark estimate={rate} />
                      <p>
                        <strong className="number">
                          {rate.value === null ? "–" : formatPercent(rate.value)}
                        </strong>
                        <span>
                          n = {rate.n}
                          {unscored > 0 && `, ${unscored} unscored`}
                        </span>
                      </p>
                    </div>
                  </td>
                  <td>{gain && <Gain gain={gain} least={least} />}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Fitted>
        <p className="figure-note">{note}</p>
      </section>
    </div>
  );
}
