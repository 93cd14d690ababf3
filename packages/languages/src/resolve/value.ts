import type { Declared } from "./unit.ts";

/** All that an expression may be. With none it is null; `unknown` among them means that it may be anything. */
export type Values = readonly Value[];

export type Value =
  Named | Instance | External | { readonly kind: "module"; readonly id: string } | { readonly kind: "unknown" };

/** A declaration itself: a function, a type, or a variable before it is read. */
export interface Named {
  readonly kind: "declared";
  readonly declaration: Declared;
  readonly args?: readonly Values[];
  /** For a member: what it was taken from, and the type among that one's ancestors that declares it. */
  readonly receiver?: Value;
  readonly holder?: Instance;
  /** Whether it stands for the receiver's type, whichever subtype that is. */
  readonly self?: boolean;
}

export interface Instance {
  readonly kind: "instance";
  /** A type, or a type parameter. */
  readonly type: Declared;
  readonly args: readonly Values[];
  readonly self?: boolean;
  /** Whether members are looked up in its bases only, as for `super`. */
  readonly above?: boolean;
}

/** Something of the language or a library, by its dotted name, or an `instance` of such a type. */
export interface External {
  readonly kind: "external";
  readonly name: string;
  readonly args: readonly Values[];
  readonly instance?: boolean;
  readonly receiver?: Value;
}

export const unknown: Values = [{ kind: "unknown" }];

export function external(name: string): Values {
  return [{ kind: "external", name, args: [] }];
}

export function externalInstance(name: string, ...args: Values[]): Values {
  return [{ kind: "external", name, args, instance: true }];
}

export function named(declarations: readonly Declared[]): Values {
  return declarations.map((declaration) => ({ kind: "declared", declaration }));
}

export function isType({ kind, isTypeParameter, value }: Declared): boolean {
  return isTypeParameter || kind === "class" || kind === "interface" || kind === "enum" || (kind === "type" && !value);
}

export function isFunction({ kind }: Declared): boolean {
  return kind === "function" || kind === "method" || kind === "constructor";
}

/** Types as their instances. */
export function instancesOf(types: Values): Values {
  return expand(types, (type): Values => {
    if (type.kind === "external" && !type.instance) return externalInstance(type.name, ...type.args);
    if (type.kind !== "declared" || !isType(type.declaration)) return unknown;
    return [{ kind: "instance", type: type.declaration, args: type.args ?? [], self: type.self ?? false }];
  });
}

const mostAlternatives = 32;
const deepestArguments = 4;

/** Without repeats. Too many alternatives tell as little as none. */
export function distinct(values: Values): Values {
  if (values.length < 2) return values;
  const kept = [...new Map(values.map((value) => [identify(value), value])).values()];
  return kept.length > mostAlternatives ? unknown : kept;
}

/** A text that is equal for equal values. */
export function identify(value: Value, depth = 0): string {
  if (value.kind === "unknown" || depth > deepestArguments) return "?";
  if (value.kind === "module") return `module ${value.id}`;
  const args = value.args?.map((values) => values.map((one) => identify(one, depth + 1)).join("|")) ?? "";
  if (value.kind === "instance") return `${value.type.unit.file}#${value.type.id}<${args}>`;
  const receiver = value.receiver ? identify(value.receiver, depth + 1) : "";
  if (value.kind === "external") return `${receiver}:${value.instance ? "" : "type "}${value.name}<${args}>`;
  return `${receiver}:${value.declaration.unit.file}#${value.declaration.id}<${args}>`;
}

/** As a person would write the type. */
export function describe(values: Values, brackets = "[]"): string {
  const one = (value: Value): string => {
    if (value.kind === "unknown") return "unknown";
    if (value.kind === "module") return "module";
    if (value.kind === "declared") return value.declaration.signature ?? value.declaration.name;
    const name = value.kind === "instance" ? value.type.name : value.name;
    const args = value.args.map((argument) => describe(argument, brackets)).join(", ");
    return args ? `${name}${brackets[0]}${args}${brackets[1]}` : name;
  };
  return [...new Set(values.map(one))].join(" | ") || "unknown";
}

/** `flatMap`, which takes many times longer for the one item that most lists here have. */
export function expand<T>(items: readonly T[], each: (item: T) => Values): Values {
  if (items.length === 1) return each(items[0] as T);
  const all: Value[] = [];
  for (const item of items) for (const value of each(item)) all.push(value);
  return all;
}
