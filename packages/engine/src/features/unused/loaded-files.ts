import { type Index, isOfferedBy, traitsOf } from "@rie/indexer";
import { linksOf } from "@rie/indexer/links";
import { type ImportFact, isSourceImport, type SymbolFact, symbolName } from "@rie/model";
import { unreadUsers } from "../symbols/coverage-notes.ts";
import { untracedImports } from "../symbols/untraced-imports.ts";
import type { StartingPoints } from "./starting-points.ts";

export interface Loaded {
  readonly files: ReadonlySet<string>;
  /** Those of which any export may be used. */
  readonly open: ReadonlySet<string>;
  /** Whether code that RIE does not see may use a symbol. */
  isUsedUnseen(symbol: SymbolFact): boolean;
}

/** The sources that the starting points load in any way, but not through those that are `leftOut`. */
export function loadedFiles(index: Index, starts: StartingPoints, leftOut: ReadonlySet<string>): Loaded {
  const { graph } = index;
  const links = linksOf(index);
  const fromConfigs = links.all.filter(({ from, to }) => !graph.has(from) && graph.has(to));
  const files = new Set([
    ...starts.entries,
    ...starts.symbols.map(({ file }) => file),
    ...fromConfigs.map(({ to }) => to),
  ]);
  const linked = [...fromConfigs];
  const meant: string[] = [];
  for (const file of files) {
    const imports = graph.importsOf(file);
    const perhaps = imports.flatMap((fact) => perhapsMeant(index, fact));
    const next = [
      // A declaration file stands for the script beside it.
      ...imports.filter(isSourceImport).flatMap(({ target }) => [target.file, target.types ?? target.file]),
      ...links.from(file).map(({ to }) => to),
      // A global needs no import.
      ...index
        .referencesFrom(file)
        .flatMap(({ target }) => (target && isGlobal(index, target.file) ? target.file : [])),
      ...perhaps,
    ];
    for (const other of next) if (graph.has(other) && !leftOut.has(other)) files.add(other);
    linked.push(...links.from(file));
    meant.push(...perhaps);
  }

  const whole = [...meant, ...linked.flatMap(({ to, name }) => (name === undefined ? to : []))];
  const escaping = [...files].flatMap((file) =>
    graph.importsOf(file).flatMap(({ escapes, target }) => (escapes && target.kind === "source" ? target.file : [])),
  );
  const offering = new Set([...starts.offering, ...whole]);
  const asked = new Set([
    ...starts.symbols.map(symbolName),
    ...linked.flatMap(({ to, name }) => (name === undefined ? [] : symbolName({ file: to, key: name }))),
  ]);
  const askedAs = new Set(linked.flatMap(({ name }) => name ?? []));
  return {
    files,
    open: new Set([...starts.entries, ...whole, ...escaping]),
    isUsedUnseen: (symbol) =>
      asked.has(symbolName(symbol)) ||
      (symbol.exportedAs.length > 0 &&
        // The file that a link names may only pass the name on.
        (symbol.exportedAs.some((name) => name !== "default" && askedAs.has(name)) ||
          isOfferedBy(index, symbol, offering) ||
          untracedImports(index, symbol).some(({ from }) => files.has(from)) ||
          unreadUsers(index, symbol).length > 0)),
  };
}

function isGlobal({ records }: Index, file: string): boolean {
  return records.get(file)?.reach !== "module";
}

/** Through an alias that RIE does not know, `@/lib/api` could be any `lib/api`. */
function perhapsMeant({ graph }: Index, { from, specifier, target }: ImportFact): string[] {
  const paths = traitsOf(from).modulePaths;
  if (!paths?.bundled || target.kind !== "unresolved" || target.cause === "missing-file") return [];
  const tail = specifier.replace(/^(?:[@~#$][^/]*\/|[@~#$])/, "").replace(paths.extension, "");
  return graph.files.filter((file) => {
    const stem = `/${file.replace(paths.extension, "")}`;
    return stem.endsWith(`/${tail}`) || stem.endsWith(`/${tail}/${paths.index}`);
  });
}
