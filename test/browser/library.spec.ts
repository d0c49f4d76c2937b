import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { HUB_SETS } from "../../src/library/hub/catalogue";
import { csvOf, fixRow, jsonLines, TABLE_ROWS } from "../library/samples";
import { dropFile, expect, expectAccessible, test } from "./support";

const button = (page, name) => page.getByRole("button", { name });
const rowsOf = (page) => page.getByRole("list", { name: "Tasks" }).getByRole("listitem");

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function typeInto(page, name, text) {
  await page.getByRole("textbox", { name }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("the Tasks screen searches and filters, and fetches a problem only when it is opened", async ({
  page,
}) => {
  const fetched = [];
  page.on(
    "request",
    (request) => request.url().includes("/library/") && fetched.push(request.url()),
  );
  await page.goto("#/tasks");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await expect(rowsOf(page).filter({ hasNotText: "Hard" })).toHaveCount(0);
  await page.getByLabel("Topic").selectOption("Geometry");
  await expect(rowsOf(page).filter({ hasNotText: "Geometry · Hard" })).toHaveCount(0);
  await page.getByRole("searchbox").pressSequentially("parking meter");
  await page.getByRole("link", { name: "Show all" }).click();
  await page.getByRole("searchbox").fill("parking-meter");
  await expect(rowsOf(page)).toHaveCount(1);
  expect(fetched).toHaveLength(1);
  await expectAccessible(page);

  await rowsOf(page).getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText("120 hidden tests");
  expect(fetched).toHaveLength(2);
  await page.keyboard.press("Escape");

  await button(page, "Make fresh tasks").click();
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("New faults a problem").fill("0");
  await button(page, "Make them for 1 problem").click();
  await expect(page.getByLabel("Source")).toHaveValue("Fresh");
  await expect(rowsOf(page).first()).toContainText(/parking-meter\/\d@7/);
});

test("an unreadable stored task hides none of thousands, which can be exported and deleted", async ({
  page,
}) => {
  const tasks = Array.from({ length: 2000 }, (_, n) => ({
    id: `t${n}`,
    statement: `Say ${n}.`,
    tests: [{ input: "", expected: `${n}` }],
  }));
  await page.goto("#/tasks");
  await dropFile(page, "tasks.jsonl", jsonLines(tasks));
  await page.getByLabel("Source").selectOption("Task file");
  await page.evaluate(async () => {
    const opening = indexedDB.open("hintladder");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("tasks", "readwrite");
    writing.objectStore("tasks").put({ id: "broken" }, "0000");
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  });
  await page.reload();
  await expect(page.getByText("1 stored task cannot be read")).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(100);

  await page.getByRole("searchbox").fill("t199");
  const exported = (await downloaded(page, "Export these")).trim().split("\n").map(JSON.parse);
  expect(exported).toEqual([tasks[199], ...tasks.slice(1990)]);
  await button(page, "Delete your 11 tasks").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No task matches")).toBeVisible();
  await page.getByRole("searchbox").fill("");
  await expect(page.getByText(/^1,989 of/)).toBeVisible();
});

test("a dropped table is mapped, imported and reported; a broken or cancelled one adds nothing", async ({
  page,
}) => {
  await page.goto("#/");
  await dropFile(page, "broken.csv", 'statement,tests\nok,assert 1\n"never closed,x\n');
  await expect(page.getByRole("alert")).toContainText(
    "broken.csv: line 3: a quoted cell is not closed",
  );

  const renamed = TABLE_ROWS.map(({ statement, ...rest }) => ({ Wording: statement, ...rest }));
  await dropFile(page, "bugs.csv", csvOf(renamed, ";"));
  await expect(button(page, "Import 3 rows")).toBeDisabled();
  await expect(page.getByRole("table", { name: "The first rows" })).toContainText("def double");
  await page.getByLabel("Statement").selectOption("Wording");
  await expectAccessible(page);
  await button(page, "Import 3 rows").click();
  await button(page, "Cancel").click();
  await button(page, "Import 3 rows").click();
  await expect(page.getByText("Added 2 tasks; 1 row set aside.")).toBeVisible();
  await page.getByText("The faulty program already passes").click();
  await expect(page.getByText("it passes every test (bugs.csv, line")).toBeVisible();
  await page.getByRole("link", { name: "See them in Tasks" }).click();
  await expect(rowsOf(page)).toHaveCount(2);
});

test("tables with different columns are mapped apart, also by a field inside a cell, and lead a run", async ({
  page,
}) => {
  const program = "def f(n):\n    return n\n";
  const rows = {
    flat: { id: "b", statement: "Double.", program, tests: "assert f(1) == 2" },
    deep: {
      id: "a",
      about: { texts: ["Triple."] },
      program,
      cases: [{ line: "assert f(1) == 3" }],
    },
  };
  await page.goto("#/tasks");
  await dropFile(
    page,
    "other.jsonl",
    jsonLines([
      { id: "0", statement: "Other.", program, tests: [{ call: "f(1)", expected: "2" }] },
    ]),
  );
  await expect(page.getByText("Added 1 task")).toBeVisible();
  await dropFile(page, "flat.json", JSON.stringify([rows.flat]));
  await button(page, "Choose other files").click();
  const files = Object.entries(rows).map(([name, row]) => ({
    name: `${name}.json`,
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify([row])),
  }));
  await page.locator("main input[type=file]").first().setInputFiles(files);
  const deep = page.getByRole("group", { name: "deep.json" });
  await deep.getByLabel("Statement").selectOption("about.texts[0]");
  await deep.getByLabel("Tests").selectOption("cases.line");
  await button(page, "Import 2 rows").click();
  await expect(page.getByText("Added 2 tasks; 0 rows set aside.")).toBeVisible();
  await button(page, "Set up a run").click();
  await expect(page.getByRole("table", { name: "Tasks" })).toContainText("aYoursbYours0Yours");
});

test("a set loads from the hub in one click, and the loop runs on it", async ({ page }) => {
  const { repository, revision, path } = HUB_SETS[0].source;
  const asked = [];
  // The stand-in answers inside the page, so no request leaves it.
  await page.exposeFunction(
    "hubFile",
    (url) => asked.push(url) && [...gzipSync(jsonLines([fixRow()]))],
  );
  await page.addInitScript(() => {
    const real = fetch;
    window.fetch = async (url, options) =>
      `${url}`.startsWith("https:")
        ? new Response(new Uint8Array(await hubFile(url)))
        : real(url, options);
  });
  await page.goto("#/import");
  await expectAccessible(page);
  await button(page, "Load HumanEvalFix").click();
  await page.getByRole("link", { name: "Open the first task" }).click();
  expect(asked).toEqual([`https://raw.githubusercontent.com/${repository}/${revision}/${path}`]);
  await typeInto(page, "Program", "def largest(xs):\n    return max(xs)\n");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByText("3 of 3 pass")).toBeVisible();
});

