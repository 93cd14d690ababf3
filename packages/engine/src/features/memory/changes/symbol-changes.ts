import { hashOf, hasTestName } from "@rie/files";
import { groupBy, type LineMap, range, type SymbolFact, testTitleAt } from "@rie/model";
import type { SymbolPrints } from "@rie/store";
import { isCodeAt } from "../../impact/source-lines.ts";

export interface Changes {
  readonly changed: string[];
  readonly added: string[];
  readonly deleted: string[];
  /** Within the files of `changed`. */
  readonly symbols: SymbolChange[];
}

export interface SymbolChange {
  readonly symbol: string;
  readonly file: string;
  readonly change: "changed" | "added" | "deleted";
}

type Declared = Pick<SymbolFact, "key" | "line" | "spans"> & { readonly parent?: string | undefined };

/** A test block counts as a symbol, under its title in quotes, and what it declares is a part of it. */
export function printsOf(file: string, lines: LineMap, symbols: readonly Declared[]): SymbolPrints {
  if (!hasTestName(file)) return symbolPrints(lines, symbols);
  // By its indentation, a closing bracket would count for the block around its own.
  const code = range(1, lines.count).filter((line) => isCodeAt(lines, line) && /[^\s)\]};,]/.test(lines.textOf(line)));
  const tests = [...groupBy(code, (line) => testTitleAt(lines, line))].flatMap(
    ([title, own]): SymbolPrints => (title === undefined ? [] : [[`"${title}"`, printOf(lines, own)]]),
  );
  return [
    ...symbolPrints(
      lines,
      symbols.filter(({ line }) => testTitleAt(lines, line) === undefined),
    ),
    ...tests,
  ];
}

/** A symbol's own lines are those that no member holds, so a change in a method does not mark its class. */
function symbolPrints(lines: LineMap, symbols: readonly Declared[]): SymbolPrints {
  const members = groupBy(symbols, ({ parent }) => parent);
  return symbols.map((symbol) => {
    const own = new Set(linesOf(symbol));
    for (const member of members.get(symbol.key) ?? []) for (const line of linesOf(member)) own.delete(line);
    const code = [...new Set([symbol.line, ...own])].filter((line) => isCodeAt(lines, line));
    const hash = printOf(lines, code);
    return symbol.parent === undefined ? [symbol.key, hash] : [symbol.key, hash, symbol.parent];
  });
}

function printOf(lines: LineMap, code: readonly number[]): string {
  return hashOf(code.map((line) => lines.textOf(line).trimEnd()).join("\n")).slice(0, 11);
}

/** What comes or goes with its container is not listed apart. */
export function symbolChanges(file: string, before: SymbolPrints, after: SymbolPrints): SymbolChange[] {
  const hashes = (prints: SymbolPrints): Map<string, string> => new Map(prints.map(([key, hash]) => [key, hash]));
  const [old, present] = [hashes(before), hashes(after)];
  const lackedBy = (other: ReadonlyMap<string, string>, prints: SymbolPrints): SymbolPrints =>
    prints.filter(([key, , parent]) => !other.has(key) && (parent === undefined || other.has(parent)));
  const as = (change: SymbolChange["change"], prints: SymbolPrints): SymbolChange[] =>
    prints.map(([key]) => ({ symbol: `${file}#${key}`, file, change }));
  const differing = after.filter(([key, hash]) => (old.get(key) ?? hash) !== hash);
  return [
    ...as("changed", differing),
    ...as("added", lackedBy(old, after)),
    ...as("deleted", lackedBy(present, before)),
  ];
}

function linesOf({ spans }: Declared): number[] {
  return spans.flatMap(([from, to]) => range(from, to));
}
