import { posix } from "node:path";
import { type FileRecord, LineMap, type Meaning, type NameQuery, version } from "@rie/model";
import type { IndexStore } from "@rie/store";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf, treeSitterLanguageOf } from "../languages.ts";
import { LinkedFamily } from "../resolve/family.ts";
import { unpackUnit, unpackUses } from "../resolve/packed-file.ts";
import type { Unit } from "../resolve/unit.ts";
import { filesByFamily } from "./families.ts";

type Units = Map<string, { readonly version: string; readonly unit: Unit }>;

/** A server keeps the outlines, so that an edit loads none again. */
const loaded = new WeakMap<IndexStore, Units>();

/** A family with the stored outlines of its files. `drafted` gives a unit that stands in for the stored one. */
export function linkFamily(
  layout: TreeSitterIndex["layout"],
  store: IndexStore,
  records: ReadonlyMap<string, FileRecord>,
  family: string,
  files: readonly string[],
  drafted?: (file: string) => Unit | undefined,
): Promise<LinkedFamily> {
  const cache = unitsOf(store);
  const table = store.syntax();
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
    manifests: layout.familyManifests.get(family) ?? new Map(),
    rootName: posix.basename(layout.root),
  });
}

export async function lookUp(
  { layout, store, records }: TreeSitterIndex,
  { file, name, lines }: NameQuery,
): Promise<Meaning | undefined> {
  const family = familyOf(file);
  const linked = await linkFamily(layout, store, records, family, filesByFamily(records).get(family) ?? []);
  const linesOf = (path: string): LineMap =>
    new LineMap(store.files.text(path) ?? "", treeSitterLanguageOf(path).traits);
  return linked.lookUp(file, store.syntax().read(file, "uses", unpackUses), linesOf, name, lines);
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
