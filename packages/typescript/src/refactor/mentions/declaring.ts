import { type Declaration, getNameOfDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { hasModifier } from "../../syntax/nodes.ts";
import type { Named } from "./word-syntax.ts";

/** Two declarations of a name in one `scope` collide. */
export interface Declaring {
  readonly scope: string;
  readonly isMember: boolean;
  readonly isOptional: boolean;
  /** Only a `public` member can be matched by structure, and a name of a `module` when that is passed whole. */
  readonly visibility: "local" | "module" | "private" | "public";
}

const memberKinds = new Set([
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.PropertySignature,
  SyntaxKind.PropertyAssignment,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.MethodSignature,
  SyntaxKind.GetAccessor,
  SyntaxKind.SetAccessor,
  SyntaxKind.EnumMember,
]);

const variableKinds = new Set([
  SyntaxKind.VariableDeclaration,
  SyntaxKind.BindingElement,
  SyntaxKind.Parameter,
  SyntaxKind.TypeParameter,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.ClassDeclaration,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.ModuleDeclaration,
  SyntaxKind.ImportSpecifier,
  SyntaxKind.ImportClause,
  SyntaxKind.NamespaceImport,
]);

/** What lies between a declaration and the block that it declares a name in. */
const wrapperKinds = new Set([
  ...[SyntaxKind.VariableDeclaration, SyntaxKind.VariableDeclarationList, SyntaxKind.VariableStatement],
  ...[SyntaxKind.BindingElement, SyntaxKind.ObjectBindingPattern, SyntaxKind.ArrayBindingPattern],
  ...[SyntaxKind.NamedImports, SyntaxKind.ImportClause, SyntaxKind.ImportDeclaration],
]);

export function declaredBy(file: string, word: Node): Declaring | undefined {
  const declaration = word.parent;
  const isMember = memberKinds.has(declaration.kind);
  if (!(isMember || variableKinds.has(declaration.kind)) || getNameOfDeclaration(declaration as Declaration) !== word)
    return undefined;
  let scope = declaration.parent;
  while (wrapperKinds.has(scope.kind)) scope = scope.parent;
  const isStatic = hasModifier(declaration, SyntaxKind.StaticKeyword);
  const isOptional = (declaration as Named).postfixToken?.kind === SyntaxKind.QuestionToken;
  return {
    scope: `${file} ${scope.kind} ${scope.pos} ${scope.end} ${isStatic}`,
    isMember,
    isOptional,
    visibility: visibilityOf(word, isMember, scope),
  };
}

function visibilityOf(word: Node, isMember: boolean, scope: Node): Declaring["visibility"] {
  if (scope.kind === SyntaxKind.SourceFile || scope.kind === SyntaxKind.ModuleBlock) return "module";
  const modifiers = [...(word.parent.getModifiers() ?? [])].map(({ kind }) => kind);
  const isProperty = word.parent.kind === SyntaxKind.Parameter && modifiers.length > 0;
  if (!isMember && !isProperty) return "local";
  const isHidden = modifiers.includes(SyntaxKind.PrivateKeyword) || modifiers.includes(SyntaxKind.ProtectedKeyword);
  return isHidden || word.kind === SyntaxKind.PrivateIdentifier ? "private" : "public";
}
