// A list of strings that a loop takes as keys, as in `for (const key of ["a", "b"]) copy[key] = from[key]`.
import { type CallExpression, type Node, SyntaxKind } from "typescript/ast";
import { closest } from "../../syntax/fixes/node-at.ts";
import { hasFunctionBody, type Parts, subtree, unwrap, wrapped } from "../../syntax/nodes.ts";

/** The objects that a loop indexes with a string of a list. */
export function indexedBy(word: Node): Node[] {
  return usesOfItem(word).flatMap((use) => {
    const { kind, expression } = use.parent;
    return kind === SyntaxKind.ElementAccessExpression && expression !== use ? (unwrap(expression) ?? []) : [];
  });
}

/** Whether a loop also writes such a key into a text, which another name would change. */
export function isShown(word: Node): boolean {
  return usesOfItem(word).some(({ parent }) => parent.kind === SyntaxKind.TemplateSpan);
}

/** The `A` of a `keyof A` that a string, or its list, is cast to. The compiler loses it where `A` has a union in it. */
export function castOwners(word: Node): Node[] {
  const value = word.parent.kind === SyntaxKind.ArrayLiteralExpression ? word.parent : word;
  const { kind, type } = value.parent as Parts;
  const isCast = kind === SyntaxKind.AsExpression || kind === SyntaxKind.TypeAssertionExpression;
  return (isCast && type ? [...subtree(type)] : []).flatMap((node) =>
    node.kind === SyntaxKind.TypeOperator && node.getText().startsWith("keyof") ? (node.type ?? []) : [],
  );
}

/** Of the variable of each loop over the list, in its own file. */
function usesOfItem(word: Node): Parts[] {
  if (word.parent.kind !== SyntaxKind.ArrayLiteralExpression) return [];
  const list = wrapped(word.parent as Parts);
  const name = list.parent.kind === SyntaxKind.VariableDeclaration ? list.parent.name?.text : undefined;
  const lists = name ? usesIn(closest(list, hasFunctionBody) ?? list.getSourceFile(), name) : [list];
  return lists.flatMap(({ parent }) => {
    if (parent.kind === SyntaxKind.ForOfStatement) {
      const { declarations = [] } = (parent.initializer ?? {}) as { declarations?: readonly Parts[] };
      return usesIn(parent, declarations[0]?.name?.text);
    }
    const [callback] =
      parent.kind === SyntaxKind.PropertyAccessExpression ? ((parent.parent as CallExpression).arguments ?? []) : [];
    const { parameters = [] } = (callback ?? {}) as { parameters?: readonly Parts[] };
    return callback ? usesIn(callback, parameters[Number(parent.name?.text === "reduce")]?.name?.text) : [];
  });
}

function usesIn(scope: Node, name: string | undefined): Parts[] {
  const isUse = (node: Parts): boolean =>
    node.kind === SyntaxKind.Identifier && node.text === name && node.parent.name !== node;
  return name === undefined ? [] : [...subtree(scope)].filter(isUse).map((node) => wrapped(node));
}
