import type { Exposure, ReferenceKind } from "@rie/model";
import { type BindingPattern, type Identifier, type Node, SyntaxKind } from "typescript/ast";
import { isAssignment, type Parts } from "../nodes.ts";
import { commonJsExport } from "./declare-assignment.ts";
import type { Place } from "./place.ts";
import type { Entity } from "./scope.ts";
import { useKind } from "./use-kind.ts";

const exposureRank: Record<Exposure, number> = { bodies: 0, types: 1, alias: 2 };

/** Records what a use says about the thing it names: that it is exported, and how far an import shows. */
export function noteUse(
  entity: Entity | undefined,
  node: Parts,
  kind: ReferenceKind,
  place: Place,
  forwarded: boolean,
): void {
  if (entity?.kind === "symbol" && kind === "export" && !entity.symbol.parent) {
    entity.symbol.exportedAs.push(exportedName(node));
  }
  if (entity?.kind !== "import") return;
  entity.binding.uses.push(node as Identifier);
  const from = entity.binding.from;
  if (kind === "export") from?.exported.push([entity.binding.imported, exportedName(node)]);
  else if (from && entity.binding.imported === "*") from.escapes ||= !namesMember(node, kind);
  const ownExposure = place.sealed ? "bodies" : "types";
  const exposure = forwarded || passesOn(node) ? "alias" : ownExposure;
  if (from && exposureRank[exposure] > exposureRank[from.exposure]) from.exposure = exposure;
}

/** Whether a use of a module's namespace says which export it is after. */
function namesMember({ parent }: Parts, kind: ReferenceKind): boolean {
  const isAccess = parent.kind === SyntaxKind.PropertyAccessExpression || parent.kind === SyntaxKind.QualifiedName;
  const isDestructured =
    parent.kind === SyntaxKind.VariableDeclaration &&
    parent.name?.kind === SyntaxKind.ObjectBindingPattern &&
    (parent.name as Node as BindingPattern).elements.every(
      (one) => !one.dotDotDotToken && one.propertyName?.kind !== SyntaxKind.ComputedPropertyName,
    );
  return isAccess || isDestructured || (kind !== "read" && parent.kind !== SyntaxKind.TypeQuery);
}

/** Whether a name, or a member of it, gets another name that the compiler treats as an alias. */
function passesOn(node: Parts): boolean {
  let chain = node;
  while (chain.parent.kind === SyntaxKind.PropertyAccessExpression || chain.parent.kind === SyntaxKind.QualifiedName) {
    chain = chain.parent;
  }
  const kind = useKind(chain);
  return kind === "export" || kind === "import";
}

function exportedName(node: Parts): string {
  const parent: Node = node.parent;
  return (isAssignment(parent) ? commonJsExport(parent) : node.parent.name?.text) ?? "default";
}
