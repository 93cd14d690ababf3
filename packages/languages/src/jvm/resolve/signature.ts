import { bindingsOfType } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { type External, expand, type Named, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Expression } from "../../syntax/expression.ts";
import { has, isJava } from "./declared.ts";
import { ancestorsOf, ownInstance } from "./hierarchy.ts";
import { isNullable } from "./nullability.ts";
import { nameOf, standardShape } from "./standard.ts";

export interface Signature {
  /** What an extension extends. */
  readonly receiver: Values | undefined;
  readonly parameters: readonly Slot[];
}

export interface Slot {
  readonly name: string;
  readonly type: Values;
  readonly optional: boolean;
  readonly rest: boolean;
  readonly refusesNull?: boolean;
}

/** A type parameter of the repository's, or a letter of the standard tables. */
export type Variable = Declared | string;

const bare: Signature = { receiver: undefined, parameters: [] };

/** With what its receiver tells of its type's parameters. The function's own stay open. */
export function signatureOf(resolver: Resolver, callee: Named): Signature {
  const { declaration, holder } = callee;
  const { parameters: written, unit } = declaration;
  if (!written?.length) return bare;
  const own = resolver.memo.get(written, bare, () => {
    const slots = written.map(({ name, type, optional = false, rest = false }, position): Slot => {
      const values = type ? resolver.typeOf(type, unit) : unknown;
      return {
        name,
        type: values,
        optional: optional || inheritsDefault(resolver, declaration, position),
        rest,
        refusesNull: !isJava(unit) && !isNullable(type) && !variableOf(values[0]),
      };
    });
    const receiver = has(declaration, "extension") ? slots.shift()?.type : undefined;
    return { receiver, parameters: slots };
  });
  if (!holder?.args.length) return own;
  const known = new Map([...bindingsOfType(resolver, callee)].filter(([, [value]]) => value?.kind !== "unknown"));
  return {
    receiver: own.receiver && fill(own.receiver, known),
    parameters: own.parameters.map((slot) => ({ ...slot, type: fill(slot.type, known) })),
  };
}

/** In Kotlin, an override has the default values of what it overrides. */
function inheritsDefault(resolver: Resolver, member: Declared, position: number): boolean {
  const owner = has(member, "override") ? member.unit.ownerOf(member.scope) : undefined;
  if (!owner) return false;
  return ancestorsOf(resolver, ownInstance(resolver, owner))
    .flatMap((base) => (base.kind === "instance" ? resolver.members.own(base.type, member.name) : []))
    .some(({ parameters = [] }) => parameters.length === member.parameters?.length && parameters[position]?.optional);
}

export function variableOf(value: Value | undefined): Variable | undefined {
  if (value?.kind === "instance") return value.type.isTypeParameter ? value.type : undefined;
  return value?.kind === "external" && value.name.length === 1 ? value.name : undefined;
}

/** Replaces the variables that have a value, and keeps the others. */
export function fill(values: Values, known: ReadonlyMap<Variable, Values>): Values {
  return expand(values, (value) => {
    const variable = variableOf(value);
    if (variable) return known.get(variable) ?? [value];
    return "args" in value && value.args?.length
      ? [{ ...value, args: value.args.map((one) => fill(one, known)) }]
      : [value];
  });
}

export function lettersOf(args: readonly Values[]): Map<Variable, Values> {
  return new Map(["A", "B", "C"].map((letter, position) => [letter, args[position] ?? unknown]));
}

/** The function type that a lambda must have to be a value of a type. Its last argument is the result. */
export function functionOf(resolver: Resolver, type: Value | undefined): External | undefined {
  for (const holder of type ? ancestorsOf(resolver, type) : []) {
    if (holder.kind === "external") {
      const name = nameOf(holder) ?? "";
      if (name === "function" || name === "extension") return holder;
      const shape = standardShape(name);
      if (shape) return fill(shape, lettersOf(holder.args))[0] as External;
    }
    if (holder.kind !== "instance" || holder.type.isTypeParameter) continue;
    if (holder.type.kind !== "interface") return undefined;
    const declaration = resolver.members
      .own(holder.type)
      .find((one) => one.kind === "method" && has(one, "abstract") && !/^(?:equals|hashCode|toString)$/.test(one.name));
    if (!declaration) continue;
    const method: Named = { kind: "declared", declaration, holder };
    const { receiver, parameters } = signatureOf(resolver, method);
    const result = declaration.type ? resolver.typeOf(declaration.type, declaration.unit) : unknown;
    const args = [
      ...(receiver ? [receiver] : []),
      ...parameters.map(({ type }) => type),
      fill(result, bindingsOfType(resolver, method)),
    ];
    return { kind: "external", name: receiver ? "extension" : "function", args, instance: true };
  }
  return undefined;
}

/** An argument as the readers write it. */
export interface Argument {
  readonly value: Expression;
  /** `named x`, `trailing` or `spread`, where it is not passed by position. */
  readonly how: string | undefined;
  /** Of a lambda: how many parameters it can take, or any if there is no count, and its result. */
  readonly lambda: { readonly counts: readonly number[]; readonly result: Expression | undefined } | undefined;
}

export function argumentOf(written: Expression): Argument {
  const how =
    written.kind === "operation" && /^(?:named |trailing|spread)/.test(written.operator) ? written : undefined;
  const value = how?.operands[0] ?? written;
  const isLambda = value.kind === "call" && value.callee.kind === "builtin" && value.callee.name.startsWith("lambda");
  const lambda = isLambda
    ? { counts: value.callee.name.split(" ").slice(1).map(Number), result: value.args[0] }
    : undefined;
  return { value, how: how?.operator, lambda };
}

/** The parameter that each argument goes to. Nothing, if their number or names do not fit. */
export function assign(parameters: readonly Slot[], args: readonly Argument[]): Slot[] | undefined {
  const slots: Slot[] = [];
  let next = 0;
  for (const { how } of args) {
    const named = how?.startsWith("named") ? parameters.findIndex(({ name }) => `named ${name}` === how) : undefined;
    const position = how === "trailing" ? parameters.length - 1 : (named ?? next);
    const slot = parameters[position];
    if (!slot || (!slot.rest && slots.includes(slot))) return undefined;
    slots.push(slot);
    next = slot.rest ? position : position + 1;
  }
  return parameters.every((slot) => slot.optional || slot.rest || slots.includes(slot)) ? slots : undefined;
}
