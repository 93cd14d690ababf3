// In which direction the values of each type travel between a library and its users.
import { groupBy } from "@rie/model";
import {
  isConditionalTypeNode,
  isTypeOperatorNode,
  isTypeParameterDeclaration,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import { Need, needAt, omittedAt } from "./needs.ts";
import type { Declared, Export, Reference } from "./surface.ts";

/** `out`: the library hands values to its users. `in`: it takes theirs. */
export const Flow = { none: 0, out: 1, in: 2, both: 3 } as const;
export type Flow = number;

export function reversed(flow: Flow): Flow {
  return (flow & Flow.out ? Flow.in : 0) | (flow & Flow.in ? Flow.out : 0);
}

/** How the values of a type argument travel, where those of the generic type go `out`. */
export type Variance = (owner: Declared, top: Node, generic: Node, position: number) => Promise<Flow>;

export interface Use {
  readonly flow: Flow;
  readonly need: Need;
  /** The members that are left out wherever users must give the others. */
  readonly omitted: readonly string[];
}

export interface Flows {
  readonly type: ReadonlyMap<Declared, Use>;
  readonly value: ReadonlyMap<Declared, Use>;
}

/** What users have written their code against. */
export interface OldVersion {
  readonly exports: readonly Export[];
  readonly all: readonly Declared[];
  readonly successors: ReadonlyMap<Declared, Declared>;
}

interface Arrival extends Use {
  readonly declared: Declared;
  readonly isValue: boolean;
}

interface Edge {
  readonly owner: Declared;
  readonly top: Node;
  readonly reference: Reference;
  readonly flow: Flow;
  /** Nothing where its members become those of the owner. */
  readonly need: Need | undefined;
  readonly omitted: readonly string[];
}

/** Values are handed out, and the rest follows. Only the declarations that lead to a `wanted` one are visited. */
export async function flowsOf(
  { exports, all, successors }: OldVersion,
  wanted: readonly Declared[],
  variance: Variance,
): Promise<Flows> {
  const leading = leadingTo(all, wanted);
  const pending = [...leading].flatMap((owner) =>
    [...owner.references].flatMap(([top, references]) =>
      references
        .filter(({ target }) => leading.has(target))
        .map(async (reference) => ({
          owner,
          top,
          reference,
          flow: await flowAt(reference, owner, top, variance),
          need: needAt(reference.node, top, references),
          omitted: omittedNow(reference, owner, successors),
        })),
    ),
  );
  const edges = groupBy<Edge, Declared>(await Promise.all(pending), ({ owner }) => owner);
  const flows = { type: new Map<Declared, Use>(), value: new Map<Declared, Use>() };
  const spread = (start: Declared, isValue: boolean, flow: Flow): void => {
    // That users build a type that no signature has is a guess, and too little to hold an optional member against.
    const most = isValue ? Need.all : Need.required;
    const queue: Arrival[] = [{ declared: start, isValue, flow, need: Need.required, omitted: [] }];
    for (const one of queue) {
      const known = flows[one.isValue ? "value" : "type"];
      const had = known.get(one.declared) ?? { flow: Flow.none, need: Need.none, omitted: [] };
      const use = joined(had, { ...one, need: one.flow & Flow.in ? Math.min(one.need, most) : Need.none });
      if (use.flow === had.flow && use.need === had.need && use.omitted.length === had.omitted.length) continue;
      known.set(one.declared, use);
      for (const next of onward(one, edges.get(one.declared) ?? [])) queue.push(next);
    }
  };
  for (const { target, isValue } of exports) if (isValue) spread(target, true, Flow.out);
  // Nothing tells how a type is used that no signature has.
  const loose = exports.filter(({ target }) => !flows.type.has(target) && !target.nodes.every(declaresValue));
  for (const { target } of loose) spread(target, false, Flow.both);
  return flows;
}

function joined(a: Use, b: Use): Use {
  const omitted = common([a, b].flatMap((one) => (one.need >= Need.required ? [one.omitted] : [])));
  return { flow: a.flow | b.flow, need: Math.max(a.need, b.need), omitted };
}

/** A new member and its place in an `Omit` come together, so the new version of the owner is read. */
function omittedNow(reference: Reference, owner: Declared, successors: OldVersion["successors"]): string[] {
  if (omittedAt(reference).length === 0) return [];
  const mentions = [...(successors.get(owner)?.references.values() ?? [])].flat();
  const lists = mentions.filter(({ target }) => target === successors.get(reference.target)).map(omittedAt);
  return common(lists.filter(({ length }) => length > 0));
}

function common([first = [], ...others]: readonly (readonly string[])[]): string[] {
  return first.filter((key) => others.every((other) => other.includes(key)));
}

function* onward(from: Arrival, edges: readonly Edge[]): Iterable<Arrival> {
  for (const { top, reference, flow, need, omitted } of edges) {
    // Users get a class's instances from the library, wherever they pass them.
    const isClass = top.kind === SyntaxKind.ClassDeclaration;
    const { target: declared, isValue } = reference;
    const given = need === undefined ? { need: from.need, omitted: [...from.omitted, ...omitted] } : { need, omitted };
    if (isClass || declaresValue(top) === from.isValue)
      yield { declared, isValue, flow: through(isClass ? Flow.out : from.flow, flow), ...given };
  }
  for (const { target } of from.isValue ? from.declared.members.values() : []) yield { ...from, declared: target };
}

export function targetsOf({ references, members }: Declared): Declared[] {
  return [...[...references.values()].flat(), ...members.values()].map(({ target }) => target);
}

function leadingTo(all: readonly Declared[], wanted: readonly Declared[]): Set<Declared> {
  const users = groupBy(
    all.flatMap((user) => targetsOf(user).map((target) => ({ user, target }))),
    ({ target }) => target,
  );
  const leading = new Set(wanted);
  for (const one of leading) for (const { user } of users.get(one) ?? []) leading.add(user);
  return leading;
}

function declaresValue({ kind }: Node): boolean {
  return kind !== SyntaxKind.InterfaceDeclaration && kind !== SyntaxKind.TypeAliasDeclaration;
}

/** The language's own generic types, such as arrays and promises, mostly pass their items on as they go. */
export function standardVariance(name: string, position: number): Flow {
  const isNext = position === 2 && /^(?:Async)?(?:Generator|Iterator)$/.test(name);
  if (isNext || /^(?:Constructor)?Parameters$/.test(name)) return Flow.in;
  return Flow.out;
}

export function through(outer: Flow, inner: Flow): Flow {
  return (inner & Flow.out ? outer : 0) | (inner & Flow.in ? reversed(outer) : 0);
}

/** Where the declaration's own values go `out`. */
async function flowAt({ node }: Reference, owner: Declared, top: Node, variance: Variance): Promise<Flow> {
  let flow: Flow = Flow.out;
  for (let inner = node; inner !== top && inner.parent; inner = inner.parent) {
    const { parent } = inner;
    const position = (parent as { typeArguments?: readonly Node[] }).typeArguments?.indexOf(inner) ?? -1;
    flow = through(flow, position < 0 ? stepTo(parent, inner) : await variance(owner, top, parent, position));
  }
  return flow;
}

function stepTo(parent: Node, inner: Node): Flow {
  if (parent.kind === SyntaxKind.Parameter) return Flow.in;
  // A bound admits the user's types. A type's default stands wherever its parameter does.
  if (isTypeParameterDeclaration(parent) && parent.parent.kind !== SyntaxKind.MappedType)
    return "parameters" in parent.parent && parent.parent.parameters ? Flow.in : Flow.both;
  // More members make more keys, unless a mapped type turns them into members again.
  if (isTypeOperatorNode(parent) && parent.operator === SyntaxKind.KeyOfKeyword)
    return isTypeParameterDeclaration(parent.parent) && parent.parent.parent.kind === SyntaxKind.MappedType
      ? Flow.out
      : Flow.in;
  const isTested = isConditionalTypeNode(parent) && (inner === parent.checkType || inner === parent.extendsType);
  const isAbstract = (parent as { modifiers?: readonly Node[] }).modifiers?.some(
    ({ kind }) => kind === SyntaxKind.AbstractKeyword && parent.kind !== SyntaxKind.ClassDeclaration,
  );
  return isTested || isAbstract ? Flow.both : Flow.out;
}
