import type { Expression } from "../syntax/expression.ts";
import type { Resolver } from "./resolver.ts";
import type { Declared, Unit } from "./unit.ts";
import { expand, type Instance, instancesOf, type Named, unknown, type Value, type Values } from "./value.ts";

export type Bindings = Map<Declared, Values>;

/** Puts arguments in place of type parameters, and a member's receiver in place of its own type. */
export function substitute(values: Values, bindings: Bindings, member?: Named): Values {
  return expand(values, (value): Values => {
    if (value.kind === "module" || value.kind === "unknown") return [value];
    const given = value.kind === "external" ? undefined : standInFor(value, bindings, member);
    if (given) return value.kind === "instance" ? given : given.flatMap(typeOfInstance);
    return value.args?.length
      ? [{ ...value, args: value.args.map((one) => substitute(one, bindings, member)) }]
      : [value];
  });
}

function standInFor(value: Instance | Named, bindings: Bindings, member: Named | undefined): Values | undefined {
  const type = value.kind === "instance" ? value.type : value.declaration;
  if (type.isTypeParameter) return bindings.get(type) ?? unknown;
  return value.self && type === member?.holder?.type ? selfOf(member.receiver) : undefined;
}

/** A type's parameters as the arguments that it has in its own code. */
export function ownArguments(resolver: Resolver, { typeParameters = [], unit }: Declared): Values[] {
  return typeParameters.map((parameter) => resolver.typeOf(parameter, unit));
}

export function bindArguments(
  resolver: Resolver,
  generic: Declared,
  args: readonly Values[],
  into: Bindings,
): Bindings {
  if (args.length === 0) return into;
  for (const [position, [parameter]] of ownArguments(resolver, generic).entries())
    if (parameter?.kind === "instance") into.set(parameter.type, args[position] ?? unknown);
  return into;
}

/** What the receiver tells of the parameters of a member's type, and of the attachment that declares the member. */
export function bindingsOfType(resolver: Resolver, { holder, declaration }: Named): Bindings {
  const bindings: Bindings = new Map();
  if (!holder) return bindings;
  const home = declaration.unit.ownerOf(declaration.scope);
  if (home?.kind === "attachment") bindArguments(resolver, home, holder.args, bindings);
  return bindArguments(resolver, holder.type, holder.args, bindings);
}

/** Adds a function's own parameters: those written at the call, and those that are the whole type of one argument. */
export function bindingsOfCall(resolver: Resolver, callee: Named, args: readonly Expression[], unit: Unit): Bindings {
  const { declaration } = callee;
  const bindings = bindArguments(resolver, declaration, callee.args ?? [], bindingsOfType(resolver, callee));
  const inferred: Bindings = new Map();
  for (const [position, { type, rest }] of (declaration.parameters ?? []).entries()) {
    const argument = args[position];
    if (rest || !argument) break;
    const [parameter, other] = type?.kind === "name" ? resolver.typeOf(type, declaration.unit) : [];
    if (parameter?.kind !== "instance" || other || !parameter.type.isTypeParameter) continue;
    inferred.set(parameter.type, [...(inferred.get(parameter.type) ?? []), ...resolver.evaluate(argument, unit)]);
  }
  return new Map([...inferred, ...bindings]);
}

function selfOf(receiver: Value | undefined): Values | undefined {
  if (receiver?.kind === "instance") return [{ ...receiver, above: false }];
  return receiver?.kind === "declared" ? instancesOf([receiver]) : undefined;
}

function typeOfInstance(value: Value): Values {
  if (value.kind === "external") return [{ ...value, instance: false }];
  return value.kind === "instance" ? [{ kind: "declared", declaration: value.type, args: value.args }] : unknown;
}
