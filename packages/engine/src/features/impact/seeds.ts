import type { Index } from "@rie/indexer";
import { memoize, type SymbolFact } from "@rie/model";
import { withMembers } from "../symbols/symbol-tree.ts";
import { codeOf, type Seed } from "./hit.ts";
import { stepsOfUse } from "./use-steps.ts";

export function symbolSeeds(index: Index, symbol: SymbolFact): Seed[] {
  return withMembers(index, symbol).map((member) => ({ code: codeOf(member), effect: "shape" }));
}

/** A file's symbols, and those who import it for something else: its effects, or what it passes on. */
export function fileSeeds(index: Index, file: string): Seed[] {
  const symbols = [...index.symbolsIn(file).values()];
  const own = new Set(symbols.flatMap(({ exportedAs }) => exportedAs));
  const passesOnPackage = index.graph
    .importsOf(file)
    .some(({ exposure, target }) => exposure === "alias" && target.kind !== "source");
  const importers = index.graph.importersOf(file).flatMap(({ from, names }): Seed[] => {
    // No reference leads to what a package declares.
    const isUntraced = passesOnPackage && names.some((name) => !own.has(name));
    return isUntraced ? importerSeeds(index, from) : [{ code: { file: from }, effect: "named" }];
  });
  const acts =
    index.graph.importersOf(file).length === 0 ||
    index.graph.importersOf(file).some(({ names }) => names.length === 0) ||
    index.referencesWithin(file, undefined).some(({ kind }) => kind === "call" || kind === "new" || kind === "write");
  return [
    { code: { file }, effect: acts ? "behaviour" : "named" },
    ...symbols.map((symbol): Seed => ({ code: codeOf(symbol), effect: "shape" })),
    ...importers,
    ...passedOnSeeds(index, file, (symbol) => symbol.file !== file),
  ];
}

/** All of a file's code, for when no reference shows which part uses what it imports. */
export function importerSeeds(index: Index, file: string): Seed[] {
  return [
    { code: { file }, effect: "named" },
    ...[...index.symbolsIn(file).values()].map((symbol): Seed => ({ code: codeOf(symbol), effect: "behaviour" })),
  ];
}

/** The code that uses a symbol by way of `file`, which exports it under the `names` that `isMeant` is given. */
export function passedOnSeeds(
  index: Index,
  file: string,
  isMeant: (symbol: SymbolFact, names: readonly string[]) => boolean,
): Seed[] {
  const isPassedOn = memoize((symbol: SymbolFact): boolean => {
    const names = symbol.file === file ? symbol.exportedAs : [...(index.reExportsOf(symbol).get(file) ?? [])];
    return names.length > 0 && isMeant(symbol, names);
  });
  return importersThroughBarrels(index, file).flatMap((importer) =>
    index.referencesFrom(importer).flatMap((use): Seed[] => {
      const symbol = use.target && index.symbol(use.target);
      if (!symbol || symbol.file === importer || !isPassedOn(symbol)) return [];
      return stepsOfUse(index, use, "shape", true).map(({ code, effect }) => ({ code, effect }));
    }),
  );
}

/** The importers of a file, and of the barrels that pass it on. */
export function importersThroughBarrels(index: Index, file: string): string[] {
  return [
    ...new Set(barrelsOf(index, file).flatMap((barrel) => index.graph.importersOf(barrel).map(({ from }) => from))),
  ];
}

/** A file, and the barrels that pass it on. */
export function barrelsOf(index: Index, file: string): string[] {
  const barrels = new Set([file]);
  for (const barrel of barrels)
    for (const { from, exposure } of index.graph.importersOf(barrel)) if (exposure === "alias") barrels.add(from);
  return [...barrels];
}
