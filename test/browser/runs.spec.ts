import { readFile } from "node:fs/promises";
import { toyReply, toyTaskFile } from "../../scripts/runs/toy-tasks";
import { episodeOf } from "../runs/episodes";
import { startModelServer } from "../support/model-server";
import { button, dropFile, expect, expectAccessible, test } from "./support";

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await download.path(), "utf8");
}

async function exported(page, label) {
  await button(page, "Export").click();
  const text = await saved(page, button(page, label));
  await button(page, "Close").click();
  return text;
}

async function addToys(page, count) {
  await page.goto("#/runs");
  await dropFile(page, "toys.jsonl", toyTaskFile(count));
  await expect(page.getByText(`Added ${count} tasks`)).toBeVisible();
}

async function openExperiment(page, fields) {
  const experiment = { hintladder: "experiment", hinter: "written", ...fields };
  await dropFile(page, "experiment.json", JSON.stringify(experiment));
  await button(page, "Yours").click();
}

const finished = (page) => expect(page.getByText("Finished", { exact: true })).toBeVisible();

/** The prompts of every reply in a run file. */
function answeredPrompts(runFile) {
  const episodes = runFile
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).episode ?? []);
  const replies = episodes.flatMap(({ turns, pending }) =>
    [...turns, pending?.revision ?? []].flat(),
  );
  return replies.map(({ exchange }) => JSON.stringify(exchange.prompt));
}

test("failed calls, two closed tabs and a tight cap change no result, and repeat no saved turn", async ({
  page,
  context,
  using,
}) => {
  test.slow(); // Three tabs start Python in turn.
  const AT_ONCE = { "retry-after": "0.01", "access-control-expose-headers": "retry-after" };
  const FAILURES = [
    { status: 429, headers: AT_ONCE },
    { status: 503, headers: AT_ONCE },
    { reply: "I", ending: "cut" },
  ];
  const CAP = 40_000;
  let billed = 0;
  let hangsFrom = Infinity;
  const answer = ({ messages, model }) => {
    const usage = {
      prompt_tokens: messages.map(({ content }) => content).join("").length,
      completion_tokens: 100,
    };
    return { reply: toyReply({ model, messages }), usage };
  };
  const steady = using(await startModelServer(({ body }) => answer(body)));
  const flaky = using(
    await startModelServer(({ body }, index) => {
      const reply = index % 5 === 4 ? FAILURES[Math.floor(index / 5) % 3] : answer(body);
      if (reply.status !== 429) billed += answer(body).usage.prompt_tokens + 100;
      return index >= hangsFrom ? new Promise(() => {}) : reply;
    }),
  );
  const start = async ({ url }, cap) => {
    const models = [{ provider: "openai-compatible", baseUrl: url, model: "slow", maxTokens: 100 }];
    await openExperiment(page, { models, cap, concurrency: 2, preset: "ladder" });
    await button(page, "Start the run").click();
  };
  await addToys(page, 8);
  await start(steady, {});
  await finished(page);
  const clean = await exported(page, "Episodes CSV");

  hangsFrom = 6;
  await start(flaky, { tokens: CAP });
  let tab = page;
  const checkpoints = [];
  for (const next of [14, Infinity]) {
    await expect.poll(() => flaky.requests.length).toBeGreaterThan(hangsFrom);
    const second = await context.newPage();
    await second.goto(tab.url());
    await expect(second.getByText("Running in another tab")).toBeVisible();
    await tab.close();
    tab = second;
    await expect(button(tab, "Resume")).toBeVisible();
    checkpoints.push({
      from: flaky.requests.length,
      prompts: answeredPrompts(await exported(tab, "The whole run")),
    });
    hangsFrom = next;
    await button(tab, "Resume").click();
  }

  await button(tab, "Raise the cap").click();
  expect(billed).toBeLessThanOrEqual(CAP);
  expect(billed).toBeGreaterThan(0.7 * CAP);
  await tab.getByLabel("Cap in tokens").fill("1000000");
  await button(tab, "Save").click();
  await tab.getByRole("button", { name: /^(Resume|Retry the unscored)$/ }).click();
  await finished(tab);

  expect(await exported(tab, "Episodes CSV")).toBe(clean);
  for (const { from, prompts } of checkpoints) {
    expect(prompts.length).toBeGreaterThan(3);
    const later = flaky.requests.slice(from).map(({ body }) => JSON.stringify(body.messages));
    expect(later.filter((prompt) => prompts.includes(prompt))).toEqual([]);
  }
});

