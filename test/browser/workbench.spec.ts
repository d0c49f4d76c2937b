import { readFileSync } from "node:fs";
import { SHOP } from "../support/shop-task";
import { button, dropFile, expect, expectAccessible, test, typeProgram } from "./support";

const reference = readFileSync("tasks/parking-meter/reference.py", "utf8");

const panel = (page, name) => page.getByRole("region", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Program" });
const run = (page) => button(page.locator(".program-panel"), "Run").click();
const turns = (page) => panel(page, "Repair map").getByRole("button");
const stepper = (page) => page.getByRole("dialog", { name: /^Step through/ });
const currentLine = (page) => stepper(page).locator(".listing-row.current");

test("Run shows output and a traceback, and neither it nor a syntax error spends a turn", async ({
  page,
}) => {
  await page.goto("#/task/parking-meter/4");
  await run(page);
  const pane = panel(page, "Run");
  await expect(pane).toContainText(/wrong value.*OutputFREE.*Expected6/s);

  await typeProgram(page, `print("first")\n${reference}`);
  await expect(pane).toContainText("From before the last change.");
  await pane.getByLabel("Input").fill("oops");
  await editor(page).press("ControlOrMeta+Shift+Enter");
  await expect(pane).toContainText(/ValueError.*File "main.py", line 9.*Outputfirst/s);
  await expect(pane).not.toContainText("Expected");

  await typeProgram(page, reference.replace("<= 15:", "<= 15"));
  await expect(page.locator(".cm-line.syntax-error")).toHaveText("    if minutes <= 15");
  await button(page, "Submit").click();
  await expect(page.getByRole("alert")).toContainText(/Line 2.*expected ':'.*no turn is spent/s);
  await expectAccessible(page);
  // The cursor has gone to the end of that line.
  await page.keyboard.type(":");
  await expect(page.locator(".syntax-error")).toHaveCount(0);
  await expect(turns(page)).toHaveCount(0);

  await page.keyboard.type(":");
  await page.keyboard.press("ControlOrMeta+Enter");
  await button(page, "Submit anyway").click();
  await expect(panel(page, "Hidden tests")).toContainText("0 of 120 pass");
});

test("lines that a keyboard types at once leave the rest of a long program as it was", async ({
  page,
}) => {
  await page.goto("#/task/packed-record/1");
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("\nadded = 1\n");
  await page.getByText("Changes", { exact: true }).click();
  await expect(page.locator(".listing-row.added")).toHaveCount(2);
  await expect(page.locator(".listing-row.removed")).toHaveCount(0);
});

test("a syntax error that is submitted before Python has started spends no turn", async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("#/task/parking-meter/4");
  await typeProgram(page, "if True\n");
  await button(page, "Submit").click();
  await expect(button(page, "Stop")).toBeVisible();
  release();
  await expect(page.getByRole("alert")).toContainText(/Line 1.*no turn is spent/s);
  await expect(turns(page)).toHaveCount(0);
});

test("a revealed test is stepped through, to where the program parts from the reference", async ({
  page,
}) => {
  await page.goto("#/task/parking-meter/4");
  await typeProgram(page, reference.replace("(minutes + 59) // 60", "minutes // 60 + 1"));
  await run(page);
  await button(page, "Step through").click();
  await expect(currentLine(page)).toContainText("def price");
  await page.keyboard.press("ArrowRight");
  await button(page, "Next step").click();
  await expect(currentLine(page)).toContainText("visits = [");
  await expect(stepper(page).getByRole("definition")).toHaveText(["3"]);
  await expect(stepper(page)).not.toContainText("reference");
  await page.keyboard.press("Escape");

  await button(page, "Submit").click();
  await expect(turns(page)).toHaveCount(1);
  await panel(page, "Hidden tests").getByRole("button").first().click();
  const test = page.getByRole("dialog", { name: /^Test/ });
  await expect(test).toContainText("Looking may spoil");
  await expect(button(test, "Step through")).toHaveCount(0);
  await button(page, "Show it anyway").click();
  await button(test, "Step through").click();
  await button(page, "Go to where it parts").click();
  await expect(stepper(page)).toContainText("Line 4 has just given hours a value");
  await expect(stepper(page).locator(".changed")).toContainText("hours");
  await expect(stepper(page)).not.toContainText("+ 59");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Use it in Run").click();
  await expect(panel(page, "Run")).toContainText("wrong value");
  await typeProgram(page, reference);
  await run(page);
  await expect(panel(page, "Run")).toContainText("passes");
  await expect(turns(page)).toHaveCount(1);
});

