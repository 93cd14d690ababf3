import type { ClassDeclaration } from "typescript/ast";
import type { Scope } from "../scope/scopes.ts";
import type { TemplateText } from "../template-text.ts";
import type { Block, Link, Site, Word } from "./block.ts";

/** Where in a template code is being written. */
export interface Context {
  readonly block: Block;
  readonly owner: ClassDeclaration;
  readonly source: TemplateText;
  /** Host bindings have none. */
  readonly scope: Scope | undefined;
  /** The generated name of each of the template's variables. */
  readonly variables: ReadonlyMap<string, string>;
  /** Set while an expression is written a second time, for its type. Its names are known already. */
  readonly isRepeat?: boolean;
}

export function withVariables(context: Context, names: readonly string[]): Context {
  const added = names.map((name) => [name, context.block.variable()] as const);
  return { ...context, variables: new Map([...context.variables, ...added]) };
}

/** Writes a name, in quotes unless it is a member's. `offset` is in the template, here and below. */
export function writeWord(
  { block, owner, source, isRepeat }: Context,
  offset: number,
  word: Pick<Word, "name" | "kind" | "role" | "pinned">,
): void {
  const place = word.pinned ? source.placeAt(offset) : source.placeOfName(offset, word.name);
  if (!isRepeat) block.words.push({ ...word, ...place, owner, at: block.text.length });
  block.write(word.role === "member" ? word.name : JSON.stringify(word.name));
}

export function addLink(
  { block, owner, source, isRepeat }: Context,
  offset: number,
  link: Omit<Link, "file" | "start" | "owner">,
): void {
  if (!isRepeat) block.links.push({ ...link, ...source.placeAt(offset), owner });
}

export function addSite(
  { block, source, isRepeat }: Context,
  offset: number,
  site: Omit<Site, "file" | "start">,
): void {
  if (!isRepeat) block.sites.push({ ...site, ...source.placeAt(offset) });
}

export function addUnknown(
  { block, source, isRepeat }: Context,
  offset: number,
  message: string,
  code: "unknown-name" | "unknown-event" = "unknown-name",
): void {
  if (!isRepeat) block.faults.push({ ...source.placeAt(offset), code, message, isCertain: code === "unknown-name" });
}

export function claimOf(claimants: readonly { readonly isOwn: boolean }[]): Site["claimedBy"] {
  if (claimants.length === 0) return undefined;
  return claimants.some(({ isOwn }) => isOwn) ? "repository" : "library";
}
