import type { SymbolId } from "./symbol.ts";

export const referenceKinds = [
  "import",
  "export",
  "call",
  "new",
  "jsx",
  "type",
  "extends",
  "implements",
  "read",
  "write",
] as const;

export type ReferenceKind = (typeof referenceKinds)[number];

export type Resolution = "resolved" | "ambiguous" | "external" | "unresolved";

export type ReferenceDetail =
  // Where a type stands. `alias` is the whole right side of an alias or a constant, or a part of its intersection.
  | "parameter"
  | "return"
  | "field"
  | "alias"
  // A call that does not spell the callee's name: `super()`, or a call of a destructured member.
  | "super"
  | "destructured"
  // A function that an operator runs, as Kotlin's `a + b` runs `plus`.
  | "operator"
  // Without a compiler, links that no name spells: the constructor that a call runs, a base that a type has by
  // fitting or by a block elsewhere, and the member that another runs in place of.
  | "constructor"
  | "implied"
  | "overrides"
  // `super.name`, which is not dispatched.
  | "on-super"
  // A value that is only read for one of its members, and one that is given to a mixin in an `extends` clause.
  | "receiver"
  | "mixin"
  // The whole value of a member of an object literal, which is `within`.
  | "gathered"
  // A key of an object literal or a JSX attribute, which sets a member of the expected type.
  | "key"
  // Why a call has no target: its receiver has no known type, or it calls a local value such as a parameter.
  | "untyped"
  | "local";

/** One use of a name. A use with several possible targets has one record for each. */
export interface Reference {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly name: string;
  readonly kind: ReferenceKind;
  readonly detail: ReferenceDetail | undefined;
  readonly resolution: Resolution;
  /** Absent for external and unresolved calls. */
  readonly target: SymbolId | undefined;
  /** The key of the innermost symbol around the use. */
  readonly within: string | undefined;
  /** The key of the innermost named function or class around it. Absent in top-level code. */
  readonly caller: string | undefined;
  /** Whether it stands in the body of a function with a declared type, where it bears on no type outside. */
  readonly sealed: boolean;
}
