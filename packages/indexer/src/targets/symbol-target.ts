import { anyOf, baseKey, type SymbolFact, symbolName } from "@rie/model";
import type { Index } from "../index-view.ts";
import { inSameFamily, languages } from "../language-of.ts";
import { looksLikePath, resolveFile } from "./file-target.ts";
import { ambiguous, isMiss, type Miss } from "./miss.ts";
import { nearSpellings } from "./similar.ts";

interface Parts {
  readonly path?: string;
  readonly key?: string;
  readonly line?: number;
}

/** A file, and the symbol in it when the target names one. */
export interface Place {
  readonly file: string;
  readonly symbol?: SymbolFact | undefined;
  readonly line?: number | undefined;
}

/** Any target: `name`, `Owner.name`, `path`, `path#Owner.name` or `path:line`. */
export function resolveTarget(index: Index, target: string): Place | Miss {
  const { path, key, line } = split(index, target.trim());
  if (path === undefined) return only(index, target, named(index, key ?? ""), key ?? "");
  const file = resolveFile(index, path);
  if (isMiss(file)) return key === undefined || !file.candidates ? file : inFiles(index, target, file.candidates, key);
  if (key !== undefined) return inFiles(index, target, [file], key);
  if (line === undefined) return { file };
  if (line >= 1 && line <= index.lines(file).count) return { file, line, symbol: atLine(index, file, line) };
  return { target, symbol_indexed: false, similar_names: [], reason: `${file} has no line ${line}.` };
}

export function resolveSymbol(index: Index, target: string): SymbolFact | Miss {
  const place = resolveTarget(index, target);
  if (isMiss(place)) return place.file_indexed === false ? { ...place, symbol_indexed: false } : place;
  if (place.symbol) return place.symbol;
  const topLevel = [...index.symbolsIn(place.file).values()].filter(({ parent }) => parent === undefined);
  const reason = place.line
    ? `No symbol spans ${place.file}:${place.line}.`
    : `"${target}" is a file, and this needs a symbol.`;
  return { target, symbol_indexed: false, similar_names: topLevel.slice(0, 10).map(symbolName), reason };
}

/** The file of any target. A bare word may be a symbol, or a file without its ending. */
export function resolveToFile(index: Index, target: string): string | Miss {
  const place = resolveTarget(index, target);
  if (!isMiss(place)) return place.file;
  const { path, key = "" } = split(index, target.trim());
  if (path !== undefined) return place;
  const homes = new Set(named(index, key).map(({ file }) => file));
  if (homes.size > 0) return homes.size === 1 ? ([...homes][0] as string) : place;
  const file = resolveFile(index, target);
  if (!isMiss(file) || file.candidates) return file;
  const similar_names = [...(file.similar_names ?? []), ...(place.similar_names ?? [])].slice(0, 8);
  return { ...place, file_indexed: false, similar_names, reason: `No indexed file or symbol matches "${target}".` };
}

/** The symbols with a key or a name, in any file. */
export function named(index: Index, key: string): SymbolFact[] {
  const base = baseKey(key);
  // Names can hold dots, so every way to split off an owner is tried.
  const names = [key, base, ...[...base.matchAll(/\./g)].map((dot) => base.slice(dot.index + 1))];
  return withKey(
    [...new Set(names)].flatMap((name) => index.symbolsNamed(name)),
    key,
  );
}

export function similarSymbols(index: Index, key: string): string[] {
  const dot = key.lastIndexOf(".");
  const owner = key.slice(0, Math.max(0, dot));
  const names = nearSpellings(key.slice(dot + 1), index.symbolNames());
  if (owner === "") return names;
  const members = index.symbolsNamed(owner).flatMap(({ file }) => [...index.symbolsIn(file).keys()]);
  const namesakes = names.flatMap((name) => index.symbolsNamed(name)).map(({ key }) => key);
  return [...new Set([...nearSpellings(key, new Set([...members, ...namesakes])), ...namesakes])].slice(0, 5);
}

const extensionIn = (some: typeof languages): string => anyOf(some.flatMap(({ extensions }) => extensions));
const extension = extensionIn(languages.filter(({ traits }) => !traits.matchesByName));
const inSource = new RegExp(String.raw`^(.+?${extensionIn(languages)})(?:#(.+)|:(\d+))$`, "i");
/** A `#` before a slash or a source's extension is part of a path. */
const keyAfterAnything = new RegExp(String.raw`^(.*?[^#.])#(?!.*(?:[\\/]|${extension}(?::\d+)*$))(.+)$`);

/** A source's path with `#key` or `:line`. Only these forms name a file to an edit, which guesses nothing. */
export function splitTarget(target: string): Parts | undefined {
  const [, path, key, line] = inSource.exec(target) ?? [];
  if (path === undefined) return undefined;
  return key === undefined ? { path, line: Number(line) } : { path, key };
}

/** Whether a key, with or without its number, or a bare name means a symbol. */
export function hasKey(symbol: SymbolFact, key: string): boolean {
  return symbol.key === key || symbol.name === key || baseKey(symbol.key) === key;
}

