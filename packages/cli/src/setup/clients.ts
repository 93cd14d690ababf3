import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type ClientName, clientNames } from "./client-names.ts";
import type { Installation, Launch, Start } from "./installation.ts";
import { jsonPart } from "./json-part.ts";
import type { Part } from "./part.ts";
import { serverState } from "./server-state.ts";
import { tomlPart } from "./toml-part.ts";

interface Client {
  readonly title: string;
  /** The files by which a project shows that it is used. */
  readonly signs: readonly string[];
  /** The folders in the home folder by which a user does. */
  readonly homes: readonly string[];
  /** The first that is there is used, or else the first. None, where it reads no config of a project. */
  readonly configs: readonly string[];
  /** Under which a JSON config has its servers. Without one, the config is TOML. */
  readonly key?: string;
  /** By default the command and its arguments, with no more. */
  readonly entry?: (launch: Launch) => object;
  readonly start: Start;
  /** What the user must do before it starts the server. */
  readonly trust?: string;
  /** Who reads only a config of the user's, which RIE leaves alone, and where that is. */
  readonly paste?: readonly [who: string, file: string];
}

const typed = (launch: Launch): object => ({ type: "stdio", ...launch });

export const clients: Readonly<Record<ClientName, Client>> = {
  claude: {
    title: "Claude Code",
    signs: [".claude", ".mcp.json", "CLAUDE.md"],
    homes: [".claude"],
    configs: [".mcp.json"],
    key: "mcpServers",
    entry: typed,
    start: "below",
    trust: "start it anew, and approve the project's server when it asks",
  },
  cursor: {
    title: "Cursor",
    signs: [".cursor", ".cursorrules"],
    homes: [".cursor"],
    configs: [".cursor/mcp.json"],
    key: "mcpServers",
    entry: typed,
    start: { variable: `\${workspaceFolder}` },
    trust: "switch rie on in its MCP settings",
  },
  vscode: {
    title: "VS Code",
    signs: [".vscode", ".github/copilot-instructions.md"],
    homes: [".vscode"],
    configs: [".vscode/mcp.json"],
    key: "servers",
    entry: typed,
    start: "root",
    trust: "trust the workspace, and the server when it asks",
  },
  gemini: {
    title: "Gemini CLI",
    signs: [".gemini", "GEMINI.md"],
    homes: [".gemini"],
    configs: [".gemini/settings.json"],
    key: "mcpServers",
    start: "root",
    trust: "start it anew in the root, and trust the folder, or it ignores the project's settings",
  },
  codex: {
    title: "Codex",
    signs: [".codex"],
    homes: [".codex"],
    configs: [".codex/config.toml"],
    start: "below",
    trust: "start it anew, and trust the project, or it ignores the project's config",
  },
  copilot: {
    title: "Copilot CLI",
    signs: [".github/mcp.json", ".github/copilot"],
    homes: [".copilot"],
    configs: [".mcp.json", ".github/mcp.json"],
    key: "mcpServers",
    entry: typed,
    start: "below",
    trust: "start it anew, and trust the folder, or it ignores the project's servers",
  },
  opencode: {
    title: "OpenCode",
    signs: [".opencode", "opencode.json", "opencode.jsonc"],
    homes: [".config/opencode"],
    configs: ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"],
    key: "mcp",
    entry: ({ command, args }) => ({ type: "local", command: [command, ...args] }),
    start: "below",
    trust: "start it anew",
  },
  zed: {
    title: "Zed",
    signs: [".zed"],
    homes: [".config/zed", "AppData/Roaming/Zed"],
    configs: [".zed/settings.json"],
    key: "context_servers",
    start: "root",
    trust: "trust the project, or it ignores the project's settings",
  },
  windsurf: {
    title: "Windsurf",
    signs: [".windsurf", ".windsurfrules", ".devin"],
    homes: [".codeium/windsurf", ".config/devin", "AppData/Roaming/devin"],
    configs: [".devin/mcp_config.json"],
    key: "mcpServers",
    start: "below",
    trust: "start a new session of its Devin Local agent",
    paste: [
      "Windsurf's Cascade agent",
      "the mcp_config.json that its MCP panel opens (~/.codeium/windsurf or ~/.config/devin)",
    ],
  },
  cline: {
    title: "Cline",
    signs: [".cline", ".clinerules"],
    homes: [".cline"],
    configs: [],
    start: "root",
    paste: ["Cline", "~/.cline/data/settings/cline_mcp_settings.json"],
  },
};

/** Nothing for a client that reads no config of a project. That of one of the `others` counts as being there. */
export function configOf(root: string, name: ClientName, others: readonly ClientName[] = []): string | undefined {
  const coming = others.flatMap((other) => (other === name ? [] : clients[other].configs));
  const { configs } = clients[name];
  return configs.find((file) => coming.includes(file) || fs.existsSync(path.join(root, file))) ?? configs[0];
}

export function serverPart(name: ClientName, file: string, installation: Installation): Part {
  const { title: client, key, entry, start } = clients[name];
  const title = `the server for ${client}`;
  const launch = installation.server(start);
  if (key === undefined) return tomlPart(file, title, launch);
  const value = entry?.(launch) ?? launch;
  return jsonPart({ file, title, path: [key, "rie"], value, stateOf: (found) => serverState(found, value) });
}

export function clientsOfProject(root: string): ClientName[] {
  return clientNames.filter((name) => clients[name].signs.some((sign) => fs.existsSync(path.join(root, sign))));
}

export function clientsOfUser(): ClientName[] {
  return clientNames.filter((name) => clients[name].homes.some((home) => fs.existsSync(path.join(os.homedir(), home))));
}
