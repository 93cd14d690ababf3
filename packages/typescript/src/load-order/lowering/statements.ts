import {
  type Block,
  type CaseClause,
  type ForOfStatement,
  type ForStatement,
  type IfStatement,
  type LabeledStatement,
  type Node,
  NodeFlags,
  type SwitchStatement,
  SyntaxKind,
  type TryStatement,
  type VariableDeclarationList,
  type VariableStatement,
} from "typescript/ast";
import { hasModifier, type Parts } from "../../syntax/nodes.ts";
import { lowerClass } from "./classes.ts";
import {
  anything,
  type Code,
  compare,
  declare,
  given,
  literal,
  name,
  nothing,
  opaque,
  sequence,
  when,
} from "./code.ts";
import { declaredBy, declaredIn, defaultName, namesIn, risingNames } from "./declared-names.ts";
import { lowerFunction } from "./functions.ts";
import type { Lowering } from "./lowering.ts";
import { lowerEnum, lowerNamespace } from "./namespaces.ts";
import { bind } from "./patterns.ts";

export function lowerBlock(lowering: Lowering, nodes: Iterable<Node>, first?: Parameters<Lowering["block"]>[1]): Code {
  const statements = [...nodes];
  const rising = first ? [...first.names, ...risingNames(statements)] : [];
  const body = [first?.code ?? nothing, ...hoisted(lowering, statements), ...statements.map(lowering.statement)];
  return sequence(body, [...rising, ...scopedNames(statements)]);
}

/** Gives the functions that some statements declare their values. */
export function hoisted(lowering: Lowering, statements: readonly Parts[]): Code[] {
  return statements
    .filter(({ kind, body }) => kind === SyntaxKind.FunctionDeclaration && body)
    .map((node) => declare(node.name?.text ?? defaultName, lowerFunction(lowering, node)));
}

export function lowerStatement(lowering: Lowering, node: Parts | undefined): Code {
  if (!node || hasModifier(node, SyntaxKind.DeclareKeyword)) return nothing;
  const { expression, statement } = lowering;
  switch (node.kind) {
    case SyntaxKind.ExpressionStatement:
      return expression(node.expression);
    case SyntaxKind.VariableStatement:
      return variables(lowering, (node as Node as VariableStatement).declarationList);
    case SyntaxKind.ClassDeclaration:
      return lowerClass(lowering, node, node.name?.text ?? defaultName);
    case SyntaxKind.EnumDeclaration:
      return lowerEnum(lowering, node);
    case SyntaxKind.ModuleDeclaration:
      return lowerNamespace(lowering, node);
    case SyntaxKind.Block:
      return lowering.block((node as Node as Block).statements);
    case SyntaxKind.IfStatement: {
      const { thenStatement, elseStatement } = node as Node as IfStatement;
      return when(expression(node.expression), statement(thenStatement), statement(elseStatement));
    }
    case SyntaxKind.ReturnStatement:
      return { kind: "leave", how: "return", value: expression(node.expression) };
    case SyntaxKind.ThrowStatement:
      return { kind: "leave", how: "return", value: opaque(expression(node.expression)) };
    case SyntaxKind.BreakStatement:
    case SyntaxKind.ContinueStatement:
      return { kind: "leave", how: node.kind === SyntaxKind.BreakStatement ? "break" : "continue", value: nothing };
    case SyntaxKind.LabeledStatement:
      return { kind: "until", how: "break", body: statement((node as Node as LabeledStatement).statement) };
    case SyntaxKind.ForStatement:
    case SyntaxKind.WhileStatement:
    case SyntaxKind.DoStatement:
    case SyntaxKind.ForOfStatement:
    case SyntaxKind.ForInStatement:
      return { kind: "until", how: "break", body: loop(lowering, node) };
    case SyntaxKind.SwitchStatement:
      return { kind: "until", how: "break", body: cases(lowering, node as Node as SwitchStatement) };
    case SyntaxKind.TryStatement: {
      const { tryBlock, catchClause, finallyBlock } = node as Node as TryStatement;
      const caught = namesIn(catchClause?.variableDeclaration?.name);
      const handler = sequence(
        [...caught.map((text) => declare(text, anything)), statement(catchClause?.block)],
        caught,
      );
      return { kind: "try", body: statement(tryBlock), handler: catchClause && handler, last: statement(finallyBlock) };
    }
    default:
      return nothing;
  }
}

function scopedNames(statements: readonly Node[]): string[] {
  return statements.flatMap((node) =>
    declaredBy(node).flatMap(([text, kind]) =>
      kind === "var" && node.kind === SyntaxKind.VariableStatement ? [] : text,
    ),
  );
}

function variables(lowering: Lowering, { declarations, flags }: VariableDeclarationList): Code {
  const parts = [...declarations]
    .filter(({ initializer }) => initializer || flags & NodeFlags.BlockScoped)
    .map(({ name, initializer }) => bind(lowering, name, lowering.expression(initializer), true));
  return sequence(parts);
}

/** A counted loop runs twice: once as it starts, and once with whatever the first turn has changed. */
function loop(lowering: Lowering, node: Parts): Code {
  const { initializer, condition, incrementor, statement } = node as Node as ForStatement;
  const list =
    initializer?.kind === SyntaxKind.VariableDeclarationList ? (initializer as VariableDeclarationList) : undefined;
  const names = list ? declaredIn(list).flatMap(([text, kind]) => (kind === "var" ? [] : text)) : [];
  const body: Code = { kind: "until", how: "continue", body: lowering.statement(statement) };
  if (node.kind === SyntaxKind.ForOfStatement || node.kind === SyntaxKind.ForInStatement) {
    const source = lowering.expression(node.expression);
    const of = node.kind === SyntaxKind.ForInStatement ? opaque(source) : source;
    const item = bind(
      lowering,
      list?.declarations[0]?.name ?? (initializer as Node),
      name("%item"),
      list !== undefined,
    );
    const waits = (node as Node as ForOfStatement).awaitModifier !== undefined;
    return { kind: "each", of: waits ? { kind: "await", value: of } : of, body: sequence([item, body], names) };
  }
  const written = condition ?? node.expression;
  const test = written ? lowering.expression(written) : literal(true);
  const turns = sequence([body, lowering.expression(incrementor), when(test, when(anything, body))]);
  const start = list ? variables(lowering, list) : lowering.expression(initializer);
  return sequence([start, node.kind === SyntaxKind.DoStatement ? turns : when(test, turns)], names);
}

function cases(lowering: Lowering, { expression, caseBlock }: SwitchStatement): Code {
  const clauses = [...caseBlock.clauses] as CaseClause[];
  const statements = clauses.flatMap((clause) => [...clause.statements]);
  const matches = (clause: CaseClause): Code =>
    compare("===", name("%subject"), lowering.expression(clause.expression));
  const noOther = sequence([
    ...clauses
      .filter((clause) => clause.expression)
      .map((clause) => when(matches(clause), { kind: "assign", target: name("%other"), value: literal(true) })),
    when(name("%other"), literal(false), literal(true)),
  ]);
  const fallen = name("%fallen");
  const parts = clauses.map((clause) =>
    when(
      when(fallen, literal(true), clause.expression ? matches(clause) : given("%other", literal(false), noOther)),
      sequence([
        ...[...clause.statements].map(lowering.statement),
        { kind: "assign", target: fallen, value: literal(true) },
      ]),
    ),
  );
  const body = sequence([...hoisted(lowering, statements), ...parts], scopedNames(statements));
  return given("%subject", lowering.expression(expression), given("%fallen", literal(false), body));
}
