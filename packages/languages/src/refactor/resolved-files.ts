import { type LineMap, type Reference, type SymbolFact, type WorkingCopy, wordPattern } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { unsavedFamily } from "../check/unsaved-family.ts";
import { linesOf, treeSitterLanguageOf } from "../languages.ts";
import { type BlindSpots, blindSpotsOf } from "../resolve/blind-spots.ts";
import { linkFile } from "../resolve/link-file.ts";
import type { Declaration } from "../syntax/parsed-file.ts";

/** The files of `member`'s family whose text has a match, resolved as they are in a working copy. Nothing is stored. */
export async function resolveMatching(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  member: string,
  pattern: RegExp,
): Promise<ResolvedFiles> {
  const family = await unsavedFamily(index, copy.unsaved(), treeSitterLanguageOf(member).family);
  const matching = family?.files.flatMap((file) => {
    const text = family.textOf(file);
    if (!pattern.test(text)) return [];
    const uses = family.usesOf(file);
    const { references } = linkFile(family.resolver, file, uses, text);
    const asked = uses.filter(({ name }) => pattern.test(name));
    const symbols = family.symbolsOf(file);
    const declarations = family.resolver.unitOf(file).declarations;
    return [
      [file, { text, symbols, declarations, references, ...blindSpotsOf(family.resolver, file, asked) }] as const,
    ];
  });
  return new Map(matching);
}

/** By path. */
export type ResolvedFiles = ReadonlyMap<string, ResolvedFile>;

interface ResolvedFile extends BlindSpots {
  readonly text: string;
  readonly symbols: readonly SymbolFact[];
  readonly declarations: readonly Declaration[];
  readonly references: readonly Reference[];
}

export function referencesIn(files: ResolvedFiles): Reference[] {
  return [...files.values()].flatMap(({ references }) => references);
}

export function symbolsIn(files: ResolvedFiles): SymbolFact[] {
  return [...files.values()].flatMap(({ symbols }) => symbols);
}

export function ownerOf({ file, parent }: SymbolFact, files: ResolvedFiles): SymbolFact | undefined {
  return files.get(file)?.symbols.find(({ key }) => key === parent);
}

/** Where one of some names stands, and its meaning is not known. */
export function unboundPlaces(files: ResolvedFiles, names: readonly string[]): string[] {
  const word = new RegExp(wordPattern(names), "y");
  return [...files].flatMap(([file, { text, unbound }]) => {
    const lines = linesOf(file, text);
    return unbound
      .filter((at) => Object.assign(word, { lastIndex: at }).test(text))
      .map((at) => `${file}:${lines.lineAt(at)}`);
  });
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

/** Whatever module it is taken from. */
export function hasDecorator({ decorators }: SymbolFact, name: RegExp): boolean {
  return decorators.some((one) => name.test(one.slice(one.lastIndexOf(".") + 1)));
}
