import type { Trajectory } from "../../../../protocol/trajectory";
import type { SlideOf } from "../../../../runs/deck/deck";
import { editsOf } from "../../../../tracks/repair/edits";
import { count } from "../../../kit/words";
import { endingOf } from "../../../parts/episode/words";
import { within } from "../../../parts/race/beats";
import { LaneScore, LaneTurn } from "../../../parts/race/Lane";
import { Fitted } from "../Fitted";

const CODE_ROWS = 7;
/** A larger change would leave no room for the words. */
const MOST_CHANGED = 14;

function Reply({ episode, turn }: { episode: Trajectory; turn: number }) {
  const turns = episode.turns.slice(Math.max(0, turn - 1), turn + 1);
  const size = editsOf({ ...episode, turns }).at(-1)?.size ?? 0;
  // Then the step before has shown the shallower hints that this one carries.
  const isContinued = episode.turns[turn]?.hint?.rule === episode.turns[turn - 1]?.hint?.rule;
  return (
    <div
      className={`${size > MOST_CHANGED ? "is-rewritten" : ""} ${isContinued ? "is-continued" : ""}`}
    >
      <LaneTurn episode={episode} beat={{ turn, isAnswered: true }} codeRows={CODE_ROWS}>
        <p className="lane-size muted">{count(size, "line")} of code removed or added.</p>
      </LaneTurn>
    </div>
  );
}

/** One turn of both arms, in one size of type. An arm that has ended says how. */
export function RaceSlide({ lanes, turn }: Pick<SlideOf<"race">, "lanes"> & { turn: number }) {
  return (
    <div className="slide whole">
      <Fitted className="race-slide" least={0.5} tightBelow={0.69}>
        {lanes.map(({ label, episode }, at) => {
          const beat = within({ turn, isAnswered: true }, episode);
          return (
            <section key={at} className="stage-card" aria-label={label}>
              <LaneScore title={label} episode={episode} beat={beat} />
              {beat.turn < turn ? (
                <p className="lane-ending">{endingOf(episode) ?? "It went no further."}</p>
              ) : (
                <Reply episode={episode} turn={turn} />
              )}
            </section>
          );
        })}
      </Fitted>
    </div>
  );
}
