// Who extends or implements whom, as the source declares it. A type that only happens to fit is found only
// where interfaces are implicit. With implied references, a member is linked to those that it overrides.

import { type Index, traitsOf } from "@rie/indexer";
import { type Reference, type SymbolFact, symbolName } from "@rie/model";

export interface Relative {
  readonly symbol: SymbolFact;
  /** The use that makes the last link. */
  readonly link: Reference;
  readonly depth: number;
  /** False when the way leads through a mixin, which is only taken to extend its argument. */
  readonly certain: boolean;
}

/** All types below a class, interface or alias, nearest first. Aliases on the way are included. */
export function subtypesOf(index: Index, type: SymbolFact): Relative[] {
  return relatives(type, (symbol) =>
    index
      .referencesTo(symbol)
      .filter(isInheritance)
      .map((link) => [link, holderOf(index, link)]),
  );
}

export function supertypesOf(index: Index, type: SymbolFact, follows = isInheritance): Relative[] {
  return relatives(type, ({ file, key }) =>
    index
      .referencesWithin(file, key)
      .filter(follows)
      .map((link) => [link, link.target && index.symbol(link.target)]),
  );
}

/** The members that can run in place of this one: overrides, inherited ones, and those of object literals. */
export function implementationsOfMember(index: Index, member: SymbolFact): Relative[] {
  if (traitsOf(member.file).hasImpliedReferences) return subtypesOf(index, member);
  const owner = ownerOf(index, member);
  if (!owner || member.kind === "constructor") return [];
  const found = new Map<string, Relative>();
  const add = (symbol: SymbolFact | undefined, relative: Omit<Relative, "symbol">): void => {
    const name = symbol && symbolName(symbol);
    if (symbol && name && name !== symbolName(member) && !found.has(name)) found.set(name, { ...relative, symbol });
  };
  for (const subtype of subtypesOf(index, owner)) {
    // A class can meet an interface with a method that it inherits from elsewhere.
    add(memberOf(index, subtype.symbol, member) ?? inheritedMember(index, subtype.symbol, member), subtype);
  }
  for (const declared of [member, ...[...found.values()].map(({ symbol }) => symbol)]) {
    for (const link of index.referencesTo(declared)) {
      const holder = link.detail === "key" ? holderOf(index, link) : undefined;
      if (holder?.name === member.name) add(holder, { link, depth: 1, certain: true });
    }
  }
  return [...found.values()];
}

/** The members through which a call can reach this one. The reverse of `implementationsOfMember`. */
export function declarationsOfMember(index: Index, member: SymbolFact): SymbolFact[] {
  if (traitsOf(member.file).hasImpliedReferences) return supertypesOf(index, member).map(({ symbol }) => symbol);
  if (member.kind === "constructor") return [];
  const found = new Map<string, SymbolFact>();
  const keys = index
    .referencesWithin(member.file, member.key)
    .filter(({ detail, name }) => detail === "key" && name === member.name);
  const starts = [member, ...keys.flatMap(({ target }) => (target && index.symbol(target)) ?? [])];
  for (const start of starts) {
    found.set(symbolName(start), start);
    const owner = ownerOf(index, start);
    if (!owner) continue;
    const subclasses = owner.kind === "class" ? subtypesOf(index, owner).map(({ symbol }) => symbol) : [];
    const inheriting = subclasses.filter((subclass) => inherits(index, subclass, start));
    for (const { symbol } of [owner, ...inheriting].flatMap((type) => supertypesOf(index, type))) {
      const declared = memberOf(index, symbol, member);
      if (declared) found.set(symbolName(declared), declared);
    }
  }
  found.delete(symbolName(member));
  return [...found.values()];
}

export function ownerOf(index: Index, { file, parent }: SymbolFact): SymbolFact | undefined {
  return parent === undefined ? undefined : index.symbol({ file, key: parent });
}

export function memberOf(
  index: Index,
  type: SymbolFact,
  like: Pick<SymbolFact, "name" | "static">,
): SymbolFact | undefined {
  return index.membersOf(type).find(({ name, static: isStatic }) => name === like.name && isStatic === like.static);
}

/** Whether a class gets this very member from a base class, with none of its own in the way. */
export function inherits(index: Index, subclass: SymbolFact, member: SymbolFact): boolean {
  const inherited = memberOf(index, subclass, member) ? undefined : inheritedMember(index, subclass, member);
  return inherited?.file === member.file && inherited.key === member.key;
}

/** The member that a class gets from its nearest base class that has one. */
function inheritedMember(
  index: Index,
  type: SymbolFact,
  like: Pick<SymbolFact, "name" | "static">,
): SymbolFact | undefined {
  return baseClassesOf(index, type)
    .map((base) => memberOf(index, base, like))
    .find(Boolean);
}

/** Nearest first, with the aliases and mixins on the way. */
export function baseClassesOf(index: Index, type: SymbolFact): SymbolFact[] {
  if (type.kind !== "class") return [];
  const bases = supertypesOf(index, type, (link) => isInheritance(link) && link.kind !== "implements");
  return bases.map(({ symbol }) => symbol);
}

/** Whether a class has a base or an interface that is not the repository's, through which a library can call it. */
export function hasLibraryBase(index: Index, type: SymbolFact): boolean {
  // The index keeps no use of a library's type.
  return [type, ...supertypesOf(index, type).map(({ symbol }) => symbol)].some(({ file, key, bases }) => {
    const own = index.referencesWithin(file, key).filter(({ kind }) => kind === "extends" || kind === "implements");
    return bases.length > own.length;
  });
}

/** Whether the language or a library calls a member without naming it. */
export function isImplicitMember({ name }: SymbolFact): boolean {
  return name.startsWith("[") || ["toString", "toJSON", "valueOf", "then", "next", "return"].includes(name);
}

function isInheritance({ kind, detail }: Reference): boolean {
  return kind === "extends" || kind === "implements" || detail === "alias" || detail === "mixin";
}

/** The innermost symbol around a use. */
export function holderOf(index: Index, { file, within }: Reference): SymbolFact | undefined {
  return within === undefined ? undefined : index.symbol({ file, key: within });
}

function relatives(
  start: SymbolFact,
  linksOf: (symbol: SymbolFact) => [Reference, SymbolFact | undefined][],
): Relative[] {
  const seen = new Set([symbolName(start)]);
  const found: Relative[] = [];
  const visit = (from: SymbolFact, depth: number, certain: boolean): void => {
    for (const [link, symbol] of linksOf(from)) {
      if (!symbol || seen.has(symbolName(symbol))) continue;
      seen.add(symbolName(symbol));
      found.push({
        symbol,
        link,
        depth: link.detail === "alias" ? depth : depth + 1,
        certain:
          certain &&
          link.detail !== "mixin" &&
          (link.resolution === "resolved" || !traitsOf(link.file).hasImpliedReferences),
      });
    }
  };
  visit(start, 0, true);
  for (const { symbol, depth, certain } of found) visit(symbol, depth, certain);
  return found;
}
