import { createRequire } from "node:module";
import path from "node:path";
import { rieBin } from "../tools/rie.ts";
import type { Agent, Arm } from "./config.ts";

export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  /** On top of the harness's own. */
  readonly env: Readonly<Record<string, string>>;
}

export interface Places {
  /** Where the run works: the repository, or its copy. */
  readonly root: string;
  /** The peers' `node_modules`. */
  readonly peers: string;
}

/** An agent's process for one arm, and what to write to `mcpFile` first. */
export function agentLaunch(
  agent: Agent,
  arm: Arm,
  places: Places,
  mcpFile: string,
): Launch & { readonly mcp: object } {
  const servers = Object.entries(arm.mcp).map(([name, words]) => {
    const { command, env } = launchOf(words, { ...arm, path: [] }, places);
    // Without `alwaysLoad`, Claude Code shows a server's tools only after a search for them.
    return [name, { type: "stdio", command: command[0], args: command.slice(1), env, alwaysLoad: true }] as const;
  });
  const allowed = [...arm.tools, ...servers.map(([name]) => `mcp__${name}`)];
  const values = { mcp_config: mcpFile, tools: arm.tools.join(","), allowed_tools: allowed.join(",") };
  return { ...launchOf(agent.command, arm, places, values), mcp: { mcpServers: Object.fromEntries(servers) } };
}

/** Fills in each `{name}` that it knows. Words stay words: no shell reads them. */
export function launchOf(
  words: readonly string[],
  arm: Arm,
  places: Places,
  more: Record<string, string> = {},
): Launch {
  const standIn = createRequire(import.meta.url).resolve("#stand-in");
  const values = new Map(
    Object.entries({ ...places, node: process.execPath, rie: rieBin, stand_in: standIn, ...more }),
  );
  const fill = (text: string) => text.replace(/\{(\w+)\}/g, (whole, name: string) => values.get(name) ?? whole);
  const env = Object.fromEntries(Object.entries(arm.env).map(([name, value]) => [name, fill(value)]));
  // Windows spells it `Path`, and a second spelling would be ignored.
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  if (arm.path.length > 0) env[pathName] = [...arm.path.map(fill), process.env[pathName] ?? ""].join(path.delimiter);
  return { command: words.map(fill), cwd: places.root, env };
}

/** For a person to read, and to paste into a POSIX shell. */
export function commandLine({ command }: Launch): string {
  return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