test("a package is called, checked and followed from file to file, on a phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/episodes");
  const statement = `${SHOP.statement}\n\n\`\`\`\n${"A long line of prose. ".repeat(9)}\n\`\`\``;
  await dropFile(page, "shop.jsonl", JSON.stringify({ ...SHOP, statement }));
  await run(page);
  const pane = panel(page, "Run");
  await expect(pane.getByRole("textbox", { name: "Call" })).toBeFocused();
  await page.keyboard.insertText("shop.cart.total([50])");
  await button(pane, "Run").click();
  await expect(pane).toContainText("Returns54");

  await pane.getByRole("radio", { name: "Check" }).check();
  await pane.getByRole("textbox").fill("from shop.cart import total\nassert total([50]) == 50");
  await button(page, "Step through").click();
  await stepper(page).getByRole("slider").press("End");
  await expect(stepper(page)).toContainText(/In the check.*AssertionError/s);
  for (let back = 0; back < 2; back++) await page.keyboard.press("ArrowLeft");
  await expect(stepper(page)).toContainText(/In shop\/post.py.*postage returns 4/s);
  await page.keyboard.press("Escape");

  const fits = (element) => element.scrollWidth <= element.clientWidth;
  for (const part of ["html", ".prose pre", ".site-header nav"]) {
    expect(await page.locator(part).evaluate(fits), part).toBe(true);
  }
  await button(page, "Show me a hint").click();
  await expect(turns(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Episodes" }).click();
  await expect(button(page, "Delete")).toBeInViewport({ ratio: 1 });
});

test("JavaScript runs and has its syntax checked, and says that it has no steps", async ({
  page,
}) => {
  await page.goto("#/task/js-label-settings/1");
  await typeProgram(page, "function readSettings() {\n  console.log(7);\n  return [1];\n}");
  await run(page);
  await expect(panel(page, "Run")).toContainText(/Returns\[1\].*Output7/);
  await expect(panel(page, "Run")).toContainText("Only Python can be stepped through.");
  await typeProgram(page, "let a;\nlet b = ;");
  await expect(page.locator(".cm-line.syntax-error")).toHaveText("let b = ;");
});

test("the work has the room, and the keyboard reaches all of it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("#/task/parking-meter/1");
  await typeProgram(page, `# one\n# two\n${await editorText(page)}`);
  await expect(editor(page)).toHaveAccessibleDescription(/Esc and then Tab/);
  for (const key of ["Escape", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  for (const depth of [1, 2, 3, 4]) {
    await expect(panel(page, "Hint")).toContainText(`depth ${depth}`);
    await expect(button(page, "Next hint")).toBeFocused();
    if (depth < 4) await page.keyboard.press("Enter");
  }
  await expect(page.locator(".cm-line.suspect")).toContainText("bill = min(");
  await expect(button(page, "Take the tour")).toHaveCount(0);
  for (const part of [".program-panel", ".earlier-hints"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }

  const size = () => page.locator(".editor").boundingBox();
  const line = await page.locator(".cm-line").first().boundingBox();
  const before = await size();
  expect(before.height / line.height).toBeGreaterThan(27);
  const splitter = page.getByRole("separator", { name: "Width of the statement" });
  await splitter.press("Home");
  await page.reload();
  await expect(splitter).toHaveAttribute("aria-valuenow", "15");
  expect((await size()).width).toBeGreaterThan(before.width + 100);
  await splitter.dragTo(page.locator(".program-panel"));
  expect((await size()).width).toBeLessThan(before.width - 100);
  await splitter.press("Enter");
  expect((await size()).width).toBe(before.width);
});

async function editorText(page) {
  await editor(page).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

test("the tour keeps to the settings, and the first depth to the last", async ({ page }) => {
  await page.goto("#/task/parking-meter/1");
  await button(page, "Settings").click();
  await page.getByLabel("Preset").selectOption("paper");
  await page.getByText("The protocol's numbers").click();
  await page.getByLabel("Last depth").fill("5");
  await page.getByLabel("First depth").fill("6");
  await expect(page.getByText("Give a whole number from 1 to 5.")).toBeVisible();
  await button(page, "Done").click();

  await button(page, "Take the tour").click();
  await button(page, "Show me a hint").click();
  for (const depth of [1, 2]) {
    await expect(panel(page, "Hint")).toContainText(`depth ${depth}`);
    await expect(panel(page, "Tour")).toContainText("until you reach depth 3");
    await button(page, "Next hint").click();
  }
  await expect(button(page, "Make the edit for me")).toBeVisible();
});

test("a dialog hides neither news nor a QR code, and a show's link uses the hosted copy", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("#/task/js-label-settings/1");
  await button(page, "Show me a hint").click();
  await expect(turns(page)).toHaveCount(1);
  await button(page, "Share").click();
  await page.getByLabel("Site that the link opens").fill("https://example.org/ladder");
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog").getByText("Link copied.")).toBeVisible();
  await button(page, "Dismiss").click();
  await button(page, "QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });

  await page.goto("#/r/climb");
  await button(page, "Options").click();
  await expect(page.getByLabel("Link to this step")).toHaveValue(
    /^https:\/\/example.org\/ladder\/#\/r\/climb/,
  );
});
