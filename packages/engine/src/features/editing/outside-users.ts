import { type Index, isOfferedBy } from "@rie/indexer";
import { isSourceImport, type SymbolFact } from "@rie/model";
import { ownerOf } from "../symbols/hierarchy.ts";

export function hasOutsideUsers(index: Index, symbol: SymbolFact): boolean {
  if (symbol.visibility === "private") return false;
  const owner = ownerOf(index, symbol);
  if (isOfferedBy(index, owner ?? symbol, index.filesWith("offered"))) return true;
  if (owner) return false;
  const imports = index.graph.allImports().filter(isSourceImport);
  const passedWhole = imports.flatMap(({ escapes, target }) => (escapes ? [target.file] : []));
  // Each importer has its own name for a default export.
  const isRenamed =
    symbol.exportedAs.includes("default") &&
    index.graph.importersOf(symbol.file).some(({ runtime_names }) => runtime_names.includes("default"));
  return isRenamed || isOfferedBy(index, symbol, new Set(passedWhole));
}
