import { type ParameterChange, parameterListFault, type Refusal, type SymbolFact } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import type { LanguageService } from "../../language-service.ts";
import { findIn, type Parts } from "../../syntax/nodes.ts";

/** The new parameters by the places of the old, since each declaration has its own names for them. */
export interface NewList {
  readonly order: readonly (number | Added)[];
  /** What comes from this place on stays together at the end: a rest parameter, or the further ones of an override. */
  readonly tail: number;
  readonly keepsTail: boolean;
  /** The old ones, for a declaration that has to take up a place which it did not use. */
  readonly names: readonly string[];
}

export interface Added {
  readonly node: Parameter;
  readonly name: string;
  readonly value: string | undefined;
  readonly isOptional: boolean;
}

export interface Parameter extends Parts {
  readonly name: Parts;
  readonly questionToken?: Node;
  readonly dotDotDotToken?: Node;
}

/** A function, a method, a constructor or a function type. */
export interface Signature extends Parts {
  readonly parameters: readonly Parameter[] & { readonly pos: number; readonly end: number };
}

/** `own` are the symbol's own declarations. Of overloads, the implementation has the first say in what a name means. */
export async function newListOf(
  service: LanguageService,
  { key }: SymbolFact,
  own: readonly Signature[],
  changes: readonly ParameterChange[],
): Promise<NewList | Refusal> {
  const lists = own
    .toSorted((a, b) => Number(!a.body) - Number(!b.body) || b.parameters.length - a.parameters.length)
    .map(parametersOf);
  const hasAll = (list: readonly Parameter[]): boolean =>
    changes.every((change) => "add" in change || placeIn(list, change.keep) !== undefined);
  const old = lists.find(hasAll) ?? lists[0] ?? [];
  const known = old.map(({ name }) => name.getText().replace(/\s+/g, " "));
  const found = await Promise.all(
    changes.map((change) => ("keep" in change ? placeIn(old, change.keep) : addedBy(service, change))),
  );
  const names = found.map((one) => (typeof one === "number" ? known[one] : one?.name));
  const fault = parameterListFault(key, changes, names, known);
  if (fault) return fault;
  const order = found.filter((one) => one !== undefined);
  const rest = order.findIndex((one) => (typeof one === "number" ? old[one] : one.node)?.dotDotDotToken);
  if (rest >= 0 && rest < order.length - 1)
    return { refused: `"${names[rest]}" is a rest parameter, so it has to be the last.` };
  for (const { value } of order.filter((one) => typeof one !== "number"))
    if (value !== undefined && !(await isOneArgument(service, value)))
      return { refused: `The value ${value} is not one argument. Write it as a call would.` };
  const tail = old.length - Number(old.at(-1)?.dotDotDotToken !== undefined);
  return {
    order: order.filter((one) => one !== tail),
    tail,
    keepsTail: tail === old.length || order.includes(tail),
    names: old.map(({ name }, at) => name.text?.replace(/^_/, "") || String(at + 1)),
  };
}

/** Whether a call that stayed as it is would give some parameter another argument than the others do. */
export function movesArguments({ order, tail, keepsTail, names }: NewList): boolean {
  const movesRest = keepsTail && names.length > tail && order.length !== tail;
  const isMoved = (one: number | Added, at: number): boolean =>
    typeof one === "number" ? one !== at : at < tail || one.value !== undefined;
  return movesRest || order.some(isMoved);
}

/** How many arguments a call may have, and still mean the same as it stands. Below 0, where it needs a new one. */
export function keptArguments({ order, tail, keepsTail, names }: NewList): number {
  const moved = order.findIndex((one, at) => one !== at);
  const hasRest = keepsTail && names.length > tail;
  if (moved < 0) return hasRest && order.length < tail ? order.length : Number.POSITIVE_INFINITY;
  return order.slice(moved).every((one) => typeof one !== "number" && one.isOptional) ? moved : -1;
}

/** Whether the function's `length` stays. It counts the parameters before the first default. */
export function keepsLength({ order, tail }: NewList): boolean {
  return order.length >= tail && order.every((one, at) => (at < tail ? one === at : (one as Added).node.initializer));
}

/** The new list for a call or a declaration with so many items. A number may lie beyond them, but not at the end. */
export function arranged(list: NewList, length: number, isWritten: (added: Added) => boolean): (number | Added)[] {
  const tail = Array.from({ length: list.keepsTail ? length - list.tail : 0 }, (_, at) => list.tail + at);
  const all = [...list.order, ...tail];
  return all.slice(0, all.findLastIndex((one) => (typeof one === "number" ? one < length : isWritten(one))) + 1);
}

/** Without `this`, which takes no argument. */
export function parametersOf({ parameters }: Signature): Parameter[] {
  return [...parameters].filter(({ name }) => name.getText() !== "this");
}

/** By its name or pattern, or by its place from 1. */
function placeIn(list: readonly Parameter[], wanted: string): number | undefined {
  const bare = (text: string): string => text.replace(/\s+|^\.{3}|\?$/g, "").replace(/,(?=[\]}])/g, "");
  const place = list.findIndex(({ name }, at) => [bare(name.getText()), String(at + 1)].includes(bare(wanted)));
  return place < 0 ? undefined : place;
}

async function addedBy(
  service: LanguageService,
  { add, value }: Extract<ParameterChange, { add: string }>,
): Promise<Added | undefined> {
  const tree = await service.parse("parameter.ts", `class A { constructor(${add.trim()}) {} }`);
  const holder = findIn(tree, ({ kind }) => kind === SyntaxKind.Constructor) as Signature | undefined;
  const node = holder?.parameters[0];
  if (!node || node.getText() !== add.trim() || !holder.body) return undefined;
  const isOptional = (node.questionToken ?? node.initializer ?? node.dotDotDotToken) !== undefined;
  return { node, name: node.name.getText(), value: value?.trim(), isOptional };
}

async function isOneArgument(service: LanguageService, value: string): Promise<boolean> {
  const tree = await service.parse("argument.tsx", `[${value}]`);
  const list = findIn(tree, ({ kind }) => kind === SyntaxKind.ArrayLiteralExpression);
  return list?.forEachChild((first) => first.getText() === value) === true;
}
