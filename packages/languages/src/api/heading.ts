// Takes a signature apart. The languages differ in their words, and hardly in their brackets.
import { wordAt } from "@rie/model";
import { isFunction, isType } from "../resolve/value.ts";
import type { Item } from "./rules.ts";

export interface Heading {
  readonly modifiers: ReadonlySet<string>;
  /** All the rest before the name: type parameters, or a result. */
  readonly lead: string;
  /** The type of each of the declaration's parameters, or nothing where none is written. */
  readonly parameters: readonly string[];
  readonly typeParameters: string;
  /** A result, a variable's type, or what an alias stands for. */
  readonly type: string;
}

const keywords = `public protected pub static final abstract sealed non-sealed open override default native synchronized
  strictfp transient volatile async suspend unsafe const mut data inline operator infix tailrec external lateinit var val
  actual expect`;
const modifier = new RegExp(String.raw`(?<![\w&*-])(?:${keywords.split(/\s+/).join("|")})(?= |$)`, "g");
/** Stands among the modifiers for a receiver that is a pointer. */
export const onPointer = "only a pointer's method";
const annotation = /@[\w.:]+(?:\([^()]*\))?/g;
const closers: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}", "<": ">" };

export function headingOf({ declared, expanded }: Item): Heading {
  const text = expanded.replace(annotation, "");
  // A Go method's receiver has a name of its own.
  const [receiver = "", pointer] = /^func \((?:\w+ ?)?(\*)?[^)]*\)/.exec(text) ?? [];
  const tail = text.slice(receiver.length);
  const name = declared.kind === "constructor" ? (/(\w+) ?\(/.exec(tail)?.[1] ?? "") : declared.name;
  const pieces = topLevel(tail);
  const at = pieces.findIndex(
    (piece, one) =>
      piece === name && (!isFunction(declared) || /^ ?[(<[]/.test(pieces.slice(one + 1, one + 3).join(""))),
  );
  const before = pieces.slice(0, Math.max(at, 0)).join("");
  const rest = pieces.slice(at + 1);
  const typeParameters = /^[<[]./.test(rest[0] ?? "") && declared.typeParameters?.length ? (rest.shift() ?? "") : "";
  const list = declared.parameters ? rest.findIndex((piece) => piece.startsWith("(")) : -1;
  const after = rest.slice(list + 1);
  const hasValue = !isType(declared) && declared.kind !== "type" && after.includes("=");
  const hasBases = /^(?:class|interface|enum)$/.test(declared.kind) && !after[0]?.startsWith("(");
  return {
    modifiers: new Set([...(before.match(modifier) ?? []), ...(pointer ? [onPointer] : [])]),
    lead: tidy(before.replace(modifier, "")),
    parameters: parameterTypes(declared.parameters?.map((one) => one.name) ?? [], rest[list]?.slice(1, -1) ?? ""),
    typeParameters: tidy(typeParameters),
    type: hasBases
      ? ""
      : tidy((hasValue ? after.slice(0, after.indexOf("=")) : after).join("").replace(/^ ?(?::|->)/, "")),
  };
}

/** The items between commas, or between another sign, outside all brackets. */
export function splitAt(text: string, sign: string): string[] {
  const items = [""];
  for (const piece of topLevel(text)) {
    if (piece === sign) items.push("");
    else items[items.length - 1] += piece;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

function parameterTypes(names: readonly string[], list: string): string[] {
  const items = splitAt(list, ",").map((item) => splitAt(item, "=")[0] ?? "");
  let next = 0;
  const types = names.map((name) => {
    const spells = (item: string): boolean => name === "" || wordAt(item.split(": ")[0] ?? "", name) !== undefined;
    const at = items.findIndex((item, one) => one >= next && spells(item));
    if (at < 0) return "";
    next = at + 1;
    const item = items[at] ?? "";
    const [, typed] = /^[^:]*:(?!:)(.*)$/.exec(item) ?? [];
    const place = name === "" ? 0 : (wordAt(item, name) ?? 0);
    return tidy(typed ?? (item.slice(0, place) + item.slice(place + name.length)).replace(/^final |^\*+$/, ""));
  });
  // In Go's `a, b int`, both have the type.
  const isGrouped = !list.includes(":") && types.at(-1) !== "";
  return isGrouped ? types.map((_, at) => types.slice(at).find(Boolean) ?? "") : types;
}

/** Words, signs, strings, and bracketed groups as a whole. */
export function topLevel(text: string): string[] {
  const pieces: string[] = [];
  const open: string[] = [];
  for (const [token] of text.matchAll(
    /"(?:\\.|[^"\\])*"|(?<![&<\w]|[+,:] )'(?:\\.|[^'\\])*'|[-=]>|<-|<<|[\p{L}\p{N}_$]+|./gu,
  )) {
    if (open.length > 0) pieces[pieces.length - 1] += token;
    else pieces.push(token);
    // A bracket also closes a `<` that was a comparison.
    const closes = open.lastIndexOf(token);
    if (closes >= 0 && (token !== ">" || closes === open.length - 1)) open.length = closes;
    else if (Object.hasOwn(closers, token)) open.push(closers[token] as string);
  }
  return pieces;
}

function tidy(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/([([<]) | (?=[)\]>,])/g, "$1")
    .replace(/,(?=[)\]>]|\s*$)/g, "")
    .trim();
}
