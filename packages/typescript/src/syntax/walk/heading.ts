import { type Heading, plainHeading, type Visibility } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { assignedValue, dottedName, type Parts, unwrap } from "../nodes.ts";

type Declaration = Parts & { readonly heritageClauses?: readonly { readonly types: readonly Base[] }[] };
type Base = Parts & { readonly typeName?: Parts };

const visibilities = new Map<SyntaxKind, Visibility>([
  [SyntaxKind.PrivateKeyword, "private"],
  [SyntaxKind.ProtectedKeyword, "protected"],
]);

/** `export`, `default` and `static` are fields of their own. */
const keywords = new Map([
  [SyntaxKind.AbstractKeyword, "abstract"],
  [SyntaxKind.AsyncKeyword, "async"],
  [SyntaxKind.DeclareKeyword, "declare"],
  [SyntaxKind.OverrideKeyword, "override"],
  [SyntaxKind.ReadonlyKeyword, "readonly"],
]);

export function headingOf(node: Parts, name: string, isType: boolean): Heading {
  let visibility: Visibility = name.startsWith("#") ? "private" : "public";
  const modifiers = isAlias(node, name) ? ["alias"] : [];
  const decorators: string[] = [];
  for (const modifier of node.modifiers ?? []) {
    const keyword = keywords.get(modifier.kind);
    if (keyword) modifiers.push(keyword);
    else if (modifier.kind === SyntaxKind.Decorator) decorators.push(calleeName((modifier as Parts).expression));
    else visibility = visibilities.get(modifier.kind) ?? visibility;
  }
  return { visibility, modifiers, decorators, bases: isType ? basesOf(node) : plainHeading.bases };
}

function isAlias({ kind, type, initializer }: Parts, name: string): boolean {
  if (kind !== SyntaxKind.VariableDeclaration || initializer?.kind !== SyntaxKind.PropertyAccessExpression)
    return false;
  return !type && dottedName(initializer)?.endsWith(`.${name}`) === true;
}

function basesOf(node: Parts): string[] {
  const { heritageClauses = [] }: Declaration = unwrap(assignedValue(node)) ?? node;
  return heritageClauses.flatMap(({ types }) =>
    types.flatMap((type) => mixedIn(type.expression ?? type.typeName ?? type)),
  );
}

/** The `A` and `B` of `mix(A, B)`, or else the expression itself. */
function mixedIn(base: Parts): string[] {
  const { arguments: given = [] } = base as { arguments?: readonly Node[] };
  return given.length > 0 ? given.flatMap(mixedIn) : [calleeName(base)];
}

function calleeName(node: Parts | undefined): string {
  if (node?.kind === SyntaxKind.CallExpression) return calleeName(node.expression);
  return node ? (dottedName(node) ?? node.getText()) : "";
}
