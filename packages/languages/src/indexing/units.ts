import { posix } from "node:path";
import { type FileRecord, type LineMap, type Meaning, memoizeWeak, type NameQuery, version } from "@rie/model";
import type { IndexStore } from "@rie/store";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf, linesOf, treeSitterLanguageOf } from "../languages.ts";
import { declarationsAmong, meaningOf } from "../resolve/look-up.ts";
import { unpackUnit, unpackUses } from "../resolve/packed-file.ts";
import { Resolver } from "../resolve/resolver.ts";
import type { Sources } from "../resolve/rules.ts";
import type { Unit } from "../resolve/unit.ts";
import { isFunction, isType, named, type Value } from "../resolve/value.ts";
import { filesByFamily } from "./families.ts";

type Units = Map<string, { readonly version: string; readonly unit: Unit }>;

/** A server keeps the outlines, so that an edit loads none again. */
const unitsOf = memoizeWeak<IndexStore, Units>(() => new Map());

/** For a family of at least one file, with the stored outlines. `drafted` gives a unit that stands in for one. */
export async function resolverOf(
  index: TreeSitterIndex,
  family: string,
  files: readonly string[],
  drafted?: (file: string) => Unit | undefined,
): Promise<Resolver> {
  const { layout, store, records } = index;
  const cache = unitsOf(store);
  for (const file of cache.keys()) if (!records.has(file)) cache.delete(file);
  const sources: Sources = {
    units: new Map(files.map((file) => [file, drafted?.(file) ?? storedUnit(index, file)])),
    manifests: layout.familyManifests.get(family) ?? new Map(),
    rootName: posix.basename(layout.root),
  };
  return new Resolver(sources, (await treeSitterLanguageOf(files[0] ?? "").rules()).createRules);
}

export function storedUnit({ store, records }: TreeSitterIndex, file: string): Unit {
  const wanted = versionOf(records.get(file) as FileRecord);
  const known = unitsOf(store).get(file);
  const unit = known?.version === wanted ? known.unit : store.syntax().read(file, "outline", unpackUnit);
  keepUnit(store, wanted, unit);
  return unit;
}

export async function lookUp(index: TreeSitterIndex, query: NameQuery): Promise<Meaning | undefined> {
  const { store, records } = index;
  const family = familyOf(query.file);
  const resolver = await resolverOf(index, family, filesByFamily(records).get(family) ?? []);
  const uses = store.syntax().read(query.file, "uses", unpackUses);
  const lines = (file: string): LineMap => linesOf(file, store.files.text(file));
  const found = meaningOf(resolver, query, uses, lines);
  if (!found) return undefined;
  const { at, values, ...resolved } = found;
  const only = values.length === 1 && query.lines ? values[0] : undefined;
  const documenter = only && (await treeSitterLanguageOf(query.file).documentation?.());
  const told = only && (await documenter?.documentationOf(index, query.file, only, resolved.declarations[0]?.line));
  const own = { ...resolved, ...told };
  // A declaration's own heading says all.
  const isWritten = (one: Value): boolean =>
    one.kind === "declared" && (isFunction(one.declaration) || isType(one.declaration));
  if (!query.lines || own.overloads || (only && isWritten(only))) return own;
  const { declaredAt, describeNames } = await import("../checkers/describe.ts");
  const said = await describeNames(index, [{ file: query.file, at, name: query.name }]);
  if (!said || "fallback" in said) return { ...own, fallback: said?.fallback };
  const [{ type, definitions } = { type: undefined, definitions: [] }] = said.answer;
  const declared = definitions.flatMap(
    (one) => declaredAt(resolver.sources.units.get(one.file ?? "")?.declarations, query.name, one.at) ?? [],
  );
  const declarations = declared.length > 0 ? declarationsAmong(named(declared), lines) : own.declarations;
  return { ...own, declarations, ...(type && { type, isChecked: true }) };
}

export function keepUnit(store: IndexStore, version: string, unit: Unit): void {
  unitsOf(store).set(unit.file, { version, unit });
}

/** Of a file's syntax. */
export function versionOf({ hash }: FileRecord): string {
  return `${version} ${hash}`;
}
