import { button, expect } from "./support";

/**
 * Runs in the page. What a viewer of `stage` cannot see whole: a box that hides some of its content,
 * words outside their card or the slide, and words too small to read.
 */
function cutOff(stage, smallest = 13.5) {
  const faults = new Set();
  const name = (element) => `${element.tagName}.${element.getAttribute("class")}`;
  for (const element of [stage, ...stage.querySelectorAll("*")]) {
    if (element.closest(".visually-hidden, .katex, .bits-track, svg")) continue;
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
    const spills = scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1;
    if (spills && getComputedStyle(element).overflow !== "visible")
      faults.add(`${name(element)} hides some of its content`);
  }
  const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    if (!data.trim() || !words.width || parent.closest(".visually-hidden, .katex")) continue;
    for (const around of [stage, parent.closest(".stage-card, .slide") ?? stage]) {
      const { top, right, bottom, left } = around.getBoundingClientRect();
      const out = [top - words.top, words.right - right, words.bottom - bottom, left - words.left];
      if (Math.max(...out) > 1) faults.add(`"${data.slice(0, 30)}" leaves ${name(around)}`);
    }
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    // A button is for the speaker, not for the room.
    if (size < smallest && !parent.closest(".button"))
      faults.add(
        `${name(parent.closest(".stage-scrolls") ?? parent)} has type of ${Math.floor(size)} px`,
      );
  }
  return [...faults];
}

/** Call it before `page.goto`. */
export const measureSlides = (page) => page.addInitScript(`window.cutOff = ${cutOff}`);

/** Steps through the show at each address, in the page that is open. */
export function cutOffIn(page, addresses) {
  return page.evaluate(async (addresses) => {
    const until = async (holds) => {
      while (!holds()) await new Promise((resolve) => setTimeout(resolve));
    };
    const count = () => document.querySelector(".live .stage-count")?.textContent;
    const found = { steps: 0, faults: [] };
    for (const address of addresses) {
      location.hash = "#/present/nothing";
      await until(() => !count());
      location.hash = address;
      await until(count);
      const total = Number(count().split(" of ")[1]);
      for (let step = 1; step <= total; step++) {
        await until(
          () => count() === `${step} of ${total}` && !document.querySelector(".as-typed"),
        );
        document.body.getBoundingClientRect();
        await document.fonts.ready;
        const faults = cutOff(document.querySelector(".stage.live"));
        found.faults.push(
          ...faults.map((fault) => `${address.slice(0, 60)}, step ${step}: ${fault}`),
        );
        found.steps++;
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      }
    }
    return found;
  }, addresses);
}

/** In the builder. `choices` are the dialog's lists, by their labels. */
export async function addResults(page, kind, choices = {}) {
  if (!page.url().includes("from=")) await button(page, "Add results").click();
  await page.getByRole("dialog").getByText(kind, { exact: true }).first().click();
  for (const [list, label] of Object.entries(choices))
    await page.getByRole("combobox", { name: list, exact: true }).selectOption({ label });
  await button(page, "Add the slide").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The builder's link, in a browser that has nothing stored and can fetch no task and no run. */
export async function openSharedDeck(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.keyboard.press("Escape");
  const reader = await page
    .context()
    .browser()
    .newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await reader.route(/\/(library|reference|decks)\/|\.wasm$/, (route) => route.abort());
  await measureSlides(reader);
  await reader.goto(link);
  expect((await cutOffIn(reader, [new URL(link).hash])).faults).toEqual([]);
  return reader;
}

/** The text of each step of the open show. */
export async function wordsOfSteps(page) {
  const words = [];
  for (const mark of await page.locator(".stage-mark").all()) {
    await mark.click();
    await expect(mark).toHaveAttribute("aria-current", "step");
    words.push(await page.locator(".stage.live").textContent());
  }
  return words;
}
