import type { Index } from "@rie/indexer";
import { isFunctionKind, isSourceImport, type Reference, type SymbolFact } from "@rie/model";
import { holderOf, ownerOf } from "../symbols/hierarchy.ts";

/** One file's dependence on another, at the first place that shows it. */
export interface FileLink {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  /** Absent for an import, whose statement is its evidence. */
  readonly column?: number;
  readonly statement?: string;
}

/** Runtime, lazy and erased alike: each ties two files together for whoever changes them. */
export function importLinks(index: Index, from: string): FileLink[] {
  const imports = index.graph.importsOf(from).filter(isSourceImport);
  return imports.map(({ target, line, statement }) => ({ from, to: target.file, line, statement }));
}

/** To the files that declare the types written in this file's exported signatures, past any barrel. */
export function signatureLinks(index: Index, from: string): FileLink[] {
  return index.referencesFrom(from).flatMap((use) => {
    const isType = use.kind === "type" || use.kind === "extends" || use.kind === "implements";
    if (!isType || use.sealed || !use.target || use.target.file === from) return [];
    const holder = holderOf(index, use);
    const shows = holder && isPublic(index, holder) && !isInBody(index, use);
    return shows ? [{ from, to: use.target.file, line: use.line, column: use.column }] : [];
  });
}

function isPublic(index: Index, symbol: SymbolFact): boolean {
  if (symbol.exportedAs.length > 0) return true;
  const parent = ownerOf(index, symbol);
  if (!parent || symbol.visibility === "private") return false;
  return isPublic(index, parent);
}

/**
 * For a function without a return type, whose body the index does not mark: whether a closed parameter list and its
 * `{` or `=>` come before the use. After `:` or an operator, such a list belongs to a function type.
 */
function isInBody(index: Index, { file, line, column, caller }: Reference): boolean {
  for (let key = caller; key !== undefined; ) {
    const symbol = index.symbol({ file, key });
    if (!symbol) break;
    key = symbol.parent;
    if (!isFunctionKind(symbol.kind)) continue;
    const lines = index.lines(file);
    let before = lines.textOf(symbol.line, line - 1) + lines.textOf(line).slice(0, column - 1);
    before = before.slice(symbol.column - 1);
    for (let length = -1; length !== before.length; before = before.replace(/\([^()]*\)/g, "§")) length = before.length;
    if (/(?<![:|&<]\s*)§\s*(?:\{|=>)/.test(before)) return true;
  }
  return false;
}