function split(index: Index, target: string): Parts {
  if (index.graph.has(target)) return { path: target };
  const exact = splitTarget(target);
  if (exact?.key !== undefined) return exact;
  const keyed = keyAfterAnything.exec(target);
  // `Loader#load`, as JSDoc names a method.
  const member = target.replace("#", ".");
  if (keyed && !looksLikePath(keyed[1] ?? "") && named(index, member).length > 0) return { key: member };
  if (keyed) return { path: keyed[1] as string, key: keyed[2] as string };
  const located = /^(.+?):(\d+)(?::\d+)?$/.exec(target);
  if (located && looksLikePath(located[1] ?? "")) return { path: located[1] as string, line: Number(located[2]) };
  // A member may be named like a file's ending, as in `Router.go`.
  const isMember = (): boolean =>
    /^[^./\\]+\.\w+$/.test(target) && isNoFile(index, target) && named(index, target).length > 0;
  if (looksLikePath(target) && !isMember()) return { path: target };
  const key = target.replace(/\(\)$|\.prototype(?=\.)/g, "");
  // `Stack::push`, as Rust names a method.
  return { key: key.includes("::") && named(index, key).length === 0 ? key.replaceAll("::", ".") : key };
}

function isNoFile(index: Index, target: string): boolean {
  const file = resolveFile(index, target);
  return isMiss(file) && !file.candidates;
}

function withKey(symbols: readonly SymbolFact[], key: string): SymbolFact[] {
  const matches = symbols.filter((symbol) => hasKey(symbol, key));
  const shorter = /^[^.]+\.(.+\..+)$/.exec(key)?.[1];
  // `Outer.Inner.name` is filed as `Inner.name`.
  return matches.length > 0 || !shorter ? matches : withKey(symbols, shorter);
}

function inFiles(index: Index, target: string, files: readonly string[], key: string): Place | Miss {
  const symbols = files.flatMap((file) => [...index.symbolsIn(file).values()]);
  const tiers = [
    symbols.filter((symbol) => symbol.key === key),
    withKey(symbols, key),
    symbols.filter(({ exportedAs }) => exportedAs.includes(key)),
  ];
  const matches = tiers.find((tier) => tier.length > 0) ?? reExported(index, files, key);
  if (matches.length > 0) return only(index, target, matches, key);
  const near = new Set(nearSpellings(key, new Set(symbols.flatMap((symbol) => [symbol.key, symbol.name]))));
  const similar = [...symbols.filter((symbol) => near.has(symbol.key) || near.has(symbol.name)), ...named(index, key)];
  return {
    target,
    symbol_indexed: false,
    similar_names: similar.slice(0, 8).map(symbolName),
    reason: `${files.join(", ")} declares no "${key}".`,
  };
}

/** The symbols that a barrel offers under their own name. */
function reExported(index: Index, files: readonly string[], name: string): SymbolFact[] {
  return named(index, name).filter((symbol) => {
    const offers = index.reExportsOf(symbol);
    return files.some((file) => offers.get(file)?.has(name));
  });
}

/** Whether one symbol is a prototype of another, as far as names tell. */
export function announces(prototype: SymbolFact, definition: SymbolFact): boolean {
  return (
    prototype.modifiers.includes("prototype") &&
    !definition.modifiers.includes("prototype") &&
    prototype.file !== definition.file &&
    prototype.name === definition.name &&
    prototype.owner === definition.owner &&
    prototype.kind === definition.kind &&
    inSameFamily(prototype.file, definition.file)
  );
}

function only(index: Index, target: string, found: readonly SymbolFact[], key: string): Place | Miss {
  // A function and its prototypes are one thing to whoever names it.
  const definition = found.find(({ modifiers }) => !modifiers.includes("prototype"));
  const matches =
    definition && found.every((one) => one === definition || announces(one, definition)) ? [definition] : found;
  const [symbol] = matches;
  if (!symbol)
    return {
      target,
      symbol_indexed: false,
      similar_names: similarSymbols(index, key),
      reason: `No symbol is named "${key}".`,
    };
  const topLevelFirst = matches.toSorted((a, b) => Number(a.parent !== undefined) - Number(b.parent !== undefined));
  return matches.length === 1
    ? { file: symbol.file, symbol }
    : ambiguous(target, topLevelFirst.map(symbolName), "symbols");
}

/** The outermost symbol that is declared on the line, or else the innermost around it. */
function atLine(index: Index, file: string, line: number): SymbolFact | undefined {
  const size = ({ spans }: SymbolFact): number =>
    Math.min(...spans.filter(([from, to]) => from <= line && line <= to).map(([from, to]) => to - from));
  const around = [...index.symbolsIn(file).values()].filter((symbol) => Number.isFinite(size(symbol)));
  const declared = around.filter((symbol) => symbol.line === line);
  const outermost = declared.filter(({ parent }) => !declared.some(({ key }) => key === parent));
  return outermost.sort((a, b) => size(b) - size(a))[0] ?? around.reverse().sort((a, b) => size(a) - size(b))[0];
}
