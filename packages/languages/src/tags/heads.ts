// What the captures directly inside a declaration say of it.
import type { Heading, SymbolKind, Visibility } from "@rie/model";
import { asSignature } from "../syntax/file-builder.ts";
import type { Range } from "../syntax/parsed-file.ts";
import { type Tag, tagsIn } from "./tag-tree.ts";

/** One name that a declaration gives. */
export interface Named extends Range {
  readonly name: string;
  readonly kind: SymbolKind;
  /** The type that stands before it, as in `Cart::total`. */
  readonly owner: string | undefined;
}

/** What all names of a declaration share. */
export interface Head {
  readonly span: Range;
  readonly hasBody: boolean;
  readonly signature: string;
  readonly heading: Heading;
  readonly parameters: readonly string[];
}

export function namesOf(declaration: Tag, text: string): Named[] {
  const tags = tagsIn(declaration, "name");
  const rest = tags.find(({ detail }) => detail === "rest");
  return tags.flatMap((tag) => {
    if (tag === rest) return [];
    const written = text.slice(tag.start, rest?.end ?? tag.end);
    const operator = /\boperator\b/.exec(written)?.index;
    const path = withoutTypeArguments(written.slice(0, operator));
    const from = operator ?? /^(?:.*::\s*|:)?/s.exec(path)?.[0].length ?? 0;
    const name = operator === undefined ? path.slice(from).trim() : operatorName(written.slice(from));
    const owner = /(\w+)\s*::\s*$/.exec(path.slice(0, from))?.[1];
    return { start: tag.start + from, end: tag.end, name, kind: tag.detail as SymbolKind, owner };
  });
}

/** Every character keeps its offset. An operator such as `<=>` follows no word, and stays. */
function withoutTypeArguments(name: string): string {
  if (!/\w\s*</.test(name)) return name;
  let depth = 0;
  return name.replace(/./gs, (sign) => {
    if (sign === "<") depth++;
    const isInside = depth > 0;
    if (sign === ">") depth = Math.max(0, depth - 1);
    return isInside ? " " : sign;
  });
}

/** `operator==` and `operator bool`, however they are spaced. */
function operatorName(written: string): string {
  return written
    .replace(/(?<=^operator\s+\w.*)\(.*/s, "")
    .replace(/\s+/g, " ")
    .replace(/ (?=\W)| $/g, "");
}

const visibilities: readonly Visibility[] = ["protected", "private", "internal", "public"];

function visibilityAmong(words: readonly string[]): Visibility | undefined {
  return visibilities.find((one) => words.includes(one));
}

/** `around` is the declaration with its wrapper. `given` are the words that hold for all of its group. */
export function headingOf(around: readonly Tag[], given: readonly string[], text: string): Heading {
  const textsOf = (type: string): string[] =>
    around.flatMap((tag) => tagsIn(tag, type)).map(({ detail, start, end }) => detail ?? text.slice(start, end));
  const own = textsOf("modifier").map((word) => word.replace(/\W.*/s, ""));
  return {
    visibility: visibilityAmong(own) ?? visibilityAmong(given) ?? "public",
    modifiers: [...new Set([...own, ...given])].filter((word) => !visibilityAmong([word])),
    decorators: textsOf("decorator"),
    bases: [],
  };
}

/** Its own, or that of the type without a name that it declares. */
export function bodyOf(declaration: Tag): Tag | undefined {
  return tagsIn(declaration, "body")[0] ?? tagsIn(declaration, "declaration").filter(isAnonymous).map(bodyOf)[0];
}

export function isAnonymous(declaration: Tag): boolean {
  return !declaration.inner.some(({ type }) => type === "name");
}

/** `code` is the text without its comments. */
export function signatureOf(declaration: Tag, span: Range, name: Range, code: string): string {
  const start = tagsIn(declaration, "attribute").findLast(({ end }) => end <= name.start)?.end ?? span.start;
  const body = bodyOf(declaration) ?? tagsIn(declaration, "declaration").map(bodyOf)[0];
  if (!body) return asSignature(code.slice(start, span.end).replace(/\\(?=\r?\n)/g, ""));
  const head = code.slice(start, body.start).replace(/(?<=\)\s*)\\.*/s, "");
  return asSignature(body.end <= name.start ? `${head} { … } ${code.slice(body.end, span.end)}` : head);
}

export function kindOf({ kind, name }: Named, holder: string | undefined): SymbolKind {
  if (holder === undefined) return kind;
  if (kind === "variable") return "property";
  if (kind !== "function") return kind;
  return name === holder ? "constructor" : "method";
}

/** Every file of a library opens the same namespaces. One that holds nothing but types there is no symbol. */
export function isWrapperOnly(tag: Tag, { kind, end }: Named): boolean {
  if (kind !== "namespace") return false;
  const inside = tag.inner.filter(({ type, start }) => start >= end && type !== "body");
  return inside.length > 0 && inside.every((one) => declares(one, "class") || declares(one, "namespace"));
}

export function declares(tag: Tag, kind: SymbolKind): boolean {
  return tagsIn(tag, "name").some(({ detail }) => detail === kind);
}
