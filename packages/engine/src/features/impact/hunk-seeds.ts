import { backendOf, type Index, traitsOf } from "@rie/indexer";
import { type ImportFact, isFunctionKind, type Reference, range, type SymbolFact } from "@rie/model";
import { callsAtLoad } from "../calls/calls.ts";
import { ownerOf } from "../symbols/hierarchy.ts";
import { symbolsAround } from "../symbols/symbol-tree.ts";
import { codeOf, type Seed, seedsAt } from "./hit.ts";
import { passedOnSeeds } from "./seeds.ts";
import { isCode, isCodeAt, isInLongString, linesSpelling, namesIn, onlyDeclares } from "./source-lines.ts";

/** One run of changed lines. */
export interface Hunk {
  /** The line of the present text that it follows, or 0. */
  readonly after: number;
  /** How many lines were written there, and the lines that they replace. */
  readonly written: number;
  readonly removed: readonly string[];
}

export function hunkSeeds(index: Index, file: string, hunk: Hunk): Seed[] {
  const lines = range(hunk.after + 1, hunk.after + hunk.written);
  const code = lines.filter((line) => isCodeAt(index.lines(file), line));
  const isText = code.length === 0 && isInLongString(index.lines(file), hunk.after);
  return [
    ...(isText ? [hunk.after] : code).flatMap((line) => writtenSeeds(index, file, line)),
    ...removedSeeds(index, file, hunk),
  ];
}

function writtenSeeds(index: Index, file: string, line: number): Seed[] {
  const symbols = symbolsAround(index, file, line).map((symbol) => editedAt(index, symbol, line));
  const imports = importsAt(index, file, line).flatMap((fact) => importSeeds(index, fact, line));
  const atLoad: Seed[] = runsAtLoad(index, file, line) ? [{ code: { file }, effect: "behaviour" }] : [];
  if (symbols.length > 0 || importsAt(index, file, line).length > 0) return [...symbols, ...imports, ...atLoad];
  const uses = index.referencesWithin(file, undefined).filter((use) => use.line === line);
  if (uses.length === 0 || uses.some(({ kind }) => kind !== "export")) return [{ code: { file }, effect: "behaviour" }];
  return passedOnSeeds(index, file, (symbol) =>
    uses.some(({ target }) => target?.file === symbol.file && target.key === symbol.key),
  );
}

/** Whether a line can fail or have an effect for all who load its file, whatever they want of it. */
function runsAtLoad(index: Index, file: string, line: number): boolean {
  if (!traitsOf(file).hasLoadOrder) return false;
  const acts = (use: Reference): boolean => callsAtLoad(index, use);
  const loads = ({ load, target }: ImportFact): boolean =>
    load === "runtime" &&
    (target.kind === "source"
      ? index.referencesWithin(target.file, undefined).some(acts)
      : // Only a compiler knows that a library has what is asked of it.
        target.kind === "unresolved" || !backendOf(file)?.hasCompiler);
  return (
    importsAt(index, file, line).some(loads) ||
    index.referencesBy(file, undefined).some((use) => use.line === line && acts(use))
  );
}

/** The index knows nothing of what went, so the code around the place stands for it. */
function removedSeeds(index: Index, file: string, { after, written, removed }: Hunk): Seed[] {
  const code = removed.filter(isCode);
  if (code.length === 0 || importsAt(index, file, after + 1).some(({ line }) => line <= after)) return [];
  const isListed = ({ kind, line }: Reference): boolean => kind === "export" && line === after + 1;
  if (code.length <= written && index.referencesWithin(file, undefined).some(isListed)) return [];
  const isRewritten = ({ name, line }: SymbolFact): boolean => line === after + 1 && namesIn(code.join()).has(name);
  if (code.length === 1 && written > 0 && symbolsAround(index, file, after + 1).some(isRewritten)) return [];
  const around = symbolsAround(index, file, after, after + 1);
  if (around.length > 0) return around.map((symbol) => editedAt(index, symbol, after + 1));
  return onlyDeclares(code) ? [] : [{ code: { file }, effect: "behaviour" }];
}

function editedAt(index: Index, symbol: SymbolFact, line: number): Seed {
  const hasBody = isFunctionKind(symbol.kind) && ownerOf(index, symbol)?.kind !== "interface";
  return { code: codeOf(symbol), effect: hasBody && line > symbol.line ? "behaviour" : "shape" };
}

/** The import and re-export statements that a line is part of. */
function importsAt(index: Index, file: string, line: number): ImportFact[] {
  return index.graph
    .importsOf(file)
    .filter(({ form }) => form === "import" || form === "export" || form === "export-star")
    .filter((fact) => fact.line <= line && line <= lastLine(index, fact));
}

function lastLine(index: Index, { from, line, specifier }: ImportFact): number {
  const lines = index.lines(from);
  const isLast = (at: number): boolean =>
    ['"', "'"].some((quote) => lines.textOf(at).includes(quote + specifier + quote));
  for (let at = line; at <= lines.count; at++) if (isLast(at)) return at;
  return line;
}

/** A changed import or re-export bears on the uses of the names on that line, or of all when its specifier is there. */
function importSeeds(index: Index, fact: ImportFact, line: number): Seed[] {
  const { from: file, form, target } = fact;
  if (fact.names.length === 0) return [{ code: { file }, effect: "behaviour" }];
  const lines = index.lines(file);
  const last = lastLine(index, fact);
  const names = namesIn(lines.textOf(line === last ? fact.line : line, line));
  const comesThrough = (symbol: SymbolFact): boolean =>
    target.kind === "source" && (symbol.file === target.file || index.reExportsOf(symbol).has(target.file));
  const passedOn =
    fact.exposure === "alias"
      ? passedOnSeeds(index, file, (symbol, as) =>
          form === "export-star" ? comesThrough(symbol) : as.some((name) => names.has(name)),
        )
      : [];
  if (form !== "import") return passedOn;
  // By the text, since no reference stands for a namespace, or for a value from a package.
  const mentioning = linesSpelling(lines, names).filter((at) => importsAt(index, file, at).length === 0);
  return [...passedOn, ...seedsAt(index, file, mentioning)];
}
