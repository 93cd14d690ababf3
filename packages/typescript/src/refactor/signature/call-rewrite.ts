import {
  disturbedArguments,
  type Effect,
  type ListEntry,
  listRewrite,
  type Rewrite,
  type SignatureHazard,
  type Span,
} from "@rie/model";
import { type CallExpression, type Node, SyntaxKind } from "typescript/ast";
import type { Call } from "./family.ts";
import { type Added, arranged, type NewList } from "./new-list.ts";

export interface Rewritten {
  readonly rewrites: readonly Rewrite[];
  readonly hazards: readonly (readonly [code: SignatureHazard, start: number])[];
}

export function callRewrite(
  { text, node, start, shift, skip, quotes, isForwarded }: Call,
  list: NewList,
  effectOf: (argument: Node) => Effect,
): Rewritten & { readonly dropped: readonly Span[] } {
  const written = (node as Node as CallExpression).arguments as CallExpression["arguments"] | undefined;
  const all = [...(written ?? [])];
  const spans = all.map((one) => ({ start: one.getStart() + shift, end: one.end + shift }));
  const spread = all.findIndex(({ kind }) => kind === SyntaxKind.SpreadElement);
  if ((spread >= 0 && spread < skip + list.tail) || all.length < skip)
    return { rewrites: [], hazards: [["spread-arguments", spans[spread]?.start ?? start]], dropped: [] };
  const length = all.length - skip;
  const argumentOf = ({ node, name, value }: Added): string | undefined =>
    isForwarded && node.name.kind === SyntaxKind.Identifier ? `${node.dotDotDotToken ? "..." : ""}${name}` : value;
  const order = arranged(list, length, (added) => argumentOf(added) !== undefined);
  const values = order.map((one) => (typeof one === "number" ? "undefined" : requoted(argumentOf(one), quotes)));
  if (values.includes(undefined)) return { rewrites: [], hazards: [["unknown-call", start]], dropped: [] };
  const kept = order.filter((one): one is number => typeof one === "number" && one < length);
  const hazards = disturbedArguments(kept, length, (at) => effectOf(all[skip + at] as Node)).map(
    ([at, code]) => [code, (spans[skip + at] as Span).start] as const,
  );
  const old = (from: number): ListEntry => ({ from, pieces: [spans[from] as Span] });
  const entries = [
    ...spans.slice(0, skip).map((_, at) => old(at)),
    ...order.map((one, at) =>
      typeof one === "number" && one < length ? old(skip + one) : { pieces: [values[at] ?? ""] },
    ),
  ];
  const dropped = spans.filter((_, at) => !entries.some(({ from }) => from === at));
  if (entries.length === all.length && entries.every(({ from }, at) => from === at))
    return { rewrites: [], hazards, dropped };
  const end = node.end + shift;
  const rewrite = written
    ? listRewrite(text, { start: written.pos + shift, end: end - 1 }, spans, entries)
    : { start: end, end, pieces: [`(${values.join(", ")})`] };
  return { rewrites: [rewrite], hazards, dropped };
}

/** A value for a template, where the `quotes` around it would end early. Nothing, if no other quote is left. */
function requoted(value = "undefined", quotes: string): string | undefined {
  const used = [...new Set(value.match(/["'`]/g))];
  if (!used.some((quote) => quotes.includes(quote))) return value;
  const free = ['"', "'"].find((quote) => !quotes.includes(quote));
  return free && used.length === 1 && used[0] !== "`" ? value.replace(/["']/g, free) : undefined;
}
