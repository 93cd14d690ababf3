// What each place that names a function does with it, by syntax alone.
import {
  type BinaryExpression,
  type Block,
  type CallExpression,
  type ConditionalExpression,
  isVariableStatement,
  type PrefixUnaryExpression,
  SyntaxKind,
} from "typescript/ast";
import { isFunctionValue, type Parts, wrapped } from "../../syntax/nodes.ts";
import { commonJsExport } from "../../syntax/walk/declare-assignment.ts";
import { accessOf, isAssigned, useKind } from "../../syntax/walk/use-kind.ts";
import { specifierKinds } from "../mentions/word-syntax.ts";
import { subclassRoles } from "./class-roles.ts";
import { declarationRoles, givenRoles, keyRoles } from "./declaration-roles.ts";
import { alias, hazard, type Role } from "./role.ts";

const assignments = new Set([
  SyntaxKind.EqualsToken,
  SyntaxKind.QuestionQuestionEqualsToken,
  SyntaxKind.BarBarEqualsToken,
]);
const choices = new Set([SyntaxKind.AmpersandAmpersandToken, SyntaxKind.BarBarToken, SyntaxKind.QuestionQuestionToken]);
const comparisons = new Set([
  ...[SyntaxKind.EqualsEqualsToken, SyntaxKind.EqualsEqualsEqualsToken, SyntaxKind.ExclamationEqualsToken],
  ...[SyntaxKind.ExclamationEqualsEqualsToken, SyntaxKind.InstanceOfKeyword, SyntaxKind.InKeyword],
]);
const inertKinds = new Set([
  ...[
    SyntaxKind.TypeOfExpression,
    SyntaxKind.DeleteExpression,
    SyntaxKind.VoidExpression,
    SyntaxKind.JsxClosingElement,
  ],
  ...[SyntaxKind.IfStatement, SyntaxKind.WhileStatement, SyntaxKind.ExpressionStatement],
]);

/** All that these are given is known, unlike a parameter. */
const followedKinds = new Set([
  SyntaxKind.PropertySignature,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.VariableDeclaration,
]);

/** These only compare what they are given. */
const comparingCall = /^(?:to(?:BeInstanceOf|Throw(?:Error)?)|(?:an)?[iI]nstance[oO]f|isInstance)$/;

/** Of a word that means the function. A shorthand has two sides, and `isKey` picks the property. */
export function rolesOf(word: Parts, isKey: boolean): Role[] {
  const { parent } = word;
  if (specifierKinds.has(parent.kind)) {
    const exports = parent.kind === SyntaxKind.ExportSpecifier && parent.name?.text === "default";
    const other = parent.name === word ? parent.propertyName : parent.name;
    if (exports) return [{ is: "default-export", node: parent }];
    return other?.text === "default" ? [] : alias(other);
  }
  const isValueSide = parent.kind === SyntaxKind.ShorthandPropertyAssignment && !isKey;
  const isDeclared = (parent.name === word || parent.propertyName === word) && expressionOf(word) === word;
  return isDeclared && !isValueSide ? declarationRoles(word, isKey) : valueRoles(expressionOf(word));
}

/** The whole expression that ends in a word. */
export function expressionOf(word: Parts): Parts {
  return word.parent.expression === word ? word : accessOf(word);
}

/** Of an expression whose value is the function. */
export function valueRoles(expression: Parts): Role[] {
  const outer = wrapped(expression);
  const { parent } = outer;
  const kind = useKind(expression);
  if (kind === "extends") return subclassRoles(parent.parent.parent);
  // What is declared as `typeof f` is called with the arguments of `f`.
  const holder = parent.kind === SyntaxKind.TypeQuery && parent.parent.type === parent ? parent.parent : undefined;
  if (holder?.name) return followedKinds.has(holder.kind) ? alias(holder.name) : hazard("passed-as-value", expression);
  if (kind === "type" || kind === "implements" || isInert(outer)) return [];
  if (expression.kind === SyntaxKind.StringLiteral) return hazard("passed-as-value", expression);
  switch (parent.kind) {
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      if (parent.expression === outer) return [{ is: "call", node: parent, skip: 0 }];
      break;
    case SyntaxKind.ExpressionWithTypeArguments:
      return valueRoles(parent);
    case SyntaxKind.PropertyAccessExpression:
      return memberRoles(parent);
    case SyntaxKind.ExportAssignment:
      return [{ is: "default-export", node: parent }];
    case SyntaxKind.ImportEqualsDeclaration:
      return alias(parent.name);
    case SyntaxKind.VariableDeclaration:
    case SyntaxKind.PropertyDeclaration:
      return parent.name?.kind === SyntaxKind.ObjectBindingPattern
        ? []
        : alias(parent.name, { isFollowed: !parent.type });
    case SyntaxKind.PropertyAssignment:
    case SyntaxKind.ShorthandPropertyAssignment:
      return isAssigned(outer) ? hazard("unknown-parameters", outer) : keyRoles(parent);
    case SyntaxKind.JsxExpression:
      if (parent.parent.name) return alias(parent.parent.name, { isFollowed: false });
      break;
    case SyntaxKind.BinaryExpression:
      return operandRoles(outer, parent as BinaryExpression);
  }
  return hazard("passed-as-value", expression);
}

