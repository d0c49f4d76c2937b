import { button, click, expect, expectAccessible, expectPermalink, test } from "./support";

test("a house rule's hints show its bits falling, in the playground, a link and the ladder", async ({
  page,
}) => {
  await page.goto("#/task/parcel-quote%2F1");
  await click(page, "Show me a hint");
  const left = async (depth) => {
    const line = await page.getByText(new RegExp(`depth ${depth}: .* bits left`)).innerText();
    return /([\d.]+) of ([\d.]+) bits/.exec(line).slice(1).map(Number);
  };
  const [first, prior] = await left(1);
  await click(page, "Next hint");
  const [second] = await left(2);
  expect(prior).toBeGreaterThanOrEqual(12);
  expect(second).toBeLessThan(first);
  await expectAccessible(page);
  await expectPermalink(page, "bits left");

  await page.goto("#/present/ladder/parcel-quote%2F1");
  await expect(
    page.getByText(`One unwritten rule, ${prior.toFixed(1)} bits to find`),
  ).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText(new RegExp(`${prior.toFixed(1)} → [\\d.]+ bits`))).toBeVisible();
});

test("Run has a sample call to offer, and gives no answer away", async ({ page }) => {
  await page.goto("#/task/weighbridge-tickets/2");
  await click(page, "Run");
  const pane = page.getByRole("region", { name: "Run" });
  await expect(pane.getByRole("textbox")).toHaveValue(/^day_weights\('ticket,/);
  await expect(pane).toContainText(/'delivered': \d+/);
  await expect(pane).not.toContainText("Expected");
});

test("a new run on house rules is offered the preset that reaches every depth", async ({
  page,
}) => {
  await page.goto("#/runs/new");
  await page.getByRole("radio", { name: "House rules" }).check();
  await click(page, "Use the ladder preset");
  await expect(page.getByLabel("Preset")).toHaveValue("ladder");
});

test("a seed draws new rules in the page", async ({ page }) => {
  await page.goto("#/tasks?q=parcel-quote");
  await click(page, /fresh tasks/i);
  await page.getByLabel("Seed").fill("12");
  await button(page, "Make them for 1 problem").click();
  await expect(page.getByText("Added 4 fresh tasks from seed 12.")).toBeVisible({
    timeout: 150_000,
  });
});

test("the reference run opens on demand, once, with its card and its replies", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/reference/") && fetched.push(request));
  await page.goto("#/runs");
  const link = page.getByRole("link", { name: "House rules", exact: true });
  await link.waitFor();
  expect(fetched).toEqual([]);
  await link.click();
  await expect(page.getByText("Finished", { exact: true })).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  for (const name of ["Gains", "Leaderboard"]) {
    const box = page.getByRole("table", { name }).locator("..");
    expect(await box.evaluate((each) => each.scrollWidth - each.clientWidth), name).toBe(0);
  }
  await expectAccessible(page);
  const address = page.url();
  await page.goto("#/runs/reference/house-rules");
  await expect(page).toHaveURL(address);
  await page.goto("#/runs");
  await expect(page.getByRole("table", { name: "Runs" }).getByRole("link")).toHaveCount(1);
});

test("a report says which rule a model missed, and searches what it said", async ({ page }) => {
  await page.goto("#/runs/reference/house-rules?tab=faults");
  await page.getByText("By kind of fault").click();
  await expect(page.getByRole("table", { name: "Faults fixed, by kind of fault" })).toContainText(
    "dependency",
  );
  await page.getByText("Rule by rule").click();
  await expectAccessible(page);
  const row = page.getByRole("row", { name: /^ad-clicks/ }).first();
  await expect(row.getByRole("link")).toHaveCount(4);
  const depth = await row.getByRole("link").first().innerText();
  await row.getByRole("link").first().click();
  await expect(page.getByRole("region", { name: "Hint" })).toContainText(depth.toLowerCase());

  await page.goto("#/runs/reference/house-rules?tab=search");
  await page.getByRole("searchbox").fill("fixed deduction rather than a cap");
  await expect(page.locator("mark").first()).toHaveText("fixed deduction rather than a cap");
  await page.getByRole("link", { name: "weighbridge-tickets/1, turn 3" }).click();
  await page.getByRole("link", { name: "The run" }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("fixed deduction rather than a cap");
});
