import type { Edit } from "@rie/edit/ops";
import { backendOf, type Index, type Place } from "@rie/indexer";
import { isRefusal, RieError, symbolName } from "@rie/model";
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
  if (!removal && change === "delete") return tryDeletion(index, place);
  if (!removal) throw new RieError("bad_input", `${file} has no export to remove.`, 'Use the change "delete".');
  if (change === "remove_export" && (!symbol?.exportedAs.length || symbol.kind === "component")) {
    const cause = symbol ? `${symbolName(symbol)} is not an export of its file.` : `${file} is a file, not an export.`;
    throw new RieError("bad_input", cause, 'Name an exported symbol, or use the change "delete".');
  }
  const importers = removal.dependentsOf(index, [file]);
  const direct = symbol ? [] : index.graph.importersOf(file).map(({ from }) => from);
  const removed = symbol ? withMembers(index, symbol) : [...index.symbolsIn(file).values()];
  // A deleted barrel takes away names that are not its own, and a member can be needed where nobody names it.
  const passesOn = !symbol && index.graph.importsOf(file).some(({ exposure }) => exposure === "alias");
  const narrows =
    !exhaustive && !passesOn && symbol?.parent === undefined && exceeds(index, importers, quickCheckBytes);
  const reached = (): Iterable<string> => {
    const { naming, passing } = typeDependents(index, removed);
    return [...naming, ...removal.dependentsOf(index, passing, naming)];
  };
  const files = [...new Set([...direct, ...(narrows ? reached() : importers)])].sort();

  const what = change === "delete" ? "symbol" : "export";
  const { errors, compiler } = await removal.errorsIn(index, { file, key: symbol?.key, what }, files);
  return { errors, checked: { files: files.length, compiler }, notes: [] };
}

/** Where a backend has no quicker way, it is the verdict on that edit. */
async function tryDeletion(index: Index, { file, symbol }: Place): ReturnType<typeof tryRemoval> {
  const { checksOf, tryEdits } = await import("@rie/edit");
  const code = (await (await backendOf(file)?.refactor(index))?.formatOf?.(file))?.emptyStatement;
  const checks = await checksOf(index);
  const attempt = (edit: Edit) =>
    tryEdits(index, checks, [edit], { heal: false, placeholders: false, hasOutsideUsers: () => true });
  let outcome = await attempt(symbol ? { op: "delete", symbol: symbolName(symbol) } : { op: "delete_file", file });
  // That a class would be left empty is not what is asked.
  if (symbol && code && !isRefusal(outcome) && outcome.verdict.errors.some(({ syntactic }) => syntactic))
    outcome = await attempt({ op: "replace", symbol: symbolName(symbol), code });
  if (isRefusal(outcome))
    throw new RieError("bad_input", outcome.refused, 'Leave out "change" to see what depends on it.');
  const { errors, coverage, doubts, reports } = outcome.verdict;
  const { files, compiler, checkers, fallbacks, syntax_only } = coverage;
  const doubted = new Set(doubts.map((doubt) => doubt.file));
  return {
    errors: errors.map(({ file, line, code, message }) => ({ file, line, code, message })),
    checked: { files, compiler, checkers, ...(fallbacks && { fallbacks }), ...(syntax_only && { syntax_only }) },
    ...(coverage.mode !== "syntax" && { isUnchecked: (user) => doubted.has(user) }),
    notes: reports.flatMap(({ limits }) => limits),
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
