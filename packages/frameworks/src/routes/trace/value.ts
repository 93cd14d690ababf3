import type { ClassTerm, FunctionTerm, SymbolId } from "@rie/model";
import { unknownPart } from "../paths.ts";
import type { Router } from "../router.ts";
import type { Scope } from "./scope.ts";

/** What the tracer knows of a value. */
export type Value =
  /** It may hold the marks of `paths.ts`. */
  | { readonly kind: "text"; readonly value: string }
  | { readonly kind: "nothing" }
  | { readonly kind: "list"; readonly items: Value[] }
  | { readonly kind: "module"; readonly file: string }
  /** A decorator that a framework gives. `below` are those that it is written above. */
  | { readonly kind: "decorator"; apply(target: Value, below: readonly Value[]): void | Promise<void> }
  | RecordValue
  | FunctionValue
  | ClassValue
  | LibraryValue
  | UnknownValue
  | Router;

export interface Place {
  readonly file: string;
  readonly at: number;
}

export interface RecordValue {
  readonly kind: "record";
  readonly fields: Map<string, Value>;
  readonly type?: Value | undefined;
  /** Whether it may have fields that are not listed. */
  readonly isOpen: boolean;
}

export interface FunctionValue {
  readonly kind: "function";
  readonly term: FunctionTerm;
  readonly scope: Scope;
  readonly self?: Value;
  readonly owner?: ClassValue;
  /** The class that is registered, of which this is one handler. */
  readonly view?: ClassValue;
  /** What the call that returned it was given. */
  readonly wraps?: Value;
}

export interface ClassValue {
  readonly kind: "class";
  readonly term: ClassTerm;
  readonly scope: Scope;
}

/** Something of a library, by the way to it, such as `express.Router` or `fastapi.Depends()`. */
export interface LibraryValue {
  readonly kind: "library";
  readonly name: string;
  /** Of the last call on that way. */
  readonly args: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  readonly place?: Place;
  /** The symbol that holds it. */
  readonly origin?: SymbolId | undefined;
  readonly wraps?: Value;
}

export interface UnknownValue {
  readonly kind: "unknown";
  /** The symbol that holds it, or whose call gave it. */
  readonly origin?: SymbolId | undefined;
  /** Set when a call gave it. `name` is that of a method. */
  readonly name?: string;
  readonly args?: readonly Value[];
  readonly wraps?: Value;
}

export const unknown: Value = { kind: "unknown" };
/** What a function gets when it is run on trial. */
export const unknownArgument: Value = { kind: "unknown" };
export const nothing: Value = { kind: "nothing" };

export function text(value: string): Value {
  return { kind: "text", value };
}

export function library(name: string): LibraryValue {
  return { kind: "library", name, args: [], named: new Map() };
}

/** `absent` is for a value that is not given. One that cannot be read is marked. */
export function textOf(value: Value | undefined, absent = ""): string {
  if (!value || value.kind === "nothing") return absent;
  return value.kind === "text" ? value.value : unknownPart;
}

/** The items of a list at any depth, or a single value. */
export function itemsOf(value: Value | readonly Value[] | undefined): Value[] {
  if (!value) return [];
  if (!("kind" in value)) return value.flatMap(itemsOf);
  if (value.kind === "list") return value.items.flatMap(itemsOf);
  return value.kind === "nothing" ? [] : [value];
}

export function textsOf(value: Value | undefined, absent: readonly string[] = [""]): readonly string[] {
  const items = itemsOf(value);
  return items.length > 0 ? items.map((item) => textOf(item)) : absent;
}

/** HTTP methods, as texts or as a library's constants, such as `http.MethodGet` and `RequestMethod.GET`. */
export function methodsOf(value: Value | undefined, absent: readonly string[]): readonly string[] {
  const constant = /(?:\.|Method|^)(get|post|put|patch|delete|head|options|trace|connect|all)$/i;
  const methods = itemsOf(value).map(
    (item) => (item.kind === "library" && constant.exec(item.name)?.[1]) || textOf(item),
  );
  return methods.length > 0 ? methods : absent;
}

/** Nothing when the field is certainly not there. */
export function fieldOf(value: Value | undefined, name: string): Value | undefined {
  if (value?.kind !== "record") return value?.kind === "unknown" || value?.kind === "library" ? unknown : undefined;
  const field = value.fields.get(name) ?? (value.isOpen ? unknown : undefined);
  return field?.kind === "nothing" ? undefined : field;
}

/** The function, class or router inside wrappers such as `catchErrors(handler)`, or else the value itself. */
export function innermost(value: Value): Value {
  if ("wraps" in value && value.wraps) return value.wraps;
  return ("args" in value && wrappedAmong(value.args ?? [])) || value;
}

export function wrappedAmong(args: readonly Value[]): Value | undefined {
  return args.map(innermost).findLast(({ kind }) => kind === "function" || kind === "class" || kind === "router");
}

export function holdsRouter(value: Value | undefined, depth = 2): boolean {
  if (value?.kind === "list") return depth > 0 && value.items.some((item) => holdsRouter(item, depth - 1));
  if (value?.kind === "record")
    return depth > 0 && [...value.fields.values()].some((item) => holdsRouter(item, depth - 1));
  return value?.kind === "router";
}

/** One of several values. A text is known only if all agree. Otherwise the first that tells anything stands for all. */
export function oneOf(options: readonly Value[]): Value {
  const [first = nothing] = options;
  if (options.some(({ kind }) => kind === "text"))
    return options.every((other) => textOf(other, unknownPart) === textOf(first)) ? first : text(unknownPart);
  if (options.length > 1 && options.every(({ kind }) => kind === "list"))
    return { kind: "list", items: [...new Set(itemsOf(options))] };
  const telling = options.filter(({ kind }) => kind !== "nothing");
  return (
    telling.find((one) => holdsRouter(one)) ?? telling.find(({ kind }) => kind !== "unknown") ?? telling[0] ?? nothing
  );
}
