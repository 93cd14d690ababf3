import { isAside } from "@rie/frameworks/unused";
import { type Index, inSameFamily, routesOf, traitsOf } from "@rie/indexer";
import { entriesOf, linksOf } from "@rie/indexer/links";
import { ancestorsOf, count, groupBy, isSourceImport, type SymbolId, some } from "@rie/model";

/** What counts as used whether or not any code names it. */
export interface StartingPoints {
  readonly entries: ReadonlySet<string>;
  /** The entries whose exports somebody may use. */
  readonly offering: ReadonlySet<string>;
  /** Those that a framework calls. Their files are loaded too. */
  readonly symbols: readonly SymbolId[];
  /** Says which they are. */
  readonly note: string;
}

export async function startingPoints(index: Index, named: readonly string[]): Promise<StartingPoints> {
  const { graph } = index;
  // What the other files load counts as used, as for a config.
  const isTraced = (file: string): boolean => graph.has(file) && !traitsOf(file).matchesByName;
  const found = entriesOf(index).filter(({ file }) => isTraced(file));
  const declared = new Set([
    ...index.filesWith("offered"),
    ...[...index.filesWith("started", "incidental")].filter(isTraced),
    ...found.flatMap(({ file, key }) => (key === undefined ? file : [])),
    ...linksOf(index).all.flatMap(({ from, to, name }) => (isTraced(to) && !isTraced(from) && !name ? to : [])),
    ...named,
  ]);
  const tests = new Set([...index.filesWith("test")].filter(isTraced));
  // Where nothing says how a package starts, a file that imports others and that none imports is taken for its start.
  const homes = new Set(index.layout.packageDirectories);
  const homeOf = (file: string): string =>
    (traitsOf(file).inNpmPackages && ancestorsOf(file).find((folder) => homes.has(folder))) || "";
  const known = groupBy(
    [...declared].filter((file) => !traitsOf(file).inNpmPackages || index.hasRole(file, "offered") || !isAside(file)),
    homeOf,
  );
  const guessed = graph.files.filter(
    (file) =>
      isTraced(file) &&
      graph.importersOf(file).length === 0 &&
      graph.importsOf(file).some(isSourceImport) &&
      !declared.has(file) &&
      !index.hasRole(file, "test") &&
      !known.get(homeOf(file))?.some((entry) => inSameFamily(entry, file)),
  );
  const starts = [...declared, ...guessed];
  const basis =
    declared.size > 0
      ? `${count(starts.length, "entry point")} (${some(starts)})`
      : `${count(starts.length, "file")} that nothing imports, as no entry point is declared,`;
  const { routes } = await routesOf(index);
  const handlers = routes.flatMap(({ handler, middleware }) => [handler, ...middleware]);
  const entries = new Set([...starts, ...tests]);
  const isSealed = (file: string): boolean =>
    traitsOf(file).linksStatically === true && index.hasRole(file, "started") && !named.includes(file);
  return {
    entries,
    offering: new Set([...entries].filter((file) => !isSealed(file))),
    symbols: [...found, ...handlers].flatMap(({ file, key }) => (file && key ? { file, key } : [])),
    note: `The search started from ${basis} and ${count(tests.size, "test")}. Name any other file that is loaded by its path as an entry.`,
  };
}
