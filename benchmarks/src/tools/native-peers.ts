import fs from "node:fs";
import path from "node:path";
import type { Job } from "../measure/run-process.ts";
import { shellWithTools } from "../projects/shell.ts";
import { fallowPackage, quiet } from "../unused/peers.ts";
import { install } from "./peers.ts";

/** The peers that parse natively, and guess where a type would decide. */
export type NativePeers = Readonly<Record<"optave" | "fallow" | "revDep", (root: string) => Job>>;

export function installNativePeers(directory: string): NativePeers {
  const { modules } = install(path.join(directory, "native-peers"), {
    "@optave/codegraph": "3.11.2",
    [fallowPackage]: "3.54.0",
    "rev-dep": "2.19.1",
    "better-sqlite3": "13",
  });
  // The version that it asks for would have to be compiled.
  fs.rmSync(path.join(modules, "@optave/codegraph/node_modules/better-sqlite3"), { recursive: true, force: true });
  const env = { ...quiet, NO_UPDATE_CHECK: "1", REV_DEP_TELEMETRY_OFF: "true" };
  const newerNode = shellWithTools(path.join(directory, "tools"))("node -p process.execPath", directory).output.trim();
  const flags = ["--no-dataflow", "--no-cfg", "--no-ast", "--no-complexity"];
  // The last two exit with the number of cycles, or with 1.
  const exitCodes = Array.from({ length: 256 }, (_, code) => code);
  return {
    optave: (cwd) => ({
      program: newerNode,
      args: [path.join(modules, ".bin/codegraph"), "build", ...flags],
      cwd,
      env,
      removeFirst: path.join(cwd, ".codegraph"),
    }),
    fallow: (cwd) => ({
      program: path.join(modules, fallowPackage, "fallow"),
      args: ["dead-code", "--no-cache", "--circular-deps", "--format", "json"],
      cwd,
      env,
      exitCodes,
      prints: /circular_dependencies/,
    }),
    revDep: (cwd) => ({
      args: [path.join(modules, ".bin/rev-dep"), "circular", "--ignore-type-imports", "--algorithm", "SCC"],
      cwd,
      env,
      exitCodes,
    }),
  };
}
