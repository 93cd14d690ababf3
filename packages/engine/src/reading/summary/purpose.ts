import { type FileOutline, isRouteHead, type OutlineSymbol, type TextRange } from "@rie/model";
import { groupBy } from "../../queries/group-by.ts";
import { count, some } from "../../queries/words.ts";
import { commentAbove } from "../doc-comments.ts";
import { ownerApart } from "../owner-apart.ts";
import type { TextFile } from "../text-file.ts";
import type { FileKind } from "./file-kind.ts";
import { firstSentence } from "./first-sentence.ts";

const knownFiles: readonly (readonly [RegExp, string])[] = [
  [/^package\.json$/, "Package manifest"],
  [/^[jt]sconfig.*\.json$/, "TypeScript configuration"],
  [/^(?:cargo\.toml|pyproject\.toml|go\.mod|pom\.xml|composer\.json|gemfile)$/, "Package manifest"],
  [/^(?:licen[cs]e|copying)/, "Licence"],
];

const kindWords = { config: "Configuration", docs: "Documentation", lock: "Lock file of dependencies", data: "Data" };

/** What a file is for, in a line: by its own comment, or by its dominant symbol and that symbol's comment. */
export function purposeOf(source: TextFile, kind: FileKind, outline: FileOutline): string {
  const { text, file } = source;
  const said = (range: TextRange | undefined): string | undefined => range && firstSentence(text.slice(...range));
  const topLevel = outline.symbols.filter(({ parent }) => parent === undefined);
  if (text.trim() === "") return "An empty file.";
  if (kind !== "source" && kind !== "test") {
    const name = file.slice(file.lastIndexOf("/") + 1).toLowerCase();
    const what = knownFiles.find(([pattern]) => pattern.test(name))?.[1] ?? kindWords[kind];
    const about =
      kind === "docs"
        ? topLevel[0]?.name
        : kind === "config"
          ? (statedIn(text) ?? said(fileComment(source, outline)))
          : "";
    return about ? `${what}: ${about}` : `${what}.`;
  }
  const own = said(outline.doc ?? fileComment(source, outline));
  if (own) return own;
  const heads = outline.steps.flatMap(({ kind, head }) => (kind === "block" ? head : []));
  const labelOf = (head: string): string | [] => /\((["'`])(.+?)(?:\1|…)\)/.exec(head)?.[2] ?? [];
  const labels = heads.flatMap(labelOf);
  if (kind === "test" && labels.length > 0) return `Tests: ${some(labels)}`;
  const routes = [...new Set(heads.filter(isRouteHead).flatMap(labelOf))];
  if (routes.length > 0) return `Routes: ${some(routes)}`;

  const [main, ...others] = byWeight(topLevel, file);
  if (!main) {
    if (outline.exports.length > 0 && outline.imports.length > 0)
      return `Re-exports from ${count(new Set(outline.imports.map(({ specifier }) => specifier)).size, "module")}.`;
    return outline.steps.length > 0 ? "A script, with no declarations." : "Source with no declarations.";
  }
  // Of a function with overloads, often only the last declaration has a comment.
  const starts = [main.spans[0]?.[0] ?? main.line, ...main.declarations.map(({ span }) => span[0])];
  const about = said(main.doc) ?? starts.map((line) => said(commentAbove(source, outline, line))).find(Boolean);
  const peers = others.filter(({ exported }) => exported === main.exported).map(({ name }) => name);
  const hasMethodsApart = topLevel.some((symbol) => ownerApart(symbol) === main.key);
  const isScript = outline.exports.length === 0 && outline.steps.length > 0 && !hasMethodsApart;
  const subject = `${kind === "test" ? "Tests: " : isScript ? "A script: " : ""}${main.kind} ${main.name}`;
  return about ? `${subject}: ${about}` : peers.length > 0 ? `${subject}, with ${some(peers)}` : subject;
}

/** Without the members of others, and without the `default` of `const app = (module.exports = …)`. */
function subjectsAmong(symbols: readonly OutlineSymbol[]): OutlineSymbol[] {
  const isSecondName = ({ name, line }: OutlineSymbol): boolean =>
    name === "default" && symbols.some((other) => other.line === line && other.name !== name);
  const keys = new Set(symbols.map(({ key }) => key));
  return symbols.filter((symbol) => !isSecondName(symbol) && !keys.has(ownerApart(symbol) ?? ""));
}

/** Exports come first, then the file's namesake, then what is longest. */
function byWeight(symbols: readonly OutlineSymbol[], file: string): OutlineSymbol[] {
  const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const stem = letters(/([^/.]*)[^/]*$/.exec(file)?.[1] ?? "");
  const apart = groupBy(symbols, ownerApart);
  const size = ({ key, spans, kind }: OutlineSymbol): number =>
    [...spans, ...(apart.get(key) ?? []).flatMap((member) => member.spans)].reduce(
      (sum, [first, last]) => sum + last - first + 1,
      0,
    ) / (kind === "interface" || kind === "type" ? 4 : 1);
  return subjectsAmong(symbols).sort(
    (a, b) =>
      Number(b.exported) - Number(a.exported) ||
      Number(letters(b.name) === stem) - Number(letters(a.name) === stem) ||
      size(b) - size(a),
  );
}

/** The first comment before any code that says something, unless it is a symbol's. */
function fileComment(source: TextFile, outline: FileOutline): TextRange | undefined {
  const { text, lines } = source;
  const firstSymbol = outline.symbols[0]?.spans[0]?.[0];
  const attached = firstSymbol === undefined ? undefined : commentAbove(source, outline, firstSymbol);
  const blocks: [number, number][] = [];
  let at = /^#!.*/.exec(text)?.[0].length ?? 0;
  for (const [start, end] of outline.comments) {
    if (!/^\s*(?:["']use \w+["'];?\s*)?$/.test(text.slice(at, start))) break;
    const last = blocks.at(-1);
    if (last && text[start + 1] !== "*" && lines.lineAt(start) === lines.lineAt(last[1]) + 1) last[1] = end;
    else blocks.push([start, end]);
    at = end;
  }
  return blocks.find(([start, end]) => {
    const comment = text.slice(start, end);
    const isFiles = /@(?:file|fileoverview|module|packageDocumentation)\b|^\/\/!/.test(comment);
    return (isFiles || end !== attached?.[1]) && firstSentence(comment) !== undefined;
  });
}

/** A manifest's own description. */
function statedIn(text: string): string | undefined {
  const description = /^(?: {0,4}|\t)"?description"? *[:=] *"(.+)",?\r?$/m.exec(text)?.[1];
  return description && firstSentence(description);
}
