import { type ChangeSet, groupBy, type ImportFact } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf, isManifest, isTreeSitterFile } from "../languages.ts";
import { linkFile } from "../resolve/link-file.ts";
import { unsavedFamily } from "./unsaved-family.ts";

/** What some files import on the side of a change that is not on disk. */
export async function unsavedImports(
  index: TreeSitterIndex,
  { unsaved }: ChangeSet,
  files: readonly string[],
): Promise<Map<string, readonly ImportFact[]>> {
  const imports = new Map<string, readonly ImportFact[]>();
  for (const [name, asked] of groupBy(files.filter(isTreeSitterFile), familyOf)) {
    const layout = [...unsaved.keys()].some(isManifest) ? await index.layout.withUnsaved(unsaved) : index.layout;
    const family = await unsavedFamily({ ...index, layout }, unsaved, name);
    for (const file of asked)
      if (family?.resolver.sources.units.has(file))
        imports.set(file, linkFile(family.resolver, file, family.usesOf(file), family.textOf(file)).imports);
  }
  return imports;
}
