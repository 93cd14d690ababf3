import { perhapsFound, perhapsLoadedBy } from "@rie/frameworks/unused";
import { type Index, isOfferedBy, perFile } from "@rie/indexer";
import { factsOf, linksOf } from "@rie/indexer/links";
import { isSourceImport, memoizeWeak, type SymbolFact, symbolName } from "@rie/model";
import type { StartingPoints } from "./starting-points.ts";
import { handedOnAsNamespace, hasUnseenUser } from "./unseen-users.ts";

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
  const doubts = doubtsOf(index);
  const meant = [...doubts.always];
  const files = new Set([
    ...meant,
    ...starts.entries,
    ...starts.symbols.map(({ file }) => file),
    ...fromConfigs.map(({ to }) => to),
  ]);
  const linked = [...fromConfigs];
  for (const file of files) {
    const imports = graph.importsOf(file);
    const perhaps = doubts.from(file);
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

  const imports = [...files].flatMap((file) => graph.importsOf(file)).filter(isSourceImport);
  const whole = [
    ...meant,
    ...handedOnAsNamespace(index, imports),
    ...linked.flatMap(({ to, name }) => (name === undefined ? to : [])),
  ];
  const escaping = imports.flatMap(({ escapes, target }) => (escapes ? target.file : []));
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
          hasUnseenUser(index, symbol, files))),
  };
}

/** What may be loaded, though no link says so: whatever runs, and if a source does. */
const doubtsOf = memoizeWeak((index: Index) => {
  const facts = factsOf(index);
  const from = perFile((file) => perhapsLoadedBy(facts, file));
  return {
    always: [...perhapsFound(facts), ...facts.files.filter((file) => !index.graph.has(file)).flatMap(from)],
    from,
  };
});

function isGlobal({ records }: Index, file: string): boolean {
  return records.get(file)?.reach !== "module";
}
