import { traitsOf } from "@rie/indexer";
import { LineMap, type Reference, type SymbolFact } from "@rie/model";
import type { Linked } from "../host.ts";

/** The files in which some names stand, by path. */
export type Links = ReadonlyMap<string, Linked>;

export function referencesIn(links: Links): Reference[] {
  return [...links.values()].flatMap(({ references }) => references);
}

export function symbolsIn(links: Links): SymbolFact[] {
  return [...links.values()].flatMap(({ symbols }) => symbols);
}

/** The others are links that the index adds to a name that means something else. */
export function isWritten({ detail }: Reference): boolean {
  return !["constructor", "destructured", "implied", "overrides"].includes(detail ?? "");
}

export function offsetOf(lines: LineMap, { line, column }: Pick<Reference, "line" | "column">): number {
  return lines.startOf(line) + column - 1;
}

export function placeOf({ file, line }: Pick<Reference, "file" | "line">): string {
  return `${file}:${line}`;
}

/** The text of a symbol from its first line up to its name: its attributes and modifiers. */
export function leadOf(links: Links, symbol: SymbolFact): string {
  const text = links.get(symbol.file)?.text ?? "";
  const lines = new LineMap(text, traitsOf(symbol.file));
  const lead = text.slice(lines.startOf(symbol.spans[0]?.[0] ?? symbol.line), offsetOf(lines, symbol));
  // On one line, what stands before a bracket or a separator is another declaration's.
  return symbol.spans[0]?.[0] === symbol.line ? lead.replace(/.*[{},;]/, "") : lead;
}
