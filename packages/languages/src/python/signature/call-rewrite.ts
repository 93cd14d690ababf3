import {
  disturbedArguments,
  type Effect,
  type ListEntry,
  listRewrite,
  type Piece,
  type Rewrite,
  type SignatureHazard,
  type Span,
} from "@rie/model";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { isMarker, isPositional, type Parameter } from "./parameters.ts";

export interface Call {
  readonly text: string;
  readonly node: Node;
  /** 1, where the call gives `self` as an argument. */
  readonly skip: number;
  /** An override calls what it overrides, and passes its new parameters on. */
  readonly isForwarded: boolean;
}

interface Rewritten {
  readonly rewrite?: Rewrite;
  readonly hazards: readonly (readonly [code: SignatureHazard, start: number])[];
  readonly dropped: readonly Span[];
}

/** An argument keeps its form where it can. After a gap, it gets its parameter's name. */
export function callRewrite(call: Call, old: readonly Parameter[], list: readonly Parameter[]): Rewritten {
  const { text, node, skip } = call;
  const brackets = child(node, "arguments") as Node;
  const isBare = brackets.type === "generator_expression";
  const all = isBare ? [brackets] : namedChildren(brackets);
  const positional = old.filter(isPositional);
  const spread = all.find(
    ({ type }, at) => type === "dictionary_splat" || (type === "list_splat" && at < skip + positional.length),
  );
  if (spread) return { hazards: [["spread-arguments", spread.start]], dropped: [] };
  const takers = all.map((argument, at) => {
    if (at < skip) return undefined;
    const keyword = keywordOf(text, argument);
    const named =
      keyword === undefined
        ? positional[at - skip]
        : old.find((one) => one.name === keyword && /^(?:either|keyword)$/.test(one.mode));
    return named ?? old.find((one) => one.mode === (keyword === undefined ? "rest" : "keywords") && !isMarker(one));
  });
  const givenTo = ({ from }: Parameter): number[] =>
    takers.flatMap((taker, at) => (taker && taker.from === from ? at : []));
  const placed = place(call, all, list, givenTo);
  if (!placed) return { hazards: [["unknown-call", brackets.start]], dropped: [] };
  const unbound = all.flatMap((argument, from) => (from >= skip && !takers[from] ? { from, pieces: [argument] } : []));
  const entries = [...all.slice(0, skip).map((one, from) => ({ from, pieces: [one] })), ...placed, ...unbound];
  const order = entries.flatMap(({ from }) => from ?? []);
  const hazards = disturbedArguments(order, all.length, (at) => effectOf(text, all[at] as Node)).map(
    ([at, code]) => [code, (all[at] as Node).start] as const,
  );
  const dropped = all.filter((_, at) => !order.includes(at));
  if (entries.length === all.length && entries.every(({ pieces }, at) => pieces[0] === all[at]))
    return { hazards, dropped };
  const inside = isBare ? brackets : { start: brackets.start + 1, end: brackets.end - 1 };
  const { start, end, pieces } = listRewrite(text, inside, all, entries);
  return { rewrite: { start, end, pieces: isBare ? ["(", ...pieces, ")"] : pieces }, hazards, dropped };
}

/** Nothing, if an argument that can only go by position would follow a gap. */
function place(
  { isForwarded }: Call,
  all: readonly Node[],
  list: readonly Parameter[],
  givenTo: (parameter: Parameter) => number[],
): ListEntry[] | undefined {
  const addedValue = ({ code, name, value, mode }: Parameter): string | undefined => {
    const stars = "*".repeat(["rest", "keywords"].indexOf(mode) + 1);
    return code !== undefined && isForwarded ? stars + name : value;
  };
  const takers = list.filter((one) => !isMarker(one));
  const lastUnnamed = takers.findLastIndex(
    (one) => /^(?:position|rest)$/.test(one.mode) && (givenTo(one).length > 0 || addedValue(one) !== undefined),
  );
  const inTurn: ListEntry[] = [];
  const named: ListEntry[] = [];
  let hasGap = false;
  for (const [at, parameter] of takers.entries()) {
    const [given, value] = [givenTo(parameter), addedValue(parameter)];
    if (parameter.mode === "rest" || parameter.mode === "keywords") {
      const entries = value ? [{ pieces: [value] }] : given.map((from) => ({ from, pieces: [all[from] as Node] }));
      (parameter.mode === "rest" ? inTurn : named).push(...entries);
      continue;
    }
    const [from] = given;
    const argument = all[from ?? -1];
    const hasKeyword = argument?.type === "keyword_argument";
    const piece: Piece | undefined = hasKeyword ? child(argument, "value") : (argument ?? value);
    hasGap ||= piece === undefined || !isPositional(parameter) || (hasKeyword && at > lastUnnamed);
    if (hasGap && at <= lastUnnamed) return undefined;
    if (piece === undefined) continue;
    const pieces = hasGap ? withKeyword(parameter, argument, piece) : [piece];
    (hasGap ? named : inTurn).push({ ...(from !== undefined && { from }), pieces });
  }
  return [...inTurn, ...named.sort((a, b) => (a.from ?? all.length) - (b.from ?? all.length))];
}

function withKeyword({ name }: Parameter, argument: Node | undefined, value: Piece): Piece[] {
  return argument?.type === "keyword_argument" ? [argument] : [`${name}=`, value];
}

function keywordOf(text: string, argument: Node): string | undefined {
  const name = argument.type === "keyword_argument" ? child(argument, "name") : undefined;
  return name && text.slice(name.start, name.end);
}

/** A call cannot give a name another value, unless the name is declared `global` or `nonlocal`. */
function effectOf(text: string, argument: Node): Effect {
  const parts = [argument];
  for (const part of parts) if (part.type !== "lambda") parts.push(...part.children);
  if (parts.some(({ type }) => /^(?:call|await|yield|named_expression)$/.test(type))) return "acts";
  const isChanging = ({ type, start, end }: Node): boolean => {
    if (type !== "identifier")
      return /^(?:attribute|subscript|interpolation|\w+_(?:splat|comprehension|operator))$/.test(type);
    const name = text.slice(start, end);
    return new RegExp(String.raw`\b(?:global|nonlocal)\b.*\b${name}\b|\b${name}\s*:=`).test(text);
  };
  return parts.some(isChanging) ? "reads" : "constant";
}
