import {
  type ClassDeclaration,
  type FunctionDeclaration,
  type Identifier,
  type Node,
  type QualifiedName,
  SyntaxKind,
  type TypeReferenceNode,
} from "typescript/ast";
import type { Parts } from "../../syntax/nodes.ts";
import { anything, type Code, call, during, list, member, name, sequence } from "./code.ts";
import type { Lowering } from "./lowering.ts";

/** Evaluates and calls the decorators of a class, of its members and of their parameters, and writes their metadata. */
export function decoration(lowering: Lowering, node: Node, own: Code): Code {
  const parts = membersAndParameters(node);
  const calls = [...parts, node as Parts].flatMap((part) =>
    [...(part.modifiers ?? [])]
      .filter(({ kind }) => kind === SyntaxKind.Decorator)
      .map((decorator: Parts) => {
        const values = list([part === node ? own : anything, anything, anything]);
        return during("decorator", call(lowering.expression(decorator.expression), values, decorator.getStart()));
      }),
  );
  if (calls.length === 0) return sequence([]);
  const metadata = metadataIn(parts, lowering.options.isMetadata).map((type) =>
    during("metadata", { kind: "folded", what: "type", code: entity(type) }),
  );
  return sequence([...calls, ...metadata]);
}

/** The names of types that a class's decorator metadata holds. */
function metadataIn(parts: readonly Parts[], isMetadata: ((name: Identifier) => boolean) | undefined): Node[] {
  if (!isMetadata) return [];
  const nodes: Node[] = parts.flatMap(({ type }) => type ?? []);
  for (const type of nodes) type.forEachChild((child) => void nodes.push(child));
  return nodes
    .filter(({ kind }) => kind === SyntaxKind.TypeReference)
    .map((type) => (type as TypeReferenceNode).typeName)
    .filter((typeName) => isMetadata(headOf(typeName)));
}

/** `a.b.c`, written as a type or after `import x =`. */
export function entity(node: Node): Code {
  if (node.kind !== SyntaxKind.QualifiedName) return name((node as Identifier).text, node.getStart());
  const { left, right } = node as QualifiedName;
  return member(entity(left), right.text, right.getStart());
}

function headOf(node: Node): Identifier {
  return node.kind === SyntaxKind.QualifiedName ? headOf((node as QualifiedName).left) : (node as Identifier);
}

function membersAndParameters(owner: Node): Parts[] {
  const members: Parts[] = [...(owner as ClassDeclaration).members];
  return members.flatMap((part) => [part, ...((part as Node as FunctionDeclaration).parameters ?? [])]);
}
