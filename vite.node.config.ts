import { chmodSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { judgeWorker } from "./scripts/build/judge-worker.ts";
import { production } from "./scripts/build/production.ts";

/** npm marks the command as executable only when it links it, and every build writes it anew. */
const executable: Plugin = {
  name: "executable",
  writeBundle: ({ dir }) => chmodSync(`${dir}/hintladder.js`, 0o755),
};

/** The engine under Node: the command line, the scripts and the unit tests. */
export default defineConfig(({ command }) => ({
  plugins: [production(), judgeWorker(), executable],
  publicDir: false,
  ssr: command === "build" ? { noExternal: true } : {},
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: {
      input: { hintladder: "src/cli/hintladder.ts", index: "src/cli/api/index.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
}));