test("a new task shows its scenarios, travels in a link, and runs", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/new");
  await button(page, "Fill in an example").click();
  await expect(page.getByText("These tests are guessed")).toBeVisible();
  await expect(page.getByRole("heading", { name: /Scenario A/ })).toBeVisible();
  await expectAccessible(page);

  const tests = page.getByLabel("Assertions or calls");
  await tests.fill("assert longest_climb([1, 1]) == 2");
  await expect(page.getByText("The correct program is not correct")).toBeVisible();
  await tests.fill("longest_climb([1, 1])\nassert longest_climb([1, 2]) == 2");
  await expect(page.getByText("1 of 2 tests pass")).toBeVisible();
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await page.goto(link);
  await button(page, "Run its tests").click();
  await button(page, "Save and run").click();
  await expect(page).toHaveURL(/#\/task\/own\/longest-climb\?hash=/);
  await expect(page.getByRole("textbox", { name: "Program" })).toContainText("here >= before");
});

test("tasks that share an id both join a run, a second import adds nothing, and a task can be edited", async ({
  page,
}) => {
  const task = (statement) => ({
    id: "half",
    statement,
    program: "def half(n):\n    return n // 2\n",
    tests: [{ call: "half(3)", expected: "1.5" }],
  });
  await page.goto("#/tasks");
  for (const [name, said] of [
    ["One", "Added 1 task from One"],
    ["Two", "Added 1 task from Two"],
    ["Two", "Nothing was added"],
  ]) {
    await dropFile(page, `${name}.jsonl`, jsonLines([task(name)]));
    await expect(page.getByText(said)).toBeVisible();
  }
  await page.goto("#/runs/new");
  await page.getByRole("button", { name: "Yours", exact: true }).click();
  await page.getByLabel("Only the chosen").check();
  await expect(page.getByRole("checkbox", { name: /^half~/, checked: true })).toHaveCount(2);
  await page.getByText("House rules", { exact: true }).click();
  await page.getByText("Python", { exact: true }).click();
  await expect(page.getByText("2 chosen")).toBeVisible();

  await page.goto("#/tasks?source=All+of+yours&q=two");
  await button(page, "half").click();
  await expect(page.getByRole("table", { name: "Tests" })).toContainText("half(3)1.5");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Assertions or calls").fill("assert half(3) == 1.5\nhalf(4) == 2");
  await expect(page.getByText("1 of 2 tests pass")).toBeVisible();
  await button(page, "Save and run").click();
  await expect(button(page, "Show me a hint")).toBeVisible();
  await page.goto("#/tasks?source=All+of+yours");
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(rowsOf(page).filter({ hasText: "Two" })).toContainText("2 tests");
});
