import type { Request } from "./module-links.ts";

/**
 * A small language that says what JavaScript evaluates, and in which order. Classes, decorators, enums, namespaces,
 * patterns and loops are spelled out in it, much as an emit for an old target would. Names with `%` are made up.
 */
export type Code =
  | { readonly kind: "literal"; readonly value: Primitive }
  /** Evaluates its parts, to a value that is not followed. */
  | { readonly kind: "opaque"; readonly parts: readonly Code[] }
  | { readonly kind: "operator"; readonly operator: Operator; readonly left: Code; readonly right: Code }
  | Name
  | Member
  | { readonly kind: "assign"; readonly target: Name | Member; readonly value: Code }
  /** Gives a name of an enclosing block its first value. `outer` passes over the nearest block that has the name. */
  | { readonly kind: "declare"; readonly name: string; readonly value: Code; readonly outer?: boolean }
  | { readonly kind: "object" }
  | {
      readonly kind: "define";
      readonly as: Definition;
      readonly object: Code;
      readonly key: Code;
      readonly value: Code;
    }
  | { readonly kind: "list"; readonly items: readonly { readonly value: Code; readonly spread: boolean }[] }
  | { readonly kind: "rest"; readonly of: Code; readonly from: number }
  /** Its value is that of its last part. */
  | { readonly kind: "block"; readonly names: readonly string[]; readonly body: readonly Code[] }
  | { readonly kind: "with"; readonly name: string; readonly value: Code; readonly body: Code }
  | { readonly kind: "if"; readonly test: Code; readonly yes: Code; readonly no: Code }
  /** Runs `body` with each item as `%item`. */
  | { readonly kind: "each"; readonly of: Code; readonly body: Code }
  | { readonly kind: "leave"; readonly how: "return" | "break" | "continue"; readonly value: Code }
  | { readonly kind: "until"; readonly how: "break" | "continue"; readonly body: Code }
  | { readonly kind: "try"; readonly body: Code; readonly handler: Code | undefined; readonly last: Code }
  | { readonly kind: "await"; readonly value: Code }
  | FunctionCode
  | Call
  | { readonly kind: "load"; readonly request: Request; readonly discarded?: true }
  | { readonly kind: "during"; readonly use: LoadUse; readonly code: Code }
  /** The compiler replaces an enum's constant by its value, and a type in metadata by `Object` unless it is a class. */
  | { readonly kind: "folded"; readonly what: "constant" | "type"; readonly code: Code };

export type Primitive = string | number | boolean | null | undefined;
type Operator = "===" | "==" | "<" | "+" | "typeof";
/** `spread` copies the value's members, and `parent` makes it the prototype. Neither has a key. */
export type Definition = "value" | "constant" | "get" | "set" | "spread" | "parent";
export type LoadUse = "extends" | "decorator" | "metadata" | "static" | "top_level";

/** `at` is an offset in the file, or -1 in what is made up. */
export interface Name {
  readonly kind: "name";
  readonly name: string;
  readonly at: number;
}

export interface Member {
  readonly kind: "member";
  readonly object: Code;
  readonly key: Code;
  readonly at: number;
}

/** Its body finds the arguments in `%arguments`, and is lowered only when it is called. */
export interface FunctionCode {
  readonly kind: "function";
  readonly arrow: boolean;
  readonly async: boolean;
  readonly generator: boolean;
  readonly body: () => Code;
}

export interface Call {
  readonly kind: "call";
  readonly callee: Code;
  /** Without one, a member is called on its object. */
  readonly receiver?: Code;
  readonly args: Code;
  readonly how: "call" | "new" | "optional";
  readonly at: number;
}

export const nothing: Code = literal(undefined);
export const anything: Code = opaque();

export function literal(value: Primitive): Code {
  return { kind: "literal", value };
}

export function opaque(...parts: Code[]): Code {
  return { kind: "opaque", parts };
}

export function name(text: string, at = -1): Name {
  return { kind: "name", name: text, at };
}

export function member(object: Code, key: Code | string | number, at = -1): Member {
  return { kind: "member", object, key: typeof key === "object" ? key : literal(key), at };
}

export function sequence(body: readonly Code[], names: readonly string[] = []): Code {
  return { kind: "block", names, body };
}

export function declare(text: string, value: Code): Code {
  return { kind: "declare", name: text, value };
}

export function define(as: Definition, object: Code, key: Code, value: Code): Code {
  return { kind: "define", as, object, key, value };
}

export function given(text: string, value: Code, ...body: Code[]): Code {
  return { kind: "with", name: text, value, body: sequence(body) };
}

export function when(test: Code, yes: Code, no: Code = nothing): Code {
  return { kind: "if", test, yes, no };
}

export function compare(operator: Operator, left: Code, right: Code = nothing): Code {
  return { kind: "operator", operator, left, right };
}

export function list(values: readonly Code[], spread = false): Code {
  return { kind: "list", items: values.map((value) => ({ value, spread })) };
}

export function call(callee: Code, args: Code, at: number, receiver?: Code): Code {
  return { kind: "call", callee, args, how: "call", at, ...(receiver ? { receiver } : {}) };
}

export function during(use: LoadUse, code: Code): Code {
  return { kind: "during", use, code };
}
