import {
  type Checker,
  type Symbol as CompilerSymbol,
  SignatureKind,
  SymbolFlags,
  type Type,
  TypeFlags,
} from "typescript/async";
import { quoted, type Style } from "../print-imports.ts";

/** The emptiest value of a type, for the writer to put in the file's style. */
export type Placeholder =
  | { readonly kind: "code"; readonly code: string }
  | { readonly kind: "string"; readonly value: string }
  | { readonly kind: "function" }
  | { readonly kind: "object"; readonly properties: readonly (readonly [name: string, value: Placeholder])[] };

const deepestObject = 3;

/** Nothing, where a value would have to be made up: an instance of a class, an enum's member, a type parameter. */
export async function placeholderOf(checker: Checker, type: Type, depth = 0): Promise<Placeholder | undefined> {
  const is = (flags: TypeFlags): boolean => (type.flags & flags) !== 0;
  const code = (text: string): Placeholder => ({ kind: "code", code: text });
  if (is(TypeFlags.EnumLike)) return undefined;
  if (is(TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Undefined | TypeFlags.Void)) return code("undefined");
  if (is(TypeFlags.Boolean)) return code("false");
  if (is(TypeFlags.Number)) return code("0");
  if (is(TypeFlags.BigInt)) return code("0n");
  if (is(TypeFlags.String)) return { kind: "string", value: "" };
  if (type.isStringLiteralType()) return { kind: "string", value: type.value };
  if (is(TypeFlags.Null | TypeFlags.Literal)) return code(await checker.typeToString(type));
  if (type.isUnionType()) {
    const options = await type.getTypes();
    const empty = options.find(({ flags }) => flags & (TypeFlags.Undefined | TypeFlags.Null)) ?? options[0];
    return empty && placeholderOf(checker, empty, depth);
  }
  if (!is(TypeFlags.Object | TypeFlags.Intersection)) return undefined;
  if (await checker.isArrayType(type)) return code("[]");
  if ((await checker.getSignaturesOfType(type, SignatureKind.Call)).length > 0) return { kind: "function" };
  // `Date` and `Map` are interfaces, but have a constructor of their name as a class has.
  const isInstance = (((await type.getSymbol())?.flags ?? 0) & (SymbolFlags.Class | SymbolFlags.Variable)) !== 0;
  if (isInstance || depth >= deepestObject || (await checker.isTupleType(type))) return undefined;
  return objectOf(checker, (await checker.getPropertiesOfType(type)).filter(isRequired), depth);
}

export async function objectOf(
  checker: Checker,
  properties: readonly CompilerSymbol[],
  depth: number,
): Promise<(Placeholder & { kind: "object" }) | undefined> {
  const entries: [string, Placeholder][] = [];
  for (const property of properties) {
    const value =
      hasPlainName(property) && (await placeholderOf(checker, await checker.getTypeOfSymbol(property), depth + 1));
    if (!value) return undefined;
    entries.push([property.name, value]);
  }
  return { kind: "object", properties: entries };
}

export function isRequired({ flags }: CompilerSymbol): boolean {
  return (flags & SymbolFlags.Optional) === 0;
}

/** The compiler makes up the names of `[Symbol.iterator]` and `#private`. */
export function hasPlainName({ name }: CompilerSymbol): boolean {
  return !/^(?:__[@#]|#)/.test(name);
}

export function placeholderCode(value: Placeholder, style: Style): string {
  switch (value.kind) {
    case "code":
      return value.code;
    case "string":
      return quoted(value.value, style);
    case "function":
      return `() => { ${notImplemented(style)} }`;
    case "object":
      return value.properties.length === 0
        ? "{}"
        : `{ ${value.properties.map((entry) => propertyCode(entry, style)).join(", ")} }`;
  }
}

export function propertyCode([name, value]: readonly [string, Placeholder], style: Style): string {
  return `${keyCode(name, style)}: ${placeholderCode(value, style)}`;
}

export function keyCode(name: string, style: Style): string {
  return /^[\p{ID_Start}_$#][\p{ID_Continue}$]*$/u.test(name) ? name : quoted(name, style);
}

export function notImplemented(style: Style): string {
  return `throw new Error(${quoted("not implemented", style)})${style.end}`;
}
