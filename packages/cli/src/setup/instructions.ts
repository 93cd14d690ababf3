import fs from "node:fs";
import path from "node:path";
import { blockPart } from "./block-part.ts";
import type { ClientName } from "./clients.ts";
import type { Part } from "./part.ts";

const lines = [
  "## RIE",
  "",
  "The `rie` MCP server knows this repository from the compiler, and is always up to date. Ask it first for:",
  "",
  "- how something works, or where an error comes from: `explore`",
  "- who uses or calls a symbol, and what a change breaks: `find_symbol_references`, `analyze_impact`",
  "- what imports what, and cycles: `find_related_files`, `dependency_path`, `find_circular_dependencies`",
  "- one symbol, or a large file in outline: `read`",
  "- renames, moves and changed signatures: `edit`, which writes only what type-checks",
  "",
  "Its answers quote their lines, so they need no second look. grep does as well for a literal string, a config key or a",
  "file name.",
];

export function instructionsIn(file: string): Part {
  return blockPart({ file, title: "when to ask RIE", marks: ["<!-- rie:start -->", "<!-- rie:end -->"], lines });
}

/** Those that may hold the block. Two names of one file count once. */
export function instructionFilesIn(root: string): string[] {
  const present = ["GEMINI.md", "CLAUDE.md", "AGENTS.md"].filter((file) => fs.existsSync(path.join(root, file)));
  return [...new Map(present.map((file) => [fs.realpathSync(path.join(root, file)), file])).values()];
}

/** The files that these clients read. Claude Code reads AGENTS.md only where CLAUDE.md leads to it. */
export function instructionFilesFor(root: string, names: readonly ClientName[]): string[] {
  const place = (file: string): string => path.join(root, file);
  const leadsToShared = (file: string): boolean =>
    fs.existsSync(place(file)) &&
    (path.basename(fs.realpathSync(place(file))) === "AGENTS.md" ||
      /^@(?:\.\/)?AGENTS\.md\s*$/m.test(fs.readFileSync(place(file), "utf8")));
  const own = (name: ClientName): string =>
    name === "claude"
      ? "CLAUDE.md"
      : name === "gemini" && fs.existsSync(place("GEMINI.md"))
        ? "GEMINI.md"
        : "AGENTS.md";
  return [...new Set(names.map(own).map((file) => (leadsToShared(file) ? "AGENTS.md" : file)))];
}
