import ts from "@typescript/typescript6";
import type { Name } from "./names-in.ts";

export interface UsedSymbols {
  /** What the name stands for. */
  readonly direct?: readonly (ts.Symbol | undefined)[];
  /** The properties that a key or an attribute fills in: several, if the expected type is a union. */
  readonly contextual?: readonly ts.Symbol[];
}

/** What "go to definition" asks for a key. It narrows a union by the literal's discriminants; no public call does. */
const { getPropertySymbolsFromContextualType } = ts as unknown as {
  getPropertySymbolsFromContextualType(
    member: ts.Node,
    checker: ts.TypeChecker,
    type: ts.Type,
    unionSymbolOk: boolean,
  ): ts.Symbol[];
};

/** The symbols that a name uses, with aliases not yet followed. None, if it only declares. */
export function usedSymbols(name: Name, checker: ts.TypeChecker): UsedSymbols {
  const { parent } = name;
  if (ts.isImportSpecifier(parent) || ts.isExportSpecifier(parent)) {
    // One use for both names, at the first that is an identifier.
    const first = parent.propertyName && ts.isIdentifier(parent.propertyName) ? parent.propertyName : parent.name;
    return name === first ? { direct: [checker.getSymbolAtLocation(parent.name)] } : {};
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    if (!ts.isObjectBindingPattern(parent.parent) || parent.dotDotDotToken) return {};
    return { direct: [propertyOf(checker.getTypeAtLocation(parent.parent), name.text, checker)] };
  }
  if ((parent as ts.NamedDeclaration).name === name) {
    if (ts.isJsxAttribute(parent)) return { contextual: contextualProperties(parent, parent.parent, checker) };
    if (ts.isObjectLiteralExpression(parent.parent)) return keySymbols(name, parent.parent, checker);
    // An imported binding's name is all that shows the use of a default export or an `export =`.
    const isUse =
      ts.isPropertyAccessExpression(parent) || ts.isImportClause(parent) || ts.isImportEqualsDeclaration(parent);
    if (!isUse) return {};
  }
  const symbol = checker.getSymbolAtLocation(name);
  return symbol && !declaresByAssignment(name, symbol) ? { direct: [symbol] } : {};
}

function keySymbols(key: Name, literal: ts.ObjectLiteralExpression, checker: ts.TypeChecker): UsedSymbols {
  const member = key.parent;
  const value = ts.isShorthandPropertyAssignment(member)
    ? checker.getShorthandAssignmentValueSymbol(member)
    : undefined;
  if (ts.isIdentifier(key) && isAssignmentPattern(literal)) {
    return { direct: [value, checker.getPropertySymbolOfDestructuringAssignment(key)] };
  }
  return { direct: [value], contextual: contextualProperties(member, literal, checker) };
}

function contextualProperties(member: ts.Node, literal: ts.Expression, checker: ts.TypeChecker): ts.Symbol[] {
  const expected = checker.getContextualType(literal);
  if (expected === undefined) return [];
  const properties = getPropertySymbolsFromContextualType(member, checker, expected.getNonNullableType(), false);
  // A type argument inferred from the literal makes the literal its own context.
  return properties.filter(({ declarations }) => !declarations?.some((declaration) => declaration === member));
}

function propertyOf(type: ts.Type, name: string, checker: ts.TypeChecker): ts.Symbol | undefined {
  return checker.getPropertyOfType(checker.getApparentType(type.getNonNullableType()), name);
}

function isAssignmentPattern(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent))
    return parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  if (ts.isForOfStatement(parent)) return parent.initializer === node;
  if (ts.isPropertyAssignment(parent)) return isAssignmentPattern(parent.parent);
  return ts.isArrayLiteralExpression(parent) && isAssignmentPattern(parent);
}

/** As in `exports.run = …`, `this.size = 0` in JavaScript, or `fn.cache = …`. */
function declaresByAssignment(name: Name, symbol: ts.Symbol): boolean {
  const { parent } = name;
  if (!ts.isPropertyAccessExpression(parent) && !ts.isElementAccessExpression(parent)) return false;
  return (
    parent.expression !== name && (symbol.declarations ?? []).some((node) => node === parent || node === parent.parent)
  );
}
