import type { SymbolFact } from "@rie/model";
import type { DeclarationId, Mention, World } from "@rie/typescript";
import { componentsMatching, wordPattern } from "../files/sources-matching.ts";
import { listed, placeOf } from "../plan/places.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";

/** The language or the browser calls these by name, and no type says so. */
const calledByName =
  /^(?:to(?:Locale)?String|toJSON|valueOf|then|handleEvent|observedAttributes|(?:connected|disconnected|adopted|attributeChanged)Callback)$/;

/** What stays though it may mean the symbol at run time, where the check would not object. */
export function renameCautions(
  copy: WorkingCopy,
  world: World,
  symbol: SymbolFact,
  name: string,
  mentions: readonly Mention[],
  family: ReadonlySet<DeclarationId>,
): string[] {
  const isMember = symbol.parent !== undefined;
  if (!isMember && !symbol.exportedAs.includes(symbol.name)) return [];
  const isRenamed = ({ key, means }: Mention): boolean => (key ?? means).some((id) => family.has(id));
  // An object with the old key still fits a type in which the member is optional.
  const isOptional = mentions.some((mention) => mention.declares?.isOptional && isRenamed(mention));
  const doubtful = mentions.filter(
    (mention) =>
      mention.isUntyped ||
      mention.beside.some((id) => family.has(id)) ||
      (isOptional && mention.isFreeKey && !isRenamed(mention)),
  );
  const places = doubtful.map((mention) => placeOf(copy, mention));
  const components = componentsMatching(world, new RegExp(wordPattern([symbol.name])));
  return [
    places.length > 0 && `"${symbol.name}" was left as it is where no type says whose member it is: ${listed(places)}.`,
    components.length > 0 &&
      `"${symbol.name}" was left as it is in components, which are not read: ${listed(components)}.`,
    ...[symbol.name, name].map(
      (one) => isMember && calledByName.test(one) && `The runtime calls a member named "${one}" on its own.`,
    ),
  ].filter((caution) => caution !== false);
}