test("a run is piloted, meets a full disk, gains a candidate and is judged again", async ({
  page,
  using,
}) => {
  let gate = Promise.resolve();
  const server = using(
    await startModelServer(({ body }) => gate.then(() => `${"Hm. ".repeat(500)}${toyReply(body)}`)),
  );
  // A cap in money also asks for the list of models, in case it has a price.
  const calls = () => server.requests.filter(({ method }) => method === "POST");
  await addToys(page, 6);
  await openExperiment(page, {
    models: [{ provider: "openai-compatible", baseUrl: server.url, model: "fast" }],
  });
  await page.getByLabel("Cap in US dollars").fill("20");
  await page.getByLabel("Token limit of a reply").fill("1000");
  await button(page, "Start the run").click();
  await expect(page.getByRole("alert")).toContainText("needs a price");
  await page.getByLabel("$ a million input tokens").fill("1");
  await page.getByLabel("$ a million output tokens").fill("5");
  await expectAccessible(page);
  await button(page, "Run a pilot first").click();
  await expect(
    page.getByText(/Going by 5 episodes, all 6 will take about .*\$0\.00/),
  ).toBeVisible();

  let open = null;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  const before = calls().length;
  await button(page, "Resume").click();
  await expect.poll(() => calls().length).toBe(before + 1);
  // Chromium checks its quota only now and then, so the refusal is made here instead.
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  open();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(answeredPrompts(await saved(page, button(page, "Export the run")))).toHaveLength(
    before + 1,
  );
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });

  await button(page, "Extend").click();
  await page.getByLabel("simulated:quick").check();
  await button(page, "Save").click();
  await expect(page.getByText("of 12 episodes")).toBeVisible();
  await button(page, "Resume").click();
  await finished(page);
  const bodies = calls().map(({ body }) => JSON.stringify(body));
  expect(new Set(bodies).size).toBe(bodies.length);
  await expect(page.getByRole("row", { name: /simulated:quick/ })).toContainText("not ranked");

  await page.getByRole("radio", { name: "Hints" }).check();
  await page.getByLabel("Kind").selectOption("Depth 2: Input pattern");
  await expect(page.getByRole("cell", { name: "One.", exact: true })).toHaveCount(0);
  await page
    .getByRole("link", { name: /turn 2/ })
    .first()
    .click();
  await expect(page.getByRole("heading", { name: "Program after turn 2" })).toBeVisible();
  await page.goBack();

  await button(page, "Judge again").click();
  await button(page, "Judge into a new run").click();
  await expect(page.getByText("Verdicts changed in 0 of 12 episodes.")).toBeVisible();
  expect(calls()).toHaveLength(bodies.length);
});

test("an imported run is read, compared, plotted, shared, exported and deleted", async ({
  page,
}) => {
  const episodes = ["a", "b"].flatMap((name) =>
    Array.from({ length: 60 }, (_, at) =>
      episodeOf({
        name: `openai:${name}`,
        task: `t${at}`,
        passes: [0, name === "a" || at % 2 ? 2 : 1],
      }),
    ),
  );
  const experiment = {
    name: "<b>Two</b>",
    models: ["a", "b"].map((model) => ({ provider: "openai", model })),
    tasks: episodes.slice(0, 60).map(({ task }) => task.id),
  };
  const lines = [
    { hintladder: "run", format: 1 },
    { experiment },
    ...episodes.map((episode) => ({ episode })),
  ];
  await page.goto("#/runs");
  await dropFile(page, "run.jsonl", lines.map((line) => JSON.stringify(line)).join("\n"));
  await expect(page.getByRole("heading", { name: "<b>Two</b>" })).toBeVisible();
  const board = page.getByRole("table", { name: "Leaderboard" });
  await expect(board.getByRole("row").nth(2)).toContainText(/2openai:b.*50\.0%/);
  const shown = await board.textContent();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Plots" }).check();
  const svg = await saved(page, button(page, "SVG of Fix rate by turn"));
  expect(svg).toMatch(/^<svg[^>]*xmlns=.*openai:b/s);
  expect(svg).not.toContain("var(");

  await page.getByRole("radio", { name: "Compare" }).check();
  await expect(page.getByText("+50.0 points")).toBeVisible();
  await expect(page.getByText("beyond chance")).toBeVisible();
  await page.getByRole("link", { name: "t0", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Program after turn 1" })).toHaveCount(2);
  await page.getByRole("link", { name: "The run" }).click();
  await expect(page.getByRole("radio", { name: "Compare" })).toBeChecked();
  await page.getByRole("radio", { name: "Leaderboard" }).check();

  await dropFile(page, "again.jsonl", await exported(page, "The whole run"));
  await expect(page.getByText("Imported 120 episodes from again.jsonl")).toBeVisible();
  await expect(board).toHaveText(shown);

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.goto("#/runs");
  for (const left of [1, 0]) {
    await page
      .getByRole("button", { name: /^Delete </ })
      .first()
      .click();
    await button(page, "Delete").click();
    await expect(page.getByRole("link", { name: "<b>Two</b>" })).toHaveCount(left);
  }
  await page.goto(link);
  await expect(board).toHaveText(shown);
});

test("a run that only the command line can play says so, in the place of Resume", async ({
  page,
}) => {
  const experiment = { tasks: ["veto-card/1"], models: [{ provider: "command", model: "mine" }] };
  const lines = [{ hintladder: "run", format: 1 }, { experiment }];
  await page.goto("#/runs");
  await dropFile(page, "run.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  await expect(page.getByText("It goes on only with hintladder run --command")).toBeVisible();
  await expect(button(page, "Start")).toHaveCount(0);
});
