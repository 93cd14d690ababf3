import { type Index, isMiss } from "@rie/indexer";
import { findUnused } from "../unused/unused.ts";
import type { Branch } from "./branch.ts";
import type { UnusedEntry } from "./result.ts";

export async function unusedIn(index: Index): Promise<UnusedEntry[]> {
  const found = await findUnused(index, { limit: 0 });
  if (isMiss(found)) return [];
  return [
    ...found.files.map((file) => ({ symbol: file, kind: "file", file, line: 1 })),
    ...[...found.symbols, ...found.members].map(({ symbol, kind, file, line }) => ({ symbol, kind, file, line })),
    ...found.dependencies.map(({ name, manifest, line }) => ({
      symbol: name,
      kind: "dependency",
      file: manifest,
      line,
    })),
  ];
}

/** What lay in an unused file, or in an unused class, was unused too. */
export function newlyUnused(
  before: readonly UnusedEntry[],
  after: readonly UnusedEntry[],
  branch: Branch,
): UnusedEntry[] {
  const keyOf = ({ symbol, file }: UnusedEntry): string =>
    symbol.startsWith(file) ? symbol.slice(file.length) : ` ${symbol}`;
  const known = new Set(before.map((one) => branch.placeOf(one.file) + keyOf(one)));
  return after.filter(
    (one) => ![keyOf(one), keyOf(one).replace(/(?<=^#[^.]*)\..*/, ""), ""].some((key) => known.has(one.file + key)),
  );
}
