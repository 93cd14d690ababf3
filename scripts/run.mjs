// The entry of every npm script. It needs only Node and npm: it installs and builds what is missing, then runs the task.
import path from "node:path";
import { ensureBuilt, ensureInstalled } from "./prepare.mjs";
import { root, runNode, tool } from "./process.mjs";

/** Where the user typed `npm`, so that relative paths mean what they look like. */
const callerDirectory = process.env.INIT_CWD ?? process.cwd();

/** @type {Record<string, { needsBuild: boolean, run: (args: string[]) => number }>} */
const tasks = {
  start: {
    needsBuild: true,
    run: (args) => runNode([path.join(root, "packages/cli/dist/bin.js"), ...args], { cwd: callerDirectory }),
  },
  test: { needsBuild: true, run: (args) => runNode([tool("vitest", "vitest"), "run", ...args]) },
  build: { needsBuild: true, run: () => 0 },
  lint: {
    needsBuild: false,
    run: (args) => runNode([tool("@biomejs/biome", "biome"), "check", "--error-on-warnings", ...args]),
  },
  typecheck: { needsBuild: false, run: () => runNode([tool("typescript", "tsc"), "-b"]) },
  docs: { needsBuild: true, run: () => runNode([tool("vitest", "vitest"), "run", "reference-page", "--update"]) },
  bench: {
    needsBuild: true,
    run: (args) => runNode([path.join(root, "benchmarks/dist/main.js"), ...args], { cwd: callerDirectory }),
  },
  harness: {
    needsBuild: true,
    run: (args) => runNode([path.join(root, "benchmarks/dist/harness.js"), ...args], { cwd: callerDirectory }),
  },
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new Error(`There is no task "${name}". Use one of: ${Object.keys(tasks).join(", ")}.`);
  ensureInstalled();
  if (task.needsBuild) ensureBuilt();
  process.exitCode = task.run(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
