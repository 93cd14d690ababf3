import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a script with this Node, never through a shell, and returns its exit code.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {number}
 */
export function runNode(args, options = {}) {
  const { status, error } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit", ...options });
  if (error) throw error;
  return status ?? 1;
}

/**
 * The script behind a dev dependency's command. PATH will not do: two compilers both provide `tsc`.
 * @param {string} packageName
 * @param {string} command
 * @returns {string}
 */
export function tool(packageName, command) {
  const home = path.join(root, "node_modules", packageName);
  return path.join(home, JSON.parse(fs.readFileSync(path.join(home, "package.json"), "utf8")).bin[command]);
}
