// What the evaluator gives, and how to look into it. This file does not load the parser.
import path from "node:path";

/** What an expression would be if its file ran. It stands where its text does. */
export type Value = Place & Content;

/** `file` is relative to the root. */
export interface Place {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

export type Content =
  /** `literals` are the pieces of text that it was put together from, in order and without their quotes. */
  | { readonly kind: "string"; readonly value: string; readonly literals: readonly Place[] }
  | { readonly kind: "constant"; readonly value: number | boolean | null | undefined }
  | { readonly kind: "regexp"; readonly source: string; readonly flags: string }
  | { readonly kind: "array"; readonly items: Value[] }
  /** `hidden` are the spreads and computed keys that could not be read, and may hold any property. */
  | { readonly kind: "object"; readonly properties: Map<string, Value>; readonly hidden: Value[] }
  /** One of several, by a condition that could not be read. */
  | { readonly kind: "either"; readonly options: readonly Value[] }
  | { readonly kind: "function"; call(args: readonly Value[]): Value }
  /** Something of a package or of the runtime, such as `path.join` or `@rollup/plugin-alias`. */
  | { readonly kind: "external"; readonly name: string }
  /** The result of calling an external, or with an empty `callee`, of calling something unknown. */
  | { readonly kind: "call"; readonly callee: string; readonly args: readonly Value[] }
  | { readonly kind: "unknown" };

export type ValueOf<Kind extends Value["kind"]> = Extract<Value, { kind: Kind }>;

/** Stands for the repository's root in absolute paths, so that no value depends on where the checkout lies. */
export const rootMark = "/<root>";

/** Everything that can stand under some keys. What cannot be read on the way is among the results: see `isUnknown`. */
export function valuesAt(value: Value | readonly Value[], ...keys: readonly string[]): Value[] {
  const [key, ...rest] = keys;
  const options = [value].flat().flatMap(optionsOf);
  if (key === undefined) return options.filter((option) => option.kind !== "constant" || option.value !== undefined);
  return options.flatMap((option) => {
    if (option.kind !== "object") return isUnknown(option) ? [option] : [];
    const property = option.properties.get(key);
    return property ? valuesAt(property, ...rest) : option.hidden;
  });
}

export function optionsOf(value: Value): Value[] {
  return value.kind === "either" ? value.options.flatMap(optionsOf) : [value];
}

export function isUnknown({ kind }: Value): boolean {
  return kind === "unknown" || kind === "call" || kind === "external";
}

/** The items of arrays at any depth. A value that is no array is its own only item. */
export function itemsOf(value: Value | readonly Value[], seen = new Set<Value>()): Value[] {
  return valuesAt(value).flatMap((option) => {
    if (option.kind !== "array") return [option];
    return seen.has(option) ? [] : itemsOf(option.items, seen.add(option));
  });
}

/** The strings under some keys, whether one stands there or a list. */
export function stringsAt(value: Value | readonly Value[], ...keys: readonly string[]): ValueOf<"string">[] {
  return itemsOf(valuesAt(value, ...keys)).filter((item) => item.kind === "string");
}

/** The configs that a file exports: in a list, from a function, or handed to a wrapper such as `withPlugin(config)`. */
export function configsIn(value: Value | readonly Value[], depth = 0): Value[] {
  return itemsOf(value).flatMap((item) => {
    if (depth > 8) return [unknownAt(item)];
    if (item.kind === "function") return configsIn(item.call([unknownAt(item), unknownAt(item)]), depth + 1);
    const wrapped = item.kind === "call" ? configsIn(item.args, depth + 1).filter(({ kind }) => kind === "object") : [];
    return wrapped.length > 0 ? wrapped : [item];
  });
}

/** A value and all that it holds, the arguments of unknown calls included. */
export function everyValueIn(value: Value): Value[] {
  const found = new Set([value]);
  for (const item of found) {
    if (item.kind === "array") for (const part of item.items) found.add(part);
    if (item.kind === "either") for (const part of item.options) found.add(part);
    if (item.kind === "call") for (const part of item.args) found.add(part);
    if (item.kind === "object") for (const part of [...item.properties.values(), ...item.hidden]) found.add(part);
  }
  return [...found];
}

/** Where a path leads, relative to the root. A relative one starts at `folder`. Nothing, when it leaves the root. */
export function pathFrom(folder: string, written: string): string | undefined {
  const whole = `${path.posix.resolve(rootMark, folder, written)}/`;
  return whole.startsWith(`${rootMark}/`) ? whole.slice(rootMark.length + 1, -1) : undefined;
}

export function placeOf({ file, start, end }: Place): Place {
  return { file, start, end };
}

export function unknownAt(place: Place): Value {
  return { ...placeOf(place), kind: "unknown" };
}

export function constantAt(place: Place, value: ValueOf<"constant">["value"]): Value {
  return { ...placeOf(place), kind: "constant", value };
}

/** `parts` are the values that it was made from. */
export function stringAt(place: Place, value: string, parts: readonly Value[] = []): Value {
  const literals = parts.flatMap((part) => (part.kind === "string" ? part.literals : []));
  return { ...placeOf(place), kind: "string", value, literals };
}

export function arrayAt(place: Place, items: readonly Value[]): ValueOf<"array"> {
  return { ...placeOf(place), kind: "array", items: [...items] };
}

export function objectAt(place: Place, properties: Iterable<readonly [string, Value]> = []): ValueOf<"object"> {
  return { ...placeOf(place), kind: "object", properties: new Map(properties), hidden: [] };
}

const maxOptions = 32;

export function eitherAt(place: Place, values: readonly Value[]): Value {
  const options = [...new Set(values.flatMap(optionsOf))];
  if (options.length > maxOptions) return unknownAt(place);
  return options.length > 1
    ? { ...placeOf(place), kind: "either", options }
    : (options[0] ?? constantAt(place, undefined));
}
