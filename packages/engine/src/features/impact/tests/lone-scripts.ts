import { isInTestFolder } from "@rie/files";
import { type Index, traitsOf } from "@rie/indexer";
import { isInside, memoize, memoizeWeak } from "@rie/model";
import { isFolderMentioned } from "../mentions.ts";
import { homeOf } from "../packages.ts";

/** Where frameworks and runners look for code that nobody names. */
const loadedUnasked =
  /(?:^|[/._-])(?:src|lib|app|server|client(?=\/)|public|static|assets|config|features|support|plugins|init\w*|setup\w*|boot\w*|preload|polyfills?|mocks?|helpers?)(?![a-z])/i;

/**
 * Whether a file that nothing imports is a script that people run by hand. It exports nothing for a loader to use, and
 * lies in a top folder of its package that has no test or entry, and that no code elsewhere imports from or names.
 */
export function isLoneScript(index: Index, file: string): boolean {
  const home = homeOf(index, file);
  const inPackage = file.slice(home === "" ? 0 : home.length + 1);
  if (!traitsOf(file).modulePaths?.bundled || !inPackage.includes("/")) return false;
  if (isInTestFolder(file) || loadedUnasked.test(inPackage)) return false;
  const mayExport = /\bexports?\b/.test(index.store.files.text(file) ?? "");
  return !mayExport && standsApart(index)(file.slice(0, file.indexOf("/", home.length + 1)));
}

const standsApart = memoizeWeak((index: Index) =>
  memoize((folder: string): boolean => {
    const isTied = (file: string): boolean =>
      index.hasRole(file, "test") ||
      index.hasRole(file, "offered") ||
      index.graph.importersOf(file).some(({ from }) => !isInside(from, folder));
    return (
      !index.graph.files.some((file) => isInside(file, folder) && isTied(file)) && !isFolderMentioned(index, folder)
    );
  }),
);
