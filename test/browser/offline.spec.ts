import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { writeServiceWorker } from "../../scripts/build/service-worker";
import { button, expect, startSite, test, typeProgram } from "./support";

test.use({ serviceWorkers: "allow" });

const ready = (page) => page.getByText("Ready offline", { exact: true });
const storedFiles = (page, name) =>
  page.evaluate(
    async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url),
    name,
  );

test("under a sub-path, with the server stopped, a reload gives a talk and judges an edit", async ({
  page,
  using,
}) => {
  const site = using(await startSite("/some/path/"));
  await page.addInitScript(() => {
    if (window === top) navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  // This screen needs neither Python nor the editor, so only the worker can have stored them.
  await page.goto(`${site.url}#/episodes`);
  await expect(ready(page)).toBeVisible();
  await site.close();

  await page.goto(`${site.url}#/r/regression`);
  await page.reload();
  await expect(ready(page)).toBeVisible();
  for (const step of await page.locator(".stage-mark").all()) await step.click();
  await expect(page.getByRole("img", { name: "Repair map" })).toBeVisible();

  await page.goto(`${site.url}#/talk`);
  await expect(page.getByRole("heading", { name: "Does a model learn" })).toBeVisible();
  await page.keyboard.press("End");
  await expect(page.getByRole("heading", { name: "Does yours?" })).toBeVisible();

  await page.goto(`${site.url}#/present/ladder/bobbin-thread/1?step=4&hints=derived`);
  await expect(page.locator(".listing-row.suspect").first()).toBeVisible();
  await page.getByRole("link", { name: "Leave" }).click();
  await typeProgram(page, readFileSync("tasks/bobbin-thread/reference.py", "utf8"));
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await button(page, "Submit").click();
  await expect(page.getByText("Fixed with no hint.")).toBeVisible();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  // A browser may clear part of a cache.
  const cache = "hintladder /some/path/";
  const python = (await storedFiles(page, cache)).find((url) => url.includes("python_stdlib"));
  await page.goto(`${site.url}#/episodes`);
  await page.evaluate(
    async ([name, url]) => (await caches.open(name)).delete(url),
    [cache, python],
  );
  await page.reload();
  await expect(button(page, "Not ready offline: retry")).toBeVisible();
  await expect(ready(page)).toHaveCount(0);
});

/** A small copy of the site, since a test of updates needs neither Python nor the tasks. */
async function firstRelease(folder) {
  const filter = (path) =>
    !/\.(wasm|zip|ttf|woff)$|judge-worker|library.[\w-]+\.\w+\.json/.test(path);
  cpSync("dist/site", folder, { recursive: true, filter });
  await writeServiceWorker(folder, []);
}

/** Gives How it works another title and, as a build would, every script another name. */
async function secondRelease(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
  const renamed = (text) =>
    text.replace(/[\w.-]+-[\w-]{8}\.js/g, (name) => (scripts.includes(name) ? `2${name}` : name));
  for (const name of scripts) {
    const text = readFileSync(`${folder}/assets/${name}`, "utf8");
    writeFileSync(
      `${folder}/assets/2${name}`,
      renamed(text).replaceAll("How it works", "How it works now"),
    );
    rmSync(`${folder}/assets/${name}`);
  }
  writeFileSync(`${folder}/index.html`, renamed(readFileSync(`${folder}/index.html`, "utf8")));
  await writeServiceWorker(folder, []);
}

test("an update waits for the word, an old tab works on, and a neighbour's cache is kept", async ({
  page,
  context,
  using,
}, info) => {
  const folder = info.outputPath("site");
  await firstRelease(folder);
  const site = using(await startSite("/ours/", folder));
  const howLink = (tab) => tab.getByRole("link", { name: /^How it works/ });
  await page.goto(`${site.url}#/episodes`);
  await page.evaluate(async () =>
    (await caches.open("hintladder /theirs/")).put("/theirs/", new Response("")),
  );
  await expect(ready(page)).toBeVisible();
  const oldTab = await context.newPage();
  await oldTab.goto(`${site.url}#/episodes`);
  await expect(ready(oldTab)).toBeVisible();

  await secondRelease(folder);
  await page.reload();
  await expect(button(page, "Update")).toBeVisible();
  // A link stores nothing by itself, but one that a newer release made needs the update.
  await page.goto(`${site.url}#/l/nonsense`);
  await page.reload();
  await expect(howLink(page)).toHaveText("How it works");
  await button(page, "Update").click();
  await expect(howLink(page)).toHaveText("How it works now");

  // The host no longer has this screen's old script.
  await howLink(oldTab).click();
  await expect(oldTab.getByRole("heading", { name: "How it works", exact: true })).toBeVisible();
  await expect(button(oldTab, "Update")).toBeVisible();
  await oldTab.close();

  await expect(async () => {
    await page.reload();
    await expect(ready(page)).toBeVisible();
    const stored = await storedFiles(page, "hintladder /ours/");
    expect(stored.filter((url) => /assets\/[^2].*\.js\?/.test(url))).toEqual([]);
  }).toPass();
  expect(await storedFiles(page, "hintladder /theirs/")).toHaveLength(1);
});

test("a file that is not the build's keeps the site from saying that it is ready", async ({
  page,
  using,
}, info) => {
  const folder = info.outputPath("site");
  await firstRelease(folder);
  const path = `${folder}/recordings/climb.jsonl`;
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, 100));
  await page.goto(`${using(await startSite("/", folder)).url}#/episodes`);
  await expect(button(page, "Not ready offline: retry")).toBeVisible();
  writeFileSync(path, whole);
  await button(page, "Not ready offline: retry").click();
  await expect(ready(page)).toBeVisible();
});

test("a metered connection is asked first, and the copy waits while a page loads Python", async ({
  page,
  using,
}, info) => {
  const folder = info.outputPath("site");
  await firstRelease(folder);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "connection", { value: { saveData: true } });
  });
  await page.goto(`${using(await startSite("/", folder)).url}#/episodes`);
  await expect(button(page, "Save for offline (25 MB)")).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  await page.evaluate(() => {
    navigator.locks.request("hintladder /", () => new Promise((end) => (window.endLoading = end)));
  });
  await button(page, "Save for offline (25 MB)").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.length))
    .toBeGreaterThan(0);
  expect(await storedFiles(page, "hintladder /")).toEqual([]);
  await page.evaluate(() => window.endLoading());
  await expect(ready(page)).toBeVisible();
});
