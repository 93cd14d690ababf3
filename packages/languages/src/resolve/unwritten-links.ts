import type { Resolution } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import type { Resolver } from "./resolver.ts";
import type { Declared, Unit } from "./unit.ts";
import { type Instance, isType, type Values } from "./value.ts";

type Link = (from: Declared, to: Declared, isSure?: boolean) => void;

/**
 * What each symbol implements though its declaration does not say so: for a type, the bases that it has by an
 * attachment or by fitting; for a member, the members that it runs in place of.
 */
export function unwrittenLinks(resolver: Resolver): Map<Declared, Map<Declared, Resolution>> {
  const { rules, sources } = resolver;
  const links = new Map<Declared, Map<Declared, Resolution>>();
  const link: Link = (from, to, isSure = true) => {
    if (from === to || !from.key || !to.key || links.get(from)?.get(to) === "resolved") return;
    links.set(from, (links.get(from) ?? new Map()).set(to, isSure && !rules.namesakesOf ? "resolved" : "ambiguous"));
  };
  for (const unit of sources.units.values()) {
    linkAttachments(resolver, unit, link);
    for (const symbol of rules.counterpartsOf ? unit.declarations : [])
      if (symbol.key) for (const other of rules.counterpartsOf?.(symbol) ?? []) link(symbol, other);
    for (const type of unit.declarations) if (isType(type) && !type.isTypeParameter) linkType(resolver, type, link);
  }
  return links;
}

/** The members of a block that implements a base are that base's, even where the type is not the repository's. */
function linkAttachments(resolver: Resolver, unit: Unit, link: Link): void {
  for (const { kind, bases = [], inner } of unit.declarations) {
    if (kind !== "attachment") continue;
    for (const base of typesNamed(resolver, bases, unit))
      for (const member of unit.declaredIn(inner))
        for (const declared of base.unit.named(base.inner, member.name)) link(member, declared);
  }
}

function linkType(resolver: Resolver, type: Declared, link: Link): void {
  const { members, rules } = resolver;
  const implied = rules.impliedBases?.(type) ?? [];
  const possible = rules.possibleBases?.(type) ?? [];
  for (const base of [...implied, ...possible]) link(type, base, implied.includes(base));
  for (const part of members.partsOf(type).slice(1))
    for (const base of typesNamed(resolver, part.bases ?? [], part.unit)) link(type, base);

  const lineOf = (start: Declared): Declared[] => {
    const instance: Instance = { kind: "instance", type: start, args: [] };
    return members.ancestry(instance).flatMap(typesAmong);
  };
  const ancestors = lineOf(type);
  const sure = new Set([...ancestors.slice(1), ...implied.flatMap(lineOf)]);
  for (const base of new Set([...sure, ...possible.flatMap(lineOf)]))
    for (const declared of members.own(base).filter(mayBeOverridden))
      for (const member of overridesOf(resolver, declared, ancestors)) link(member, declared, sure.has(base));
}

/** What the nearest of some types that has the member puts in its place. */
function overridesOf({ members, rules }: Resolver, declared: Declared, types: readonly Declared[]): Declared[] {
  const takesOver = (one: Declared): boolean => one === declared || (rules.overrides?.(one, declared) ?? true);
  const nearest = types.map((one) => members.own(one, declared.name).filter(takesOver)).find(({ length }) => length);
  return !nearest || nearest.includes(declared) ? [] : nearest;
}

function typesNamed(resolver: Resolver, bases: NonNullable<Declared["bases"]>, unit: Unit): Declared[] {
  return bases.flatMap((base) => typesAmong(resolver.typeOf(base, unit)));
}

function typesAmong(values: Values): Declared[] {
  return values.flatMap((one) => (one.kind === "instance" ? [one.type] : []));
}

function mayBeOverridden({ kind, key, unit }: Declared): boolean {
  if (kind !== "property") return kind === "method" || kind === "accessor";
  return key !== undefined && treeSitterLanguageOf(unit.file).overridesProperties === true;
}
