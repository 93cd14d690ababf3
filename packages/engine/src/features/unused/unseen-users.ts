// Uses of an export that leave no reference in the index.

import type { Index } from "@rie/indexer";
import { anyOf, groupBy, type ImportFact, isSourceImport, type SymbolFact } from "@rie/model";
import { unreadUsers } from "../symbols/coverage-notes.ts";
import { untracedImports } from "../symbols/untraced-imports.ts";
import { textAround } from "./text-around.ts";

const publicTag = /@(?:public|publicApi|api|alpha|beta)\b(?:(?!\*\/)[\s\S])*\*\/[\s\w]*$/;

export function hasUnseenUser(index: Index, symbol: SymbolFact, loaded: ReadonlySet<string>): boolean {
  // A module that is handed on as a value holds none of its types.
  const isType = symbol.kind === "interface" || symbol.kind === "type";
  return (
    untracedImports(index, symbol).some(({ from, escapes }) => loaded.has(from) && !(escapes && isType)) ||
    isLostOnTheWay(index, symbol, loaded) ||
    publicTag.test(textAround(index, symbol).before) ||
    unreadUsers(index, symbol).length > 0
  );
}

/** Whether a file asks for it by name, and the compiler has led that elsewhere, as to a declaration file, or nowhere. */
function isLostOnTheWay(index: Index, symbol: SymbolFact, loaded: ReadonlySet<string>): boolean {
  const users = new Set(index.referencesTo(symbol).map(({ file }) => file));
  const offers = index.reExportsOf(symbol).set(symbol.file, new Set(symbol.exportedAs));
  return [...offers].some(([file, offered]) =>
    index.graph
      .importersOf(file)
      .filter(({ from }) => loaded.has(from) && !users.has(from) && !offers.has(from))
      .some(({ from, names }) =>
        names.includes("*")
          ? takesMember(index, from, symbol.name)
          : names.some((name) => offered.has(name) && (file === symbol.file || !isNamespace(index, file, name))),
      ),
  );
}

function takesMember(index: Index, file: string, name: string): boolean {
  const taken = index.lines(file).text.match(new RegExp(`\\.${anyOf([name])}(?![\\w$])`, "g")) ?? [];
  return taken.length > 0 && taken.length > index.referencesFrom(file).filter((use) => use.name === name).length;
}

function isNamespace(index: Index, file: string, name: string): boolean {
  return index.graph.importsOf(file).some((fact) => namespacesOf(fact).includes(name));
}

function namespacesOf({ exported = [] }: ImportFact): string[] {
  return exported.flatMap(([name, as]) => (name === "*" && as !== "*" ? as : []));
}

/** The modules that `export * as tools` passes on to a user who does more with `tools` than take a member. */
export function handedOnAsNamespace(index: Index, imports: readonly ImportFact[]): string[] {
  const takers = groupBy(
    imports.flatMap(({ from, names }) => names.map((name) => ({ from, name }))),
    ({ name }) => name,
  );
  const isUsedWhole = (name: string): boolean => {
    const whole = new RegExp(`(?<![\\w$./-])${anyOf([name])}(?![\\w$/-]|\\??\\.[\\w$])( as [\\w$]+\\s*[,}])?`, "g");
    return (takers.get(name) ?? []).some(({ from }) => {
      // The first is the import itself.
      const [first, second] = index.lines(from).text.matchAll(whole);
      return second !== undefined || first?.[1] !== undefined;
    });
  };
  return imports
    .filter(isSourceImport)
    .flatMap((fact) => (namespacesOf(fact).some(isUsedWhole) ? fact.target.file : []));
}
