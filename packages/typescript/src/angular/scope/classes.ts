import {
  type ClassDeclaration,
  isClassDeclaration,
  isConstructorDeclaration,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import { SymbolFlags } from "typescript/async";
import type { ProgramView } from "../../resolve/program-view.ts";
import { type Parts, unwrap } from "../../syntax/nodes.ts";
import { angularCall, itemsOf } from "../decorators.ts";

/** Ends a list that contains itself. */
const deepestList = 20;

/**
 * The classes that a value in a decorator stands for, or a type in a library's declarations: through lists, constants,
 * `forwardRef` and `Module.forRoot()`. Nothing stands for an item that cannot be followed.
 */
export async function classesIn(
  view: ProgramView,
  written: Parts | undefined,
  depth = 0,
): Promise<(ClassDeclaration | undefined)[]> {
  const node = unwrap(written) as (Parts & { exprName?: Parts; right?: Parts }) | undefined;
  if (!node || node.kind === SyntaxKind.NeverKeyword) return [];
  const follow = async (next: Parts | undefined): ReturnType<typeof classesIn> =>
    next && depth < deepestList ? classesIn(view, next, depth + 1) : [undefined];
  switch (node.kind) {
    case SyntaxKind.ArrayLiteralExpression:
    case SyntaxKind.TupleType:
      return (await Promise.all(itemsOf(node).map(follow))).flat();
    case SyntaxKind.SpreadElement:
      return follow(node.expression);
    case SyntaxKind.TypeOperator:
      return follow(node.type);
    case SyntaxKind.TypeQuery:
      return follow(node.exprName);
    case SyntaxKind.QualifiedName:
      return follow(node.right);
    case SyntaxKind.PropertyAccessExpression:
      return follow(node.name);
    case SyntaxKind.CallExpression: {
      const call = angularCall(node);
      return follow(call?.name === "forwardRef" ? call.arguments[0]?.body : node.expression?.expression);
    }
    case SyntaxKind.Identifier: {
      const declaration: Parts | undefined = await declarationOf(view, node);
      if (declaration && isClassDeclaration(declaration)) return [declaration];
      return follow(declaration?.initializer ?? declaration?.type);
    }
    default:
      return [undefined];
  }
}

/** A class and those that it extends, nearest first. It ends in nothing where a base cannot be followed. */
export async function lineageOf(view: ProgramView, node: ClassDeclaration): Promise<(ClassDeclaration | undefined)[]> {
  const lineage: (ClassDeclaration | undefined)[] = [node];
  for (const one of lineage) {
    const clause = [...(one?.heritageClauses ?? [])].find(({ token }) => token === SyntaxKind.ExtendsKeyword);
    const base = (clause && ([...clause.types][0] as Parts | undefined))?.expression;
    if (!base || lineage.length > deepestList) continue;
    lineage.push(base.kind === SyntaxKind.CallExpression ? undefined : (await classesIn(view, base))[0]);
  }
  return lineage;
}

/** With the properties that its constructor's parameters declare. */
export function membersOf(node: ClassDeclaration): Parts[] {
  return [...node.members].flatMap((member): Parts[] =>
    isConstructorDeclaration(member) ? [...member.parameters].filter(({ modifiers }) => modifiers) : [member as Parts],
  );
}

export function memberNamed(lineage: readonly (ClassDeclaration | undefined)[], name: string): Parts | undefined {
  return lineage.flatMap((one) => (one ? membersOf(one) : [])).find((member) => member.name?.text === name);
}

/** The same for a class whichever question has led to it. */
export function identityOf(node: Node): string {
  return `${node.getSourceFile().fileName}:${node.pos}`;
}

export async function declarationOf({ project }: ProgramView, name: Parts): Promise<Node | undefined> {
  const { checker } = project;
  const own = await (name.parent.kind === SyntaxKind.ShorthandPropertyAssignment
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name));
  const symbol = own && own.flags & SymbolFlags.Alias ? await checker.getAliasedSymbol(own) : own;
  const nodes = await Promise.all(symbol?.declarations.map((handle) => handle.resolve(project)) ?? []);
  return nodes.find((node) => node && isClassDeclaration(node)) ?? nodes[0];
}
