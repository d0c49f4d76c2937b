// Whole visits to the built site in Chromium, timed by what is on the screen.
import type { Page } from "@playwright/test";
import { bundledLibrary } from "../../../src/library/node/bundled";
import { DEPTHS } from "../../../src/protocol/settings";
import { openChromium } from "../browsers/chromium";
import { withDriver } from "../browsers/driver";
import { median } from "./measure";
import { MEGABITS, ROUND_TRIP_MS, serveSlowly } from "./slow-host";
import { heading, line, time } from "./table";

const VISITORS = 3;
const FIRST_TASK = "parking-meter/1";
const PROBLEM_STRIDE = 4;

/** Presses the button once it is there. Gives the page's clock then, and once `words` are drawn. */
function pressUntil(page: Page, button: string | undefined, words: string) {
  return page.evaluate(
    async ([label, wanted = ""]) => {
      const deadline = performance.now() + 120_000;
      const frame = async () => {
        if ((await new Promise(requestAnimationFrame)) > deadline)
          throw new Error(`The page never showed "${wanted}".`);
      };
      const find = () =>
        [...document.querySelectorAll("button")].find((it) =>
          it.textContent?.startsWith(`${label}`),
        );
      while (label && !find()) await frame();
      const pressed = performance.now();
      if (label) find()?.click();
      while (!document.getElementById("root")?.textContent?.includes(wanted)) await frame();
      await frame();
      return { pressed, shown: performance.now() };
    },
    [button, words],
  );
}

const hintAt = (depth: number): string => `depth ${depth}: ${DEPTHS[depth - 1]?.name}`;
const firstHint = (page: Page) => pressUntil(page, "Show me a hint", hintAt(1));

async function visitTwice(site: Awaited<ReturnType<typeof serveSlowly>>) {
  return withDriver(openChromium, async ({ page }) => {
    const visit = async () => {
      await page.goto("about:blank");
      const before = site.bytesSent();
      await page.goto(`${site.url}#/task/${FIRST_TASK}`, { waitUntil: "commit" });
      const hintMs = (await firstHint(page)).shown;
      const megabytes = (site.bytesSent() - before) / 1e6;
      const pythonMs = (await pressUntil(page, undefined, "Python ready")).shown;
      return { hintMs, megabytes, pythonMs };
    };
    const first = await visit();
    await pressUntil(page, undefined, "Ready offline");
    return { first, later: await visit() };
  });
}

/** Each revision is a program that nobody has judged, and mends nothing, so the hints go deeper. */
async function climb(page: Page, url: string, id: string): Promise<number[]> {
  await page.goto(`${url}#/task/${id}`);
  await page.getByRole("button", { name: "Show me a hint" }).waitFor();
  await firstHint(page);
  const times: number[] = [];
  for (let depth = 2; depth <= DEPTHS.length; depth++) {
    await page.getByRole("textbox", { name: "Program" }).click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.insertText(`\nattempt = ${depth}\n`);
    const { pressed, shown } = await pressUntil(page, "Submit", hintAt(depth));
    times.push(shown - pressed);
  }
  return times;
}

export async function benchVisits(): Promise<void> {
  heading(
    `At ${MEGABITS} Mbit/s, ${ROUND_TRIP_MS} ms away`,
    "First hint",
    "Sent by then",
    "Python ready",
  );
  for (const isGzipped of [true, false]) {
    const site = await serveSlowly(isGzipped);
    const visits: Awaited<ReturnType<typeof visitTwice>>[] = [];
    while (visits.length < VISITORS) visits.push(await visitTwice(site));
    site.close();
    const row = (name: string, which: "first" | "later"): void => {
      const of = (figure: "hintMs" | "megabytes" | "pythonMs"): number =>
        median(visits.map((visit) => visit[which][figure]));
      line(name, time(of("hintMs")), `${of("megabytes").toFixed(2)} MB`, time(of("pythonMs")));
    };
    row(isGzipped ? "A first visit" : "The same, from a host with no gzip", "first");
    if (isGzipped) row("A return visit", "later");
  }
}

export async function benchSubmit(_folder: string, limit?: number): Promise<void> {
  const ids = (await bundledLibrary().problems())
    .filter((_, index) => index % PROBLEM_STRIDE === 0)
    .flatMap(({ tasks }) => tasks[0]?.id ?? [])
    .slice(0, limit);
  const site = await serveSlowly(true);
  const depths = DEPTHS.slice(1).map((_, index) => `Depth ${index + 2}`);
  heading(`Submit to the next hint, the median of ${ids.length} tasks`, ...depths, "Any depth");
  for (const hinter of ["written", "derived"]) {
    const climbs = await withDriver(openChromium, async ({ page }) => {
      await page.addInitScript((choices) => {
        if (window === top) localStorage.setItem("hintladder.choices", choices);
      }, JSON.stringify({ hinter }));
      await page.goto(`${site.url}#/task/${FIRST_TASK}`);
      for (const words of ["Python ready", "Ready offline"])
        await pressUntil(page, undefined, words);
      const all: number[][] = [];
      for (const id of ids) all.push(await climb(page, site.url, id));
      return all;
    });
    const byDepth = depths.map((_, at) => median(climbs.map((times) => times[at] ?? Number.NaN)));
    line(hinter, ...byDepth.map(time), time(median(climbs.flat())));
  }
  site.close();
}
