import { parsedSources } from "@rie/languages";
import { type Layout, type LayoutOptions, readLayout } from "@rie/typescript";
import { languages } from "./language-of.ts";

/** The files of a repository, with what every backend needs to know of them. */
export function layoutOf(root: string, options: Omit<LayoutOptions, "languages" | "parsedSources">): Promise<Layout> {
  return readLayout(root, { ...options, languages, parsedSources });
}
