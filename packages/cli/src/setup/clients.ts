import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { jsonPart } from "./json-part.ts";
import type { Installation } from "./launch.ts";
import type { Part } from "./part.ts";
import { tomlPart } from "./toml-part.ts";

interface Client {
  /** The files by which a project shows that it is used, and the folder by which a user does. */
  readonly signs: readonly string[];
  readonly home: string;
  server(installation: Installation): Part;
}

function inJson(title: string, file: string, key: string, more: object, root?: string): Client["server"] {
  return (installation) =>
    jsonPart({
      file,
      title: `the server for ${title}`,
      path: [key, "rie"],
      value: { ...more, ...installation.launch(["mcp"], root) },
    });
}

const stdio = { type: "stdio" };

export const clients = {
  claude: {
    signs: [".claude", ".mcp.json", "CLAUDE.md"],
    home: ".claude",
    server: inJson("Claude Code", ".mcp.json", "mcpServers", stdio),
  },
  cursor: {
    signs: [".cursor", ".cursorrules"],
    home: ".cursor",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in, and may start a server in another folder
    server: inJson("Cursor", ".cursor/mcp.json", "mcpServers", {}, "${workspaceFolder}"),
  },
  vscode: {
    signs: [".vscode", ".github/copilot-instructions.md"],
    home: ".vscode",
    server: inJson("VS Code", ".vscode/mcp.json", "servers", stdio),
  },
  gemini: {
    signs: [".gemini", "GEMINI.md"],
    home: ".gemini",
    server: inJson("Gemini CLI", ".gemini/settings.json", "mcpServers", {}),
  },
  codex: {
    signs: [".codex"],
    home: ".codex",
    server: (installation) => tomlPart(".codex/config.toml", "the server for Codex", installation.launch(["mcp"])),
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof clients;
export const clientNames = Object.keys(clients) as ClientName[];

/** Those that the project shows, or else those that the user has. */
export function clientsInUse(root: string): ClientName[] {
  const inProject = clientNames.filter((name) =>
    clients[name].signs.some((sign) => fs.existsSync(path.join(root, sign))),
  );
  return inProject.length > 0
    ? inProject
    : clientNames.filter((name) => fs.existsSync(path.join(os.homedir(), clients[name].home)));
}
