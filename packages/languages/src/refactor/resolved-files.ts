import {
  type LineMap,
  type Reference,
  type SymbolFact,
  type SymbolId,
  type WorkingCopy,
  wordPattern,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { unsavedFamily } from "../check/unsaved-family.ts";
import { linesOf, treeSitterLanguageOf } from "../languages.ts";
import { type BlindSpots, blindSpotsOf } from "../resolve/blind-spots.ts";
import { linkFile } from "../resolve/link-file.ts";
import type { Resolver } from "../resolve/resolver.ts";
import type { Declared, Unit } from "../resolve/unit.ts";
import type { Use } from "../syntax/expression.ts";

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
    const { resolver } = family;
    const syntax = { text, uses, resolver, unit: resolver.unitOf(file) };
    return [[file, { ...syntax, symbols, references, ...blindSpotsOf(resolver, file, asked) }] as const];
  });
  return new Map(matching);
}

/** By path. */
export type ResolvedFiles = ReadonlyMap<string, ResolvedFile>;

export interface ResolvedFile extends BlindSpots {
  readonly text: string;
  readonly symbols: readonly SymbolFact[];
  readonly unit: Unit;
  readonly uses: readonly Use[];
  readonly resolver: Resolver;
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

export function declarationOf({ file, key }: SymbolId, files: ResolvedFiles): Declared | undefined {
  return files.get(file)?.unit.declarations.find((one) => one.key === key);
}

/** Whether a use that has several targets means nothing but those. */
export function isChoice(use: Reference, files: ResolvedFiles): boolean {
  const { text = "", choices = [] } = files.get(use.file) ?? {};
  return choices.includes(offsetOf(linesOf(use.file, text), use));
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
  return !["constructor", "destructured", "implied", "operator", "overrides"].includes(detail ?? "");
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
