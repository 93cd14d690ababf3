import { memoize, memoizeWeak, type SymbolFact, type UnsavedFiles } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { filesByFamily } from "../indexing/families.ts";
import { resolverOf } from "../indexing/units.ts";
import { familyOf, isTreeSitterFile } from "../languages.ts";
import { type PackedFile, packFiles, unpackUses } from "../resolve/packed-file.ts";
import type { Resolver } from "../resolve/resolver.ts";

/** A family as it would be with some unsaved files, if it has a file then. Nothing is stored. */
export async function unsavedFamily(
  index: TreeSitterIndex,
  unsaved: UnsavedFiles,
  family: string,
): Promise<UnsavedFamily | undefined> {
  const { store, records } = index;
  const fresh = new Map([...(await readUnsaved(unsaved))].filter(([file]) => familyOf(file) === family));
  const kept = (filesByFamily(records).get(family) ?? []).filter((file) => !unsaved.has(file));
  const files = [...kept, ...fresh.keys()].sort();
  if (files.length === 0) return undefined;
  return {
    files,
    resolver: await resolverOf(index, family, files, (file) => fresh.get(file)?.unit),
    textOf: (file) => unsaved.get(file) ?? store.files.text(file) ?? "",
    hasSyntaxError: (file) => (fresh.get(file)?.packed ?? records.get(file))?.syntaxError !== undefined,
    usesOf: memoize((file) => fresh.get(file)?.uses ?? store.syntax().read(file, "uses", unpackUses)),
    symbolsOf: (file) => fresh.get(file)?.symbols ?? store.symbols.inFile(file),
  };
}

/** The unsaved sources, read once for all parts of a check. */
export const readUnsaved = memoizeWeak(async (unsaved: UnsavedFiles): Promise<ReadonlyMap<string, PackedFile>> => {
  const written = [...unsaved.keys()].filter((file) => unsaved.get(file) !== undefined && isTreeSitterFile(file));
  const read = new Map<string, PackedFile>();
  for await (const one of packFiles(written, (file) => unsaved.get(file) ?? "")) read.set(one.unit.file, one);
  return read;
});

export interface UnsavedFamily {
  readonly files: readonly string[];
  readonly resolver: Resolver;
  textOf(file: string): string;
  hasSyntaxError(file: string): boolean;
  usesOf(file: string): PackedFile["uses"];
  symbolsOf(file: string): readonly SymbolFact[];
}
