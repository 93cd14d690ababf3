import { compareText } from "@rie/model";
import type { HeadImport } from "../../syntax/fixes/import-layout.ts";

/** Fewer are too often in order by chance, and then their order may matter. */
const leastImports = 3;

/** Linters sort by kind first. Some keep Node's modules and aliases apart, and some count both as packages. */
const groupings: readonly (readonly RegExp[])[] = [
  [/^(?:node|bun):/, /^(?!@\/)[@\w]/, /^[^.]/, /^\.\./],
  [/^[^.]/, /^\.\./],
];

/** The import above or below which a new one keeps them sorted. Nothing, where they are not. */
export function sortedPlace(
  imports: readonly HeadImport[],
  specifier: string,
): { readonly above?: HeadImport; readonly below?: HeadImport } | undefined {
  const specifiers = imports.map((one) => one.specifier);
  if (new Set(specifiers).size < leastImports) return undefined;
  for (const grouping of groupings) {
    const groupOf = (one: string): number => [...grouping, /^/].findIndex((kind) => kind.test(one));
    const compare = (a: string, b: string): number => groupOf(a) - groupOf(b) || compareFolded(a, b);
    if (!isSorted(specifiers, compare)) continue;
    const at = specifiers.findLastIndex((one) => compare(one, specifier) <= 0);
    const [earlier, later] = [imports[at], imports[at + 1]];
    const isKin = (one: HeadImport): boolean => groupOf(one.specifier) === groupOf(specifier);
    // A blank line may part the groups.
    if (later && (!earlier || (!isKin(earlier) && isKin(later)))) return { above: later };
    return earlier && { below: earlier };
  }
  return undefined;
}

/** The position of the name that a new one goes before, in a list that is sorted. Otherwise -1. */
export function sortedPosition(entries: readonly string[], entry: string): number {
  const nameOf = (one: string): string => one.replace(/^type\s+/, "").replace(/\s.*/s, "");
  const names = entries.map(nameOf);
  const compare = names.length > 1 && [compareFolded, compareText].find((one) => isSorted(names, one));
  return compare ? names.findIndex((name) => compare(name, nameOf(entry)) > 0) : -1;
}

/** In any letter case, and a path by its parts. */
function compareFolded(a: string, b: string): number {
  const folded = (text: string): string => text.toLowerCase().replaceAll("/", " ");
  return compareText(folded(a), folded(b));
}

function isSorted(texts: readonly string[], compare: (a: string, b: string) => number): boolean {
  return texts.every((text, at) => compare(texts[at - 1] ?? text, text) <= 0);
}
