import type { ReferenceDetail, ReferenceKind } from "@rie/model";

/** Code, reduced to what decides its type. Types are expressions too. Each language maps its own syntax to these. */
export type Expression =
  | Name
  | Member
  | { readonly kind: "call"; readonly callee: Expression; readonly args: readonly Expression[] }
  /** A value of a type: a literal, a cast, `this`. */
  | { readonly kind: "instance"; readonly type: Expression }
  /** A generic type with its arguments. */
  | { readonly kind: "apply"; readonly of: Expression; readonly args: readonly Expression[] }
  /** A type that the language has syntax for, such as an array or a tuple. */
  | { readonly kind: "builtin"; readonly name: string; readonly args: readonly Expression[] }
  /** As a type: that of the class itself, not of its instances. */
  | { readonly kind: "meta"; readonly of: Expression }
  /** A union, or the branches of a choice. With no options it is null, which has no members. */
  | { readonly kind: "either"; readonly options: readonly Expression[] }
  /** The type around a scope, or the receiver as an instance of that type's bases. */
  | { readonly kind: "self" | "super"; readonly scope: number }
  /** What the language's rules make of the operands: an element, `await`, a tuple's part. */
  | { readonly kind: "operation"; readonly operator: string; readonly operands: readonly Expression[] }
  | { readonly kind: "unknown" };

export type Use = Name | Member;

export interface Name extends Site {
  readonly kind: "name";
}

export interface Member extends Site {
  readonly kind: "member";
  readonly of: Expression;
}

interface Site {
  readonly name: string;
  readonly at: number;
  readonly scope: number;
  /** The innermost symbol around it. */
  readonly within: number | undefined;
  role: ReferenceKind;
  detail?: ReferenceDetail;
  /** When it is called. */
  args?: readonly Expression[];
  /** The names of those among them that are given by keyword. */
  keywords?: readonly string[];
  /** Whether it may be sound whatever it seems to mean, as in a macro's arguments, or where its failure is caught. */
  isUnsure?: boolean;
  /** Where a language keeps names apart, such as types from values: only declarations of this space match. */
  space?: string;
}

export const unknown: Expression = { kind: "unknown" };
export const nothing: Expression = { kind: "either", options: [] };

export function builtin(name: string, ...args: Expression[]): Expression {
  return { kind: "builtin", name, args };
}

export function instance(type: Expression): Expression {
  return { kind: "instance", type };
}

export function either(...options: Expression[]): Expression {
  return { kind: "either", options };
}

export function operation(operator: string, ...operands: Expression[]): Expression {
  return { kind: "operation", operator, operands };
}

/** The name that an expression ends in, type arguments aside. */
export function headOf(expression: Expression): Use | undefined {
  if (expression.kind === "apply") return headOf(expression.of);
  return expression.kind === "name" || expression.kind === "member" ? expression : undefined;
}
