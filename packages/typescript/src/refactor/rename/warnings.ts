import { isRefusal, LineMap, listed, type SymbolFact, type WorkingCopy } from "@rie/model";
import { traits } from "../../language.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import type { Mention } from "../mentions/mentions.ts";
import { calledByName } from "../mentions/unseen-calls.ts";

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
      (mention.isUntyped && !isRenamed(mention)) ||
      mention.beside.some((id) => declarations.has(id)) ||
      (isOptional && mention.isFreeKey && !isRenamed(mention)),
  );
  const places = doubtful.map((mention) => placeOf(copy, mention));
  return [
    places.length > 0 && `"${symbol.name}" was left as it is where no type says whose member it is: ${listed(places)}.`,
    isMember && calledByName.test(name) && `The runtime calls a member named "${name}" on its own.`,
  ].filter((warning) => warning !== false);
}

export function placeOf(copy: WorkingCopy, { file, start }: { readonly file: string; readonly start: number }): string {
  const opened = copy.open(file);
  return isRefusal(opened) ? file : `${file}:${new LineMap(copy.text(opened) ?? "", traits).lineAt(start)}`;
}
