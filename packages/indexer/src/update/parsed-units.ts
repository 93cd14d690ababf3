import { posix } from "node:path";
import type { Meaning } from "@rie/languages";
import { LinkedFamily, type Unit, unpackUnit, unpackUses } from "@rie/languages/parser";
import { type Family, familyOf, version } from "@rie/model";
import type { FileRecord, IndexStore } from "@rie/store";
import type { Layout } from "@rie/typescript";
import type { Index } from "../index-view.ts";
import { parsedFamilies } from "./parsed-families.ts";

type Units = Map<string, { readonly version: string; readonly unit: Unit }>;

/** A server keeps the outlines, so that an edit loads none again. */
const loaded = new WeakMap<IndexStore, Units>();

/** A family with the stored outlines of its files. `drafted` gives a unit that stands in for the stored one. */
export function linkFamily(
  layout: Layout,
  store: IndexStore,
  records: ReadonlyMap<string, FileRecord>,
  family: Family,
  files: readonly string[],
  drafted?: (file: string) => Unit | undefined,
): Promise<LinkedFamily> {
  const cache = unitsOf(store);
  const table = store.parsed();
  for (const file of cache.keys()) if (!records.has(file)) cache.delete(file);
  const storedUnit = (file: string): Unit => {
    const wanted = versionOf(records.get(file) as FileRecord);
    const known = cache.get(file);
    const unit = known?.version === wanted ? known.unit : table.read(file, "outline", unpackUnit);
    keepUnit(store, wanted, unit);
    return unit;
  };
  return LinkedFamily.of({
    units: new Map(files.map((file) => [file, drafted?.(file) ?? storedUnit(file)])),
    manifests: layout.parsed.manifests.get(family) ?? new Map(),
    rootName: posix.basename(layout.root),
  });
}

/** What a name means within some lines of a parsed file, or without them, at its top level. */
export async function lookUpParsed(
  { layout, store, records, lines }: Index,
  file: string,
  name: string,
  span?: readonly [number, number],
): Promise<Meaning | undefined> {
  const family = familyOf(file);
  const linked = await linkFamily(layout, store, records, family, parsedFamilies(records).get(family) ?? []);
  return linked.lookUp(file, store.parsed().read(file, "uses", unpackUses), lines(file), name, span);
}

export function keepUnit(store: IndexStore, version: string, unit: Unit): void {
  unitsOf(store).set(unit.file, { version, unit });
}

/** Of a file's syntax. */
export function versionOf({ hash }: FileRecord): string {
  return `${version} ${hash}`;
}

function unitsOf(store: IndexStore): Units {
  const units = loaded.get(store) ?? new Map();
  loaded.set(store, units);
  return units;
}
