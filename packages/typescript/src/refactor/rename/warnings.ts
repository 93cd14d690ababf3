import { hasTestName } from "@rie/files";
import { type Hazard, isRefusal, LineMap, listed, type SymbolFact, type WorkingCopy } from "@rie/model";
import { traits } from "../../language.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import type { Mention } from "../mentions/mentions.ts";

/** The language or the browser calls these by name, and no type says so. */
const calledByName =
  /^(?:to(?:Locale)?String|toJSON|valueOf|then|handleEvent|observedAttributes|(?:connected|disconnected|adopted|attributeChanged)Callback)$/;

/** What stays though it may mean the symbol at run time, where the check would not object. */
export function renameWarnings(
  copy: WorkingCopy,
  symbol: SymbolFact,
  name: string,
  mentions: readonly Mention[],
  declarations: ReadonlySet<DeclarationId>,
): string[] {
  const isMember = symbol.parent !== undefined && !symbol.modifiers.includes("local");
  if (!isMember && !symbol.exportedAs.includes(symbol.name)) return [];
  const isRenamed = ({ key, means }: Mention): boolean => (key ?? means).some((id) => declarations.has(id));
  // An object with the old key still fits a type in which the member is optional.
  const isOptional = mentions.some((mention) => mention.declares?.isOptional && isRenamed(mention));
  const doubtful = mentions.filter(
    (mention) =>
      mention.isUntyped ||
      mention.beside.some((id) => declarations.has(id)) ||
      (isOptional && mention.isFreeKey && !isRenamed(mention)),
  );
  const places = doubtful.map((mention) => placeOf(copy, mention));
  return [
    places.length > 0 && `"${symbol.name}" was left as it is where no type says whose member it is: ${listed(places)}.`,
    ...[symbol.name, name].map(
      (one) => isMember && calledByName.test(one) && `The runtime calls a member named "${one}" on its own.`,
    ),
  ].filter((warning) => warning !== false);
}

/** A test that reads a member without a type, as from a response, would fail. With no namesake, it can mean no other. */
export function testHazards(
  { parent, name, modifiers }: SymbolFact,
  mentions: readonly Mention[],
  declarations: ReadonlySet<DeclarationId>,
): Hazard[] {
  const others = mentions.filter(({ key, means }) => !(key ?? means).some((id) => declarations.has(id)));
  const hasNamesake = others.some(({ isUntyped, declares }) => !isUntyped && declares?.isMember);
  if (parent === undefined || modifiers.includes("local") || hasNamesake) return [];
  const message = `This test names "${name}" on a value without a type, and nothing else declares it. Change it in the same batch.`;
  return others
    .filter(({ file, isUntyped }) => isUntyped && hasTestName(file))
    .map(({ file, start }) => ({ file, start, code: "untyped-use", message }));
}

export function placeOf(copy: WorkingCopy, { file, start }: { readonly file: string; readonly start: number }): string {
  const opened = copy.open(file);
  return isRefusal(opened) ? file : `${file}:${new LineMap(copy.text(opened) ?? "", traits).lineAt(start)}`;
}
