import { isTestOrExample } from "@rie/files";
import { announces, type Index, traitsOf } from "@rie/indexer";
import {
  baseKey,
  compareText,
  groupBy,
  memoizeWeak,
  pageRank,
  type SymbolFact,
  symbolName,
  type WeightedEdge,
} from "@rie/model";

export interface RankedSymbol {
  readonly symbol: SymbolFact;
  readonly rank: number;
  /** Its members that other files use, most used first. For an object with none of those, its methods. */
  readonly members: readonly string[];
}

/** The top-level symbols by PageRank over their uses of each other, highest first. */
export const symbolRanks = memoizeWeak(rankSymbols);

function rankSymbols(index: Index): readonly RankedSymbol[] {
  // The uses that tests make would put their fixtures on top.
  const product = index.graph.files.filter((file) => !isTestOrExample(file));
  const files = product.length > 0 ? product : index.graph.files;
  const nodes: { symbol: SymbolFact | undefined; users: Map<string, Set<string>> }[] = [];
  const numbers = new Map<string, Map<string | undefined, number>>();
  for (const file of files) {
    const symbols = index.symbolsIn(file);
    const own = new Map<string | undefined, number>([
      [undefined, nodes.push({ symbol: undefined, users: new Map() }) - 1],
    ]);
    const numberOf = (symbol: SymbolFact): number => {
      const parent = symbol.parent === undefined ? undefined : symbols.get(symbol.parent);
      if (!own.has(symbol.key))
        own.set(symbol.key, parent ? numberOf(parent) : nodes.push({ symbol, users: new Map() }) - 1);
      return own.get(symbol.key) as number;
    };
    for (const symbol of symbols.values()) numberOf(symbol);
    numbers.set(file, own);
  }
  const weights = new Map<number, number>();
  for (const file of files) {
    for (const [{ target, within, kind }, share] of usesIn(index, file)) {
      if (!target || kind === "import" || kind === "export") continue;
      const from = numbers.get(file)?.get(within);
      const to = numbers.get(target.file)?.get(target.key);
      if (from === undefined || to === undefined || from === to) continue;
      const runs = kind === "call" || kind === "new" || kind === "jsx" || kind === "extends" || kind === "implements";
      const pair = from * nodes.length + to;
      weights.set(pair, (weights.get(pair) ?? 0) + share * (runs ? 1 : 0.2) * (target.file === file ? 0.02 : 1));
      const { symbol, users } = nodes[to] as (typeof nodes)[number];
      if (runs && share > 0.1 && target.file !== file && target.key !== symbol?.key)
        users.set(target.key, (users.get(target.key) ?? new Set()).add(file));
    }
  }
  const links = Array.from(
    weights,
    ([pair, weight]): WeightedEdge => [Math.floor(pair / nodes.length), pair % nodes.length, Math.sqrt(weight)],
  );
  // Rank would otherwise drain into the small things that everything ends in, so a little of it flows back to their users.
  const back = links.map(([from, to, weight]): WeightedEdge => [to, from, weight / 10]);
  // With a way out of every symbol, a weak link passes on little even when it is the only one.
  const exits = nodes.map((_, number): WeightedEdge => [number, nodes.length, 0.7]);
  const ranks = pageRank(nodes.length + 1, [...links, ...back, ...exits]);
  const ranked = nodes.flatMap(({ symbol, users }, number) => {
    const members = [...users].sort(([a, these], [b, those]) => those.size - these.size || compareText(a, b));
    if (!symbol || isShorthand(symbol) || isRepeated(index, symbol)) return [];
    const used = members.map(([key]) => baseKey(key.slice(key.indexOf(".") + 1)));
    const names = used.length === 0 && symbol.kind === "variable" ? methodsOf(index, symbol) : used;
    return [{ symbol, rank: ranks[number] as number, members: [...new Set(names)] }];
  });
  return ranked.sort((a, b) => b.rank - a.rank || compareText(symbolName(a.symbol), symbolName(b.symbol)));
}

type Use = ReturnType<Index["referencesFrom"]>[number];

/** Each with how far it counts. Where names are all there is, a use says the less the more symbols it may mean. */
function usesIn(index: Index, file: string): [Use, number][] {
  const uses = index.referencesFrom(file);
  if (!traitsOf(file).matchesByName) return uses.flatMap((use) => (use.resolution === "resolved" ? [[use, 1]] : []));
  return [...groupBy(uses, ({ line, column }) => `${line}:${column}`).values()].flatMap((meanings) =>
    meanings.map((use): [Use, number] => [use, meanings.length ** -2]),
  );
}

/** A function is listed by its definition, and a method by the type that announces it. */
function isRepeated(index: Index, symbol: SymbolFact): boolean {
  if (!traitsOf(symbol.file).matchesByName) return false;
  const twins = index.symbolsNamed(symbol.name);
  return twins.some((twin) => (symbol.owner === undefined ? announces(symbol, twin) : announces(twin, symbol)));
}

/** A file's own name for something of another module's, as in `var join = path.join`. */
function isShorthand({ exportedAs, modifiers }: SymbolFact): boolean {
  return exportedAs.length === 0 && modifiers.includes("alias");
}

function methodsOf(index: Index, symbol: SymbolFact): string[] {
  return index.membersOf(symbol).flatMap(({ kind, name }) => (kind === "method" ? name : []));
}
