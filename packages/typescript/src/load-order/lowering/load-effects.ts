import {
  type BinaryExpression,
  isAssignmentOperator,
  type Node,
  type PrefixUnaryExpression,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import {
  dottedName,
  hasFunctionBody,
  hasModifier,
  isAssignment,
  isRequireCall,
  type Parts,
} from "../../syntax/nodes.ts";
import type { ModuleLinks } from "./module-links.ts";

/** Built-in functions that only make a value, and call nothing that they are given. */
const pure =
  /^(?:(?:Weak)?(?:Map|Set)|RegExp|Date|Error|Symbol(?:\.for)?|BigInt|Number|String|Boolean|Math\.\w+|Object\.(?:create|keys|values|entries|fromEntries))$/;

/** Whether loading a module may do more than declare its own names. Any call may, unless it is known to be pure. */
export function hasLoadEffects(tree: SourceFile, links: ModuleLinks): boolean {
  return someAtLoad(tree.statements, (node) => isEffect(node, tree.text, links));
}

/** Whether a statement is there for what it does at load, and not for a name that it declares. */
export function actsAtLoad(statement: Parts): boolean {
  const { kind, expression } = statement;
  if (kind === SyntaxKind.ClassDeclaration)
    return someAtLoad(
      [statement],
      (node) => node.kind === SyntaxKind.Decorator || node.kind === SyntaxKind.ClassStaticBlockDeclaration,
    );
  if (kind < SyntaxKind.FirstStatement || kind > SyntaxKind.LastStatement) return false;
  if (kind === SyntaxKind.VariableStatement || kind === SyntaxKind.EmptyStatement) return false;
  if (kind !== SyntaxKind.ExpressionStatement || !expression) return true;
  const assigned = isAssignment(expression) ? (dottedName(expression.left) ?? "") : "";
  return (
    expression.kind !== SyntaxKind.StringLiteral &&
    !/^(?:module\.)?exports\b|\.(?:displayName|prototype\.\w+)$/.test(assigned)
  );
}

/** Whether some code makes a call at load that is not known to be pure. */
export function callsAtLoad(code: Parts): boolean {
  return someAtLoad(
    [code],
    ({ kind, expression }) =>
      (kind === SyntaxKind.CallExpression || kind === SyntaxKind.NewExpression) &&
      !pure.test(dottedName(expression as Node) ?? ""),
  );
}

/** Whether the value of some code can depend on when it runs. */
export function readsAtLoad(code: Parts): boolean {
  return someAtLoad([code], (node) => {
    const { kind, expression, parent } = node;
    if (kind === SyntaxKind.CallExpression || kind === SyntaxKind.NewExpression)
      return (
        !pure.test(dottedName(expression as Node) ?? "") || /^(?:Date|Math\.random)/.test(expression?.getText() ?? "")
      );
    const isTarget = isAssignment(parent) && parent.left === node;
    return readingKinds.includes(kind) && !isTarget && !pure.test(dottedName(node) ?? "");
  });
}

const readingKinds = [
  SyntaxKind.PropertyAccessExpression,
  SyntaxKind.ElementAccessExpression,
  SyntaxKind.SpreadElement,
  SyntaxKind.SpreadAssignment,
  SyntaxKind.TaggedTemplateExpression,
  SyntaxKind.AwaitExpression,
  SyntaxKind.Decorator,
];

function someAtLoad(code: Iterable<Parts>, test: (node: Parts) => boolean): boolean {
  const nodes = [...code];
  for (const node of nodes) {
    if (hasModifier(node, SyntaxKind.DeclareKeyword) || node.kind === SyntaxKind.InterfaceDeclaration) continue;
    if (test(node)) return true;
    const isField = node.kind === SyntaxKind.PropertyDeclaration && !hasModifier(node, SyntaxKind.StaticKeyword);
    const later = hasFunctionBody(node)
      ? node.body
      : (isField || node.kind === SyntaxKind.Parameter) && node.initializer;
    node.forEachChild((child) => void (child !== later && nodes.push(child)));
  }
  return false;
}

function isEffect(node: Parts, text: string, links: ModuleLinks): boolean {
  switch (node.kind) {
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return !isPureCall(node, links) && !/[#@]__PURE__/.test(text.slice(node.pos, node.getStart()));
    case SyntaxKind.BinaryExpression: {
      const { left, operatorToken } = node as Node as BinaryExpression;
      return isAssignmentOperator(operatorToken.kind) && !isOwn(left, links);
    }
    case SyntaxKind.PrefixUnaryExpression:
    case SyntaxKind.PostfixUnaryExpression: {
      const { operator, operand } = node as Node as PrefixUnaryExpression;
      return (
        (operator === SyntaxKind.PlusPlusToken || operator === SyntaxKind.MinusMinusToken) && !isOwn(operand, links)
      );
    }
    case SyntaxKind.Decorator:
    case SyntaxKind.TaggedTemplateExpression:
    case SyntaxKind.DeleteExpression:
    case SyntaxKind.AwaitExpression:
    case SyntaxKind.ThrowStatement:
      return true;
    default:
      return false;
  }
}

function isPureCall(call: Parts, { imports, bindings }: ModuleLinks): boolean {
  // What it loads is judged on its own.
  if (isRequireCall(call as Node)) return call.parent.kind !== SyntaxKind.ExpressionStatement;
  const name = (call.expression && dottedName(call.expression)) ?? "";
  const [head = ""] = name.split(".");
  if (imports.has(head) || bindings.has(head)) return false;
  if (name !== "Object.freeze") return pure.test(name);
  const [frozen] = (call as Node as { arguments: readonly Node[] } & Node).arguments;
  return frozen?.kind === SyntaxKind.ObjectLiteralExpression || frozen?.kind === SyntaxKind.ArrayLiteralExpression;
}

/** A variable may hold another module's object, but a function or a class that is declared here is this one's. */
function isOwn(target: Node, { bindings, assignsExports }: ModuleLinks): boolean {
  const name = dottedName(target) ?? "";
  if (/^(?:module\.exports(?:\.[^.]+)?|exports\.[^.]+)$/.test(name)) return assignsExports;
  const [, head = "", member] = /^([^.]+)((?:\.prototype)?\.[^.]+)?$/.exec(name) ?? [];
  const kind = bindings.get(head);
  return member === undefined ? kind !== undefined : kind === "function" || kind === "class";
}
