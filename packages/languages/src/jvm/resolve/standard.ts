import { memoize } from "@rie/model";
import { type External, externalInstance, unknown, type Value, type Values } from "../../resolve/value.ts";
import { standardMembers } from "./standard-members.ts";
import { declaredNames } from "./standard-names.ts";
import { aliases, boxes, functionShapes, supertypes } from "./standard-types.ts";

/** A standard function, whose types may hold the letters that standard-members.ts explains. */
export interface Template {
  readonly parameters: readonly Values[];
  /** Whether the last parameter takes all further arguments. */
  readonly rest: boolean;
  readonly result: Values;
}

/** What a library's function asks of an argument. Nothing is known of it, not even whether a lambda has a receiver. */
export const libraryLambda: Values = externalInstance("<parameter>");

const declared = new Map([...byWord(declaredNames)].map(([type, text]) => [type, new Set(text.split(/\s+/))]));
const direct = byWord(supertypes);
const shapes = byWord(functionShapes);
const written = new Map<string, Map<string, string>>();
for (const [types, members] of Object.entries(standardMembers))
  for (const type of types.split(" ")) written.set(type, new Map([...(written.get(type) ?? []), ...byWord(members)]));

/** One name for a standard type, however it is written. Another library's type keeps its whole name. */
export function standardName({ name }: Pick<External, "name">): string {
  return shortName(name);
}

const shortName = memoize((name): string => {
  const short = name
    .replace(/^(?:javax?|kotlinx?)\.(?:[a-z\d]+\.)*/, "")
    .replace(/\bMutable(?=List|Set|Map|Coll|Iter|Entry)/g, "");
  return Object.hasOwn(aliases, short) ? (aliases[short] as string) : short;
});

export function isStandard(name: string): boolean {
  return direct.has(name);
}

export function isLibraryLambda(value: Value): boolean {
  return value === libraryLambda[0];
}

/** The members that a standard type declares itself. Nothing, if they are not all listed. */
export function declaredBy(type: string): ReadonlySet<string> | undefined {
  return declared.get(type);
}

export function isPrimitive(name: string): boolean {
  return Object.hasOwn(boxes, name);
}

export function boxed(name: string): string {
  return isPrimitive(name) ? (boxes[name] as string) : name;
}

/** The standard name of a value of a library's type. */
export function nameOf(value: Value | undefined): string | undefined {
  return value?.kind === "external" && value.instance ? standardName(value) : undefined;
}

/** A type, and its supertypes as far as they are known. */
export const lineageOf = memoize((name): readonly string[] => {
  const above = direct.get(name) ?? (/Exception$/.test(name) ? "Exception" : "");
  return [...new Set([name, ...(above ? above.split(" ").flatMap(lineageOf) : [])])];
});

export function templateOf(type: string, member: string): Template | undefined {
  const text = written.get(type)?.get(member);
  return text === undefined ? undefined : parse(text);
}

/** The function type that a standard interface stands for. */
export function standardShape(name: string): Values | undefined {
  const text = shapes.get(name);
  return text === undefined ? undefined : parse(`> ${text}`).result;
}

const parse = memoize((text): Template => {
  const tokens = text.replace("...", "").match(/[\w.]+|[^\s,]/g) ?? [];
  const until = (end: string): Values[] => {
    const list: Values[] = [];
    while (tokens.length > 0 && tokens[0] !== end) list.push(type());
    tokens.shift();
    return list;
  };
  const type = (): Values => {
    const token = tokens.shift() ?? "?";
    if (token === "?") return unknown;
    if (token === "Nothing") return [];
    if (token === "{") return externalInstance("function", ...until(":"), ...until("}"));
    if (token === "[") return externalInstance("extension", ...until(":"), ...until("]"));
    return tokens[0] === "<" && tokens.shift() ? externalInstance(token, ...until(">")) : externalInstance(token);
  };
  return { parameters: until(">"), rest: text.includes("..."), result: type() };
});

function byWord(table: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(
    Object.entries(table).flatMap(([words, text]) => words.split(" ").map((word) => [word, text] as const)),
  );
}
