import { type CallExpression, type Node, SyntaxKind } from "typescript/ast";
import { dottedName, isAssignment, type Parts } from "../../syntax/nodes.ts";
import { isAssigned, receiverOf } from "./word-syntax.ts";

/** What a word names a member of. */
export function objectOf(word: Parts): Parts | undefined {
  const { parent } = word;
  if (parent.kind === SyntaxKind.BindingElement)
    return (parent.propertyName ?? parent.name) === word ? parent.parent.parent.initializer : undefined;
  const isKey = parent.name === word && parent.parent.kind === SyntaxKind.ObjectLiteralExpression;
  return isKey ? parent.parent : receiverOf(word);
}

export function isDeclaring(word: Parts): boolean {
  return receiverOf(word)
    ? isAssigned(word.parent)
    : word.parent.kind !== SyntaxKind.BindingElement && objectOf(word) !== undefined;
}

/** The name in `a.name = value` and `{ name: value }`. */
export function memberGiven(holder: Parts): Parts | undefined {
  return isAssignment(holder) ? (holder.left as Parts).name : holder.name;
}

/** The prototype that a literal becomes, or is copied into. */
export function prototypeGiven({ parent }: Parts): Parts | undefined {
  const isCopy =
    parent.kind === SyntaxKind.CallExpression &&
    /\b(?:assign|extend)$/.test(dottedName(parent.expression ?? parent) ?? "");
  const target: Parts | undefined = isAssignment(parent) ? parent.left : undefined;
  const prototype = isCopy ? (parent as Node as CallExpression).arguments[0] : target;
  return (prototype as Parts | undefined)?.name?.text === "prototype" ? prototype : undefined;
}

/** By custom its name has a capital. In any other function, `this` may be anything. */
export function isConstructor(code: Parts): boolean {
  const isFunction = code.kind === SyntaxKind.FunctionDeclaration || code.kind === SyntaxKind.FunctionExpression;
  return isFunction && /^_*\p{Lu}/u.test((code.name ?? memberGiven(code.parent))?.text ?? "");
}

/** The heir and the base in `A.prototype = Object.create(B.prototype)`, `A.prototype = new B()` and `inherits(A, B)`. */
export function inheritanceIn(node: Parts): [heir: Parts, base: Parts][] {
  const named = (value: Parts | undefined): Parts | undefined =>
    value?.name?.text === "prototype" || value?.kind === SyntaxKind.NewExpression ? value.expression : value;
  const argumentsOf = (call: Parts, callee: RegExp): readonly Parts[] =>
    call.kind === SyntaxKind.CallExpression && callee.test(dottedName(call.expression ?? call) ?? "")
      ? [...(call as Node as CallExpression).arguments]
      : [];
  const isSet = isAssignment(node) && (node.left as Parts).name?.text === "prototype";
  const pair = isSet
    ? [node.left, argumentsOf(node.right, /^Object\.create$/)[0] ?? node.right]
    : argumentsOf(node, /\b(?:inherits|setPrototypeOf)$/);
  const [heir, base] = pair.map(named);
  return heir && base ? [[heir, base]] : [];
}
