import { type Index, isMiss, type Miss, resolveSymbol, traitsOf } from "@rie/indexer";
import { compareText, type SymbolFact, symbolName } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import { coverageNotes } from "./coverage-notes.ts";
import { type SymbolEntry, toEntry } from "./find-symbols.ts";
import { holderOf, implementationsOfMember, type Relative, subtypesOf } from "./hierarchy.ts";

export interface Implementation extends SymbolEntry {
  readonly depth: number;
  /** `ambiguous` when a mixin stands between the two, or a part of either cannot be seen. */
  readonly resolution: "resolved" | "ambiguous";
}

export interface Implementations {
  readonly symbol_indexed: true;
  readonly symbol: string;
  /** Classes and typed object literals, or for a member, their members. */
  readonly implementations: Implementation[];
  /** The interfaces on the way, which extend it and implement nothing. */
  readonly extended_by: Implementation[];
  /** Of `implementations`. */
  readonly total: number;
  readonly totals: Record<"implementations" | "extended_by", number>;
  readonly files_searched: number;
  readonly notes: string[];
}

export function findImplementations(index: Index, input: Paging & { readonly symbol: string }): Implementations | Miss {
  const symbol = resolveSymbol(index, input.symbol);
  if (isMiss(symbol)) return symbol;
  const isType = ["class", "interface", "type", "variable", "function"].includes(symbol.kind);
  const below = isType ? subtypesOf(index, symbol) : implementationsOfMember(index, symbol);
  const kindOf = ({ symbol: found }: Relative): string | undefined =>
    (isType ? found : index.symbol({ file: found.file, key: found.parent ?? "" }))?.kind;
  const isImplicit = traitsOf(symbol.file).interfaces === "implicit";
  const declaresOnly = (relative: Relative): boolean =>
    kindOf(relative) === "interface" || (kindOf(relative) === "type" && !isImplicit);
  // A class without a name goes by the function or variable that holds it.
  const isClass = (relative: Relative): boolean =>
    kindOf(relative) === "class" || (!declaresOnly(relative) && ["extends", "implements"].includes(relative.link.kind));
  const lists = {
    implementations: isType
      ? [...below.filter(isClass), ...literalsOf(index, symbol, below)]
      : below.filter((relative) => !declaresOnly(relative)),
    extended_by: below.filter((relative) => kindOf(relative) === "interface"),
  };
  const paged = pageAll(
    { implementations: entries(lists.implementations), extended_by: entries(lists.extended_by) },
    input,
  );
  const proviso = isImplicit ? "" : " A class that only happens to fit, without saying so, does not count.";
  const inMacro = index.referencesTo(symbol).find((use) => holderOf(index, use)?.modifiers.includes("macro"));
  return {
    symbol_indexed: true,
    symbol: symbolName(symbol),
    ...paged,
    total: lists.implementations.length,
    files_searched: index.graph.files.length,
    notes:
      inMacro && isType
        ? [`The macro at ${inMacro.file}:${inMacro.line} may write impls that are not seen.`]
        : coverageNotes(index, symbol, lists.implementations.length, proviso),
  };
}

/** Named object literals that give code to a member of the type: `const sms: Channel = { deliver() {} }`. */
function literalsOf(index: Index, type: SymbolFact, below: readonly Relative[]): Relative[] {
  const found = new Map<string, Relative>();
  for (const { symbol, depth } of [{ symbol: type, depth: 0 }, ...below]) {
    for (const link of index.referencesTo(symbol)) {
      const holder = link.kind === "type" ? holderOf(index, link) : undefined;
      if (holder?.kind !== "variable") continue;
      const setsMember = (member: SymbolFact): boolean =>
        member.kind !== "property" &&
        index
          .referencesWithin(member.file, member.key)
          .some(({ detail, target }) => detail === "key" && target && isMemberOfAny(index, target, [type, symbol]));
      if (index.membersOf(holder).some(setsMember))
        found.set(symbolName(holder), { symbol: holder, link, depth: depth + 1, certain: true });
    }
  }
  return [...found.values()];
}

function isMemberOfAny(index: Index, member: Pick<SymbolFact, "file" | "key">, types: readonly SymbolFact[]): boolean {
  return types.some(({ file, key }) => file === member.file && key === index.symbol(member)?.parent);
}

function entries(relatives: readonly Relative[]): Implementation[] {
  const all = relatives.map(
    ({ symbol, depth, certain }): Implementation => ({
      ...toEntry(symbol),
      depth,
      resolution: certain ? "resolved" : "ambiguous",
    }),
  );
  return all.sort((a, b) => a.depth - b.depth || compareText(a.symbol, b.symbol));
}
