import { createServer } from "node:http";
import { button, dropFile, expect, expectAccessible, test, withoutPython } from "./support";

test.use({ viewport: { width: 1280, height: 720 } });

const rung = (page) =>
  page.getByRole("list", { name: "Hint depths" }).locator("[aria-current=step]");

/** Somebody's slides, on another origin. */
async function startSlides(html) {
  const server = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(html),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://localhost:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

test("a clicker climbs a bundled ladder while Python has not loaded", async ({ page }) => {
  await withoutPython(page);
  await page.goto("#/task/echo-tunnels/4");
  await button(page, "Present").click();
  await page.getByRole("link", { name: "The ladder" }).click();
  await expect(page.getByRole("region", { name: "The problem" })).toBeVisible();

  const lit = page.locator(".listing-row.suspect");
  for (const key of ["ArrowRight", "PageDown", "Space"]) await page.keyboard.press(key);
  await expect(rung(page)).toContainText("Adds what the program fails to keep");
  await expect(page.getByText(/of 120 hidden tests fail, \w+ from this fault/)).toBeVisible();
  await expect(lit).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await expect(lit).toContainText("span = max(beats)");
  await expect(lit).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.reload();
  await expect(rung(page)).toContainText("Location");
  await button(page, "Use the dark theme").click();
  for (const key of ["End", "Space", "PageUp"]) await page.keyboard.press(key);
  await expect(rung(page)).toContainText("Concept");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.keyboard.press("r");
  await expect(page.getByRole("region", { name: "The problem" })).toBeVisible();
  await expectAccessible(page);
});

test("a house rule's ladder counts its tests with no Python", async ({ page }) => {
  await withoutPython(page);
  await page.goto("#/present/ladder/weighbridge-tickets/2?step=1");
  await expect(page.getByText("78 of 120 hidden tests fail, 31 from this rule")).toBeVisible();
});

test("a key pressed as the first slide appears is not lost", async ({ page }) => {
  await withoutPython(page);
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".stage-steps")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("#/present/ladder/echo-tunnels/4");
  await expect(rung(page)).toContainText("Symptom");
});

test("a user's own task gets a derived ladder, and its reference is never shown", async ({
  page,
}) => {
  const task = {
    id: "total",
    statement: "Print the sum of the numbers.",
    program: "total = 0\nfor word in input().split():\n    total = int(word)\nprint(total)\n",
    reference: "wombat = 0\nfor word in input().split():\n    wombat += int(word)\nprint(wombat)\n",
    tests: ["4", "7", "1 2", "3 4 5", "9 9"].map((line) => ({ input: `${line}\n` })),
  };
  await page.goto("#/episodes");
  await dropFile(page, "task.jsonl", JSON.stringify(task));
  await button(page, "Present").click();
  await page.getByRole("link", { name: "The ladder" }).click();
  for (let depth = 1; depth <= 6; depth++) {
    await button(page, "Next step").click();
    await expect(rung(page).locator(".rung-number")).toHaveText(`${depth}`);
    await expect(page.getByText("3 of 5 hidden tests fail")).toBeVisible();
    await expect(rung(page).getByRole("status")).toHaveCount(0);
    await expect(page.locator("main")).not.toContainText("wombat");
  }
  await expect(page.locator(".listing-row.suspect").filter({ hasText: "int(word)" })).toBeVisible();
  await button(page, "Options").click();
  await expect(page.getByRole("alert")).toContainText("cannot be linked or embedded");
});

test("a recording plays from the first screen with no Python, and embeds as a link", async ({
  page,
  using,
}) => {
  await withoutPython(page);
  await page.goto("#/");
  await button(page, "Watch a recording").click();
  await page.getByRole("link", { name: "A fault that takes all six depths" }).click();
  await expect(page.locator(".stage-credit")).toHaveText(/simulated stand-in, not by a model/);
  await expect(page).toHaveURL(/#\/r\/climb\?.*step=/);
  await page.keyboard.press("End");
  await expect(page.getByRole("heading", { name: "Fixed in 6 hinted turns." })).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
  await expectAccessible(page);

  // As a stored episode it can reach another origin's frame only inside the address.
  await button(page, "Options").click();
  await button(page, "Open in the playground").click();
  await button(page, "Present").click();
  await page.getByRole("link", { name: "The replay" }).click();
  await page.getByRole("button", { name: "Turn 6: the hint" }).click();
  await button(page, "Options").click();
  const frame = await page.getByLabel("Frame for slides", { exact: true }).inputValue();
  await expectAccessible(page);

  await page.goto(using(await startSlides(frame)).url);
  const slide = page.frameLocator("iframe");
  await expect(slide.getByRole("heading", { name: "Depth 6: Direction" })).toBeVisible();
  await expect(slide.getByText("The sender's claim, not verified")).toBeVisible();
  await expect(slide.getByRole("link", { name: "Leave" })).toHaveCount(0);
  await slide.getByRole("region", { name: "Program" }).click();
  await page.keyboard.press("Space");
  await expect(slide.getByText("120 of 120 hidden tests pass")).toBeVisible();
});

test("a show that cannot be opened says why", async ({ page }) => {
  const causes = {
    "#/r/constructor": "There is no recording",
    "#/present/ladder/nothing/1": "has no task",
    "#/present/episode/nothing": "has no such episode",
    "#/present/l/nonsense": "link",
    "#/present/encore": "There is no such show",
  };
  for (const [route, cause] of Object.entries(causes)) {
    await page.goto(route);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("How it works explains every metric, and its tour walks through one repair", async ({
  page,
}) => {
  await page.goto("#/how");
  await expect(
    page.getByRole("list", { name: /^Metrics after/ }).getByRole("listitem"),
  ).toHaveCount(12);
  await page.getByRole("button", { name: /^Turn 0/ }).press("Enter");
  const atStart = page.getByRole("list", { name: "Metrics after turn 0" });
  await expect(atStart.getByRole("listitem").filter({ hasText: "Targeted repair" })).toContainText(
    "No hinted turn yet",
  );
  await expectAccessible(page);

  await button(page, "Take the tour").click();
  const tour = page.getByRole("region", { name: "Tour" });
  await button(page, "Show me a hint").click();
  for (let depth = 1; depth < 4; depth++) {
    await expect(tour).toContainText("2 of 5");
    await button(page, "Next hint").click();
  }
  await button(page, "Make the edit for me").click();
  await expectAccessible(page);
  await button(page, "Submit").click();
  await button(page, "Show me the map").click();
  await expect(page.getByRole("button", { name: /^Turn 4/ })).toBeInViewport();
  await page.reload();
  await expect(button(page, "Watch a recording")).toBeVisible();
  await expect(button(page, "Take the tour")).toHaveCount(0);
});
