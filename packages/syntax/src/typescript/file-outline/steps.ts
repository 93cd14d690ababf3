import { isRouteHead, type LineSpan, type Step } from "@rie/model";
import {
  type IfStatement,
  type Node,
  type NodeArray,
  type SwitchStatement,
  SyntaxKind,
  type TryStatement,
} from "typescript/ast";
import { dottedName, isFunctionValue, isRequireCall, type Parts, unwrap } from "../nodes.ts";
import type { Excerpts } from "./excerpts.ts";
import { valueIn } from "./heading.ts";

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
  const value = unwrap(valueIn(node));
  const code = (isFunctionValue(value) ? value?.body : value) ?? node.body;
  if (!code) return [];
  const { arguments: list } = code as { arguments?: NodeArray<Parts> };
  // The code of `memo(() => {…})` is that of its function.
  const wrapped = list?.find((argument) => isFunctionValue(argument) && argument.body?.kind === SyntaxKind.Block);
  return statement((code === value && wrapped?.body) || code, context, 0);
}

function statement(node: Parts, context: StepContext, depth: number): Step[] {
  if (context.declares(node)) return [];
  const { excerpts, spanOf } = context;
  const inner = (child: Node): Step[] => statement(child, context, depth + 1);
  const step = (kind: Step["kind"], from: Node, head: string, steps: Step[], calls: string[] = []): Step => ({
    kind,
    span: spanOf(from),
    head,
    calls,
    inner: steps,
  });
  const upTo = (from: Node, end: number): string => excerpts.of(from.getStart(), end, longestHead);
  const { statements, statement: repeated } = node as { statements?: NodeArray<Node>; statement?: Node };

  switch (depth > deepest ? undefined : node.kind) {
    case SyntaxKind.SourceFile:
    case SyntaxKind.ModuleBlock:
    case SyntaxKind.Block:
      return (statements ?? []).flatMap((child) => statement(child, context, depth));
    case SyntaxKind.IfStatement: {
      const steps: Step[] = [];
      let rest: Node | undefined = node;
      for (; rest?.kind === SyntaxKind.IfStatement; rest = (rest as IfStatement).elseStatement) {
        const { thenStatement } = rest as IfStatement;
        const head = `${rest === node ? "" : "else "}${upTo(rest, thenStatement.pos)}`;
        const span: LineSpan = [spanOf(rest)[0], spanOf(thenStatement)[1]];
        steps.push({ ...step("branch", rest, head, inner(thenStatement)), span });
      }
      return rest ? [...steps, step("branch", rest, "else", inner(rest))] : steps;
    }
    case SyntaxKind.ForStatement:
    case SyntaxKind.ForInStatement:
    case SyntaxKind.ForOfStatement:
    case SyntaxKind.WhileStatement:
    case SyntaxKind.DoStatement:
    case SyntaxKind.LabeledStatement:
      return repeated ? [step("branch", node, upTo(node, repeated.pos), inner(repeated))] : [];
    case SyntaxKind.SwitchStatement: {
      const { caseBlock } = node as Node as SwitchStatement;
      const cases = caseBlock.clauses.map((clause) =>
        step("branch", clause, upTo(clause, clause.statements.pos), clause.statements.flatMap(inner)),
      );
      return [step("branch", node, upTo(node, caseBlock.pos), cases)];
    }
    case SyntaxKind.TryStatement: {
      const { tryBlock, catchClause, finallyBlock } = node as Node as TryStatement;
      return [
        step("branch", tryBlock, "try", inner(tryBlock)),
        ...(catchClause ? [step("branch", catchClause, "catch", inner(catchClause.block))] : []),
        ...(finallyBlock ? [step("branch", finallyBlock, "finally", inner(finallyBlock))] : []),
      ];
    }
    case SyntaxKind.ReturnStatement:
    case SyntaxKind.ThrowStatement: {
      const head = node.kind === SyntaxKind.ReturnStatement ? "return" : "throw";
      const [held] = node.expression ? block(node.expression, node, context, depth) : [];
      return [held ? { ...held, head: `${head} ${held.head}` } : step("exit", node, head, [], callsIn(node, context))];
    }
    default: {
      const held = node.kind === SyntaxKind.ExpressionStatement && node.expression;
      const steps = held ? block(held, node, context, depth) : [];
      if (steps.length > 0) return steps;
      const calls = callsIn(node, context);
      return calls.length > 0 ? [step("calls", node, "", [], calls)] : [];
    }
  }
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
  return [{ kind: "block", span: context.spanOf(whole), head: `${callee}(${label})`, calls, inner }];
}

/** In the order in which their names are written. */
function callsIn(root: Parts, context: StepContext): string[] {
  const calls: [number, string][] = [];
  const queue = [root];
  for (const node of queue) {
    if (node.kind === SyntaxKind.Decorator || (node !== root && context.declares(node))) continue;
    const call = callOf(node);
    if (call) calls.push([call.callee.end, call.name]);
    node.forEachChild((child) => void queue.push(child));
  }
  return [...new Set(calls.sort(([a], [b]) => a - b).map(([, name]) => name))];
}

function callOf(node: Parts): { callee: Node; name: string } | undefined {
  if (node.kind === SyntaxKind.JsxOpeningElement || node.kind === SyntaxKind.JsxSelfClosingElement) {
    const callee = (node as Parts & { tagName: Node }).tagName;
    const name = dottedName(callee) ?? "";
    return /^[A-Z]|\./.test(name) ? { callee, name: `<${name}>` } : undefined;
  }
  const isCall = node.kind === SyntaxKind.CallExpression || node.kind === SyntaxKind.NewExpression;
  const callee = isCall && !isRequireCall(node) ? unwrap(node.expression) : undefined;
  if (!callee) return undefined;
  const member = callee.kind === SyntaxKind.PropertyAccessExpression ? `.${callee.name?.text}` : undefined;
  const name = callee.kind === SyntaxKind.SuperKeyword ? "super" : (dottedName(callee) ?? member);
  if (name === undefined) return undefined;
  return { callee, name: node.kind === SyntaxKind.NewExpression ? `new ${name}` : name };
}