/** Of `f.call`, `f.bind` and the like. */
function memberRoles(access: Parts): Role[] {
  const name = access.name?.text ?? "";
  if (name === "default") return valueRoles(access);
  const call = access.parent as CallExpression;
  if (/^mockImplementation(?:Once)?$/.test(name)) return givenRoles(call.arguments?.[0]);
  if (!/^(?:call|apply|bind)$/.test(name)) return [];
  if (call.kind !== SyntaxKind.CallExpression || call.expression !== access) return hazard("passed-as-value", access);
  if (name === "call") return [{ is: "call", node: call, skip: 1 }];
  if (name === "apply") return hazard("spread-arguments", access);
  return call.arguments.length > 1 ? hazard("passed-as-value", access) : valueRoles(call);
}

function operandRoles(operand: Parts, binary: BinaryExpression): Role[] {
  const left: Parts = binary.left;
  if (!assignments.has(binary.operatorToken.kind)) return hazard("passed-as-value", operand);
  if (left === operand) return givenRoles(binary.right);
  const exported = commonJsExport(binary);
  if (exported === "default") return [{ is: "default-export", node: binary }];
  const isFollowed = exported !== undefined || left.expression?.name?.text === "prototype";
  const needsTwin = !isFollowed && declaresMember(binary);
  return [...alias(left.name ?? left, { isFollowed: isFollowed || needsTwin, needsTwin }), ...valueRoles(binary)];
}

/** Whether an assignment gives a member to a function that is declared beside it, with no type that has one. */
function declaresMember({ left, parent }: BinaryExpression): boolean {
  const owner = (left as Parts).expression?.text;
  const { statements = [] } = parent.parent as Partial<Block>;
  return [...statements]
    .flatMap((one): Parts[] => (isVariableStatement(one) ? [...one.declarationList.declarations] : [one]))
    .some(
      ({ kind, name, type, initializer }) =>
        owner !== undefined &&
        name?.text === owner &&
        (kind === SyntaxKind.FunctionDeclaration || (!type && isFunctionValue(initializer))),
    );
}

/** Whether a value is only tested or compared, so that nothing can call it. */
function isInert(value: Parts): boolean {
  const { parent } = value;
  switch (parent.kind) {
    case SyntaxKind.PrefixUnaryExpression:
      return (parent as PrefixUnaryExpression).operator === SyntaxKind.ExclamationToken;
    case SyntaxKind.ConditionalExpression:
      return (parent as ConditionalExpression).condition === value;
    case SyntaxKind.BinaryExpression: {
      const { left, operatorToken } = parent as BinaryExpression;
      if (operatorToken.kind === SyntaxKind.AmpersandAmpersandToken && left === value) return true;
      return comparisons.has(operatorToken.kind) || (choices.has(operatorToken.kind) && isInert(wrapped(parent)));
    }
    case SyntaxKind.CallExpression:
      return parent.expression !== value && comparingCall.test(calleeName(parent));
    case SyntaxKind.ArrayLiteralExpression: {
      // The dependencies of a React hook.
      const call = parent.parent as CallExpression;
      return (
        /^use(?:\w*Effect|Memo|Callback|ImperativeHandle)$/.test(calleeName(call)) && call.arguments?.[0] !== parent
      );
    }
    default:
      return inertKinds.has(parent.kind);
  }
}

function calleeName({ expression }: Parts): string {
  return (expression?.name ?? expression)?.text ?? "";
}
