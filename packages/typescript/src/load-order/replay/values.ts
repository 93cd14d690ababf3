import type { FunctionCode, Primitive } from "../lowering/code.ts";
import type { BindingKind } from "../lowering/declared-names.ts";

/** All that an expression may be. */
export type Value = readonly Atom[];
export type Atom = Primitive | typeof opaque | ObjectValue;

/** A value of which nothing is known. */
export const opaque = Symbol("opaque");
export const unknown: Value = [opaque];
export const absent: Value = [undefined];

/** An object, a function or a collection. */
export interface ObjectValue {
  readonly id: number;
  /** The file whose load made it. */
  readonly maker: string;
  readonly members: Map<string, Cell>;
  parent?: Value;
  /** Whether it may have members besides these. */
  open?: boolean;
  /** Whether it is what a CommonJS file exports, or a function that exists before its file runs. Either gains members late. */
  early?: boolean;
  /** The file whose exports it stands for. */
  readonly namespace?: string;
  readonly closure?: { readonly code: FunctionCode; readonly scope: Scope };
  /** A function that is built in, or made by `bind`. */
  readonly native?: (receiver: Value, args: ObjectValue) => Value;
  items?: Value[];
  /** Whether `items` are all of them, in order. */
  exact?: boolean;
  readonly isMap?: boolean;
  /** Runs a generator's body. */
  resume?: (() => void) | undefined;
}

/** A variable or a member. */
export interface Cell {
  /** Absent until it is initialised. */
  value: Value | undefined;
  readonly maker: string;
  readonly constant?: boolean;
  get?: Value;
  set?: Value;
  /** For a top-level name, how it is declared. */
  readonly kind?: BindingKind;
  readonly exported?: boolean;
  /** When its file gives it its value. */
  moment?: Moment;
}

/** A point in a file's load: after so many of its steps. It has none if the load never gets there. */
export interface Moment {
  readonly file: string;
  step?: number;
}

export interface Scope {
  readonly file: string;
  readonly cells: Map<string, Cell>;
  readonly parent?: Scope;
}

const mostAtoms = 24;

export function join(...values: readonly Value[]): Value {
  const [first] = values;
  if (values.length === 1 && first?.length === 1) return first;
  const all = new Set<Atom>();
  for (const value of values) for (const atom of value) all.add(atom);
  const atoms = [...all];
  return atoms.length > mostAtoms ? [opaque, ...atoms.filter(isObject)] : atoms;
}

export function isObject(atom: Atom): atom is ObjectValue {
  return typeof atom === "object" && atom !== null;
}

export function isCallable(atom: Atom): atom is ObjectValue {
  return isObject(atom) && (atom.closure ?? atom.native) !== undefined;
}

/** Nothing when it may be either. */
export function truthOf(value: Value): boolean | undefined {
  if (value.includes(opaque)) return undefined;
  if (value.every(Boolean)) return true;
  return value.some(Boolean) ? undefined : false;
}

/** The member name that a value is, if it is one for certain. */
export function keyOf(value: Value): string | undefined {
  const [atom] = value;
  return value.length === 1 && atom !== opaque && !isObject(atom) ? String(atom) : undefined;
}

export function operate(operator: string, left: Value, right: Value): Value {
  if (left.includes(opaque) || right.includes(opaque) || left.length * right.length > mostAtoms) return unknown;
  const apply = (a: Atom, b: Atom): Atom => {
    if (operator === "typeof") return isCallable(a) ? "function" : typeof a;
    if (operator === "===" || (operator === "==" && typeof a === typeof b)) return a === b;
    if (operator === "==") return (a ?? null) === null || (b ?? null) === null ? (a ?? null) === (b ?? null) : opaque;
    if (typeof a === "number" && typeof b === "number") return operator === "+" ? a + b : a < b;
    return operator === "+" && typeof a === "string" && typeof b === "string" && a.length < 100 ? a + b : opaque;
  };
  return join(left.flatMap((a) => right.map((b) => apply(a, b))));
}
