import type { Language } from "@rie/model";
import type { Entry } from "../disk/observations.ts";

/** Whether a folder holds installed code, whose scripts are as little the repository's as its packages. */
export function isEnvironment(
  languages: readonly Language[],
  name: string,
  entries: readonly Pick<Entry, "name">[],
): boolean {
  return languages.some(({ tooling }) => {
    const { names, markers } = tooling?.environments ?? {};
    return names?.includes(name) || (markers && entries.some((entry) => markers.includes(entry.name)));
  });
}

/** Whether a folder holds the output or the dependencies of a language's tools. TypeScript in it still counts. */
export function isToolFolder(
  languages: readonly Language[],
  name: string,
  siblings: readonly Entry[],
  entries: () => readonly Entry[],
): boolean {
  const signs = languages.flatMap(({ tooling }) => tooling?.outputFolders?.get(name) ?? []);
  if (!signs.some((sign) => siblings.some((entry) => sign.test(entry.name)))) return false;
  return !entries().some((entry) => languages.some(({ tooling }) => tooling?.moduleFile === entry.name));
}
