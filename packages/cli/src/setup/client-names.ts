/** Apart from the clients' table, so that the command can name them without loading the set-up. */
export const clientNames = [
  "claude",
  "cursor",
  "vscode",
  "gemini",
  "codex",
  "copilot",
  "opencode",
  "zed",
  "windsurf",
  "cline",
] as const;

export type ClientName = (typeof clientNames)[number];
