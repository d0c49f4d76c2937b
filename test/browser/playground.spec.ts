import { readFileSync } from "node:fs";
import {
  button,
  dropFile,
  expect,
  expectAccessible,
  saveModels,
  test,
  typeProgram,
  withoutPython,
} from "./support";

const reference = readFileSync("tasks/parking-meter/reference.py", "utf8");
const unsorted = (source) => source.replace("visits.sort()\n", "");
const wholeHour = (source) => source.replace("(minutes + 59) // 60", "minutes // 60 + 1");

const panel = (page, name) => page.getByRole("region", { name, exact: true });
const rows = (page) => panel(page, "Repair map").getByRole("button");

test("a person fixes a task by following its hints", async ({ page }) => {
  await page.goto("#/task/parking-meter/4");
  await expect(panel(page, "Hidden tests")).toContainText("59 of 120 pass");
  await expectAccessible(page);

  await button(page, "Show me a hint").click();
  await expect(panel(page, "Hint")).toContainText("depth 1: Symptom");
  for (const depth of ["2: Input pattern", "3: State", "4: Location"]) {
    await button(page, "Next hint").click();
    await expect(panel(page, "Hint")).toContainText(`Scenario A, depth ${depth}`);
  }
  await expect(panel(page, "Hint")).toContainText("Look at the line in the last loop");
  await expect(page.locator(".cm-line.suspect")).toContainText("bill = min(");

  await panel(page, "Hidden tests").getByRole("button").first().click();
  await expect(page.getByRole("dialog")).not.toContainText("Expected");
  await button(page, "Show it anyway").click();
  await expect(page.getByRole("dialog")).toContainText("The program gives");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await typeProgram(page, wholeHour(reference));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(rows(page)).toHaveCount(5);
  await expect(panel(page, "Hidden tests")).toContainText(/Turn 4: Fixed [1-9]\d* of \d+ hinted/);
  await expect(panel(page, "Hint")).toContainText("An hour has started only once");
  await typeProgram(page, reference);
  await button(page, "Submit").click();
  await expect(page.getByText("Fixed in 5 hinted turns. Every test passes.")).toBeVisible();
  await expect(panel(page, "Hidden tests")).toContainText("40 of 40 acceptance tests pass");
  await expect(panel(page, "Metrics").getByRole("term")).toHaveCount(4);
  await page.getByText("8 more metrics").click();
  await expect(panel(page, "Metrics")).toContainText("Turns to fix5");

  await rows(page).nth(4).press("Enter");
  await expect(page.locator(".listing-row.added").first()).toContainText("visits.sort()");
  await expectAccessible(page);
});

test("Start stays in the window when a model's name wraps the toolbar", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await withoutPython(page);
  await saveModels(page, "http://127.0.0.1:1/v1", "a-model-with-a-long-name");
  await page.goto("#/task/weighbridge-tickets/2");
  await page.getByRole("radio", { name: "A model" }).check();
  await expect(button(page, "Start")).toBeInViewport({ ratio: 1 });
});

test("a reload loses neither a turn nor an edit, and a branch keeps its original", async ({
  page,
}) => {
  await page.goto("#/task/parking-meter/4");
  await typeProgram(page, unsorted(reference));
  await button(page, "Submit").click();
  await button(page, "Next hint").click();
  await expect(panel(page, "Hint")).toContainText("not listed in order of time");
  await typeProgram(page, `# half done\n${unsorted(reference)}`);

  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await expect(panel(page, "Hint")).toContainText("not listed in order of time");
  await expect(page.getByRole("textbox", { name: "Program" })).toContainText("# half done");

  await rows(page).first().press("Enter");
  await button(page, "Continue from here").click();
  await expect(panel(page, "Hint")).toContainText("depth 1");
  await typeProgram(page, reference);
  await button(page, "Submit").click();
  await expect(page.getByText("Fixed in 1 hinted turn.")).toBeVisible();
  await expect(panel(page, "The original: A person").getByRole("button")).toHaveCount(2);
});

test("an episode is listed, exported, deleted and opened again from its file", async ({ page }) => {
  await page.goto("#/task/parking-meter/4");
  await typeProgram(page, reference);
  await button(page, "Submit").click();
  await expect(page.getByText("Fixed with no hint.")).toBeVisible();
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("hintladder").onsuccess = ({ target: { result } }) => {
          const transaction = result.transaction("episodes", "readwrite");
          transaction.objectStore("episodes").put({ format: 1, turns: "torn" }, "damaged");
          transaction.oncomplete = done;
        };
      }),
  );

  await page.getByRole("link", { name: "Episodes" }).click();
  await expect(page.getByRole("row", { name: /Bill the car park.*Fixed 0 100%/ })).toBeVisible();
  await expect(page.getByText("1 stored episode cannot be read")).toBeVisible();
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No episodes yet")).toBeVisible();
  await expect(page.getByText("1 stored episode cannot be read")).toBeVisible();

  await dropFile(page, "kept.jsonl", readFileSync(await file.path(), "utf8"));
  await expect(page.getByText("Fixed with no hint.")).toBeVisible();
});

