import { formatDuration } from "../runs/engine/spend";
import { plain } from "./output";

/** How often a log, which cannot be rewritten, hears how things stand. */
export const LOG_EVERY_MS = 15_000;

/** On a terminal, shows these lines in the place of the last ones. With none, it clears them. */
export function showStatus(...lines: string[]): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  const width = Math.max(1, (stderr.columns || 80) - 1);
  // Whole words, where they fit.
  const row = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{1,${width}}`, "gu");
  const rows = lines.flatMap((line) => plain(line).match(row) ?? []);
  // The cursor rests at their start, so that whatever is written next takes their place.
  const back = rows.length > 1 ? `\x1b[${rows.length - 1}A` : "";
  stderr.write(`\r\x1b[J${rows.join("\n")}${back}\r`);
}

let loggedAt = 0;
let lastNotice = "";

/** Shows what a call is waiting for: in a log too, where a long wait would look like a hang. */
export function showNotice(notice = ""): void {
  lastNotice = notice;
  showStatus(notice);
  if (process.stderr.isTTY || !notice || Date.now() - loggedAt < LOG_EVERY_MS) return;
  loggedAt = Date.now();
  console.error(plain(notice));
}

const SLOW_SECONDS = 5;

/** Shows how the work stands, in a log too. A step that lasts says for how long, so it does not look stuck. */
export async function withProgress<Result>(
  work: (show: (step: string) => void) => Promise<Result>,
): Promise<Result> {
  const { isTTY } = process.stderr;
  let [step, since] = ["Starting", Date.now()];
  const draw = (): void => {
    const seconds = Math.round((Date.now() - since) / 1000);
    const line = seconds < SLOW_SECONDS ? step : `${step} (${formatDuration(seconds)})`;
    if (isTTY) showStatus(line, lastNotice);
    else console.error(plain(line));
  };
  const timer = setInterval(draw, isTTY ? 1000 : LOG_EVERY_MS);
  try {
    return await work((next) => {
      [step, since] = [next, Date.now()];
      if (isTTY) draw();
    });
  } finally {
    clearInterval(timer);
    showStatus();
  }
}
