import { componentsOf, type Index } from "@rie/indexer";
import { count, type SymbolFact } from "@rie/model";
import { componentNote } from "../../text/component-note.ts";

/** How far a search for the uses of a symbol went. A "no" is proved only when no component may use it. */
export function coverageNotes(index: Index, symbol: SymbolFact, found: number, proviso = ""): string[] {
  const users = componentsOf(index).using(symbol);
  if (users.length > 0 || found > 0) return componentNote(users, "use it");
  return [`The search was exhaustive: it covered ${count(index.graph.files.length, "file")}.${proviso}`];
}
