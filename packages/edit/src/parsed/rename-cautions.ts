import { languageOf, traitsOf } from "@rie/indexer";
import { parseFile } from "@rie/languages/parser";
import { LineMap, type SymbolFact, symbolName } from "@rie/model";
import { wordPattern } from "../files/sources-matching.ts";
import { listed } from "../plan/places.ts";
import { type Links, leadOf, symbolsIn } from "./links.ts";
import type { Relatives } from "./rename-relatives.ts";

/** Methods by which a Go type meets an interface of the standard library. */
const standardGoMethod =
  /^(?:String|GoString|Format|Error|Unwrap|Is|As|Read(?:At|From|Byte|Rune)?|Write(?:At|To|Byte|String|Header)?|Close|Seek|Flush|Len|Less|Swap|Push|Pop|Set|Scan|Value|Lock|Unlock|Open|Stat|ServeHTTP|RoundTrip|LogValue|Timeout|(?:Unm|M)arshal\w+|Gob(?:En|De)code)$/;

/** Python's bases that call no method of a subclass by an ordinary name. */
const inertBase = /(?:Exception|Error|Warning|Enum|Flag|NamedTuple|TypedDict)$|^(?:str|int|float|tuple|list|dict|set)$/;

/** What may still need the old name, though no use of the symbol is known there. */
export async function renameCautions(relatives: Relatives, before: Links, after: Links): Promise<string[]> {
  const [symbol] = relatives;
  const { name, owner } = symbol;
  const unread = await unreadPlaces(after, name);
  const unbound = owner === undefined ? unboundPlaces(after, name) : [];
  const fitting = structuralNamesakes(relatives, before).map(symbolName);
  const example = new RegExp(`^Example${owner === undefined ? "" : `${owner}_`}${name}(?:_|$)`);
  const examples = symbolsIn(before).filter((one) => one.file.endsWith("_test.go") && example.test(one.name));
  return [
    unread.length > 0 &&
      `"${name}" still stands where it names no symbol, as in a string or a macro, at ${listed(unread)}.`,
    unbound.length > 0 && `"${name}" was left where its meaning is not known: ${listed(unbound)}.`,
    fitting.length > 0 && `${listed(fitting)} kept the name, so types that fitted each other may no longer.`,
    examples.length > 0 && `Go ties an example to "${name}" by its own name: ${listed(examples.map(symbolName))}.`,
    calledByLibrary(relatives, before),
  ].filter((caution) => typeof caution === "string");
}

function calledByLibrary(relatives: Relatives, links: Links): string | undefined {
  const [symbol] = relatives;
  const { file, name, kind } = symbol;
  const language = languageOf(file)?.name;
  if (language === "go" && kind === "method" && standardGoMethod.test(name))
    return `"${name}" is a method of a standard interface, which the type may no longer implement.`;
  // Java overrides without saying so.
  const mayOverride = language === "java" && kind === "method" && !/\b(?:private|static) /.test(symbol.signature);
  if (language !== "python" && !mayOverride) return undefined;
  if (/^\s*@[\w.]*fixture\b/m.test(leadOf(links, symbol)))
    return `Tests ask for the fixture by a parameter named "${name}", and those were left as they are.`;
  const [base] = relatives
    .flatMap(({ file, parent = "" }) => links.get(file)?.libraryBases.get(parent) ?? [])
    .filter((one) => !inertBase.test(one));
  return base && `${base} is a library's class, and may use "${name}" by that name.`;
}

/** Go's types and Python's protocols fit by their members' names, and no declaration ties those together. */
function structuralNamesakes(relatives: Relatives, links: Links): SymbolFact[] {
  const [symbol] = relatives;
  const all = symbolsIn(links);
  const ownerOf = ({ file, parent }: SymbolFact): SymbolFact | undefined =>
    links.get(file)?.symbols.find(({ key }) => key === parent);
  const fieldsOf = ({ file, parent }: SymbolFact): string =>
    all
      .filter((one) => one.file === file && one.parent === parent && one.kind === "property")
      .map(({ name }) => name)
      .join();
  const isProtocol = (member: SymbolFact): boolean => /[(,.]\s*Protocol\b/.test(ownerOf(member)?.signature ?? "");
  const isInInterface = (member: SymbolFact): boolean => ownerOf(member)?.kind === "interface";
  const fits = (other: SymbolFact): boolean => {
    const language = languageOf(symbol.file)?.name;
    if (language === "python") return isProtocol(other) || relatives.some(isProtocol);
    if (language !== "go" || other.kind !== symbol.kind) return false;
    if (symbol.kind === "property") return fieldsOf(other) === fieldsOf(symbol);
    return isInInterface(other) && relatives.some(isInInterface);
  };
  const renamed = new Set(relatives.map(symbolName));
  return all.filter(
    (other) =>
      other.name === symbol.name && other.owner !== undefined && !renamed.has(symbolName(other)) && fits(other),
  );
}

/** In strings, keyword arguments, macros, and Go's unnamed interfaces. */
async function unreadPlaces(links: Links, name: string): Promise<string[]> {
  const places: string[] = [];
  for (const [file, { text }] of links) {
    const found = [...text.matchAll(new RegExp(wordPattern([name]), "g"))];
    const parsed = found.length > 0 ? await parseFile(file, text) : undefined;
    if (!parsed) continue;
    const { uses, comments, outline } = parsed;
    const declared = outline.declarations.filter(({ kind, key }) => kind !== "method" || key !== undefined);
    const known = new Set([...uses, ...declared].map(({ at }) => at));
    const lines = new LineMap(text, traitsOf(file));
    for (const { index } of found) {
      const line = lines.lineAt(index);
      const isRead = [...comments, ...outline.imports].some(({ start, end }) => start <= index && index < end);
      if (!known.has(index) && !isRead && !lines.textOf(line).startsWith("package ")) places.push(`${file}:${line}`);
    }
  }
  return places;
}

function unboundPlaces(links: Links, name: string): string[] {
  const word = new RegExp(wordPattern([name]), "y");
  return [...links].flatMap(([file, { text, unbound }]) => {
    const lines = new LineMap(text, traitsOf(file));
    return unbound
      .filter((at) => Object.assign(word, { lastIndex: at }).test(text))
      .map((at) => `${file}:${lines.lineAt(at)}`);
  });
}
