import { type CallExpression, type ForOfStatement, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { dottedName, findIn, hasFunctionBody, hasModifier, type Parts, wrapped } from "../nodes.ts";
import { afterModifiers, closest, nodeAt } from "./node-at.ts";

export interface AsyncPlace {
  /** The name by which the function is called, and where that is declared. */
  readonly name: { readonly text: string; readonly start: number } | undefined;
  /** Where the keyword goes. */
  readonly offset: number;
  readonly isGenerator: boolean;
  readonly returnType: { readonly start: number; readonly end: number } | undefined;
  /** Whether it has a `throw`, which would become a rejection. */
  readonly throws: boolean;
  /** Whether it is handed, where it is written, to something that is known to cope with a promise. */
  readonly isAwaited: boolean;
  /** Whether code that never names it may call it: it is a default export, is decorated, or is part of an object. */
  readonly isHandedOn: boolean;
}

/** `none` is a use that calls nothing, such as an import or a type. `last` is a call that ends its file. */
export type CallUse = "awaited" | "last" | "none" | "other";

const cannotBeAsync = [
  SyntaxKind.Constructor,
  SyntaxKind.GetAccessor,
  SyntaxKind.SetAccessor,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.ClassStaticBlockDeclaration,
];
const holders = [SyntaxKind.VariableDeclaration, SyntaxKind.PropertyDeclaration, SyntaxKind.PropertyAssignment];

/** Test runners wait for a callback, and nothing waits for a timer's. Their types often do not say so. */
const takesAsync =
  /^(?:(?:it|test)(?:\.\w+)*|(?:before|after)(?:Each|All)?|(?:(?:window|globalThis)\.)?set(?:Timeout|Interval|Immediate)|queueMicrotask)$/;

/** The function that an `await` stands in, if `async` would mend it. */
export function asyncPlace(tree: SourceFile, offset: number): AsyncPlace | undefined {
  const owner = closest(nodeAt(tree, offset), (node) => hasFunctionBody(node) || cannotBeAsync.includes(node.kind));
  if (!owner || cannotBeAsync.includes(owner.kind) || hasModifier(owner, SyntaxKind.AsyncKeyword)) return undefined;
  if (owner.type?.kind === SyntaxKind.TypePredicate) return undefined;
  const isValue = owner.kind === SyntaxKind.ArrowFunction || owner.kind === SyntaxKind.FunctionExpression;
  const declaration = isValue ? wrapped(owner).parent : owner;
  const name = isValue && !holders.includes(declaration.kind) ? undefined : declaration.name;
  const isGenerator = (owner as { asteriskToken?: unknown }).asteriskToken !== undefined;
  // A function expression's own name is a second one, for its calls of itself.
  const ownName = isValue ? owner.name : undefined;
  if (ownName && findIn(owner, (node) => node !== ownName && node.text === ownName.text)) return undefined;
  return {
    name: name?.text === undefined ? undefined : { text: name.text, start: name.getStart() },
    offset: afterModifiers(owner, tree),
    isGenerator,
    returnType: owner.type && { start: owner.type.getStart(), end: owner.type.end },
    throws:
      findIn(owner, (node) => node.kind === SyntaxKind.ThrowStatement && closest(node, hasFunctionBody) === owner) !==
      undefined,
    isAwaited: isValue && (useOf(owner, isGenerator) === "awaited" || (!isGenerator && isAwaitedCallback(owner))),
    isHandedOn:
      hasModifier(declaration, SyntaxKind.DefaultKeyword) ||
      declaration.parent.kind === SyntaxKind.ObjectLiteralExpression ||
      [declaration, declaration.parent].some((node) => hasModifier(node, SyntaxKind.Decorator)),
  };
}

/** What is done with the function whose name is at an offset. */
export function callUseAt(tree: SourceFile, offset: number, isGenerator: boolean): CallUse {
  const word = nodeAt(tree, offset);
  const isInComment = word.getStart() > offset;
  if (isInComment || closest(word, ({ kind }) => kind === SyntaxKind.TypeQuery || kind === SyntaxKind.LiteralType))
    return "none";
  const { parent } = word;
  // Under another name, its calls are out of sight.
  if (parent.kind === SyntaxKind.ImportSpecifier || parent.kind === SyntaxKind.ExportSpecifier)
    return parent.propertyName ? "other" : "none";
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === word;
  return useOf(isMember ? parent : word, isGenerator);
}

function useOf(callee: Parts, isGenerator: boolean): CallUse {
  const call = wrapped(callee).parent;
  if (call.kind !== SyntaxKind.CallExpression || call.expression !== wrapped(callee)) return "other";
  const user = wrapped(call).parent;
  if (isGenerator) return (user as Node as ForOfStatement).awaitModifier ? "awaited" : "other";
  if (isAwaited(call)) return "awaited";
  return user === call.getSourceFile().statements.at(-1) && user.kind === SyntaxKind.ExpressionStatement
    ? "last"
    : "other";
}

function isAwaited(promise: Parts): boolean {
  const user = wrapped(promise).parent;
  switch (user.kind) {
    case SyntaxKind.AwaitExpression:
      return true;
    case SyntaxKind.PropertyAccessExpression:
      return /^(?:then|catch|finally)$/.test(user.name?.text ?? "");
    case SyntaxKind.ArrayLiteralExpression:
      return isCombined(user);
    case SyntaxKind.ArrowFunction:
    case SyntaxKind.ReturnStatement: {
      // A `try` does not wait for a promise that is returned from it.
      const outer = closest(user, (node) => hasFunctionBody(node) || node.kind === SyntaxKind.TryStatement);
      return outer !== undefined && hasModifier(outer, SyntaxKind.AsyncKeyword);
    }
    default:
      return false;
  }
}

function isAwaitedCallback(callback: Parts): boolean {
  const call = wrapped(callback).parent;
  if (call.kind !== SyntaxKind.CallExpression || !call.expression) return false;
  // As in `test.each(rows)(name, callback)`.
  const callee = call.expression.kind === SyntaxKind.CallExpression ? call.expression.expression : call.expression;
  if (call.expression.name?.text === "map") return isCombined(call);
  const name = dottedName(callee ?? call) ?? "";
  const definesIt = (node: Parts): boolean => node.name?.text === name && hasFunctionBody(node.initializer ?? node);
  return takesAsync.test(name) && !findIn(call.getSourceFile(), definesIt);
}

function isCombined(list: Parts): boolean {
  const call = wrapped(list).parent as Node as CallExpression;
  return (
    call.kind === SyntaxKind.CallExpression && /^Promise\.all(?:Settled)?$/.test(dottedName(call.expression) ?? "")
  );
}
