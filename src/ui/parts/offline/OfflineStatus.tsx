import { RefreshCw } from "lucide-react";
import { useEffect } from "react";
import { Button } from "../../kit/Button";
import { Waiting } from "../../kit/Notice";
import { toast } from "../../kit/toasts";
import { isOnItsWay, usePython } from "../python";
import { agreeToSave, hasCopy, MAY_STORE, saveForOffline, takeUpdate, useOffline } from "./offline";

/** Time for a screen to fetch what it needs first. */
const HEAD_START_MS = 2500;

async function save(): Promise<void> {
  await agreeToSave();
  const { status, problem } = useOffline.getState();
  if (status === "failed") toast(`Not ready offline. ${problem}`, "warning");
}

interface Props {
  /** Off where the visitor came only to read: a link must not cost them Python's size. */
  saves: boolean;
  /** Then a button saves, for one who came to present the link. */
  offers?: boolean;
}

export function OfflineStatus({ saves, offers }: Props) {
  const { status, share = 0, problem, hasUpdate } = useOffline();
  const isBusy = usePython(isOnItsWay);
  useEffect(() => {
    // With a copy already, a link from a newer release must be able to offer the update.
    if (isBusy || !(saves || hasCopy())) return undefined;
    const timer = setTimeout(saveForOffline, HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [saves, isBusy]);

  return (
    <>
      {hasUpdate && (
        <Button
          icon={RefreshCw}
          title="Reloads this tab with the new version. Saved work stays."
          onClick={takeUpdate}
        >
          Update
        </Button>
      )}
      {((status === "asking" && !isBusy) ||
        (status === "unknown" && offers && !saves && MAY_STORE && !hasCopy())) && (
        <Button
          variant="quiet"
          title="Stores the site, Python and the bundled tasks."
          onClick={save}
        >
          Save for offline (25 MB)
        </Button>
      )}
      {status === "saving" && (
        <Waiting>
          Saving offline <span aria-hidden>{Math.floor(share * 100)}%</span>
        </Waiting>
      )}
      {status === "ready" && (
        <span className="status-light" title="The site, Python and the bundled tasks are stored.">
          Ready offline
        </span>
      )}
      {status === "failed" && (
        <Button variant="quiet" title={problem} onClick={save}>
          Not ready offline: retry
        </Button>
      )}
    </>
  );
}
