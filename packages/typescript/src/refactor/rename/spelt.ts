import { type SymbolFact, wordPattern } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { inKebabCase } from "../../components/template-mentions.ts";
import { sourcesMatching } from "../sources-matching.ts";

/** A class can implement a member by inheriting it, in a file that never names it. */
const severalParents = String.raw`\bextends\b[^{;]*\bimplements\b`;

/** The sources that could use a symbol under one of some names. */
export function sourcesSpelling(state: CompilerState, symbol: SymbolFact, names: readonly string[]): string[] {
  if (symbol.modifiers.includes("local")) return [symbol.file];
  const words = spellingsOf(state, names);
  return sourcesMatching(state, new RegExp(symbol.parent === undefined ? words : `${words}|${severalParents}`));
}

/** A pattern for some names, also as a template spells them. */
export function spellingsOf({ layout }: CompilerState, names: readonly string[]): string {
  const hasTemplates = layout.components.extensions.length > 0;
  return wordPattern(names.flatMap((one) => (hasTemplates ? [one, `$${one}`, inKebabCase(one)] : one)));
}
