// An unused thing is only listed if it can be deleted with the others, and the rest then builds and works as before.

import { backendOf, type Index } from "@rie/indexer";
import { groupBy, type SymbolFact, symbolName } from "@rie/model";
import { callsAtLoad } from "../calls/calls.ts";
import { ownerOf } from "../symbols/hierarchy.ts";
import { textAround } from "./text-around.ts";
import { chainOf, type UseGraph } from "./use-graph.ts";

/** The nodes that must stay, though no live code uses them. `symbols` are all of the loaded files. */
export function neededByTheRest(
  index: Index,
  graph: UseGraph,
  live: ReadonlySet<string>,
  symbols: readonly SymbolFact[],
  exports: readonly SymbolFact[],
  members: readonly SymbolFact[],
): string[] {
  const listed = new Set([...exports, ...members].map(symbolName));
  const hidden = symbols.filter((symbol) => isHidden(symbol) && !listed.has(symbolName(symbol)));
  const goingAlong = graph.reach(listed);
  // Healing takes away the locals that only the deleted code used. Any other stays, and needs what it uses.
  const staying = hidden.filter(
    (symbol) =>
      symbol.parent === undefined &&
      !live.has(symbolName(symbol)) &&
      !(goingAlong.has(symbolName(symbol)) && backendOf(symbol.file)?.hasCompiler),
  );
  return [
    ...[...staying, ...exports.filter((symbol) => holdsPlace(index, symbol))].map(symbolName),
    ...[...groupBy(members, (member) => ownerOf(index, member)?.key + member.file).values()].flatMap((siblings) =>
      neededByOwner(index, siblings).map(symbolName),
    ),
    ...hidden.flatMap((symbol) => lastReaders(index, symbol, live, goingAlong)),
  ];
}

function isHidden({ parent, exportedAs, visibility }: SymbolFact): boolean {
  return parent === undefined ? exportedAs.length === 0 : visibility === "private";
}

/** In `const [first, second] = pair`, the second name depends on the first. */
function holdsPlace(index: Index, symbol: SymbolFact): boolean {
  return symbol.kind === "variable" && /\[[\w$,\s]*$/.test(textAround(index, symbol).before);
}

/** `unused` are members of one type. */
function neededByOwner(index: Index, unused: readonly SymbolFact[]): readonly SymbolFact[] {
  const owner = ownerOf(index, unused[0] as SymbolFact) as SymbolFact;
  const all = index.membersOf(owner);
  const isUnused = ({ key }: SymbolFact): boolean => unused.some((member) => member.key === key);
  // Not every grammar takes a type without members.
  if (!backendOf(owner.file)?.hasCompiler) return all.every(isUnused) ? unused : [];
  // A member of an enum without a value of its own counts on from the one before it, and the number may be stored.
  return all.filter((member, at) => {
    const next = all[at + 1];
    const counts = next?.kind === "enum_member" && !/^["']?\s*=/.test(textAround(index, next).after);
    return counts && isUnused(member) && !isUnused(next);
  });
}

/** Where a check refuses what is never read, a symbol that stays needs one of its readers. */
function lastReaders(
  index: Index,
  symbol: SymbolFact,
  live: ReadonlySet<string>,
  goingAlong: ReadonlySet<string>,
): string[] {
  const { file, key, parent } = symbol;
  const name = symbolName(symbol);
  const stays = parent === undefined ? live.has(name) : live.has(symbolName({ file, key: parent }));
  if (!stays || !backendOf(file)?.refusesUnread?.(index, file)) return [];
  const isGoing = (holder: string): boolean => goingAlong.has(holder) && !live.has(holder);
  // A parameter that declares a property is read in its constructor without that counting.
  const readers = index
    .referencesTo(symbol)
    .filter(({ kind, within }) => kind !== "write" && within !== key)
    .filter((use) => parent === undefined || textAround(index, use).before.endsWith("."))
    .map((use) => (callsAtLoad(index, use) ? undefined : holdersOf(index, file, use.within).find(isGoing)));
  return readers.every((reader) => reader !== undefined) ? readers.slice(0, 1) : [];
}

function holdersOf(index: Index, file: string, key: string | undefined): string[] {
  return chainOf(index, file, key).map(symbolName);
}
