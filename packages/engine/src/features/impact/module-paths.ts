import { languages, traitsOf } from "@rie/indexer";

const indexNames = new Set(languages.flatMap(({ traits }) => traits.modulePaths?.index ?? []));

/** A path without what a loader may leave out or spell otherwise. */
export function stemOf(path: string): string {
  const extension = traitsOf(path).modulePaths?.extension;
  const stem = extension ? path.replace(extension, "") : path;
  const slash = stem.lastIndexOf("/");
  return slash >= 0 && indexNames.has(stem.slice(slash + 1)) ? stem.slice(0, slash) : stem;
}

/** A path without its extension, where build tools take one extension for another. */
export function bundledStemOf(path: string): string | undefined {
  const { modulePaths } = traitsOf(path);
  return modulePaths?.bundled ? path.replace(modulePaths.extension, "") : undefined;
}
