import { manifestFamilyOf, parsedSources } from "@rie/languages";
import { type Layout, type LayoutOptions, readLayout } from "@rie/typescript";

/** The files of a repository, with what every backend needs to know of them. */
export function layoutOf(root: string, options: Omit<LayoutOptions, "isManifest" | "parsedSources">): Promise<Layout> {
  return readLayout(root, { ...options, isManifest: (name) => manifestFamilyOf(name) !== undefined, parsedSources });
}
