import { bindArguments, substitute } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { expand, type Instance, unknown, type Value, type Values } from "../../resolve/value.ts";

/** A type that gives members to another. After `type B A`, B has the fields of A and not its methods. */
export interface Holder {
  readonly type: Value;
  readonly fieldsOnly: boolean;
}

/** A type, then what it embeds, then what those embed. */
export function levelsOf(resolver: Resolver, type: Instance): readonly (readonly Holder[])[] {
  const compute = (): Holder[][] => {
    const seen = new Set<Declared>();
    const enter = (one: Value, fieldsOnly: boolean): Holder[] => {
      if (one.kind !== "instance") return [{ type: one, fieldsOnly }];
      if (seen.has(one.type)) return [];
      seen.add(one.type);
      const holder = { type: one, fieldsOnly: fieldsOnly && one.type.kind !== "interface" };
      return [holder, ...definitionOf(resolver, one).flatMap((inner) => enter(inner, true))];
    };
    const levels = [enter(type, false)];
    for (const level of levels) {
      const bases = expand(level, (one) => (one.type.kind === "instance" ? resolver.members.basesOf(one.type) : []));
      const next = bases.flatMap((base) => enter(base, false));
      if (next.length > 0) levels.push(next);
    }
    return levels;
  };
  return type.args.length > 0
    ? compute()
    : resolver.memo.get(`levels ${type.type.id} ${type.type.unit.file}`, [], compute);
}

export function membersOf({ members }: Resolver, { type, fieldsOnly }: Holder, name?: string): readonly Declared[] {
  const own = type.kind === "instance" ? members.own(type.type, name) : [];
  return fieldsOnly ? own.filter(({ kind }) => kind === "property") : own;
}

const longestChain = 16;

/** What values are made of: a struct, an interface, a container or a library's type. A type parameter is its bound. */
export function underlying(resolver: Resolver, values: Values, depth = 0): Values {
  if (depth > longestChain) return unknown;
  return expand(values, (value) => {
    if (value.kind !== "instance") return [value];
    const isBound = value.type.isTypeParameter || value.type.marks?.includes("constraint");
    const inner = isBound ? resolver.members.basesOf(value) : definitionOf(resolver, value);
    return inner.length > 0 ? underlying(resolver, inner, depth + 1) : [value];
  });
}

/** The `A` of `type B A`. */
function definitionOf(resolver: Resolver, { type, args }: Instance): Values {
  if (!type.type) return [];
  const written = resolver.typeOf(type.type, type.unit);
  return args.length > 0 ? substitute(written, bindArguments(resolver, type, args, new Map())) : written;
}
