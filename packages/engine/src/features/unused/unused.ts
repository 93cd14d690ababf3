import path from "node:path";
import { type Index, isMiss, isOfferedBy, type Miss, resolveFile, resolveScope, traitsOf } from "@rie/indexer";
import { everyLoad, isInside, isSourceImport, reach, type SymbolFact, some, symbolName } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import { unreadUsers } from "../symbols/coverage-notes.ts";
import { type SymbolEntry, toEntry } from "../symbols/find-symbols.ts";
import { untracedImports } from "../symbols/untraced-imports.ts";
import { liveSymbols } from "./live-symbols.ts";
import { startingPoints } from "./starting-points.ts";

export interface Unused {
  /** Exports that no live code uses. Those of unused files are left out. */
  readonly symbols: SymbolEntry[];
  /** Files that no entry point imports, at any distance. */
  readonly files: string[];
  /** Exports that live, but only inside their own file. */
  readonly used_only_locally: SymbolEntry[];
  readonly entry_points: string[];
  /** Of `symbols` and `files` together. */
  readonly total: number;
  readonly totals: Record<"symbols" | "files" | "used_only_locally" | "entry_points", number>;
  readonly files_searched: number;
  readonly notes: string[];
}

interface Input extends Paging {
  readonly scope?: string | undefined;
  readonly entry?: readonly string[] | undefined;
}

export function findUnused(index: Index, input: Input): Unused | Miss {
  const inScope = resolveScope(index, input.scope);
  if (isMiss(inScope)) return inScope;
  const named = (input.entry ?? []).map((entry) => resolveFile(index, entry));
  const miss = named.find(isMiss);
  if (miss) return miss;
  const { graph } = index;
  const { entries, note } = startingPoints(index, named as string[]);
  const loaded = loadedFrom(index, [...entries]);

  const escaping = [...loaded].flatMap((file) =>
    graph
      .importsOf(file)
      .filter(isSourceImport)
      .filter(({ escapes }) => escapes),
  );
  const open = new Set([...entries, ...escaping.map(({ target }) => target.file)]);
  const isSealed = (file: string): boolean =>
    traitsOf(file).linksStatically === true && index.hasRole(file, "started") && !named.includes(file);
  const offering = new Set([...entries].filter((file) => !isSealed(file)));
  const isRoot = (symbol: SymbolFact): boolean =>
    isOfferedBy(index, symbol, offering) ||
    untracedImports(index, symbol).some(({ from }) => loaded.has(from)) ||
    unreadUsers(index, symbol).length > 0;
  const exports = [...loaded]
    .sort()
    .flatMap((file) => [...index.symbolsIn(file).values()].filter(({ exportedAs }) => exportedAs.length > 0));
  const { live, usedElsewhere } = liveSymbols(index, loaded, open, exports.filter(isRoot));
  const inQuestion = exports.filter((symbol) => inScope(symbol.file) && !usedElsewhere.has(symbolName(symbol)));
  const lists = {
    symbols: inQuestion.filter((symbol) => !live.has(symbolName(symbol))).map(toEntry),
    files: graph.files.filter((file) => inScope(file) && !loaded.has(file)),
    used_only_locally: inQuestion.filter((symbol) => live.has(symbolName(symbol))).map(toEntry),
    entry_points: [...entries].sort(),
  };
  return {
    ...pageAll(lists, input),
    total: lists.symbols.length + lists.files.length,
    files_searched: graph.files.filter(inScope).length,
    notes: [note, ...openPackagesNote(index, [...lists.files, ...lists.symbols.map(({ file }) => file)])],
  };
}

/** With the declaration files that stand for the scripts among them. */
function loadedFrom({ graph }: Index, roots: readonly string[]): Set<string> {
  const loaded = new Set([...roots, ...reach(graph.forward(everyLoad), roots).keys()]);
  for (const file of loaded)
    for (const { target } of graph.importsOf(file))
      if (target.kind === "source" && target.types) loaded.add(target.types);
  return loaded;
}

function openPackagesNote({ layout }: Index, reported: readonly string[]): string[] {
  const manifests = layout.openPackages
    .filter((home) => reported.some((file) => traitsOf(file).inNpmPackages && isInside(file, home)))
    .map((home) => path.posix.join(home, "package.json"));
  return manifests.length > 0 ? [`Without "exports", a package's users may import any file (${some(manifests)}).`] : [];
}
