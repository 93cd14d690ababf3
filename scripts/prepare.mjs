import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { root, runNode, tool } from "./process.mjs";

const pnpm = "pnpm@10.34.10";
const members = [...fs.readdirSync(path.join(root, "packages")).map((name) => `packages/${name}`), "benchmarks"];

/** Set-up writes to stderr, which keeps stdout for the answer. @type {import("node:child_process").StdioOptions} */
const stdio = ["ignore", 2, 2];

/** @returns {void} */
export function ensureInstalled() {
  const inputs = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", ...members.map((m) => `${m}/package.json`)];
  whenChanged("install", inputs, () => {
    const npm = process.env.npm_execpath;
    if (!npm?.includes("npm-cli")) throw new Error("Dependencies are missing or outdated. Run `npm run build`.");
    console.error("Installing dependencies. On Node 20 this compiles SQLite once, which takes a minute or two.");
    // With Node's own headers at hand, node-gyp has nothing to download.
    const prefix = path.resolve(fs.realpathSync(process.execPath), "../..");
    const headers = fs.existsSync(path.join(prefix, "include/node/node.h")) ? { npm_config_nodedir: prefix } : {};
    const options = { stdio, env: { ...headers, ...process.env, CI: "true" } };
    if (runNode([npm, "exec", "--yes", "--", pnpm, "install", "--frozen-lockfile"], options) !== 0) {
      throw new Error("The install failed; its output above names the cause.");
    }
  });
}

/** @returns {void} */
export function ensureBuilt() {
  const sources = members.flatMap((member) => filesUnder(`${member}/src`));
  const outputs = members.map((member) => `${member}/dist`);
  const build = () => {
    console.error("Building.");
    for (const output of outputs) fs.rmSync(path.join(root, output), { recursive: true, force: true });
    const failed =
      runNode([tool("typescript", "tsc"), "-b", "--force"], { stdio }) !== 0 ||
      runNode([tool("tsup", "tsup")], { stdio }) !== 0;
    if (failed) throw new Error("The build failed; its output above names the cause.");
  };
  whenChanged("build", ["pnpm-lock.yaml", "tsconfig.base.json", "tsup.config.ts", ...sources], build, outputs);
}

/**
 * Runs a step unless it last succeeded on the same inputs, under the same Node ABI, and its outputs are still there.
 * @param {string} name
 * @param {string[]} inputs
 * @param {() => void} step
 * @param {string[]} [outputs]
 * @returns {void}
 */
function whenChanged(name, inputs, step, outputs = []) {
  const hash = createHash("sha256").update(process.versions.modules);
  for (const input of inputs) hash.update(input).update(fs.readFileSync(path.join(root, input)));
  const digest = hash.digest("hex");
  const stamp = path.join(root, "node_modules", `.rie-${name}`);
  const complete = outputs.every((output) => fs.existsSync(path.join(root, output)));
  if (complete && fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === digest) return;
  fs.rmSync(stamp, { force: true });
  step();
  fs.writeFileSync(stamp, digest);
}

/**
 * @param {string} directory
 * @returns {string[]}
 */
function filesUnder(directory) {
  return fs
    .readdirSync(path.join(root, directory), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${directory}/${entry.name}`) : [`${directory}/${entry.name}`],
    );
}
