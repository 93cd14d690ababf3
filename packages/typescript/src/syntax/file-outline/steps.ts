import { isRouteHead, isTestCallee, type LineSpan, type Step } from "@rie/model";
import {
  type IfStatement,
  type Node,
  type NodeArray,
  type SwitchStatement,
  SyntaxKind,
  type TryStatement,
} from "typescript/ast";
import { assignedValue, dottedName, isFunctionValue, type Parts, unwrap } from "../nodes.ts";
import { callsIn } from "./calls-in.ts";
import type { Excerpts } from "./excerpts.ts";

export interface StepContext {
  readonly excerpts: Excerpts;
  spanOf(node: Node): LineSpan;
  /** Whether a node is a symbol's declaration, which has steps of its own. */
  declares(node: Node): boolean;
}

const longestHead = 60;
const longestLabel = 100;

/** Deeper code is only searched for calls, without recursion, so no nesting can overflow the stack. */
const deepest = 20;

/** The control flow and the calls of a file's top level, or of a declaration's body or value. */
export function stepsOf(node: Parts, context: StepContext): Step[] {
  if (node.kind === SyntaxKind.SourceFile) return statement(node, context, 0);
  const value = unwrap(assignedValue(node));
  const code = (isFunctionValue(value) ? value?.body : value) ?? node.body;
  if (!code) return [];
  const { arguments: list } = code as { arguments?: NodeArray<Parts> };
  // The code of `memo(() => {…})` is that of its function.
  const wrapped = list?.find((argument) => isFunctionValue(argument) && argument.body?.kind === SyntaxKind.Block);
  return statement((code === value && wrapped?.body) || code, context, 0);
}

function statement(node: Parts, context: StepContext, depth: number): Step[] {
  if (context.declares(node)) return [];
  const { spanOf } = context;
  const inner = (child: Node): Step[] => statement(child, context, depth + 1);
  const { statements, statement: repeated } = node as { statements?: NodeArray<Node>; statement?: Node };

  switch (depth > deepest ? undefined : node.kind) {
    case SyntaxKind.SourceFile:
    case SyntaxKind.ModuleBlock:
    case SyntaxKind.Block:
      return (statements ?? []).flatMap((child) => statement(child, context, depth));
    case SyntaxKind.IfStatement:
      return ifChain(node, context, inner);
    case SyntaxKind.ForStatement:
    case SyntaxKind.ForInStatement:
    case SyntaxKind.ForOfStatement:
    case SyntaxKind.WhileStatement:
    case SyntaxKind.DoStatement:
    case SyntaxKind.LabeledStatement:
      return repeated ? [branch(spanOf(node), headOf(node, repeated, context), inner(repeated))] : [];
    case SyntaxKind.SwitchStatement: {
      const { caseBlock } = node as Node as SwitchStatement;
      const cases = caseBlock.clauses.map((clause) =>
        branch(spanOf(clause), headOf(clause, clause.statements, context), clause.statements.flatMap(inner)),
      );
      return [branch(spanOf(node), headOf(node, caseBlock, context), cases)];
    }
    case SyntaxKind.TryStatement: {
      const { tryBlock, catchClause, finallyBlock } = node as Node as TryStatement;
      return [
        branch(spanOf(tryBlock), "try", inner(tryBlock)),
        ...(catchClause ? [branch(spanOf(catchClause), "catch", inner(catchClause.block))] : []),
        ...(finallyBlock ? [branch(spanOf(finallyBlock), "finally", inner(finallyBlock))] : []),
      ];
    }
    case SyntaxKind.ReturnStatement:
      return [exit("return", node, context, depth)];
    case SyntaxKind.ThrowStatement:
      return [exit("throw", node, context, depth)];
    default:
      return plain(node, context, depth);
  }
}

/** An `if` and each of its `else` parts, side by side. */
function ifChain(first: Node, context: StepContext, inner: (child: Node) => Step[]): Step[] {
  const { spanOf } = context;
  const steps: Step[] = [];
  let rest: Node | undefined = first;
  for (; rest?.kind === SyntaxKind.IfStatement; rest = (rest as IfStatement).elseStatement) {
    const { thenStatement } = rest as IfStatement;
    const head = `${rest === first ? "" : "else "}${headOf(rest, thenStatement, context)}`;
    steps.push(branch([spanOf(rest)[0], spanOf(thenStatement)[1]], head, inner(thenStatement)));
  }
  return rest ? [...steps, branch(spanOf(rest), "else", inner(rest))] : steps;
}

function branch(span: LineSpan, head: string, inner: Step[]): Step {
  return { kind: "branch", span, head, calls: [], inner };
}

function headOf(node: Node, body: { readonly pos: number }, { excerpts }: StepContext): string {
  return excerpts.of(node.getStart(), body.pos, longestHead);
}

function exit(keyword: string, node: Parts, context: StepContext, depth: number): Step {
  const [held] = node.expression ? block(node.expression, node, context, depth) : [];
  if (held) return { ...held, head: `${keyword} ${held.head}` };
  return { kind: "exit", span: context.spanOf(node), head: keyword, calls: callsIn(node, context.declares), inner: [] };
}

/** A statement without control flow of its own. */
function plain(node: Parts, context: StepContext, depth: number): Step[] {
  const held = node.kind === SyntaxKind.ExpressionStatement && node.expression;
  const steps = held ? block(held, node, context, depth) : [];
  if (steps.length > 0) return steps;
  const calls = callsIn(node, context.declares);
  return calls.length > 0 ? [{ kind: "calls", span: context.spanOf(node), head: "", calls, inner: [] }] : [];
}

/** A call that is handed a function with statements, or that runs one on the spot. */
function block(expression: Parts, whole: Parts, context: StepContext, depth: number): Step[] {
  const call = unwrap(expression.kind === SyntaxKind.AwaitExpression ? expression.expression : expression);
  const { arguments: list } = (call ?? {}) as { arguments?: NodeArray<Parts> };
  if (!call?.expression || !list) return [];
  const bodies = [unwrap(call.expression), ...list].flatMap((part) =>
    part && isFunctionValue(part) && !context.declares(part) && part.body ? [part.body] : [],
  );
  const [first] = list;
  const isLabelled =
    first?.kind === SyntaxKind.StringLiteral || first?.kind === SyntaxKind.NoSubstitutionTemplateLiteral;
  // A route counts also when its handler is declared elsewhere.
  const isRoute =
    isLabelled &&
    list.length > 1 &&
    whole.parent.kind === SyntaxKind.SourceFile &&
    isRouteHead(`.${call.expression.name?.text}("${first.text}")`);
  if (!isRoute && !bodies.some(({ kind }) => isLabelled || kind === SyntaxKind.Block)) return [];
  const label = isLabelled ? context.excerpts.of(first.getStart(), first.end, longestLabel) : "…";
  const callee = context.excerpts.of(call.getStart(), call.expression.end, longestHead);
  const inner = bodies.flatMap((body) => statement(body, context, depth + 1));
  const calls = isRoute ? list.slice(1).flatMap((handler) => dottedName(handler) ?? []) : [];
  const isTest = isLabelled && whole.kind === SyntaxKind.ExpressionStatement && isTestCallee(callee);
  const test = isTest ? { test: { title: first.text ?? "", range: [whole.getStart(), whole.end] as const } } : {};
  return [{ kind: "block", span: context.spanOf(whole), head: `${callee}(${label})`, ...test, calls, inner }];
}
