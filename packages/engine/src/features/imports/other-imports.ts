// The imports that are not edges, since they do not lead to an indexed source file.

import path from "node:path";
import { exists } from "@rie/files";
import type { Index } from "@rie/indexer";
import { compareText, everyLoad, groupBy, type ImportFact, type Load, type UnresolvedCause } from "@rie/model";

export interface PackageEntry {
  readonly name: string;
  readonly installed: boolean;
  /** The strongest of its imports. */
  readonly load: Load;
  /** How many files import it. */
  readonly files: number;
}

export interface AssetEntry {
  readonly file: string;
  readonly line: number;
  readonly specifier: string;
  readonly path?: string;
  readonly missing: boolean;
}

export interface UnresolvedEntry {
  readonly file: string;
  readonly specifier: string;
  readonly line: number;
  readonly cause: UnresolvedCause;
}

export function packagesOf(imports: readonly ImportFact[]): PackageEntry[] {
  const uses = imports.flatMap(({ from, load, target }) =>
    target.kind === "package" ? [{ from, load, ...target }] : [],
  );
  const entries = [...groupBy(uses, ({ name }) => name)].map(([name, group]) => ({
    name,
    installed: group.every(({ installed }) => installed),
    load: everyLoad.find((load) => group.some((use) => use.load === load)) ?? "erased",
    files: new Set(group.map(({ from }) => from)).size,
  }));
  return entries.sort((a, b) => compareText(a.name, b.name));
}

/** Assets are not indexed, so whether one exists is looked up now. Code that is not indexed is listed here too. */
export function assetsOf({ layout }: Index, imports: readonly ImportFact[]): AssetEntry[] {
  return imports.flatMap(({ from: file, line, specifier, target }) => {
    if (target.kind !== "asset" && target.kind !== "unindexed") return [];
    const paths = target.kind === "asset" ? target.paths : [target.file];
    const found = paths.find((candidate) => exists(path.resolve(layout.root, candidate)));
    const place = found ?? paths[0];
    return [{ file, line, specifier, ...(place === undefined ? {} : { path: place }), missing: found === undefined }];
  });
}

export function unresolvedOf(imports: readonly ImportFact[]): UnresolvedEntry[] {
  return imports.flatMap(({ from: file, specifier, line, target }) =>
    target.kind === "unresolved" ? [{ file, specifier, line, cause: target.cause }] : [],
  );
}
