import { Download, Trash2, Upload } from "lucide-react";
import { formatPercent } from "../../../protocol/metric-guide";
import { passRate } from "../../../protocol/metrics";
import { DEFAULT_TRACK, type Trajectory } from "../../../protocol/trajectory";
import { listEpisodes } from "../../../runs/store/episode-store";
import { trackNamed } from "../../../tracks/table";
import { Button, FileButton, IconButton } from "../../kit/Button";
import { askBefore } from "../../kit/confirm";
import { Page, Table } from "../../kit/Layout";
import { Loaded, useLoad } from "../../kit/Loaded";
import { Badge, DeadEnd } from "../../kit/Notice";
import { href } from "../../kit/router";
import { toastError } from "../../kit/toasts";
import { formatDate } from "../../kit/words";
import { ClaimBadge } from "../../parts/episode/ClaimMarks";
import { candidateLabel, statusWords, turnsSpent } from "../../parts/episode/words";
import { openFiles } from "../../parts/open-files";
import { exportEpisodes } from "../../parts/outlet";
import { useSessions } from "../../parts/session/session";
import { remove } from "../../parts/session/stored";
import { Unreadable } from "../../parts/Unreadable";

const DELETING = {
  title: "Delete this episode?",
  text: "This browser has the only copy, unless it was exported or shared.",
};

function EpisodeRow({ stored, onDelete }: { stored: Trajectory; onDelete: () => void }) {
  const episode = useSessions((all) => all[stored.id]?.episode) ?? stored;
  const { id, task, track, turns, candidate, parent, createdAt } = episode;
  const { label, tone } = statusWords(episode);
  const rates = [turns[0], turns.length > 1 ? turns.at(-1) : undefined].flatMap((turn) =>
    turn ? formatPercent(passRate(turn)) : [],
  );

  return (
    <tr>
      <th scope="row">
        <a href={href(["episode", id])}>{task.title}</a>
        <p className="muted small">
          {track !== DEFAULT_TRACK && `${trackNamed(track).label}, `}
          {task.id}
          {parent && ", a branch"}
        </p>
      </th>
      <td>{candidateLabel(candidate)}</td>
      <td>
        <Badge tone={tone}>{label}</Badge> <ClaimBadge episode={episode} />
      </td>
      <td className="number" data-label="Turns">
        {turnsSpent(track, turns.length)}
      </td>
      <td className="number" data-label="Pass rate">
        {rates.join("\u00a0→\u00a0") || "–"}
      </td>
      <td className="muted small">{formatDate(createdAt)}</td>
      <td className="row-actions">
        <IconButton icon={Download} label="Export" onClick={() => exportEpisodes([episode])} />
        <IconButton icon={Trash2} label="Delete" onClick={onDelete} />
      </td>
    </tr>
  );
}

export default function Episodes() {
  const stored = useLoad(listEpisodes);

  const all = stored.value?.episodes ?? [];
  const discard = (id: string): void => void remove(id).then(stored.reload, toastError);

  return (
    <Page
      title="Episodes"
      lead="Every turn played in the playground is saved in this browser, and nowhere else."
      actions={
        <>
          <FileButton
            icon={Upload}
            multiple
            onFiles={(files) => openFiles(files).then(stored.reload)}
          >
            Open a file
          </FileButton>
          <Button icon={Download} disabled={all.length === 0} onClick={() => exportEpisodes(all)}>
            Export all
          </Button>
        </>
      }
    >
      <Unreadable
        noun="episode"
        records={stored.value?.unreadable}
        onDelete={(ids) => ids.forEach(discard)}
      />
      <Loaded from={stored}>
        {({ episodes }) => (
          <div className="panel">
            {episodes.length === 0 ? (
              <DeadEnd title="No episodes yet">
                Repair a program, or have a model do it, and the episode will be listed here.
              </DeadEnd>
            ) : (
              <Table
                label="Episodes"
                stacks
                head={["Task", "Played by", "Outcome", "#Turns", "#Pass rate", "Started", ""]}
              >
                <tbody>
                  {episodes.map((episode) => (
                    <EpisodeRow
                      key={episode.id}
                      stored={episode}
                      onDelete={() => askBefore(DELETING, () => discard(episode.id))}
                    />
                  ))}
                </tbody>
              </Table>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
