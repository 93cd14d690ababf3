import { backendOf, type Index, isOfferedBy, traitsOf } from "@rie/indexer";
import { entriesOf, linksOf } from "@rie/indexer/links";
import {
  addTo,
  applyEdit,
  type FileChange,
  type ImportFact,
  isRefusal,
  isSourceImport,
  LineMap,
  mapOffset,
  removal,
  type SymbolFact,
  symbolName,
  type TextEdit,
} from "@rie/model";
import type { Batch } from "../plan/batch.ts";
import type { Healed } from "./heal.ts";
import type { Mended } from "./rehome.ts";

const mostInFile = 1000;

/**
 * Takes away the imports that a batch leaves unused. One that `deletes` also loses the locals that only the deleted code
 * used, and the imports and exports of what is gone and not `rehomed`.
 */
export async function sweep(start: Batch, deletes: boolean, rehomed: ReadonlySet<string>): Promise<Mended> {
  const { index, copy } = start;
  let batch = start;
  const changes = copy.changes().filter(({ before }) => before && index.graph.has(before.file));
  const stale = deletes ? await staleNames(batch, changes, rehomed) : new Map<string, number[]>();
  const healed: Healed[] = [];
  for (const origin of new Set([...changes.map(({ before }) => before?.file as string), ...stale.keys()])) {
    const change = changes.find(({ before }) => before?.file === origin);
    const file = change ? change.after?.file : copy.open(origin);
    if (file === undefined || isRefusal(file) || !backendOf(file)) continue;
    const places = (stale.get(origin) ?? []).flatMap((offset) => kept(offset, change?.edits ?? []));
    const swept = await sweepFile(batch, origin, file, places, !deletes);
    batch = batch.with(swept.edits.map((edit) => ({ kind: "edit", file, edits: [edit] })));
    healed.push(...swept.healed);
  }
  return { batch, healed };
}

async function sweepFile(
  batch: Batch,
  origin: string,
  file: string,
  places: readonly number[],
  keepsLocals: boolean,
): Promise<{ edits: TextEdit[]; healed: Healed[] }> {
  const { index, copy } = batch;
  const refactor = await batch.refactorOf(file);
  const before = index.lines(origin).text;
  const hasEffects = (specifier: string): boolean =>
    index.graph.importsOf(origin).some((fact) => fact.specifier === specifier && loadHasEffects(index, fact));
  const edits: TextEdit[] = [];
  const descriptions: string[] = [];
  let text = copy.text(file) ?? "";
  while (edits.length < mostInFile) {
    const stale = places.flatMap((offset) => kept(offset, edits));
    const leftover = await refactor.leftoverIn({ file, text, before, stale, keepsLocals, hasEffects });
    if (!leftover) break;
    const { span, code, description } = leftover;
    const edit = code === undefined ? removal(text, span) : { start: span.start, end: span.end, text: code };
    text = applyEdit(text, edit);
    edits.push(edit);
    descriptions.push(description);
  }
  const lines = new LineMap(text, traitsOf(file));
  const healed = descriptions.map((description, at) => {
    const { offset } = mapOffset(edits[at]?.start ?? 0, edits.slice(at + 1));
    return { kind: "leftover", file, description, code: "leftover", line: lines.lineAt(offset) };
  });
  return { edits, healed };
}

function kept(offset: number, edits: readonly TextEdit[]): number[] {
  const place = mapOffset(offset, edits);
  return place.exact ? [place.offset] : [];
}

/** By file on disk, where a deleted symbol is imported or exported. What an entry point offers is never withdrawn. */
async function staleNames(
  batch: Batch,
  changes: readonly FileChange[],
  rehomed: ReadonlySet<string>,
): Promise<Map<string, number[]>> {
  const { index } = batch;
  const gone: SymbolFact[] = [];
  for (const { before, after } of changes) {
    const left = after && (await (await batch.refactorOf(after.file)).symbolsIn(after.file, after.text));
    const keys = new Set(left?.map(({ key }) => key));
    const symbols = [...index.symbolsIn(before?.file ?? "").values()];
    gone.push(...symbols.filter(({ key, exportedAs }) => exportedAs.length > 0 && !keys.has(key)));
  }
  const changed = batch.copy.unsaved();
  const entries = new Set([
    ...index.filesWith("offered", "started"),
    ...entriesOf(index).flatMap(({ file, key }) => (key === undefined ? file : [])),
    ...linksOf(index).all.flatMap(({ from, to, name }) => (name || changed.has(from) ? [] : to)),
  ]);
  const places = new Map<string, number[]>();
  for (const symbol of gone.filter((one) => !rehomed.has(symbolName(one)) && !isOfferedBy(index, one, entries)))
    for (const { file, line, column, kind } of index.referencesTo(symbol))
      if (kind === "import" || kind === "export") addTo(places, file, index.lines(file).startOf(line) + column - 1);
  return places;
}

/** Whether an import runs, at any distance, a call outside every function, a decorator, or an import for its effect. */
function loadHasEffects(index: Index, first: ImportFact): boolean {
  const facts = new Set([first]);
  for (const fact of facts) {
    if (fact.load !== "runtime") continue;
    if (fact.names.length === 0) return true;
    if (!isSourceImport(fact)) continue;
    const { file } = fact.target;
    const symbols = [...index.symbolsIn(file).values()];
    // A component's script runs when it is shown.
    if (symbols.some(({ kind }) => kind === "component")) continue;
    const acts = index.referencesBy(file, undefined).some(({ kind }) => ["call", "new", "write"].includes(kind));
    if (acts || symbols.some(({ decorators }) => decorators.length > 0)) return true;
    for (const next of index.graph.importsOf(file)) facts.add(next);
  }
  return false;
}
