import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { named, unknown, type Values } from "../../resolve/value.ts";
import type { Name, Use } from "../../syntax/expression.ts";
import type { Imports } from "./imports.ts";
import { extensionsAt, membersOn, on, plain } from "./kotlin-candidates.ts";
import { Doubts } from "./kotlin-doubts.ts";
import { KotlinSearch } from "./kotlin-search.ts";
import { inSpace, staticsOf } from "./members.ts";
import { localsAt, receiversAt } from "./receivers.ts";
import { isLibraryLambda, templateOf } from "./standard.ts";

/** What a bare name means in Kotlin code: a local, each implicit receiver's member or extension, or a top-level name. */
export function kotlinName(resolver: Resolver, imports: Imports, name: Name, unit: Unit): Values {
  if (name.space === "type") return typeNamed(resolver, imports, name, unit);
  if (/^this(?:@|$)/.test(name.name)) return receiverNamed(resolver, name, unit);
  const search = new KotlinSearch(resolver, name, unit);
  for (const locals of localsAt(name, unit)) {
    // A lambda that takes no parameter has no `it`, and leaves the outer one.
    const bound = name.name === "it" ? locals.filter((one) => resolver.read(one).length > 0) : locals;
    if (search.offer(plain(bound))) return search.found();
  }

  let extensions: Values[] | undefined;
  const doubts = new Doubts(resolver, name, unit);
  for (const { value } of receiversAt(resolver, name, unit)) {
    if (isLibraryLambda(value)) {
      doubts.passLambda();
      continue;
    }
    if (search.offer(membersOn(resolver, value, name, unit))) return doubts.around(search.found(), "receiver");
    if (value.kind === "declared") continue;
    extensions ??= extensionsAt(resolver, imports, name, unit);
    if (extensions.some((level) => search.offer(on(value, level)))) return doubts.around(search.found(), "receiver");
    if (search.isEmpty) doubts.pass(value);
  }

  for (const level of imports.levels(name.name, unit)) if (search.offer(plain(level))) break;
  if (!search.isEmpty) return doubts.around(search.found(), "top level");
  if (doubts.rivals.length > 0) return doubts.rivals;
  // A library's lambda may have a receiver that one of the extensions fits.
  for (const level of extensions ?? extensionsAt(resolver, imports, name, unit))
    search.offer(on({ kind: "unknown" }, level));
  const misfits = templateOf("static", name.name) ? [] : search.misfits();
  return [...search.found(), ...misfits, ...imports.beyond(name.name, unit)];
}

/** Among what a package declares under a name. */
export function chooseInKotlin(resolver: Resolver, all: Values, use: Use, unit: Unit): Values {
  if (use.space === "type") return inSpace(all, use);
  const search = new KotlinSearch(resolver, use, unit);
  search.offer(plain(all));
  return search.found();
}

function receiverNamed(resolver: Resolver, name: Name, unit: Unit): Values {
  const wanted = name.name.slice("this@".length);
  for (const { value, label } of receiversAt(resolver, name, unit))
    if (label !== undefined && (!wanted || label === wanted)) return [value];
  return unknown;
}

function typeNamed(resolver: Resolver, imports: Imports, name: Name, unit: Unit): Values {
  for (let scope = name.scope; scope > 0; scope = unit.scopes[scope]?.parent ?? 0) {
    const type = unit.scopes[scope]?.kind === "type" ? unit.ownerOf(scope) : undefined;
    const here = type
      ? staticsOf(resolver, { kind: "declared", declaration: type }, name.name, unit)
      : named(unit.named(scope, name.name).filter(({ from = 0 }) => from <= name.at));
    const found = inSpace(here, name);
    if (found.length > 0) return found.slice(0, 1);
  }
  const found = imports.levels(name.name, unit).map((level) => inSpace(level, name));
  return found.find(({ length }) => length) ?? imports.beyond(name.name, unit);
}
