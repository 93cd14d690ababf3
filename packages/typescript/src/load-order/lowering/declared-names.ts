import {
  type ModuleBlock,
  type Node,
  SyntaxKind,
  type VariableDeclarationList,
  type VariableStatement,
} from "typescript/ast";
import { boundNames, hasFunctionBody, hasModifier, type Parts, variableKeyword } from "../../syntax/nodes.ts";

/** A `function` has its value from the start. The kinds that are emitted as `var` are undefined until theirs, and the rest throw. */
export type BindingKind = "function" | "class" | "const" | "let" | "var" | "enum" | "const-enum";

/** The name under which a default export without one is declared. */
export const defaultName = "%default";

/** The values that a statement declares in the emitted code. */
export function declaredBy(statement: Parts): [name: string, kind: BindingKind][] {
  if (hasModifier(statement, SyntaxKind.DeclareKeyword)) return [];
  const name = statement.name?.text ?? defaultName;
  switch (statement.kind) {
    case SyntaxKind.VariableStatement:
      return declaredIn((statement as Node as VariableStatement).declarationList);
    case SyntaxKind.FunctionDeclaration:
      return statement.body ? [[name, "function"]] : [];
    case SyntaxKind.ClassDeclaration:
      return [[name, "class"]];
    case SyntaxKind.EnumDeclaration:
      return [[name, hasModifier(statement, SyntaxKind.ConstKeyword) ? "const-enum" : "enum"]];
    case SyntaxKind.ModuleDeclaration:
      return statementsOf(statement).some(isEmitted) ? [[name, "var"]] : [];
    default:
      return [];
  }
}

export function declaredIn(list: VariableDeclarationList): [name: string, kind: BindingKind][] {
  const keyword = variableKeyword(list);
  const kind = keyword === "var" || keyword === "let" ? keyword : "const";
  return boundNames(list).map((name) => [name, kind]);
}

export function namesIn(pattern: Parts | undefined): string[] {
  if (!pattern || pattern.kind === SyntaxKind.Identifier) return pattern?.text ? [pattern.text] : [];
  return boundNames(pattern);
}

/** The `var` names anywhere in some statements, which rise to the function around them. */
export function risingNames(statements: Iterable<Node>): string[] {
  const names: string[] = [];
  const nodes = [...statements];
  for (const node of nodes) {
    if (node.kind === SyntaxKind.VariableDeclarationList) {
      for (const [name, kind] of declaredIn(node as VariableDeclarationList)) if (kind === "var") names.push(name);
    } else if (holdsStatements(node) && !hasModifier(node, SyntaxKind.DeclareKeyword)) {
      node.forEachChild((child) => void nodes.push(child));
    }
  }
  return names;
}

/** Of a namespace. In `namespace a.b {}`, the body of `a` is the declaration of `b`. */
export function statementsOf({ body }: Parts): Parts[] {
  if (body?.kind !== SyntaxKind.ModuleBlock) return body ? [body] : [];
  return [...(body as Node as ModuleBlock).statements];
}

function isEmitted(statement: Parts): boolean {
  if (statement.kind === SyntaxKind.ModuleDeclaration) return declaredBy(statement).length > 0;
  return statement.kind !== SyntaxKind.InterfaceDeclaration && statement.kind !== SyntaxKind.TypeAliasDeclaration;
}

const statementHolders = [
  SyntaxKind.Block,
  SyntaxKind.CaseBlock,
  SyntaxKind.CaseClause,
  SyntaxKind.DefaultClause,
  SyntaxKind.CatchClause,
];

function holdsStatements(node: Node): boolean {
  const isStatement = node.kind >= SyntaxKind.FirstStatement && node.kind <= SyntaxKind.LastStatement;
  return (isStatement && !hasFunctionBody(node)) || statementHolders.includes(node.kind);
}
