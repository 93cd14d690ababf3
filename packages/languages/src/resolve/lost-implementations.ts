import type { UseSite } from "@rie/model";
import { headOf } from "../syntax/expression.ts";
import type { Resolver } from "./resolver.ts";
import type { Declared, Unit } from "./unit.ts";
import { unwrittenLinks } from "./unwritten-links.ts";
import { isType } from "./value.ts";

/** The types that have lost a method which an interface, a trait or an abstract class may require of them. */
export function lostImplementations(
  before: Resolver,
  after: Resolver,
  changed: readonly Unit[],
  lostMembers: ReadonlySet<string>,
): UseSite[] {
  const methods = changed.flatMap(({ declarations }) =>
    declarations.filter(({ kind, name }) => kind === "method" && lostMembers.has(name)),
  );
  if (methods.length === 0) return [];
  const links = unwrittenLinks(before);
  return methods.flatMap((method): UseSite | [] => {
    const { name, unit, scope, marks = [] } = method;
    const owner = unit.ownerOf(scope);
    const bases = [...(links.get(method)?.keys() ?? [])];
    const overrides =
      owner?.bases?.length && (owner.kind === "attachment" || marks.some((one) => /^@?override$/i.test(one)));
    if (!owner || !(bases.length > 0 ? bases.every(isAbstract) : overrides)) return [];
    const isSame = (one: Declared): boolean =>
      one.name === owner.name && (owner.bases?.length ? sameKind(one, owner) : isType(one));
    // Anonymous classes and the impls of one type are told apart by their order.
    const alike = unit.declarations.filter(isSame);
    const kept = after.sources.units.get(unit.file)?.declarations.filter(isSame) ?? [];
    const type = kept.length === alike.length ? kept[Math.max(alike.indexOf(owner), 0)] : undefined;
    if (!type || after.members.own(type, name).length > 0) return [];
    return { file: unit.file, at: type.at, name, kind: "implementation", from: owner.name, status: "unsure" };
  });
}

function isAbstract({ marks, unit, scope }: Declared): boolean {
  return unit.ownerOf(scope)?.kind === "interface" || (marks?.some((one) => /^@?abstract/.test(one)) ?? false);
}

function sameKind(one: Declared, other: Declared): boolean {
  const baseOf = ({ kind, bases: [base] = [] }: Declared): string | undefined =>
    kind === "attachment" && base ? headOf(base)?.name : kind;
  return baseOf(one) === baseOf(other);
}
