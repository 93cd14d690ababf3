import {
  type BinaryExpression,
  type CallExpression,
  type Expression,
  type Identifier,
  type Node,
  NodeFlags,
  type PropertyAccessExpression,
  SyntaxKind,
} from "typescript/ast";

/** The parts that many kinds of node share. Each is absent on the kinds that lack it. */
export interface Parts extends Node {
  readonly name?: Parts;
  readonly propertyName?: Parts;
  readonly expression?: Parts;
  readonly initializer?: Parts;
  readonly type?: Parts;
  readonly body?: Parts;
  readonly modifiers?: readonly Node[];
  readonly text?: string;
  readonly parent: Parts;
}

export function hasModifier(node: Parts, kind: SyntaxKind): boolean {
  const modifiers = node.modifiers;
  if (modifiers) for (const modifier of modifiers) if (modifier.kind === kind) return true;
  return false;
}

export function isJavaScript(node: Node): boolean {
  return (node.flags & NodeFlags.JavaScriptFile) !== 0;
}

export function isFunctionValue(node: Node | undefined): boolean {
  return node?.kind === SyntaxKind.ArrowFunction || node?.kind === SyntaxKind.FunctionExpression;
}

export function hasFunctionBody(node: Node): boolean {
  switch (node.kind) {
    case SyntaxKind.FunctionDeclaration:
    case SyntaxKind.FunctionExpression:
    case SyntaxKind.ArrowFunction:
    case SyntaxKind.MethodDeclaration:
    case SyntaxKind.Constructor:
    case SyntaxKind.GetAccessor:
    case SyntaxKind.SetAccessor:
      return true;
    default:
      return false;
  }
}

/** Parentheses, assertions and the like, which leave a value what it is. */
function isWrapper(node: Node): boolean {
  switch (node.kind) {
    case SyntaxKind.ParenthesizedExpression:
    case SyntaxKind.NonNullExpression:
    case SyntaxKind.AsExpression:
    case SyntaxKind.SatisfiesExpression:
    case SyntaxKind.TypeAssertionExpression:
      return true;
    default:
      return false;
  }
}

export function unwrap(node: Parts | undefined): Parts | undefined {
  let inner = node;
  while (inner && isWrapper(inner)) inner = inner.expression;
  return inner;
}

/** The outermost wrapper around an expression, or the expression itself. */
export function wrapped(node: Parts): Parts {
  let outer = node;
  while (isWrapper(outer.parent)) outer = outer.parent;
  return outer;
}

export function isAssignment(node: Node): node is BinaryExpression {
  return (
    node.kind === SyntaxKind.BinaryExpression &&
    (node as BinaryExpression).operatorToken.kind === SyntaxKind.EqualsToken
  );
}

export function isRequireCall(node: Node): node is CallExpression {
  if (node.kind !== SyntaxKind.CallExpression) return false;
  const { expression } = node as CallExpression;
  if (expression.kind !== SyntaxKind.Identifier || (expression as Identifier).text !== "require") return false;
  return (node as CallExpression).arguments.length === 1;
}

/** `a.b.c` as text, or nothing when the expression is not a plain chain of names. */
export function dottedName(node: Expression | Node): string | undefined {
  let suffix = "";
  let head: Node = node;
  for (; head.kind === SyntaxKind.PropertyAccessExpression; head = (head as PropertyAccessExpression).expression) {
    suffix = `.${(head as PropertyAccessExpression).name.text}${suffix}`;
  }
  if (head.kind === SyntaxKind.ThisKeyword) return `this${suffix}`;
  return head.kind === SyntaxKind.Identifier ? (head as Identifier).text + suffix : undefined;
}

/** A member's name. A computed one keeps its brackets, unless it is a plain string. */
export function memberName(name: Parts): string {
  if (name.kind !== SyntaxKind.ComputedPropertyName) return name.text ?? name.getText();
  return name.expression?.kind === SyntaxKind.StringLiteral
    ? (name.expression.text ?? "")
    : oneLine(name.getText(), 80);
}

export function oneLine(text: string, limit: number): string {
  const line = text
    .slice(0, limit * 4)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}

/** `b` in JavaScript's `const a = require("m").b`, given the declaration. TypeScript 7 no longer sees an alias there. */
export function requiredMember(declaration: Parts): Parts | undefined {
  if (declaration.kind !== SyntaxKind.VariableDeclaration || !isJavaScript(declaration)) return undefined;
  const access = declaration.initializer;
  const call = access?.kind === SyntaxKind.PropertyAccessExpression ? access.expression : undefined;
  if (!call || !isRequireCall(call) || call.arguments[0]?.kind !== SyntaxKind.StringLiteral) return undefined;
  const isPlain = declaration.name?.kind === SyntaxKind.Identifier && !declaration.type;
  return isPlain && !hasModifier(declaration.parent.parent, SyntaxKind.ExportKeyword) ? access?.name : undefined;
}

/** The value that a declaration gives its name. */
export function assignedValue(node: Parts): Parts | undefined {
  if (node.kind === SyntaxKind.BinaryExpression) return (node as Node as BinaryExpression).right;
  return node.kind === SyntaxKind.ExportAssignment ? node.expression : node.initializer;
}

/** The variable declaration or parameter that a binding element belongs to. */
export function bindingRoot(node: Parts): Parts {
  let root = node;
  while (root.kind === SyntaxKind.BindingElement) root = root.parent.parent;
  return root;
}

export function isModuleExports(node: Node): boolean {
  return isAssignment(node) && dottedName(node.left) === "module.exports";
}

/** The names that a declaration list or a binding pattern declares. */
export function boundNames(list: Node | undefined): string[] {
  const names: string[] = [];
  list?.forEachChild(({ name }: Parts) => {
    if (name?.kind === SyntaxKind.Identifier) names.push(name.text ?? "");
    else names.push(...boundNames(name));
  });
  return names;
}

export function variableKeyword({ flags }: Node): "var" | "let" | "const" | "using" | "await using" {
  if (flags & NodeFlags.Using) return flags & NodeFlags.Const ? "await using" : "using";
  if (flags & NodeFlags.Const) return "const";
  return flags & NodeFlags.Let ? "let" : "var";
}

/** A node and all below it, breadth first. No depth can overflow the stack. */
export function* subtree(root: Node): Generator<Parts> {
  const queue = [root];
  for (const node of queue) {
    yield node;
    node.forEachChild((child) => void queue.push(child));
  }
}

/** The shallowest node of a subtree for which `test` holds. */
export function findIn(root: Node, test: (node: Parts) => boolean): Parts | undefined {
  for (const node of subtree(root)) if (test(node)) return node;
  return undefined;
}
