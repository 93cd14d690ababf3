import {
  baseNameOf,
  count,
  type FileOutline,
  groupBy,
  isRouteHead,
  type OutlineSymbol,
  some,
  type TextRange,
} from "@rie/model";
import { commentAbove } from "../reading/doc-comments.ts";
import { ownerApart } from "../reading/owner-apart.ts";
import type { TextFile } from "../reading/text-file.ts";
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
  if (source.text.trim() === "") return "An empty file.";
  if (kind !== "source" && kind !== "test") return purposeOfOther(source, kind, outline);
  return (
    saidIn(source, outline.doc ?? fileComment(source, outline)) ??
    purposeByBlocks(kind, outline) ??
    purposeBySymbols(source, kind, outline)
  );
}

function purposeOfOther(source: TextFile, kind: keyof typeof kindWords, outline: FileOutline): string {
  const name = baseNameOf(source.file).toLowerCase();
  const what = knownFiles.find(([pattern]) => pattern.test(name))?.[1] ?? kindWords[kind];
  let about: string | undefined;
  if (kind === "docs") about = topLevelOf(outline)[0]?.name;
  if (kind === "config") about = statedIn(source.text) ?? saidIn(source, fileComment(source, outline));
  return about ? `${what}: ${about}` : `${what}.`;
}

function purposeByBlocks(kind: FileKind, { steps }: FileOutline): string | undefined {
  const heads = steps.flatMap(({ kind, head }) => (kind === "block" ? head : []));
  const labelOf = (head: string): string | [] => /\((["'`])(.+?)(?:\1|…)\)/.exec(head)?.[2] ?? [];
  const labels = heads.flatMap(labelOf);
  if (kind === "test" && labels.length > 0) return `Tests: ${some(labels)}`;
  const routes = [...new Set(heads.filter(isRouteHead).flatMap(labelOf))];
  return routes.length > 0 ? `Routes: ${some(routes)}` : undefined;
}

function purposeBySymbols(source: TextFile, kind: FileKind, outline: FileOutline): string {
  const topLevel = topLevelOf(outline);
  const [main, ...others] = byWeight(topLevel, source.file);
  if (!main) {
    if (outline.exports.length > 0 && outline.imports.length > 0)
      return `Re-exports from ${count(new Set(outline.imports.map(({ specifier }) => specifier)).size, "module")}.`;
    return outline.steps.length > 0 ? "A script, with no declarations." : "Source with no declarations.";
  }
  const hasMethodsApart = topLevel.some((symbol) => ownerApart(symbol) === main.key);
  const isScript = outline.exports.length === 0 && outline.steps.length > 0 && !hasMethodsApart;
  let subject = `${main.kind} ${main.name}`;
  if (kind === "test") subject = `Tests: ${subject}`;
  else if (isScript) subject = `A script: ${subject}`;
  // Of a function with overloads, often only the last declaration has a comment.
  const starts = [main.spans[0]?.[0] ?? main.line, ...main.declarations.map(({ span }) => span[0])];
  const comments = [main.doc, ...starts.map((line) => commentAbove(source, outline, line))];
  const about = comments.map((range) => saidIn(source, range)).find(Boolean);
  if (about) return `${subject}: ${about}`;
  const peers = others.filter(({ exported }) => exported === main.exported).map(({ name }) => name);
  return peers.length > 0 ? `${subject}, with ${some(peers)}` : subject;
}

function saidIn({ text }: TextFile, comment: TextRange | undefined): string | undefined {
  return comment && firstSentence(text.slice(...comment));
}

function topLevelOf({ symbols }: FileOutline): OutlineSymbol[] {
  return symbols.filter(({ parent }) => parent === undefined);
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
