import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { npmScript, root } from "./process.mjs";

const pnpm = "pnpm@10.34.10";

/** What an outer `npm install` hands down to its scripts, and pnpm would obey. */
const outerSettings = /^npm_config_(global|location|prefix|force|omit|include|production|dry_run|package_lock)$/i;

/**
 * Runs the workspace's version of pnpm, which npm fetches once. Its output is shown only if it fails.
 * @param {string[]} args
 * @returns {void}
 */
export function runPnpm(args) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerSettings.test(name)));
  // With CI set, pnpm asks no question.
  const env = { ...nodeHeaders(), ...inherited, CI: "true" };
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [npmScript(), "exec", "--yes", "--", pnpm, ...args],
    { cwd: root, stdio: ["ignore", "pipe", "pipe"], env, encoding: "utf8", maxBuffer: Infinity },
  );
  if (error) throw error;
  if (status !== 0)
    throw new Error(`${stdout}${stderr}\n\`pnpm ${args[0]}\` failed; its output above names the cause.`);
}

/**
 * With Node's own headers at hand, node-gyp has nothing to download.
 * @returns {NodeJS.ProcessEnv}
 */
function nodeHeaders() {
  const prefix = path.resolve(fs.realpathSync(process.execPath), "../..");
  return fs.existsSync(path.join(prefix, "include/node/node.h")) ? { npm_config_nodedir: prefix } : {};
}
