import { groupBy } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { resolverOf } from "../indexing/units.ts";
import type { Resolver } from "../resolve/resolver.ts";
import type { Declared } from "../resolve/unit.ts";
import { type Instance, isType } from "../resolve/value.ts";
import { headOf } from "../syntax/expression.ts";
import { hasMembers, itemReader } from "./items.ts";
import type { ApiRules, Item, Offer } from "./rules.ts";

export interface Exported extends Omit<Offer, "declared"> {
  readonly items: readonly Item[];
  /** The names of all its supertypes. */
  readonly bases: readonly string[];
  readonly members: ReadonlyMap<string, Member>;
}

export interface Member {
  readonly items: readonly Item[];
  /** The supertype that it comes from, if that is exported too, so that a change of it is listed there. */
  readonly inheritedFrom: string | undefined;
}

/** By entry and name. A nested type counts as an export of its own. */
export async function surfaceOf(
  index: TreeSitterIndex,
  family: string,
  files: readonly string[],
  rules: ApiRules,
  changed: ReadonlySet<string>,
): Promise<Map<string, Exported>> {
  const resolver = await resolverOf(index, family, files);
  const itemOf = await itemReader(
    index,
    files.filter((file) => changed.has(file)),
    rules,
    resolver,
  );
  const offers = [...rules.offers(resolver)];
  const offered = new Set(offers.flatMap(({ declared, isQuiet }) => (isQuiet ? [] : declared)));
  const surface = new Map<string, Exported>();
  for (const { declared, ...offer } of offers) {
    const type = declared.find(isType);
    const ancestors = type ? resolver.members.ancestry({ kind: "instance", type, args: [] }).flat() : [];
    const types = ancestors.filter((one): one is Instance => one.kind === "instance").map((one) => one.type);
    const members = new Map<string, Member>();
    for (const holder of types) {
      const visible = visibleIn(resolver, holder).filter(({ name }) => holder === type || name !== "constructor");
      const [nested, plain] = [visible.filter(hasMembers), visible.filter((one) => !hasMembers(one))];
      for (const one of holder === type ? nested : [])
        offers.push({ ...offer, name: `${offer.name}.${one.name}`, declared: [one] });
      for (const [name, group] of groupBy(plain, ({ name }) => name)) {
        const own = members.get(name);
        const inheritedFrom = holder !== type && offered.has(holder) ? holder.name : undefined;
        if (!own) members.set(name, { items: group.map(itemOf), inheritedFrom });
      }
    }
    const written = types.flatMap((one) => resolver.members.partsOf(one)).flatMap(({ bases }) => bases ?? []);
    const hidden = new Set(types.filter((one) => !offered.has(one)).map(({ name }) => name));
    const bases = written
      .flatMap((base) => headOf(base)?.name ?? [])
      .filter((name) => !hidden.has(name) && name !== "object");
    const key = `${offer.unversioned ?? offer.entry} ${offer.name}`;
    const twins = surface.get(key)?.items ?? [];
    if (twins.length === 0 || !type)
      surface.set(key, { ...offer, items: [...twins, ...declared.map(itemOf)], bases, members });
  }
  return surface;
}

/** A type that is no symbol, such as a companion, lends its members to the one around it. */
function visibleIn(resolver: Resolver, type: Declared): Declared[] {
  return resolver.members.own(type).flatMap((member) => {
    if (member.key === undefined) return hasMembers(member) ? visibleIn(resolver, member) : [];
    return /^(?:public|protected)$/.test(member.heading?.visibility ?? "public") ? member : [];
  });
}
