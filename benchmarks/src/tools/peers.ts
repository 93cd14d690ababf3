import fs from "node:fs";
import path from "node:path";
import type { StdioServerParameters } from "@modelcontextprotocol/sdk/client/stdio.js";
import { writeJson } from "../corpora/write-file.ts";
import type { Job } from "../measure/run-process.ts";
import { npm } from "./npm.ts";

export interface Peers {
  readonly modules: string;
  /** As installed, by package name. */
  readonly versions: Readonly<Record<string, string>>;
}

/** Each is a version or the start of one. TypeScript 5 is for comparisons, and for dependency-cruiser. */
const wanted = { "@colbymchenry/codegraph": "1.6.1", typescript: "5" };

/** codegraph is to send nothing, fetch nothing and leave no process behind. */
const codegraphSettings = {
  DO_NOT_TRACK: "1",
  CODEGRAPH_TELEMETRY: "0",
  CODEGRAPH_NO_UPDATE_CHECK: "1",
  CODEGRAPH_NO_DOWNLOAD: "1",
  CODEGRAPH_NO_DAEMON: "1",
};

export function installPeers(directory: string): Peers {
  return install(directory, wanted);
}

/** Only one suite needs it. From a folder below the other peers, it finds their TypeScript. Gives the package's folder. */
export function installCruiser(peers: Peers): string {
  // Version 18 needs Node 22.
  const { modules } = install(path.join(peers.modules, "../cruiser"), { "dependency-cruiser": "17.4.3" });
  return path.join(modules, "dependency-cruiser");
}

export function install(directory: string, packages: Readonly<Record<string, string>>): Peers {
  const modules = path.join(directory, "node_modules");
  const versionOf = (name: string): string => {
    const manifest = path.join(modules, name, "package.json");
    return fs.existsSync(manifest) ? JSON.parse(fs.readFileSync(manifest, "utf8")).version : "";
  };
  if (Object.entries(packages).some(([name, version]) => !`${versionOf(name)}.`.startsWith(`${version}.`))) {
    console.error(`Installing the peers in ${directory}`);
    writeJson(path.join(directory, "package.json"), { private: true, dependencies: packages });
    npm(["install", "--ignore-scripts", "--no-audit", "--no-fund"], directory);
  }
  return { modules, versions: Object.fromEntries(Object.keys(packages).map((name) => [name, versionOf(name)])) };
}

export function codegraph({ modules }: Peers, root: string, ...args: string[]): Job {
  return {
    args: [path.join(modules, "@colbymchenry/codegraph/npm-shim.js"), ...args],
    cwd: root,
    env: codegraphSettings,
  };
}

export function codegraphIndex(peers: Peers, root: string): Job {
  return {
    ...codegraph(peers, root, "init", "--yes", "."),
    removeFirst: path.join(root, ".codegraph"),
    prints: /Indexed [1-9][\d,]* files/,
  };
}

/** Its MCP server, with the tools that it hides by default switched on. */
export function codegraphServer(peers: Peers, root: string): StdioServerParameters {
  const { args, cwd, env } = codegraph(peers, root, "serve", "--mcp", "--no-watch", "--path", root);
  const tools = { CODEGRAPH_MCP_TOOLS: "explore,callers,impact" };
  return { command: process.execPath, args: [...args], cwd, env: { ...env, ...tools }, stderr: "ignore" };
}
