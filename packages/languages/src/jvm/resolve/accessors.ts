// Members that Java and Kotlin know by different names, or as different kinds.

import { addTo } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Named, Value, Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { has, isJava } from "./declared.ts";
import { inSpace } from "./members.ts";

type LookUp = (name: string) => Values;
type Site = Pick<Use, "name" | "space" | "role">;

/** What a use means among the other language's declarations, where its own name finds none. */
export function accessorsOf(resolver: Resolver, lookUp: LookUp, use: Site, from: Unit): Values {
  const foreign = (name: string): Named[] =>
    lookUp(name).filter(
      (one): one is Named => one.kind === "declared" && isJava(one.declaration.unit) !== isJava(from),
    );
  if (!isMixed(resolver) || use.space !== (isJava(from) ? "call" : "value")) return [];
  const elements = foreign(use.name).filter(isElement);
  if (elements.length > 0) return elements;
  return isJava(from) ? calledFromJava(resolver, foreign, use) : readFromKotlin(foreign, use);
}

/** A property by its getter or setter, and a function by its `@JvmName`. */
function calledFromJava(resolver: Resolver, foreign: (name: string) => Named[], { name }: Site): Values {
  const renamed = (jvmNames(resolver).get(name) ?? []).flatMap(foreign);
  const functions = renamed.filter(({ declaration }) => has(declaration, `named ${name}`));
  const [, verb, rest = ""] = /^(get|set|is)(\p{Lu}.*)/u.exec(name) ?? [];
  if (functions.length > 0 || !verb) return functions;
  const names = verb === "is" ? [name] : [rest.charAt(0).toLowerCase() + rest.slice(1), rest, `is${rest}`];
  return inSpace([...new Set(names)].flatMap(foreign), { space: "value" });
}

/** `a.url` runs `getUrl` or `getURL`, and `a.isOpen = b` runs `setOpen`. */
function readFromKotlin(foreign: (name: string) => Named[], { name, role }: Site): Values {
  const isFlag = /^is\p{Lu}/u.test(name);
  const stems = isFlag
    ? [name.slice("is".length)]
    : [name.charAt(0).toUpperCase() + name.slice(1), name.replace(/^[a-z\d]+/, (word) => word.toUpperCase())];
  const getter = isFlag ? "is" : "get";
  const [verb, count] = role === "write" ? ["set", 1] : [getter, 0];
  return [...new Set(stems)]
    .flatMap((stem) => foreign(verb + stem))
    .filter(({ declaration }) => declaration.parameters?.length === count);
}

/** An annotation's element is a method in Java and a property in Kotlin. */
function isElement(value: Value): boolean {
  const owner = value.kind === "declared" && value.declaration.unit.ownerOf(value.declaration.scope);
  return owner ? has(owner, "annotation") : false;
}

function isMixed({ memo, sources }: Resolver): boolean {
  return memo.get("is mixed", false, () => new Set([...sources.units.values()].map(isJava)).size > 1);
}

/** The Kotlin names that are given each `@JvmName`. */
function jvmNames({ memo, sources }: Resolver): ReadonlyMap<string, readonly string[]> {
  return memo.get("jvm names", new Map(), () => {
    const names = new Map<string, string[]>();
    for (const pair of new Set([...sources.units.values()].flatMap(({ facts }) => facts.jvmNames ?? []))) {
      const [given = "", own = ""] = pair.split(" ");
      addTo(names, given, own);
    }
    return names;
  });
}
