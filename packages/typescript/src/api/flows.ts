// In which direction the values of each type travel between a library and its users.
import { groupBy } from "@rie/model";
import {
  isConditionalTypeNode,
  isTypeOperatorNode,
  isTypeParameterDeclaration,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import type { Declared, Export, Reference } from "./surface.ts";

/** `out`: the library hands values to its users. `in`: it takes theirs. */
export const Flow = { none: 0, out: 1, in: 2, both: 3 } as const;
export type Flow = number;

export function reversed(flow: Flow): Flow {
  return (flow & Flow.out ? Flow.in : 0) | (flow & Flow.in ? Flow.out : 0);
}

/** How the values of a type argument travel, where those of the generic type go `out`. */
export type Variance = (owner: Declared, top: Node, generic: Node, position: number) => Promise<Flow>;

export interface Flows {
  readonly type: ReadonlyMap<Declared, Flow>;
  readonly value: ReadonlyMap<Declared, Flow>;
}

interface Edge {
  readonly owner: Declared;
  readonly top: Node;
  readonly reference: Reference;
  readonly flow: Flow;
}

/** Values are handed out, and the rest follows. Only the declarations that lead to a `wanted` one are visited. */
export async function flowsOf(
  exports: readonly Export[],
  all: readonly Declared[],
  wanted: readonly Declared[],
  variance: Variance,
): Promise<Flows> {
  const leading = leadingTo(all, wanted);
  const pending = [...leading].flatMap((owner) =>
    [...owner.references].flatMap(([top, references]) =>
      references
        .filter(({ target }) => leading.has(target))
        .map(async (reference) => ({ owner, top, reference, flow: await flowAt(reference, owner, top, variance) })),
    ),
  );
  const edges = groupBy<Edge, Declared>(await Promise.all(pending), ({ owner }) => owner);
  const flows = { type: new Map<Declared, Flow>(), value: new Map<Declared, Flow>() };
  const spread = (start: Declared, isValue: boolean, startFlow: Flow): void => {
    const queue: [Declared, boolean, Flow][] = [[start, isValue, startFlow]];
    for (const [declared, asValue, flow] of queue) {
      const known = flows[asValue ? "value" : "type"];
      const had = known.get(declared) ?? Flow.none;
      if ((had | flow) === had) continue;
      known.set(declared, had | flow);
      for (const { top, reference, flow: inner } of edges.get(declared) ?? []) {
        // Users get a class's instances from the library, wherever they pass them.
        const isClass = top.kind === SyntaxKind.ClassDeclaration;
        if (isClass || declaresValue(top) === asValue)
          queue.push([reference.target, reference.isValue, through(isClass ? Flow.out : flow, inner)]);
      }
      for (const member of asValue ? declared.members.values() : []) queue.push([member.target, true, flow]);
    }
  };
  for (const { target, isValue } of exports) if (isValue) spread(target, true, Flow.out);
  // Nothing tells how a type is used that no signature has.
  const loose = exports.filter(({ target }) => !flows.type.has(target) && !target.nodes.every(declaresValue));
  for (const { target } of loose) spread(target, false, Flow.both);
  return flows;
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

function through(outer: Flow, inner: Flow): Flow {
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
  if (isTypeOperatorNode(parent) && parent.operator === SyntaxKind.KeyOfKeyword) return Flow.in;
  const isTested = isConditionalTypeNode(parent) && (inner === parent.checkType || inner === parent.extendsType);
  const isAbstract = (parent as { modifiers?: readonly Node[] }).modifiers?.some(
    ({ kind }) => kind === SyntaxKind.AbstractKeyword && parent.kind !== SyntaxKind.ClassDeclaration,
  );
  return isTested || isAbstract ? Flow.both : Flow.out;
}
