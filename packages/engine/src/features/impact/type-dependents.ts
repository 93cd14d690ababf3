import type { Index } from "@rie/indexer";
import { type Reference, type SymbolFact, symbolName } from "@rie/model";
import { holderOf, implementationsOfMember, isImplicitMember, ownerOf, subtypesOf } from "../symbols/hierarchy.ts";

/**
 * The files whose types can change when some symbols go, followed symbol by symbol: a file that names one, and on
 * from every declaration whose own type is made from it. It is far smaller than following imports, and leaves out
 * only what depends on a member without naming it, as when two types are compared member by member.
 */
export function typeDependents(index: Index, removed: readonly SymbolFact[]): Set<string> {
  const files = new Set<string>();
  const symbols = new Map(removed.map((symbol) => [symbolName(symbol), symbol]));
  for (const symbol of symbols.values()) {
    for (const file of filesThatSee(index, symbol)) files.add(file);
    for (const next of typedFrom(index, symbol)) if (next) symbols.set(symbolName(next), next);
  }
  return files;
}

function filesThatSee(index: Index, symbol: SymbolFact): string[] {
  const owner = symbol.kind === "constructor" ? ownerOf(index, symbol) : undefined;
  // A constructor is used through its class.
  const classes = owner ? [owner, ...subtypesOf(index, owner).map((subclass) => subclass.symbol)] : [];
  const exporters = symbol.exportedAs.length > 0 ? [symbol.file, ...index.reExportsOf(symbol).keys()] : [];
  return [
    symbol.file,
    ...keyedUses(index, symbol).map(({ file }) => file),
    ...[symbol, ...classes].flatMap((named) => index.referencesTo(named)).map(({ file }) => file),
    ...implementationsOfMember(index, symbol).map((override) => override.symbol.file),
    ...exporters
      .flatMap((file) => index.graph.importersOf(file))
      .flatMap(({ from, escapes }) => (escapes ? [from] : [])),
  ];
}

/** The symbols whose own type may be made from this one's. */
function typedFrom(index: Index, symbol: SymbolFact): (SymbolFact | undefined)[] {
  const owner = ownerOf(index, symbol);
  // Anything nested in a value or an alias is part of that type. Other members are named by those who use them.
  const isNamed =
    owner && ["class", "interface", "namespace", "enum"].includes(owner.kind) && !isImplicitMember(symbol);
  // A field without a type gets one from what the constructor assigns.
  const own = symbol.kind === "constructor" ? index.referencesWithin(symbol.file, symbol.key) : [];
  return [
    ...[...index.referencesTo(symbol), ...keyedUses(index, symbol)].flatMap((use) => typedBy(index, use)),
    ...own.map(({ kind, sealed, target }) =>
      kind === "write" && !sealed && target ? index.symbol(target) : undefined,
    ),
    isNamed ? undefined : owner,
  ];
}

/** Outside every symbol, a use may be taken apart into any top-level variable, or narrow one. */
function typedBy(index: Index, use: Reference): SymbolFact[] {
  if (use.sealed || use.kind === "import" || use.kind === "export") return [];
  const holder = holderOf(index, use);
  return holder ? [holder] : [...index.symbolsIn(use.file).values()].filter(({ kind }) => kind === "variable");
}

/** The uses of a member's interface that can pick the member by a key: `Events[K]`, and `Emitter<Events>`. */
function keyedUses(index: Index, member: SymbolFact): Reference[] {
  const owner = ownerOf(index, member);
  if (owner?.kind !== "interface") return [];
  return [owner, ...subtypesOf(index, owner).map(({ symbol }) => symbol)]
    .filter(({ kind }) => kind !== "class")
    .flatMap((type) => index.referencesTo(type))
    .filter(({ file, line, column, name, kind }) => {
      const rest = index
        .lines(file)
        .textOf(line)
        .slice(column - 1 + name.length);
      return kind === "type" && (rest.startsWith(">") || (rest.startsWith("[") && !rest.startsWith("[]")));
    });
}
