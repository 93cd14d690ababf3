import { isTestOrExample } from "@rie/files";
import { type Index, traitsOf, unparsedBulk } from "@rie/indexer";
import { ancestorsOf, compareText, fileRanks, groupBy, isInside, symbolName } from "@rie/model";
import { symbolRanks } from "./symbol-ranks.ts";

/** Each list has its most important entries first. */
export interface RepositoryMap {
  readonly files: number;
  /** How many files have each ending. */
  readonly endings: Readonly<Record<string, number>>;
  readonly entry_points: string[];
  readonly packages: Folder[];
  readonly directories: Folder[];
  readonly symbols: MappedSymbol[];
  /** Of each list before it was fitted to the budget. */
  readonly totals: Readonly<Record<"entry_points" | "packages" | "directories" | "symbols", number>>;
}

export interface Folder {
  readonly directory: string;
  /** At any depth. */
  readonly files: number;
}

export interface MappedSymbol {
  readonly symbol: string;
  readonly file: string;
  readonly kind: string;
  readonly signature: string;
  /** The members that most other files call. */
  readonly members: string[];
}

const mostMembers = 5;
const setUpFile = /(?:^|\/)\.|\.(?:config|conf|setup|d)\.[^/]+$/;

/** It holds no line numbers and no times, so that most edits leave it as it is. */
export function repositoryMap(index: Index, inScope: (file: string) => boolean, depth: number): RepositoryMap {
  const files = [...index.graph.files, ...unparsedBulk(index.layout)].filter(inScope);
  const ranks = fileRanks(index.graph);
  const homes = new Set(index.layout.packageDirectories);
  const base = ancestorsOf(files[0] ?? "").find((folder) => files.every((file) => isInside(file, folder))) ?? "";
  const counts = new Map<string, { files: number; rank: number }>();
  for (const file of files) {
    for (const folder of ancestorsOf(file)) {
      const { files = 0, rank = 0 } = counts.get(folder) ?? {};
      counts.set(folder, { files: files + 1, rank: rank + (ranks.get(file) ?? 0) });
    }
  }
  // A folder outranks those inside it, so any start of the list is a tree.
  const folders = [...counts]
    .filter(([folder]) => folder !== "" && isInside(folder, base))
    .sort(([a, these], [b, those]) => those.rank - these.rank || compareText(a, b))
    .map(([directory, { files }]) => ({ directory, files }));
  const levelOf = (folder: string): number => ancestorsOf(folder).length - ancestorsOf(base).length;
  const packages = folders.filter(({ directory }) => homes.has(directory));
  const inPackage = (folder: string): boolean =>
    packages.length > 1 &&
    [folder, ...ancestorsOf(folder)].some((home) => home !== base && home !== "" && homes.has(home));
  const offered = index.filesWith("offered");
  const started = [...index.filesWith("started")].filter((file) => !setUpFile.test(file));
  const lists = {
    entry_points: [
      ...new Set([...[...offered].filter((file) => traitsOf(file).isLibraryRoot?.(file) ?? true), ...started]),
    ]
      .filter((file) => inScope(file) && !isTestOrExample(file))
      .sort(
        (a, b) =>
          ancestorsOf(a).length - ancestorsOf(b).length ||
          (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0) ||
          compareText(a, b),
      ),
    packages,
    directories: folders.filter(
      ({ directory }) => (depth === 0 || levelOf(directory) <= depth) && (depth !== 2 || !inPackage(directory)),
    ),
    symbols: symbolRanks(index)
      .filter(({ symbol }) => inScope(symbol.file))
      .map(({ symbol, members }) => {
        const { file, kind, signature } = symbol;
        return { symbol: symbolName(symbol), file, kind, signature, members: members.slice(0, mostMembers) };
      }),
  };
  const endings = [...groupBy(files, (file) => file.slice(file.lastIndexOf(".")))].sort(
    ([a, these], [b, those]) => those.length - these.length || compareText(a, b),
  );
  return {
    files: files.length,
    endings: Object.fromEntries(endings.map(([ending, group]) => [ending, group.length])),
    ...lists,
    totals: {
      entry_points: lists.entry_points.length,
      packages: packages.length,
      directories: lists.directories.length,
      symbols: lists.symbols.length,
    },
  };
}
