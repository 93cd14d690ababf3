import { posix } from "node:path";
import { hashOf } from "@rie/files";
import { type Family, familyOf, groupBy, isParsedFile, version } from "@rie/model";
import type { FileRecord } from "@rie/store";
import type { Layout } from "@rie/typescript";
import { isIndexed, type Ledger } from "./ledger.ts";

/** The indexed files that no compiler reads, sorted, by family. */
export function parsedFamilies(records: ReadonlyMap<string, FileRecord>): ReadonlyMap<Family, readonly string[]> {
  const files = [...records.values()].filter((record) => isParsedFile(record.path) && isIndexed(record));
  return groupBy(files.map(({ path }) => path).sort(), familyOf);
}

/** Any name of a family may resolve anew when one of its files comes or goes, or a manifest changes. */
export function outdateFamilies(layout: Layout, ledger: Ledger): void {
  const families = parsedFamilies(ledger.records);
  const known: Partial<Record<Family, string>> = JSON.parse(ledger.store.setting("families") ?? "{}");
  const keys: typeof known = {};
  for (const [family, files] of families) {
    const manifests = [...(layout.parsed.manifests.get(family) ?? [])];
    keys[family] = hashOf(JSON.stringify([version, posix.basename(layout.root), files, manifests]));
    if (keys[family] !== known[family]) for (const file of files) ledger.update(file, { stage: "none" });
  }
  if (JSON.stringify(keys) === JSON.stringify(known)) return;
  ledger.store.putSetting("families", JSON.stringify(keys));
  const table = ledger.store.parsed();
  for (const file of table.versions().keys()) if (!ledger.records.has(file)) table.remove(file);
}
