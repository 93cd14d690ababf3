import type { ReferenceDetail } from "@rie/model";
import { builtin, type Expression, operation } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { declareLocal, type Walk } from "./walk.ts";

export interface Signature {
  readonly parameters: readonly Slot[];
  readonly results: readonly Slot[];
  /** The one result, or a tuple. */
  readonly result: Expression;
}

export interface Slot {
  readonly name: Node | undefined;
  readonly type: Expression;
  readonly rest: boolean;
}

/** It is read outside the function's scope, since a parameter may have the name of its own type's package. */
export function readSignature(walk: Walk, node: Node): Signature {
  const parameters = slotsOf(walk, child(node, "parameters"), "parameter");
  const results = slotsOf(walk, child(node, "result"), "return");
  const types = results.map(({ type }) => type);
  return { parameters, results, result: types.length === 1 ? (types[0] as Expression) : builtin("tuple", ...types) };
}

export function functionType({ parameters, result }: Signature): Expression {
  return builtin("func", result, ...parameters.map(({ type }) => type));
}

export function giveSignature({ file }: Walk, declaration: Declaration, { parameters, result }: Signature): void {
  declaration.type = result;
  declaration.parameters = parameters.map(({ name, type, rest }) => ({ name: file.textOf(name), type, rest }));
}

/** Parameters and named results share the scope of the body. */
export function readBody(
  walk: Walk,
  node: Node,
  owner: Declaration | undefined,
  { parameters, results }: Signature,
  receiver: readonly Slot[] = [],
): void {
  const outer = walk.results;
  walk.results = results.map(({ type }) => type);
  walk.file.inScope("function", owner, () => {
    for (const { name, type } of [...receiver, ...parameters, ...results]) if (name) declareLocal(walk, name, { type });
    for (const part of namedChildren(child(node, "body"))) walk.statement(part);
  });
  walk.results = outer;
}

/** A bound may name any of the parameters, so all are declared first. */
export function withTypeParameters(walk: Walk, owner: Declaration, node: Node, read: () => void): void {
  const { file } = walk;
  const groups = namedChildren(child(node, "type_parameters"));
  if (groups.length === 0) {
    read();
    return;
  }
  file.inScope("block", undefined, () => {
    owner.typeParameters = groups.flatMap((group) => {
      const details = { isTypeParameter: true, bases: [walk.type(child(group, "type"))] };
      return childrenIn(group, "name").map((name) => file.pointer(file.declare(name, "type", details)));
    });
    read();
  });
}

function slotsOf(walk: Walk, list: Node | undefined, detail: ReferenceDetail): Slot[] {
  if (list && list.type !== "parameter_list") return [{ name: undefined, type: walk.type(list, detail), rest: false }];
  return namedChildren(list).flatMap((group): Slot[] => {
    const rest = group.type === "variadic_parameter_declaration";
    const written = walk.type(child(group, "type"), detail);
    const type = rest ? operation("...", builtin("slice", written)) : written;
    const names = childrenIn(group, "name");
    return names.length > 0 ? names.map((name) => ({ name, type, rest })) : [{ name: undefined, type, rest }];
  });
}
