import { type BinaryExpression, type Node, type PrefixUnaryExpression, SyntaxKind } from "typescript/ast";
import { type Code, compare, given, literal, name, opaque, sequence, when } from "./code.ts";
import type { Lowering } from "./lowering.ts";
import { bind } from "./patterns.ts";

const first = name("%left");

export function lowerBinary(lowering: Lowering, node: BinaryExpression): Code {
  // A long sum or list leans left, and would overflow the stack one operand at a time.
  const chain = [node];
  for (let { left } = node; left.kind === SyntaxKind.BinaryExpression; left = (left as BinaryExpression).left)
    chain.push(left as BinaryExpression);
  if (chain.length > 100)
    return opaque(
      ...[chain.at(-1)?.left, ...chain.reverse().map(({ right }) => right)].map((part) => lowering.expression(part)),
    );

  const { kind } = node.operatorToken;
  const right = lowering.expression(node.right);
  const store = (value: Code): Code => bind(lowering, node.left, value, false);
  if (kind === SyntaxKind.EqualsToken) return store(right);
  const left = lowering.expression(node.left);
  const assigns = kind >= SyntaxKind.FirstCompoundAssignment && kind <= SyntaxKind.LastCompoundAssignment;
  const second = assigns ? store(right) : right;
  switch (kind) {
    case SyntaxKind.AmpersandAmpersandToken:
    case SyntaxKind.AmpersandAmpersandEqualsToken:
      return given("%left", left, when(first, second, first));
    case SyntaxKind.BarBarToken:
    case SyntaxKind.BarBarEqualsToken:
      return given("%left", left, when(first, first, second));
    case SyntaxKind.QuestionQuestionToken:
    case SyntaxKind.QuestionQuestionEqualsToken:
      return given("%left", left, when(compare("==", first), second, first));
    case SyntaxKind.CommaToken:
      return sequence([left, right]);
    case SyntaxKind.EqualsEqualsEqualsToken:
      return compare("===", left, right);
    case SyntaxKind.EqualsEqualsToken:
      return compare("==", left, right);
    case SyntaxKind.ExclamationEqualsEqualsToken:
      return not(compare("===", left, right));
    case SyntaxKind.ExclamationEqualsToken:
      return not(compare("==", left, right));
    case SyntaxKind.LessThanToken:
      return compare("<", left, right);
    case SyntaxKind.GreaterThanToken:
      return given("%left", left, compare("<", right, first));
    case SyntaxKind.PlusToken:
      return compare("+", left, right);
    default:
      return assigns ? store(opaque(left, right)) : opaque(left, right);
  }
}

/** Prefix or postfix. */
export function lowerUnary(lowering: Lowering, node: Node): Code {
  const { operator, operand } = node as PrefixUnaryExpression;
  const value = lowering.expression(operand);
  if (operator === SyntaxKind.ExclamationToken) return not(value);
  const counts = operator === SyntaxKind.PlusPlusToken || operator === SyntaxKind.MinusMinusToken;
  return counts ? bind(lowering, operand, opaque(value), false) : opaque(value);
}

function not(test: Code): Code {
  return when(test, literal(false), literal(true));
}
