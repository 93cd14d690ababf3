import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/workspace.mjs";

const all = ["packages/*/src/**/*.test.ts", "benchmarks/src/**/*.test.ts"];
/** These watch or change their own process: its modules, its children or its functions. Each needs a new one. */
const watching = [
  "packages/cli/src/faults/server.test.ts",
  "packages/edit/src/commit/journal.test.ts",
  "packages/edit/src/verdict/judge.test.ts",
  "packages/languages/src/conformance.test.ts",
  "packages/languages/src/mixed.test.ts",
  "packages/languages/src/no-compiler.test.ts",
  "packages/engine/src/session/storage/state-file.test.ts",
];

/** These need a shell, `ps`, signals, `ulimit` or a folder's mode. */
const posixOnly = [
  "packages/cli/src/faults/*",
  "packages/cli/src/manual.test.ts",
  "packages/edit/src/commit/processes.test.ts",
];
const skipped = process.platform === "win32" ? posixOnly : [];

export default defineConfig({
  // Tests reach other packages' sources, not their last build.
  resolve: { alias: sourceAliases },
  test: {
    projects: [
      // Loading the engine anew for each file would be a fifth of the run.
      { extends: true, test: { name: "shared", include: all, exclude: [...watching, ...skipped], isolate: false } },
      { extends: true, test: { name: "isolated", include: watching, exclude: skipped } },
    ],
    // Most tests wait for a compiler or a child process, so even two cores keep two workers busy.
    maxWorkers: "100%",
    // Reading extra certificates slows the start of each process that a test runs, and none goes online.
    // A checker that happens to be installed must change no result, so only its own tests turn it on.
    env: { NODE_EXTRA_CA_CERTS: "", RIE_CHECKERS: "none" },
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
