import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { judgeWorker } from "./scripts/build/judge-worker.ts";

/** These change something global: the environment, a module, the console, timers or IndexedDB. */
const ALONE = [
  "build",
  "cli/packages",
  "cli/run",
  "cli/status",
  "formats/version-1",
  "hints/command",
  "javascript/projects",
  "judge/isolation",
  "models/command-line",
  "runs/stores",
  "runs/strangers",
].map((name) => `test/${name}.test.ts`);

/** A new one, so that nothing which an earlier run judged is taken on trust. */
const cache = mkdtempSync(join(tmpdir(), "hintladder-cache-"));
process.on("exit", () => rmSync(cache, { recursive: true, force: true }));

export default defineConfig({
  plugins: [judgeWorker()],
  test: {
    env: { HINTLADDER_CACHE: cache },
    maxWorkers: "100%",
    // Generous, because tests boot real Python: speed is a benchmark's business, never a test's.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "alone", include: ALONE } },
      {
        extends: true,
        // Files that share a process share its Python, which is slow to boot and to warm up.
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: ALONE, isolate: false },
      },
    ],
  },
});
