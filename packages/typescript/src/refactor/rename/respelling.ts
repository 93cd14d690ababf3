import type { TextEdit } from "@rie/model";
import { templateRespelling } from "../../components/template-mentions.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import type { Mention, Mentions } from "../mentions/mentions.ts";

/** The declarations that must change their name together with `first`: overrides, implementations and the like. */
export function relatedDeclarations(
  first: readonly DeclarationId[],
  { mentions, relations }: Mentions,
  name: string,
): Set<DeclarationId> {
  const groups = [
    ...relations,
    ...mentions.flatMap((mention) => (mention.name === name ? [mention.means, mention.key ?? []] : [])),
  ];
  const groupsOf = new Map<DeclarationId, (readonly DeclarationId[])[]>();
  for (const group of groups) for (const id of group) if (!groupsOf.get(id)?.push(group)) groupsOf.set(id, [group]);
  const declarations = new Set(first);
  for (const id of declarations)
    for (const group of groupsOf.get(id) ?? []) for (const other of group) declarations.add(other);
  return declarations;
}

/** How a mention reads after the rename, if it changes. A shorthand is written out when only one side does. */
export function respelling(mention: Mention, declarations: ReadonlySet<DeclarationId>, name: string): TextEdit[] {
  const { start, name: old, means, key, sigil = "" } = mention;
  const nameOf = (ids: readonly DeclarationId[]): string => (ids.some((id) => declarations.has(id)) ? name : old);
  const [keyName, valueName] = [nameOf(key ?? means), nameOf(means)];
  if (keyName === old && valueName === old) return [];
  if (mention.template) return templateRespelling(mention, keyName, valueName);
  return [{ start, end: start + old.length, text: keyName === valueName ? name : `${keyName}: ${sigil}${valueName}` }];
}
