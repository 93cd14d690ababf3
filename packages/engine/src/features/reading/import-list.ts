import { groupBy } from "@rie/model";

/** Specifiers in few tokens: those of one folder share its name, as in `../error/{NotFound, Timeout}`. */
export function importList(specifiers: readonly string[]): string {
  const folderOf = (specifier: string): string => specifier.slice(0, specifier.lastIndexOf("/") + 1);
  return [...groupBy([...new Set(specifiers)], folderOf)]
    .map(([folder, group]) =>
      group.length === 1 || folder === ""
        ? group.join(", ")
        : `${folder}{${group.map((specifier) => specifier.slice(folder.length)).join(", ")}}`,
    )
    .join(", ");
}
