import { posix } from "node:path";
import { hashOf } from "@rie/files";
import { type FileRecord, type FileRole, groupBy, type IndexWriter, isIndexed, version } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf, isTreeSitterFile, treeSitterLanguages } from "../languages.ts";

/** The indexed files that no compiler reads, sorted, by family. */
export function filesByFamily(records: ReadonlyMap<string, FileRecord>): ReadonlyMap<string, readonly string[]> {
  const files = [...records.values()].filter((record) => isTreeSitterFile(record.path) && isIndexed(record));
  return groupBy(files.map(({ path }) => path).sort(), familyOf);
}

/** Any name of a family may resolve anew when one of its files comes or goes, or a manifest changes. */
export function invalidateFamilies(
  { layout, records, store }: TreeSitterIndex,
  writer: IndexWriter,
  rewritten: Iterable<string>,
): void {
  for (const file of rewritten) writer.update(file, { program: familyOf(file) });
  const families = filesByFamily(records);
  const known: Partial<Record<string, string>> = JSON.parse(store.setting("families") ?? "{}");
  const keys: typeof known = {};
  for (const [family, files] of families) {
    const manifests = [...(layout.familyManifests.get(family) ?? [])];
    keys[family] = hashOf(JSON.stringify([version, posix.basename(layout.root), files, manifests]));
    if (keys[family] !== known[family]) for (const file of files) writer.invalidate(file, "none");
  }
  if (JSON.stringify(keys) === JSON.stringify(known)) return;
  store.putSetting("families", JSON.stringify(keys));
  const table = store.syntax();
  for (const file of table.versions().keys()) if (!records.has(file)) table.remove(file);
}

/** Each family's rules gave them when it was last resolved. */
export function storedRoles({ store }: TreeSitterIndex): (file: string, role: FileRole) => boolean {
  const families = new Set(treeSitterLanguages.map(({ family }) => family));
  const roles = new Map<string, FileRole>(
    [...families].flatMap((family) => JSON.parse(store.setting(`roles ${family}`) ?? "[]")),
  );
  return (file, role) =>
    roles.get(file) === role || (role === "started" && /^[ \t]*#!\//.test(store.files.text(file) ?? ""));
}
