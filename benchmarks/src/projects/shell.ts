import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { writeJson } from "../corpora/write-file.ts";
import { npm } from "../tools/npm.ts";

export interface Said {
  readonly passed: boolean;
  /** stdout and stderr, without colours. */
  readonly output: string;
}

/** Runs a line in a folder, with that folder's own programs first on the path. */
export type Shell = (command: string, cwd: string) => Said;

/** No package that was published after this day is installed. */
export const pinnedDay = "2026-12-28";

/** Several frameworks need a newer Node than RIE does. */
const tools = { node: "24.24.0", pnpm: "10.34.10" };
const uv = "uv==0.13.15";

const quiet = {
  CI: "true",
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  ASTRO_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  NUXT_TELEMETRY_DISABLED: "1",
  NG_CLI_ANALYTICS: "false",
  // Python takes bytecode for fresh when the source has the same size and second.
  PYTHONDONTWRITEBYTECODE: "1",
  UV_COMPILE_BYTECODE: "1",
};

/** What `npm run` and git's hooks hand down would turn a command to RIE's own checkout. */
const inheritedPlace = /^(?:GIT_|INIT_CWD$|npm_(?:package_|lifecycle_|config_(?:local_)?prefix$))/;

/** Installs the applications' Node, pnpm and uv in a folder, unless they are there. */
export function shellWithTools(directory: string): Shell {
  const home = path.join(directory, Object.entries(tools).flat().join("-"));
  const bin = path.join(home, "node_modules/.bin");
  if (!fs.existsSync(path.join(bin, "node"))) {
    writeJson(path.join(home, "package.json"), { private: true, dependencies: tools, allowScripts: { node: true } });
    npm(["install", "--no-audit", "--no-fund"], home);
  }
  const uvBin = path.join(directory, uv, "bin");
  if (!fs.existsSync(uvBin))
    execFileSync("python3", ["-m", "pip", "install", "--quiet", "--target", path.dirname(uvBin), uv]);
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inheritedPlace.test(name))),
    ...quiet,
    npm_config_before: pinnedDay,
    UV_EXCLUDE_NEWER: pinnedDay,
    UV_PYTHON_DOWNLOADS: "never",
    // pnpm takes an age where npm takes a date.
    MINUTES_SINCE_PIN: String(Math.floor((Date.now() - Date.parse(pinnedDay)) / 60_000)),
  };
  const outer = (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => !folder.endsWith("node_modules/.bin"));
  return (command, cwd) => {
    const own = ["node_modules/.bin", ".venv/bin"].map((folder) => path.join(cwd, folder));
    const PATH = [...own, bin, uvBin, ...outer].join(path.delimiter);
    const { status, signal, stdout, error } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], {
      cwd,
      env: { ...env, PATH },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
      maxBuffer: 1e8,
    });
    if (error || signal) throw new Error(`\`${command}\` did not finish in ${cwd}: ${error?.message ?? signal}`);
    return { passed: status === 0, output: stripVTControlCharacters(stdout) };
  };
}

/** For a command whose failure is no finding. Returns its output. */
export function mustRun(shell: Shell, command: string, cwd: string): string {
  const { passed, output } = shell(command, cwd);
  if (!passed) throw new Error(`\`${command}\` failed in ${cwd}:\n${output.slice(-3000)}`);
  return output;
}
