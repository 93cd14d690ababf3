import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import type { Instance, Value, Values } from "../../resolve/value.ts";

/** These bases add no member that a class of the repository could also have. */
const empty = /(?:^|\.)(?:object|Generic|Protocol|ABC)$/;

/** The method resolution order (C3). Bases that allow none are taken as they are written. */
export function linearise(resolver: Resolver, type: Instance, below: readonly Declared[] = []): Values {
  if (below.includes(type.type)) return [];
  const bases = resolver.members.basesOf(type).filter((base) => base.kind !== "external" || !empty.test(base.name));
  const chains = bases.map((base) =>
    base.kind === "instance" ? linearise(resolver, base, [...below, type.type]) : [base],
  );
  if (chains.length < 2) return [type, ...(chains[0] ?? [])];

  const order: Value[] = [type];
  for (let rest = [...chains, bases].filter(({ length }) => length); rest.length > 0; ) {
    const heads = rest.map(([head]) => head as Value);
    const next =
      heads.find((head) => !rest.some((chain) => chain.slice(1).some((one) => same(one, head)))) ?? (heads[0] as Value);
    order.push(next);
    rest = rest.map((chain) => chain.filter((one) => !same(one, next))).filter(({ length }) => length);
  }
  return order;
}

function same(a: Value, b: Value): boolean {
  if (a.kind === "instance" && b.kind === "instance") return a.type === b.type;
  return a.kind === "external" && b.kind === "external" ? a.name === b.name : a === b;
}