test("a task file's faults are named, and its text stays text", async ({ page }) => {
  const task = {
    id: "double",
    statement: "Double it. <img src=x onerror=alert(1)> ![leak](https://example.com/a.png)",
    program: "while True:\n    pass\n",
    reference: "print(2 * int(input()))\n",
    tests: [{ input: "1\n" }, { input: "2\n" }],
    limits: { steps: 10_000 },
  };
  await page.goto("#/episodes");
  await dropFile(page, "bad.jsonl", `${JSON.stringify(task)}\n{"id": "b", "statement": "x"}\n`);
  await expect(page.getByRole("alert")).toContainText('line 2, field "tests"');

  await dropFile(page, "good.jsonl", JSON.stringify(task));
  await expect(panel(page, "Statement")).toContainText("<img src=x onerror=alert(1)>");
  await expect(panel(page, "Statement").locator("img")).toHaveCount(0);
  await expect(panel(page, "Hidden tests")).toContainText("2 tests, timeout");
});

test("the simulated stand-in plays to the end, labelled, on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.clock.install();
  await page.goto("#/task/parking-meter/1");
  await expect(page.getByLabel("Simulated")).toHaveCount(0);
  await page.getByLabel("A model").check();
  await page.getByLabel("Simulated").check();
  await button(page, "Start").click();
  await expect(async () => {
    await page.clock.runFor(1200);
    await expect(page.getByText("Simulated stand-in:")).toBeVisible({ timeout: 200 });
  }).toPass();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test("a bundled task's verdicts and written hints need no Python, and a wait for it can be stopped", async ({
  page,
}) => {
  await withoutPython(page);
  await page.goto("#/task/parking-meter/4");
  await expect(panel(page, "Hidden tests")).toContainText("59 of 120 pass");
  await button(page, "Show me a hint").click();
  await expect(panel(page, "Hint")).toContainText("depth 1: Symptom");
  for (const depth of [2, 3, 4]) {
    await button(page, "Next hint").click();
    await expect(panel(page, "Hint")).toContainText(`Scenario A, depth ${depth}`);
  }
  await expect(panel(page, "Hint")).toContainText("Look at the line in the last loop");

  await typeProgram(page, reference);
  await button(page, "Submit").click();
  await expect(page.getByText("Starting Python…")).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Submit")).toBeVisible();
});

test("on a phone, a hint that is asked for comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await withoutPython(page);
  await page.goto("#/task/weighbridge-tickets/2");
  await page.getByRole("textbox", { name: "Program" }).waitFor();
  for (const name of ["Show me a hint", "Next hint"]) {
    await button(page, name).evaluate((each) => each.scrollIntoView());
    await button(page, name).click();
    await button(page, "Next hint").waitFor();
    await expect(panel(page, "Hint")).toBeInViewport({ ratio: 0.99 });
  }
});

test("a short formula stays on one line at any width", async ({ page }) => {
  await withoutPython(page);
  await page.goto("#/task/parking-meter/1");
  const formulas = page.locator(".katex-html").filter({ hasText: "≤" });
  await expect(formulas).toHaveCount(2);
  const linesOf = (all) =>
    all.map((each) => new Set([...each.getClientRects()].map(({ top }) => Math.round(top))).size);
  for (const width of [390, 1280, 1366, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    expect(await formulas.evaluateAll(linesOf)).toEqual([1, 1]);
  }
});

test("a thin hint is skipped without spending a turn", async ({ page }) => {
  const tests = [{ input: "3\n", expected: "abc\n" }];
  const task = { id: "lone", statement: "Name it.", program: "print(input() * 2)\n", tests };
  await page.goto("#/tasks");
  await dropFile(page, "lone.jsonl", JSON.stringify(task));
  await expect(panel(page, "Statement")).toContainText("Name it.");
  await button(page, "Show me a hint").click();
  await expect(button(page, "Skip for free")).toBeHidden();
  await button(page, "Next hint").click();
  await expect(panel(page, "Hint")).toContainText("There is only one test");
  await expectAccessible(page);

  await button(page, "Skip for free").click();
  await expect(panel(page, "Hint")).toContainText("depth 3: State");
  await page.reload();
  await expect(panel(page, "Hint")).toContainText("depth 3: State");
  await expect(page.getByText("Turn 2 of 10")).toBeVisible();
});
