// Members that no file declares: those of the standard libraries, and those that the compiler writes.

import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { type External, externalInstance, instancesOf, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { has, isJava } from "./declared.ts";
import { ancestorsOf } from "./hierarchy.ts";
import { argumentOf, fill, lettersOf, type Variable } from "./signature.ts";
import { boxed, lineageOf, nameOf, standardName, type Template, templateOf } from "./standard.ts";

const giving = (result: Values): Template => ({ parameters: [], rest: false, result });

/** A standard member's signature, with all that its receiver tells filled in. */
export function standardMember(resolver: Resolver, receiver: Value, use: Use, unit: Unit): Template | undefined {
  const { name } = use;
  if (receiver.kind === "external" && !receiver.instance)
    return templateOf("static", `${standardName(receiver)}.${name}`);
  if (receiver.kind === "declared" && receiver.declaration.kind === "enum") {
    const constant = instancesOf([receiver]);
    if (name === "valueOf") return giving(constant);
    if (name === "values" || name === "entries")
      return giving(externalInstance(name === "values" ? "Array" : "List", constant));
  }
  if (receiver.kind === "instance" && name === "copy" && has(receiver.type, "data")) return giving([receiver]);
  const filled = ({ parameters, rest, result }: Template, args: readonly Values[], kind = ""): Template => {
    const known = new Map<Variable, Values>([...lettersOf(args), ["S", [receiver]]]);
    const many = /^(?:Sequence|Stream|Flow|Optional)$/.test(kind) ? kind : "List";
    const named = result.map((one) => (one.kind === "external" && one.name === "Many" ? { ...one, name: many } : one));
    return { parameters: parameters.map((one) => fill(one, known)), rest, result: fill(named, known) };
  };
  for (const base of ancestorsOf(resolver, receiver)) {
    const kind = nameOf(base);
    for (const type of kind ? lineageOf(boxed(kind)) : []) {
      const template = templateOf(type, name);
      if (template) return filled(template, (base as External).args, kind);
    }
  }
  const takesCode =
    name === "to" ||
    (receiver.kind === "instance" && use.args?.length === 1) ||
    use.args?.some((one) => argumentOf(one).lambda);
  const template = templateOf("Object", name) ?? (takesCode && !isJava(unit) ? templateOf("Any", name) : undefined);
  return template && filled(template, []);
}

/** A library's member. One that is read and has a known type is given as its value. */
export function libraryMember(resolver: Resolver, receiver: Value, use: Use, unit: Unit): Values {
  const known = use.space === "value" ? standardMember(resolver, receiver, use, unit)?.result : undefined;
  if (known) return known;
  const owner = receiver.kind === "external" ? receiver.name : undefined;
  if (use.space === "value" && !owner) return unknown;
  return [{ kind: "external", name: owner ? `${owner}.${use.name}` : use.name, args: [], receiver }];
}
