// What ties a Java or Kotlin name to places that do not spell it as a use.

import { traitsOf } from "@rie/indexer";
import { familyOf } from "@rie/languages";
import { LineMap, type SymbolFact, symbolName } from "@rie/model";
import { wordPattern } from "../files/sources-matching.ts";
import { listed } from "../plan/places.ts";
import type { Splice } from "../plan/splice.ts";
import { isWritten, type Links, placeOf, referencesIn, symbolsIn } from "./links.ts";

const isJava = (file: string): boolean => file.endsWith(".java");

/** The names by which the other language knows a symbol: a property's accessors, or an accessor's property. */
export function otherNames({ file, name, kind }: SymbolFact): string[] {
  if (familyOf(file) !== "jvm") return [];
  if (!isJava(file)) {
    const stem = name.replace(/^is(?=\p{Lu})/u, "").replace(/^./u, (first) => first.toUpperCase());
    return kind === "property" || kind === "variable" ? [`get${stem}`, `set${stem}`] : [];
  }
  const stem = kind === "method" && /^(?:get|set)(\p{Lu}.*)/u.exec(name)?.[1];
  if (!stem) return [];
  return [stem.replace(/^\p{Lu}+(?=\p{Lu}\p{Ll}|$)|^./u, (head) => head.toLowerCase()), `is${stem}`];
}

/** Pairs of namesakes that are one thing: `expect` and `actual`, and a record's component and its accessor. */
export function jvmTies(namesakes: readonly SymbolFact[], links: Links): [string, string][] {
  const isPlatform = (one: SymbolFact): boolean =>
    [one, ownerOf(one, links)].some((part) => /^(?:\w+ )*(?:expect|actual) /.test(part?.signature ?? ""));
  const isOfComponent = (one: SymbolFact): boolean =>
    isInRecord(one, links) && (one.kind === "property" || one.signature.endsWith("()"));
  const packageOf = ({ file }: SymbolFact): string | undefined =>
    /^package +([\w.]+)/m.exec(links.get(file)?.text ?? "")?.[1];
  const groupOf = (one: SymbolFact): string | undefined => {
    if (one.file.endsWith(".kt") && isPlatform(one)) return `${packageOf(one)} ${one.owner}`;
    return isOfComponent(one) ? `${one.file} ${one.parent}` : undefined;
  };
  const firsts = new Map<string, SymbolFact>();
  return namesakes.flatMap((one): [string, string][] => {
    const group = groupOf(one);
    if (group === undefined) return [];
    if (!firsts.has(group)) firsts.set(group, one);
    return [[symbolName(one), symbolName(firsts.get(group) ?? one)]];
  });
}

/** Why a rename would break code that it cannot rewrite. */
export function jvmFault(relatives: readonly SymbolFact[], links: Links): string | undefined {
  for (const symbol of relatives.filter(({ file }) => familyOf(file) === "jvm")) {
    const { key, name, file } = symbol;
    if (hasFixedName(symbol, links))
      return `${key} is called by its name without that being written, so it must keep it.`;
    const respelt = respeltUses(symbol, links);
    if (respelt.length > 0)
      return `${isJava(file) ? "Kotlin" : "Java"} may use ${key} by another name, at ${listed(respelt)}. Use replace_text.`;
    const canonical = links
      .get(file)
      ?.symbols.find((one) => one.kind === "constructor" && one.parent === symbol.parent && takes(one, name));
    if (canonical && symbol.kind === "property" && isInRecord(symbol, links))
      return `The constructor at ${placeOf(canonical)} may have to name its parameter as ${key}. Use replace_text.`;
  }
  return undefined;
}

/**
 * Kotlin's `this@name` and `return@name`, which name a class, a function or a call around them. Nothing, where the file
 * has a namesake that they could mean instead.
 */
export function labelSplices(
  file: string,
  links: Links,
  renamed: ReadonlySet<string>,
  old: string,
  name: string,
): Splice[] | undefined {
  const { text = "", symbols = [], references = [] } = links.get(file) ?? {};
  const labels = /\.kts?$/.test(file)
    ? [...text.matchAll(new RegExp(`(?<=\\b(?:this|super|return)@)${wordPattern([old])}`, "g"))]
    : [];
  if (labels.length === 0) return [];
  const meant = [
    ...symbols.filter((one) => one.name === old),
    ...references
      .filter((use) => use.name === old && use.kind === "call" && isWritten(use))
      .map(({ target }) => target),
  ];
  const ours = meant.filter((one) => one && renamed.has(symbolName(one)));
  if (ours.length === 0) return [];
  if (ours.length < meant.length || new RegExp(`${wordPattern([old])}@`).test(text)) return undefined;
  return labels.map(({ index }) => ({ start: index, end: index + old.length, text: name }));
}

function hasFixedName(symbol: SymbolFact, links: Links): boolean {
  const { file, name, signature, kind } = symbol;
  if (!isJava(file)) return /^(?:\w+ )*operator /.test(signature);
  if (name === "value" && ownerOf(symbol, links)?.signature.includes("@interface")) return true;
  return kind === "method" && /\b(?:(?:toString|hashCode)\(\)|equals\((?:final )?Object \w+\))/.test(signature);
}

/** The other language's uses and overrides of a symbol under `otherNames`, sure or not. */
function respeltUses(symbol: SymbolFact, links: Links): string[] {
  const names = otherNames(symbol);
  if (names.length === 0 || /^(?:\w+ )*private /.test(symbol.signature)) return [];
  const foreign: Links = new Map([...links].filter(([file]) => isJava(file) !== isJava(symbol.file)));
  const uses = referencesIn(foreign).filter(
    ({ name, target }) => names.includes(name) && target && symbolName(target) === symbolName(symbol),
  );
  const overridden = symbolsIn(foreign).filter(
    (base) =>
      names.includes(base.name) &&
      links
        .get(symbol.file)
        ?.references.some(
          ({ detail, within, target }) =>
            detail === "overrides" && within === symbol.key && target && symbolName(target) === symbolName(base),
        ),
  );
  const word = new RegExp(wordPattern(names), "y");
  const blind = [...foreign].flatMap(([file, { text, unbound }]) =>
    unbound
      .filter((at) => Object.assign(word, { lastIndex: at }).test(text))
      .map((at) => ({ file, line: new LineMap(text, traitsOf(file)).lineAt(at) })),
  );
  return [...uses, ...overridden, ...blind].map(placeOf);
}

function takes({ signature }: SymbolFact, parameter: string): boolean {
  return new RegExp(`${wordPattern([parameter])}[,)]`).test(signature);
}

function isInRecord(member: SymbolFact, links: Links): boolean {
  return isJava(member.file) && /^(?:\w+ )*record /.test(ownerOf(member, links)?.signature ?? "");
}

function ownerOf({ file, parent }: SymbolFact, links: Links): SymbolFact | undefined {
  return links.get(file)?.symbols.find(({ key }) => key === parent);
}
