import { isTestCode } from "@rie/files";
import { respelled } from "@rie/frameworks/links";
import { backendOf, type Index } from "@rie/indexer";
import { entriesOf, factsWith, linksIn, linksOf, placeOf } from "@rie/indexer/links";
import {
  type FileEdit,
  groupBy,
  isRefusal,
  type Link,
  type MovedSymbols,
  type Refusal,
  type SymbolFact,
} from "@rie/model";
import type { Plan } from "../ops/define-edit.ts";
import type { EditableCopy } from "../working-copy/working-copy.ts";
import type { Batch } from "./batch.ts";

/** Plans the move of the first of some symbols, and of those after it that leave the same file. */
export async function planSymbolMoves(batch: Batch, targets: readonly string[], named: string): Promise<Plan> {
  const { copy, index } = batch;
  const symbols: SymbolFact[] = [];
  for (const target of targets) {
    const symbol = await batch.findSymbol(target, ({ spans }, line) => spans.some(([first]) => first === line));
    const fault = isRefusal(symbol) ? symbol : faultOf(index, symbol);
    if (fault && symbols.length === 0) return fault;
    if (fault || isRefusal(symbol) || symbol.file !== (symbols[0] ?? symbol).file) break;
    symbols.push(symbol);
  }
  const { file, key } = symbols[0] as SymbolFact;
  const to = copy.open(named);
  if (isRefusal(to)) return to;
  if (to === file) return { refused: `${key} is in ${file} already. Name another file.` };
  if (backendOf(to) !== backendOf(file)) return { refused: `${to} is no source in the language of ${file}.` };
  const clash = copy.text(to) === undefined ? copy.nameClash(to) : undefined;
  if (clash) return clash;

  const entries = entryFiles(index);
  const origin = copy.originOf(file) ?? file;
  const found = placeOf(index, file);
  const mayExport = found?.place.names === undefined || found.isGuess;
  const move = { symbols, to, entries, isEntry: entries.has(origin), mayExport };
  const moved = await (await batch.refactorOf(file)).moveSymbols(copy, move);
  if (isRefusal(moved)) return moved;
  const inLinks = followInLinks(batch, copy.with(moved.changes), { file, to }, moved);
  return { ...moved, changes: [...moved.changes, ...inLinks], following: symbols.length - 1 };
}

/** The files whose exports are used by something that no import shows: a package's users, a runtime or a tool. */
export function entryFiles(index: Index): Set<string> {
  return new Set([
    ...index.filesWith("offered", "started"),
    ...entriesOf(index).flatMap(({ file, key }) => (key === undefined ? file : [])),
    ...linksOf(index).all.flatMap((link) => (usesAnyExport(link) ? link.to : [])),
  ]);
}

/** What a test mocks is followed like an import. */
function usesAnyExport({ from, kind, name }: Link): boolean {
  return name === undefined && kind !== "listing" && (kind === "pattern" || !isTestCode(from));
}

function faultOf(index: Index, { file, key, name, kind, parent, exportedAs }: SymbolFact): Refusal | undefined {
  if (kind === "component") return { refused: `The component ${key} is all of ${file}. Use move_file.` };
  if (parent !== undefined)
    return {
      refused: `${key} is no top-level declaration. Move ${parent} as a whole, or use delete and insert_after.`,
    };
  const found = kind === "variable" && exportedAs.includes(name) ? placeOf(index, file) : undefined;
  // A setting is read from the text, where a re-export does not show it.
  if (found && !found.isGuess && found.place.names?.test(name))
    return { refused: `${key} is a setting that ${found.by} reads from ${file}, so it must stay there.` };
  return undefined;
}

/** Points the texts that ask the old file for a name, as `"shop.auth.Backend"` does, at the new one. */
function followInLinks(
  { index, copy: before }: Batch,
  copy: EditableCopy,
  { file, to }: { file: string; to: string },
  { left }: MovedSymbols,
): FileEdit[] {
  const asks = ({ to: target, name }: Link): boolean => target === file && name !== undefined;
  if (before.unsaved().size === 0 && !linksOf(index).to(file).some(asks)) return [];
  const links = linksIn(factsWith(index, copy.unsaved(), new Map([[file, before.text(file) ?? ""]]))).filter(asks);
  const following = links.filter(({ name = "", from }) => left.includes(name) && from !== file);
  return [...groupBy(following, ({ from }) => from)].flatMap(([from, own]): FileEdit[] => {
    if (isRefusal(copy.open(from))) return [];
    const edits = [...groupBy(own, ({ spelling }) => spelling?.range[0]).values()].flatMap(([link]) => {
      const [start = 0, end = 0] = link.spelling?.range ?? [];
      const text = link.spelling && respelled(link, link.spelling, copy.text(from)?.slice(start, end) ?? "", from, to);
      return text === undefined ? [] : { start, end, text };
    });
    return edits.length > 0 ? [{ kind: "edit", file: from, edits }] : [];
  });
}
