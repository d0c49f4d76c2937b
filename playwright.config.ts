import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-browser.ts";

const { executablePath, args } = launchOptions();
// Each test has a new Python and ends in seconds, before optimising it, or checking all of it, would have paid.
const OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000 --wasm-lazy-validation";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  // One more than two cores, since some tests mostly wait.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  // Generous, because tests boot real Python: speed is a benchmark's business, never a test's.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: { executablePath, args: [...args, OPTIMISE_LATE] },
    viewport: { width: 1440, height: 900 },
    actionTimeout: 60_000,
    // Tests of the offline cache allow it; the others need not wait for it to fill.
    serviceWorkers: "block",
  },
});
