import { announces, byNameNotes, type Index, traitsOf } from "@rie/indexer";
import { count, type SymbolFact, some, symbolName, wordAt } from "@rie/model";

/** How far a search for the uses of a symbol went. A "no" is proved only when no unread text may use it. */
export function coverageNotes(index: Index, symbol: SymbolFact, found: number, proviso = ""): string[] {
  if (traitsOf(symbol.file).matchesByName) {
    const unseen = "This does not prove that there is none: a macro, reflection, a framework or a template may use it.";
    const prototypes = index.symbolsNamed(symbol.name).filter((one) => announces(one, symbol));
    const declared = prototypes.length > 0 ? [`It is also declared as ${some(prototypes.map(symbolName), 3)}.`] : [];
    return [...declared, ...byNameNotes(index.layout, symbol.file), ...(found > 0 ? [] : [unseen])];
  }
  const users = unreadUsers(index, symbol);
  if (users.length > 0)
    return [`${count(users.length, "file")} that could be read only in part may use it: ${some(users, 5)}.`];
  if (found > 0) return [];
  return [`The search was exhaustive: it covered ${count(index.graph.files.length, "file")}.${proviso}`];
}

/** The files with a part that was not read, such as a template in Pug, and that spell a symbol's name. */
export function unreadUsers({ records, store }: Index, { name }: SymbolFact): string[] {
  return [...records.values()]
    .filter(
      ({ path, syntaxError }) => syntaxError?.isUnread && wordAt(store.files.text(path) ?? "", name) !== undefined,
    )
    .map(({ path }) => path);
}
