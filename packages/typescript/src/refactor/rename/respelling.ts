import type { TextEdit } from "@rie/model";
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
export function respelling(
  { start, name: old, means, key }: Mention,
  declarations: ReadonlySet<DeclarationId>,
  name: string,
): TextEdit | undefined {
  const [keyName, valueName] = [key ?? means, means].map((ids) =>
    ids.some((id) => declarations.has(id)) ? name : old,
  );
  if (keyName === old && valueName === old) return undefined;
  return { start, end: start + old.length, text: keyName === valueName ? name : `${keyName}: ${valueName}` };
}
