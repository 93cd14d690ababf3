import { execFileSync } from "node:child_process";

/** Runs npm and returns what it printed. Its own script is preferred, since Windows cannot start `npm` without a shell. */
export function npm(args: readonly string[], cwd: string): string {
  const script = process.env.npm_execpath;
  const [program, ...first]: [string, ...string[]] = script?.includes("npm-cli") ? [process.execPath, script] : ["npm"];
  return execFileSync(program, [...first, ...args, "--prefix", cwd, "--loglevel=error"], { cwd, encoding: "utf8" });
}
