import { parse, TomlError } from "smol-toml";
import { blockPart } from "./block-part.ts";
import { unreadable } from "./json-part.ts";
import type { Launch } from "./launch.ts";
import { lineOf, type Part } from "./part.ts";

/** The server's table in Codex's config. A JSON string is also a TOML string. */
export function tomlPart(file: string, title: string, { command, args }: Launch): Part {
  const lines = [
    "[mcp_servers.rie]",
    `command = ${JSON.stringify(command)}`,
    `args = [${args.map((word) => JSON.stringify(word)).join(", ")}]`,
  ];
  const block = blockPart({ file, title, marks: ["# rie:start", "# rie:end"], lines });
  return {
    ...block,
    insertion(text) {
      const servers = tableOf(text, (error) => unreadable(file, error.line, "invalid TOML")).mcp_servers;
      const insertion = Object.hasOwn(servers ?? {}, "rie") ? undefined : block.insertion(text);
      const inline = (): Error =>
        unreadable(file, lineOf(text, text.indexOf("mcp_servers")), "mcp_servers is not a table that can be extended");
      tableOf(text + (insertion?.text ?? ""), inline);
      return insertion;
    },
  };
}

function tableOf(text: string, fault: (error: TomlError) => Error): Record<string, unknown> {
  try {
    return parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw error instanceof TomlError ? fault(error) : error;
  }
}
