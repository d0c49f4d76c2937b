import { expect, onTestFinished, test, vi } from "vitest";
import { LOG_EVERY_MS, withProgress } from "../../src/cli/status";

test("a log hears of a step that lasts, and of nothing once the work has ended", async () => {
  vi.useFakeTimers();
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => {
    vi.useRealTimers();
    said.mockRestore();
  });
  await withProgress(async (show) => {
    show("checking a");
    show("checking b");
    vi.advanceTimersByTime(2 * LOG_EVERY_MS);
  });
  vi.advanceTimersByTime(LOG_EVERY_MS);
  expect(said.mock.calls.flat()).toEqual(["checking b (15 s)", "checking b (30 s)"]);
});
