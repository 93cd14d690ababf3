import type { Expression, Member, Name } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Node } from "../../syntax/tree.ts";

/** Items, expressions, types and macros hold each other, so each reader reaches the others through this. */
export interface Walk {
  readonly file: FileBuilder;
  readonly expression: (node: Node | undefined) => Expression;
  /** Reads a node's items and statements, giving each item `marks`. Returns the value of the last. */
  readonly statements: (node: Node | undefined, marks?: readonly string[]) => Expression;
}

/** Rust's three spaces of names, what follows a dot, and the first name after a leading `::`. */
export type Space = "type" | "value" | "macro" | "field" | "method" | "crate";

/** A keyword of a path, such as `super`. It is resolved as a name is, but is no reference. */
export function keyword({ file: { scope } }: Walk, name: string, at: number): Name {
  return { kind: "name", name, at, scope, within: undefined, role: "read", space: "type" };
}

/** A member that is no reference: a tuple's part, or `super` after `super`. */
export function unnamedMember(walk: Walk, of: Expression, name: string, at: number, space: Space): Member {
  return { ...keyword(walk, name, at), kind: "member", of, space };
}

export function addFact({ file: { facts } }: Walk, name: string, value: string): void {
  if (!facts[name]?.includes(value)) facts[name] = [...(facts[name] ?? []), value];
}

/** Without the `r#` that lets a keyword be a name. */
export function plain(text: string, { start, end }: { start: number; end: number }): { start: number; end: number } {
  return { start: text.startsWith("r#", start) ? start + 2 : start, end };
}
