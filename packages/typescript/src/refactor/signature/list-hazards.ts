import type { Effect, SignatureHazard } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { closest } from "../../syntax/fixes/node-at.ts";
import { bindingRoot, hasFunctionBody, type Parts, subtree, variableKeyword } from "../../syntax/nodes.ts";
import { isVariable, namesOf } from "./body-hazards.ts";
import { arranged, type NewList, type Parameter, parametersOf, type Signature } from "./new-list.ts";

type Found = readonly [code: SignatureHazard, start: number];

/** What is wrong with a function's new list in itself. In JavaScript no check would tell. */
export function listHazards(node: Signature, list: NewList, effectOf: (code: Node) => Effect): Found[] {
  if (!node.body) return [];
  const own = parametersOf(node);
  const parameters = arranged(list, own.length, () => true).flatMap(
    (one): Parameter | [] => (typeof one === "number" ? own[one] : one.node) ?? [],
  );
  const startOf = (parameter: Parameter): number => (own.includes(parameter) ? parameter : node).getStart();
  const dropped = own.filter(
    (one) => !parameters.includes(one) && one.initializer && effectOf(one.initializer) === "acts",
  );
  const early = parameters.filter(({ initializer }, at) => {
    const later = parameters.slice(at + 1).flatMap(namesOf);
    const words = initializer && !hasFunctionBody(initializer) ? [...subtree(initializer)] : [];
    return words.some((word) => isVariable(word) && later.includes(word.text ?? ""));
  });
  const added = parameters.filter((one) => !own.includes(one)).flatMap(namesOf);
  const taken = [
    ...parameters.filter((one) => own.includes(one) && namesOf(one).some((name) => added.includes(name))),
    ...[...subtree(node.body)].filter((one) => added.includes(one.name?.text ?? "") && isDeclaredBy(node, one)),
  ];
  return [
    ...dropped.map((one): Found => ["dropped-effect", one.getStart()]),
    ...early.map((one): Found => ["early-parameter", startOf(one)]),
    ...taken.map((one): Found => ["captured-name", one.getStart()]),
  ];
}

/** Whether a declaration shares the scope of a function's parameters. */
function isDeclaredBy(holder: Signature, declaration: Parts): boolean {
  const { kind, parent } = bindingRoot(declaration);
  if (kind === SyntaxKind.FunctionDeclaration || kind === SyntaxKind.ClassDeclaration) return parent === holder.body;
  if (kind !== SyntaxKind.VariableDeclaration || parent.kind === SyntaxKind.CatchClause) return false;
  return variableKeyword(parent) === "var"
    ? closest(parent, hasFunctionBody) === holder
    : parent.parent.parent === holder.body;
}
