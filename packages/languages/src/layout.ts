import type { Scan, ScanContext } from "@rie/files";
import { isTreeSitterFile, treeSitterLanguageOf } from "./languages.ts";

export interface FamilyLayout {
  /** The text of each manifest by its path, for the families that have a file. */
  readonly familyManifests: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

/** `key` changes when a manifest does. */
export function readFamilies(
  { root, disk, problems }: ScanContext,
  found: Scan,
): FamilyLayout & { sources: string[]; key: string } {
  const sources = found.sources.filter(isTreeSitterFile);
  const manifests = new Map<string, Map<string, string>>();
  for (const { family, tooling } of new Set(sources.map(treeSitterLanguageOf))) {
    const files = found.manifests.filter((file) => tooling?.manifests?.test(file)).sort();
    const texts = new Map(files.map((file) => [file, disk.text(`${root}/${file}`) ?? ""]));
    manifests.set(family, texts);
    for (const [file, text] of texts) {
      const format = tooling?.formats?.find(({ files }) => files.test(file));
      const line = format?.faultyLine(text);
      if (format && line !== undefined)
        problems.add(
          `${file}:${line} is not valid ${format.name}, so imports may not be resolved as it says. Fix the file.`,
        );
    }
  }
  return {
    familyManifests: manifests,
    sources,
    key: JSON.stringify([...manifests.values()].map((texts) => [...texts])),
  };
}
