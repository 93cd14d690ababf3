import type { DeclarationId, Mention, Mentions } from "@rie/typescript";
import type { Splice } from "../plan/splice.ts";

/** The declarations that must change their name together with `first`: overrides, implementations and the like. */
export function relatedDeclarations(
  first: readonly DeclarationId[],
  { mentions, bonds }: Mentions,
  name: string,
): Set<DeclarationId> {
  const ties = [
    ...bonds,
    ...mentions.flatMap((mention) => (mention.name === name ? [mention.means, mention.key ?? []] : [])),
  ];
  const tiesOf = new Map<DeclarationId, (readonly DeclarationId[])[]>();
  for (const tie of ties) for (const id of tie) if (!tiesOf.get(id)?.push(tie)) tiesOf.set(id, [tie]);
  const family = new Set(first);
  for (const id of family) for (const tie of tiesOf.get(id) ?? []) for (const other of tie) family.add(other);
  return family;
}

/** How a mention reads after the rename, if it changes. A shorthand is written out when only one side does. */
export function respelling(
  { start, name: old, means, key }: Mention,
  family: ReadonlySet<DeclarationId>,
  name: string,
): Splice | undefined {
  const [keyName, valueName] = [key ?? means, means].map((ids) => (ids.some((id) => family.has(id)) ? name : old));
  if (keyName === old && valueName === old) return undefined;
  return { start, end: start + old.length, text: keyName === valueName ? name : `${keyName}: ${valueName}` };
}
