import vm from "node:vm";
import {
  type Index,
  isMiss,
  looksLikePath,
  type Miss,
  mayBeIn,
  named,
  resolveFile,
  resolveTarget,
  similarSymbols,
} from "@rie/indexer";
import { compareText, type Documented, RieError, type SymbolFact, type SymbolKind, symbolName } from "@rie/model";
import { type Paging, page } from "../../text/paging.ts";

export interface SymbolEntry {
  readonly symbol: string;
  readonly kind: SymbolKind;
  readonly file: string;
  readonly line: number;
  readonly end_line: number;
  readonly signature: string;
  readonly name: string;
  readonly owner?: string;
  readonly exported: boolean;
  /** This and the rest are given for a name of a library. */
  readonly doc?: string;
  readonly version?: string;
  /** What to import it from. */
  readonly module?: string;
  /** Each overload, constructor or merged declaration, where there are several. */
  readonly signatures?: readonly Documented[];
  /** The signatures of its members, or where it has many, their names. Only where it is the one answer. */
  readonly members?: string[];
}

export interface FoundSymbols {
  readonly symbol_indexed: true;
  readonly symbols: SymbolEntry[];
  readonly total: number;
}

interface Input extends Paging {
  readonly name: string;
  readonly match: "exact" | "substring" | "regex";
  readonly kind?: SymbolKind | undefined;
  readonly owner?: string | undefined;
  readonly language?: string | undefined;
}

const regexTimeMs = 2000;

export function findSymbols(index: Index, input: Input): FoundSymbols | Miss {
  const all = matching(index, input);
  if (isMiss(all)) return all;
  const { name, kind, owner, language } = input;
  const symbols = all.filter(
    (symbol) =>
      (kind === undefined || symbol.kind === kind) &&
      (owner === undefined || symbol.owner === owner) &&
      (language === undefined || mayBeIn(language, symbol.file)),
  );
  if (symbols.length === 0) {
    const reason =
      all.length > 0 ? `"${name}" matches symbols, but none passes the filters.` : `No symbol matches "${name}".`;
    const similar_names =
      all.length > 0 ? all.slice(0, 5).map(symbolName) : [...filesNamed(index, name), ...similarSymbols(index, name)];
    return { target: name, symbol_indexed: false, similar_names, reason };
  }
  const rank = (symbol: SymbolFact): number => (symbol.name === name ? 0 : 2) + (symbol.parent === undefined ? 0 : 1);
  symbols.sort(
    (a, b) => rank(a) - rank(b) || compareText(a.file, b.file) || a.line - b.line || compareText(a.key, b.key),
  );
  return { symbol_indexed: true, symbols: page(symbols, input).map(toEntry), total: symbols.length };
}

export function toEntry(symbol: SymbolFact): SymbolEntry {
  const { kind, file, line, signature, name, owner, spans, exportedAs } = symbol;
  const entry = { symbol: symbolName(symbol), kind, file, line, end_line: spans[0]?.[1] ?? line, signature, name };
  return { ...entry, ...(owner === undefined ? {} : { owner }), exported: exportedAs.length > 0 };
}

function matching(index: Index, { name, match }: Input): SymbolFact[] | Miss {
  if (match !== "exact")
    return matchingNames(name, match, index.symbolNames()).flatMap((hit) => index.symbolsNamed(hit));
  const symbols = named(index, name);
  if (symbols.length > 0 || !looksLikePath(name.replace(/[#:].*/, ""))) return symbols;
  const place = resolveTarget(index, name);
  if (isMiss(place)) return place;
  return place.symbol ? [place.symbol] : [...index.symbolsIn(place.file).values()];
}

export function matchingNames(pattern: string, match: "substring" | "regex", names: readonly string[]): string[] {
  const part = pattern.toLowerCase();
  return match === "regex" ? matchRegex(pattern, names) : names.filter((name) => name.toLowerCase().includes(part));
}

/** A default export often has no name but its file's. */
function filesNamed(index: Index, name: string): string[] {
  const file = resolveFile(index, name);
  return isMiss(file) ? (file.candidates?.slice(0, 3) ?? []) : [file];
}

/** A pattern can take exponential time, and only a script's timeout can interrupt it. */
function matchRegex(source: string, names: readonly string[]): string[] {
  try {
    const pattern = new RegExp(source);
    return vm.runInNewContext(
      "run()",
      { run: () => names.filter((name) => pattern.test(name)) },
      { timeout: regexTimeMs },
    );
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new RieError("bad_input", `${error.message}.`, "Escape special characters, or match by substring.");
    if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new RieError(
      "bad_input",
      `The pattern /${source}/ ran for over ${regexTimeMs / 1000} seconds.`,
      "Avoid nested repetition.",
    );
  }
}
