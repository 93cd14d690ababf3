import { backendOf, type Index, type Place } from "@rie/indexer";
import { count, RieError, symbolName } from "@rie/model";
import { withMembers } from "../symbols/symbol-tree.ts";
import type { Verdict } from "./report.ts";
import { typeDependents } from "./type-dependents.ts";

/** Up to this many bytes of source, checking every importer is quick enough to need no narrowing. */
const quickCheckBytes = 400_000;

/** Removes an export, a symbol or a file in memory, and asks the compiler what breaks. */
export async function tryRemoval(
  index: Index,
  place: Place,
  change: "remove_export" | "delete",
  exhaustive: boolean,
): Promise<Verdict & { notes: string[] }> {
  const { file } = place;
  const isWhole = place.symbol?.kind === "component" && change === "delete";
  const symbol = isWhole ? undefined : place.symbol;
  const removal = backendOf(file)?.removal;
  if (!removal) {
    const cause = `"change" needs a compiler, and RIE has none for ${file}.`;
    throw new RieError("bad_input", cause, 'Leave out "change" to see what depends on it.');
  }
  if (change === "remove_export" && (!symbol?.exportedAs.length || symbol.kind === "component")) {
    const cause = symbol ? `${symbolName(symbol)} is not an export of its file.` : `${file} is a file, not an export.`;
    throw new RieError("bad_input", cause, 'Name an exported symbol, or use the change "delete".');
  }
  const importers = removal.dependentsOf(index, file);
  const direct = symbol ? [] : index.graph.importersOf(file).map(({ from }) => from);
  const removed = symbol ? withMembers(index, symbol) : [...index.symbolsIn(file).values()];
  // A deleted barrel takes away names that are not its own, and a member can be needed where nobody names it.
  const passesOn = !symbol && index.graph.importsOf(file).some(({ exposure }) => exposure === "alias");
  const narrows =
    !exhaustive && !passesOn && symbol?.parent === undefined && exceeds(index, importers, quickCheckBytes);
  const files = [...new Set([...direct, ...(narrows ? typeDependents(index, removed) : importers)])].sort();

  const what = change === "delete" ? "symbol" : "export";
  const { errors, compiler } = await removal.errorsIn(index, { file, key: symbol?.key, what }, files);
  const narrowed = `The check covered the ${count(files.length, "file")} that name something whose type changes; \`exhaustive\` covers all ${importers.size} that imports could reach.`;
  return {
    errors,
    checked: { files: files.length, compiler },
    notes: narrows && files.length < importers.size ? [narrowed] : [],
  };
}

function exceeds({ store }: Index, files: Iterable<string>, bytes: number): boolean {
  let total = 0;
  for (const file of files) {
    total += store.files.text(file)?.length ?? 0;
    if (total > bytes) return true;
  }
  return false;
}
