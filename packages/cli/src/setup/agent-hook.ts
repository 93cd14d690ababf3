import { isDeepStrictEqual } from "node:util";
import type { Installation } from "./installation.ts";
import { jsonPart } from "./json-part.ts";
import type { Part, State } from "./part.ts";

const matcher = "Edit|MultiEdit|Write";

/** Has Claude Code run `rie check` after each of its own edits. VS Code reads the same file. */
export function agentHook(installation: Installation): Part {
  // VS Code sets no such variable, and runs the command in the root.
  const command = installation.shellLine("check --hook", `"\${CLAUDE_PROJECT_DIR:-.}"`);
  const value = groupOf(command);
  const stateOf = (group: unknown): State => {
    if (isDeepStrictEqual(group, value)) return "current";
    const { hooks } = Object(group) as { hooks?: unknown };
    const commands = Array.isArray(hooks) ? hooks.map((hook) => String(hook?.command)) : [];
    const ours = commands.find((other) => /\brie(?:\.js'?)? check --hook\b/.test(other));
    if (ours === undefined) return "absent";
    if (commands.length > 1 || !ours.includes("rie.js")) return "foreign";
    const isAsWritten =
      isDeepStrictEqual(group, groupOf(ours)) && / check --hook --root "\$\{CLAUDE_PROJECT_DIR(?::-\.)?\}"$/.test(ours);
    return isAsWritten ? "outdated" : "edited";
  };
  return jsonPart({
    file: ".claude/settings.json",
    title: "a check after each of Claude Code's edits",
    path: ["hooks", "PostToolUse"],
    inList: true,
    value,
    stateOf,
  });
}

function groupOf(command: string): object {
  return { matcher, hooks: [{ type: "command", command }] };
}
