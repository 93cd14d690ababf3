import path from "node:path";
import { type Index, isMiss, languageTitles, type Miss, resolveFile, resolveScope, traitsOf } from "@rie/indexer";
import { isInside, type SymbolFact, some } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import { type SymbolEntry, toEntry } from "../symbols/find-symbols.ts";
import { deadCode } from "./dead-code.ts";
import { type Dependency, dependencyFaults, type Unlisted } from "./dependencies.ts";
import { startingPoints } from "./starting-points.ts";

export interface Unused {
  /** Exports that no live code uses. Those of unused files are left out. */
  readonly symbols: SymbolEntry[];
  /** Files that no entry point loads, at any distance. */
  readonly files: string[];
  /** Members of live classes and enums that no live code uses. */
  readonly members: SymbolEntry[];
  /** Packages that a manifest lists, and that nothing uses. */
  readonly dependencies: Dependency[];
  /** Packages that live code imports, and that no manifest above it lists. */
  readonly unlisted: Unlisted[];
  /** Exports that live, but only inside their own file. */
  readonly used_only_locally: SymbolEntry[];
  readonly entry_points: string[];
  /** Of `symbols` and `files` together. */
  readonly total: number;
  readonly totals: Record<
    "symbols" | "files" | "members" | "dependencies" | "unlisted" | "used_only_locally" | "entry_points",
    number
  >;
  readonly files_searched: number;
  readonly notes: string[];
}

interface Input extends Paging {
  readonly scope?: string | undefined;
  readonly entry?: readonly string[] | undefined;
}

export async function findUnused(index: Index, input: Input): Promise<Unused | Miss> {
  const inScope = resolveScope(index, input.scope);
  if (isMiss(inScope)) return inScope;
  const all = index.graph.files.filter(inScope);
  const searched = all.filter((file) => !traitsOf(file).matchesByName);
  const declined = languageTitles(all.filter((file) => traitsOf(file).matchesByName));
  const named = (input.entry ?? []).map((entry) => resolveFile(index, entry));
  const miss = named.find(isMiss);
  if (miss) return miss;
  const starts = await startingPoints(index, named as string[]);
  const { loaded, exports, members, onlyLocal } = await deadCode(index, starts);
  const { unused, unlisted } = dependencyFaults(index, loaded);
  const entriesOf = (symbols: readonly SymbolFact[]): SymbolEntry[] =>
    symbols.filter(({ file }) => inScope(file) && !traitsOf(file).matchesByName).map(toEntry);
  const lists = {
    symbols: entriesOf(exports),
    files: searched.filter((file) => !loaded.has(file)),
    members: entriesOf(members),
    dependencies: unused.filter(({ manifest }) => inScope(manifest)),
    unlisted: unlisted.filter(({ file }) => inScope(file)),
    used_only_locally: entriesOf(onlyLocal),
    entry_points: [...starts.entries].sort(),
  };
  return {
    ...pageAll(lists, input),
    total: lists.symbols.length + lists.files.length,
    files_searched: searched.length,
    notes: [
      starts.note,
      ...(declined ? [`Code in ${declined} is left out: RIE cannot tell what is unused there.`] : []),
      ...openPackagesNote(index, [...lists.files, ...lists.symbols.map(({ file }) => file)]),
    ],
  };
}

function openPackagesNote({ layout }: Index, reported: readonly string[]): string[] {
  const manifests = layout.openPackages
    .filter((home) => reported.some((file) => traitsOf(file).inNpmPackages && isInside(file, home)))
    .map((home) => path.posix.join(home, "package.json"));
  return manifests.length > 0 ? [`Without "exports", a package's users may import any file (${some(manifests)}).`] : [];
}
