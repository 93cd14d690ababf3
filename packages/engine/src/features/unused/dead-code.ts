import { backendOf, type Index } from "@rie/indexer";
import { isSourceImport, type SymbolFact, symbolName } from "@rie/model";
import { neededByTheRest } from "./deletable.ts";
import { type Loaded, loadedFiles } from "./loaded-files.ts";
import { mayBeListed } from "./members/candidates.ts";
import { Exposures } from "./members/exposure.ts";
import { mayBeUsed } from "./members/may-be-used.ts";
import { worksAtLoad } from "./registered.ts";
import { spelledNames } from "./spelled-names.ts";
import type { StartingPoints } from "./starting-points.ts";
import { always, chainOf, UseGraph } from "./use-graph.ts";

/** Each list is sorted by file. */
export interface DeadCode {
  readonly loaded: ReadonlySet<string>;
  readonly exports: readonly SymbolFact[];
  readonly members: readonly SymbolFact[];
  /** The exports that only their own file needs. */
  readonly onlyLocal: readonly SymbolFact[];
}

/** What can go together, as nothing that stays uses it. */
export async function deadCode(index: Index, starts: StartingPoints): Promise<DeadCode> {
  const leftOut = new Set<string>();
  for (;;) {
    const found = await deadSymbols(index, loadedFiles(index, starts, leftOut));
    // A component is all of its file, so one that a barrel only passes on is an unused file.
    const components = found.exports.filter(({ kind }) => kind === "component");
    const files = components
      .map(({ file }) => file)
      .filter((file) => !leftOut.has(file) && isSpare(index, file, found));
    if (files.length === 0) return { ...found, exports: found.exports.filter(({ kind }) => kind !== "component") };
    for (const file of files) leftOut.add(file);
  }
}

function isSpare(index: Index, file: string, { loaded, exports }: DeadCode): boolean {
  const dead = exports.filter((symbol) => symbol.file === file).flatMap(({ exportedAs }) => exportedAs);
  return index.graph
    .importersOf(file)
    .filter((fact) => isSourceImport(fact) && loaded.has(fact.from))
    .every(({ names, exported }) => exported?.length && names.every((name) => dead.includes(name)));
}

async function deadSymbols(index: Index, loaded: Loaded): Promise<DeadCode> {
  const symbols = [...loaded.files].sort().flatMap((file) => [...index.symbolsIn(file).values()]);
  const tops = symbols.filter(({ parent }) => parent === undefined);
  const candidates = symbols.filter((symbol) => mayBeListed(index, symbol));
  const graph = new UseGraph(index, loaded, candidates);
  const unseen = new Set(
    symbols.filter(loaded.isUsedUnseen).flatMap(({ file, key }) => chainOf(index, file, key).map(symbolName)),
  );
  const roots = new Set([always, ...unseen]);
  const isExported = ({ exportedAs }: SymbolFact): boolean => exportedAs.length > 0;
  const hasCompiler = ({ file }: SymbolFact): boolean => backendOf(file)?.hasCompiler === true;

  const reached = graph.reach(roots);
  const unreached = [...tops, ...candidates].filter((symbol) => !reached.has(symbolName(symbol)));
  const inDoubt = unreached.filter((symbol) => symbol.parent !== undefined || !hasCompiler(symbol));
  const isSpelled = spelledNames(index, loaded.files, inDoubt);
  for (const symbol of unreached.filter(({ parent }) => parent === undefined)) {
    if (worksAtLoad(index, symbol)) roots.add(symbolName(symbol));
    if (!hasCompiler(symbol) && isSpelled(symbol)) for (const set of [roots, unseen]) set.add(symbolName(symbol));
  }

  const exposures = new Exposures(index, loaded);
  // What is kept for a doubt keeps what it uses, whose members then come into question.
  for (;;) {
    const live = graph.reach(roots);
    const isLive = (symbol: SymbolFact): boolean => live.has(symbolName(symbol));
    const exports = tops.filter((symbol) => isExported(symbol) && !isLive(symbol));
    const members = candidates.filter(
      (member) => !isLive(member) && chainOf(index, member.file, member.key).slice(-1).every(isLive),
    );
    const kept: SymbolFact[] = [];
    for (const member of members)
      if (isSpelled(member) || (await mayBeUsed(index, member, exposures))) kept.push(member);
    const names =
      kept.length > 0 ? kept.map(symbolName) : neededByTheRest(index, graph, live, symbols, exports, members);
    const added = names.filter((name) => !roots.has(name));
    for (const name of added) roots.add(name);
    if (added.length > 0) continue;

    const isUsedElsewhere = (symbol: SymbolFact): boolean =>
      unseen.has(symbolName(symbol)) ||
      graph.usesOf(symbolName(symbol)).some(({ user, reference }) => live.has(user) && reference.file !== symbol.file);
    const isUsed = (symbol: SymbolFact): boolean => graph.usesOf(symbolName(symbol)).some(({ user }) => live.has(user));
    const onlyLocal = tops.filter((symbol) => isExported(symbol) && isUsed(symbol) && !isUsedElsewhere(symbol));
    return { loaded: loaded.files, exports, members, onlyLocal };
  }
}
