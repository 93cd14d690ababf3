import fs from "node:fs";
import path from "node:path";
import { decodeText } from "@rie/files";
import { parse } from "jsonc-parser";
import { blockPart } from "./block-part.ts";
import type { ClientName } from "./client-names.ts";
import { configOf } from "./clients.ts";
import type { Part } from "./part.ts";

const shared = "AGENTS.md";
const claudeFiles = ["CLAUDE.md", ".claude/CLAUDE.md"] as const;
const codexOverride = "AGENTS.override.md";
/** Each of these clients reads only the first of its files that is there, so a new AGENTS.md could hide one, or be hidden. */
const firstFound: Partial<Record<ClientName, readonly string[]>> = {
  opencode: [shared, "CLAUDE.md"],
  zed: [
    ".rules",
    ".cursorrules",
    ".windsurfrules",
    ".clinerules",
    ".github/copilot-instructions.md",
    "AGENT.md",
    shared,
    "CLAUDE.md",
    "GEMINI.md",
  ],
};
const marks = ["<!-- rie:start -->", "<!-- rie:end -->"] as const;

const lines = [
  "## RIE",
  "",
  "The `rie` MCP server knows this repository from the compiler, and is always up to date. Ask it first for:",
  "",
  "- how something works, or where an error comes from: `explore`",
  "- who uses or calls a symbol: `find_symbol_references`, `trace_callers`",
  "- what a change can break, and which tests to run: `analyze_impact`",
  "- what imports what, and cycles: `find_related_files`, `dependency_path`, `find_circular_dependencies`",
  "- the API of an installed library, in its version: `find_module` with `package`",
  "- one symbol or test, or a large file in outline: `read`",
  "- renames, moves and changed signatures: `edit`, which writes only what type-checks",
  "- the new type errors after edits with other tools: `check`",
  "- a review of the branch, a literal text, routes, types and unused code: `query`",
  "",
  "Its answers quote their lines, so they need no second look.",
];

/** The block that says when to ask RIE, in each file that one of these clients reads. */
export function instructionsFor(root: string, names: readonly ClientName[]): Part[] {
  const files = names.map((name) => fileReadBy(root, name)).map((file) => (leadsToShared(root, file) ? shared : file));
  const hasShared = files.includes(shared) || exists(root, shared);
  // Newer versions of Claude Code read AGENTS.md until there is a CLAUDE.md, and older ones never. An import suits both.
  const needsImport = hasShared && files.includes("CLAUDE.md") && !exists(root, "CLAUDE.md");
  if (!needsImport) return files.map(instructionsIn);
  return [
    ...[shared, ...files.filter((file) => file !== "CLAUDE.md")].map(instructionsIn),
    blockPart({ file: "CLAUDE.md", title: `an import of ${shared}`, marks, lines: [`@${shared}`] }),
  ];
}

export function possibleInstructions(): Part[] {
  return [shared, codexOverride, ...claudeFiles, ...Object.values(firstFound).flat()].map(instructionsIn);
}

function instructionsIn(file: string): Part {
  return blockPart({ file, title: "the block on when to ask RIE", marks, lines });
}

function fileReadBy(root: string, client: ClientName): string {
  if (client === "claude") return claudeFiles.find((file) => exists(root, file)) ?? "CLAUDE.md";
  if (client === "codex" && exists(root, codexOverride)) return codexOverride;
  if (client !== "gemini") return firstFound[client]?.find((file) => isFile(root, file)) ?? shared;
  const named: unknown = parse(textOf(root, configOf(root, client) ?? ""))?.context?.fileName;
  return [named].flat().includes(shared) ? shared : "GEMINI.md";
}

/** By an import or a link. A checkout without links, as on Windows, has a file that holds the link's target. */
function leadsToShared(root: string, file: string): boolean {
  const place = path.join(root, file);
  const isLink = fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  const text = isLink ? fs.readlinkSync(place) : textOf(root, file);
  const targets = [text, ...Array.from(text.matchAll(/(?<=^|\s)@(\S+\.md)\b/g), ([, target = ""]) => target)];
  return targets.some((target) => path.join(path.dirname(file), target) === shared);
}

function exists(root: string, file: string): boolean {
  return fs.existsSync(path.join(root, file));
}

function isFile(root: string, file: string): boolean {
  return exists(root, file) && fs.statSync(path.join(root, file)).isFile();
}

function textOf(root: string, file: string): string {
  return isFile(root, file) ? decodeText(fs.readFileSync(path.join(root, file))) : "";
}
