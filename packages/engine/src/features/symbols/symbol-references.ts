import { byPlace, type Index, inSameFamily, isMiss, type Miss, resolveSymbol, traitsOf } from "@rie/indexer";
import { count, type Reference, type ReferenceKind, type SymbolFact, symbolName } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import { constructions, untypedCalls } from "../calls/calls.ts";
import { coverageNotes } from "./coverage-notes.ts";
import { type SymbolEntry, toEntry } from "./find-symbols.ts";

export interface ReferenceEntry {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly kind: ReferenceKind;
  readonly text: string;
  /** For a type: whether it stands in a parameter, a return type, a field, or elsewhere. */
  readonly usage?: "parameter" | "return" | "field" | "other";
  /** The symbol that holds the use. */
  readonly within?: string;
  /** `ambiguous` when the name may also mean another member of a union. */
  readonly resolution: "resolved" | "ambiguous";
}

export interface SymbolReferences {
  readonly symbol_indexed: true;
  readonly symbol: string;
  readonly declaration: SymbolEntry;
  readonly references: ReferenceEntry[];
  /** The files that offer the symbol to others, `export *` included. */
  readonly re_exported_by: string[];
  /** Of `references`. */
  readonly total: number;
  readonly totals: Record<"references" | "re_exported_by" | "files", number>;
  readonly files_searched: number;
  readonly notes: string[];
}

interface Input extends Paging {
  readonly symbol: string;
  readonly kind?: ReferenceKind | undefined;
}

export function symbolReferences(index: Index, input: Input): SymbolReferences | Miss {
  const symbol = resolveSymbol(index, input.symbol);
  if (isMiss(symbol)) return symbol;
  const references = usesOf(index, symbol).filter(({ kind }) => input.kind === undefined || kind === input.kind);
  const paged = pageAll({ references, re_exported_by: [...index.reExportsOf(symbol).keys()].sort() }, input);
  return {
    symbol_indexed: true,
    symbol: symbolName(symbol),
    declaration: toEntry(symbol),
    references: paged.references.map((reference) => toReferenceEntry(index, reference)),
    re_exported_by: paged.re_exported_by,
    total: references.length,
    totals: { ...paged.totals, files: new Set(references.map(({ file }) => file)).size },
    files_searched: index.graph.files.length,
    notes: [...coverageNotes(index, symbol, references.length), ...untypedNote(index, symbol)],
  };
}

export function usesOf(index: Index, symbol: SymbolFact): Reference[] {
  if (symbol.kind === "constructor") return constructions(index, symbol);
  const linked = index.referencesTo(symbol).filter(spellsName);
  if (!traitsOf(symbol.file).matchesByName) return linked;
  // A name that very many symbols have is stored without its targets.
  const crowded = index.store.uses
    .unresolvedCalls(symbol.name.replace(/(?<=\w)=$/, ""))
    .filter(({ file }) => inSameFamily(file, symbol.file))
    .map((use): Reference => ({ ...use, resolution: "ambiguous" }));
  return [...linked, ...crowded].sort(byPlace);
}

function spellsName({ detail }: Reference): boolean {
  return !["super", "destructured", "operator", "constructor", "implied", "overrides"].includes(detail ?? "");
}

function toReferenceEntry(index: Index, reference: Reference): ReferenceEntry {
  const { file, line, column, kind, detail, within } = reference;
  const usage = detail === "parameter" || detail === "return" || detail === "field" ? detail : "other";
  return {
    file,
    line,
    column,
    kind,
    text: index.excerpt(reference),
    ...(kind === "type" ? { usage } : {}),
    ...(within === undefined ? {} : { within: symbolName({ file, key: within }) }),
    resolution: reference.resolution === "ambiguous" ? "ambiguous" : "resolved",
  };
}

function untypedNote(index: Index, symbol: SymbolFact): string[] {
  const calls = symbol.owner === undefined || traitsOf(symbol.file).matchesByName ? [] : untypedCalls(index, symbol);
  return calls.length > 0
    ? [
        `${count(calls.length, "call")} of "${symbol.name}" on values of unknown type may also mean it; its callers list them.`,
      ]
    : [];
}
