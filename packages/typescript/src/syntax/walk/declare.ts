import type { SymbolKind } from "@rie/model";
import { type Node, type NodeArray, NodeFlags, SyntaxKind } from "typescript/ast";
import { bindingRoot, hasModifier, memberName, type Parts, unwrap } from "../nodes.ts";
import { holdsCode, literalOwner, namesItsFunctions, valueKind } from "./ownership.ts";
import { type Place, withScope, withSymbol } from "./place.ts";
import { Meaning, Scope } from "./scope.ts";
import type { SymbolDraft, SymbolTable } from "./symbol-table.ts";

// Each function records one kind of declaration, and returns the place in which the node's children stand.

/** A function, class, interface, type alias, enum or namespace, or a variable that counts as a symbol. */
export function declareNamed(
  table: SymbolTable,
  node: Parts,
  kind: SymbolKind,
  meaning: number,
  place: Place,
  home: Scope = place.scope,
  statement: Parts = node,
): SymbolDraft {
  const name = node.name?.text ?? "default";
  const exported = hasModifier(statement, SyntaxKind.ExportKeyword);
  const namespace = home.parent?.kind === "exports" ? home.parent : undefined;
  // In an ambient namespace everything is exported, and so is the `B` of `namespace A.B`.
  const shared = exported || node.flags & NodeFlags.Ambient || node.parent.kind === SyntaxKind.ModuleDeclaration;
  const scope = namespace && shared ? namespace : home;
  const earlier = scope.own(name, Meaning.any);
  const existing = earlier?.kind === "symbol" ? earlier.symbol : undefined;
  const symbol = table.declare(node, name, kind, place.within, existing);
  scope.declare(name, meaning, { kind: "symbol", symbol });
  const exportedAs = hasModifier(statement, SyntaxKind.DefaultKeyword) ? "default" : name;
  if (exported && !home.parent && !symbol.exportedAs.includes(exportedAs)) symbol.exportedAs.push(exportedAs);
  return symbol;
}

export function declareNamespace(table: SymbolTable, node: Parts, place: Place): Place {
  const isBlockOfAnother = node.name?.kind === SyntaxKind.StringLiteral || isGlobalAugmentation(node);
  const meaning = Meaning.namespace | (holdsValues(node.body) ? Meaning.value : 0);
  const symbol = isBlockOfAnother ? undefined : declareNamed(table, node, "namespace", meaning, place);
  return withScope(withSymbol(place, symbol, false), new Scope(exportsScope(symbol, place), "function"));
}

export function declareEnum(table: SymbolTable, node: Parts, place: Place): Place {
  const symbol = declareNamed(table, node, "enum", Meaning.any, place);
  return withScope(withSymbol(place, symbol, false), exportsScope(symbol, place));
}

export function declareEnumMember(table: SymbolTable, node: Parts, place: Place): Place {
  const symbol = table.declareMember(node, memberName(node.name as Parts), "enum_member", place.within, "static");
  place.scope.declare(symbol.name, Meaning.value, { kind: "symbol", symbol });
  return withSymbol(place, symbol, false);
}

/** A variable or one name of a binding pattern. Inside a function, only a variable that holds code is a symbol. */
export function declareVariable(table: SymbolTable, node: Parts, place: Place): Place {
  const name = node.name;
  if (name?.kind !== SyntaxKind.Identifier) return place;
  const root = bindingRoot(node);
  const list = root.parent;
  const isVar = list.kind === SyntaxKind.VariableDeclarationList && !(list.flags & NodeFlags.BlockScoped);
  const home = (isVar && place.scope.nearest("function")) || place.scope;
  const isStatement = list.parent?.kind === SyntaxKind.VariableStatement;
  const value = node === root ? unwrap(node.initializer) : undefined;
  if (!isStatement || !((home.kind === "function" && !place.inFunction) || holdsCode(value))) {
    home.declare(name.text ?? "", Meaning.value, { kind: "local", declaration: node });
    return place;
  }
  const symbol = declareNamed(table, node, valueKind(value, "variable"), Meaning.value, place, home, list.parent);
  return withSymbol(place, symbol, false);
}

export function declareParameter(table: SymbolTable, node: Parts, place: Place): Place {
  if (node.name?.kind !== SyntaxKind.Identifier) return place;
  const name = node.name.text ?? "";
  const isProperty =
    node.parent.kind === SyntaxKind.Constructor && node.modifiers?.some(({ kind }) => kind !== SyntaxKind.Decorator);
  if (!isProperty) place.scope.declare(name, Meaning.value, { kind: "local", declaration: node });
  else {
    const symbol = table.declareMember(node, name, "property", place.within?.parent, "instance");
    place.scope.declare(name, Meaning.value, { kind: "symbol", symbol });
  }
  return place;
}

/** A member of a class, an interface, a type literal or an object literal, if it is a symbol. */
export function declareMember(table: SymbolTable, node: Parts, place: Place): SymbolDraft | undefined {
  const holder = node.parent;
  const name = node.name ? memberName(node.name) : "constructor";
  const kind = memberKind(node);
  if (holder.kind === SyntaxKind.ObjectLiteralExpression || holder.kind === SyntaxKind.TypeLiteral) {
    const owner = literalOwner(table, holder);
    const isSymbol = owner !== "none" || (kind !== "property" && namesItsFunctions(node, place));
    if (!isSymbol || (owner === "module" && forwardedName(node))) return undefined;
    const symbol = table.declareMember(node, name, kind, place.within, String(holder.pos));
    if (owner === "module") symbol.exportedAs.push(name);
    return symbol;
  }
  const side = hasModifier(node, SyntaxKind.StaticKeyword) ? "static" : "instance";
  // Two unnamed classes in one function share an owner, but no member.
  return table.declareMember(
    node,
    name,
    kind,
    place.within,
    table.declarations.has(holder) ? side : `${side} ${holder.pos}`,
  );
}

/** The name that a literal's member only passes on: `a` in `{ a }`, `{ b: a }` and `{ b: x.a }`. */
export function forwardedName(member: Parts): Parts | undefined {
  if (member.kind === SyntaxKind.ShorthandPropertyAssignment) return member.name;
  const value = member.kind === SyntaxKind.PropertyAssignment ? member.initializer : undefined;
  if (value?.kind === SyntaxKind.PropertyAccessExpression) return value.name;
  return value?.kind === SyntaxKind.Identifier ? value : undefined;
}

function memberKind(node: Parts): SymbolKind {
  switch (node.kind) {
    case SyntaxKind.Constructor:
      return "constructor";
    case SyntaxKind.MethodDeclaration:
    case SyntaxKind.MethodSignature:
      return "method";
    case SyntaxKind.GetAccessor:
    case SyntaxKind.SetAccessor:
      return "accessor";
    default: {
      const kind = valueKind(unwrap(node.initializer), "property");
      return kind === "function" ? "method" : kind;
    }
  }
}

function exportsScope(symbol: SymbolDraft | undefined, place: Place): Scope {
  const scope = new Scope(place.scope, "exports", symbol?.exports);
  if (symbol) symbol.exports ??= scope;
  return scope;
}

function isGlobalAugmentation(node: Parts): boolean {
  return node.name?.text === "global" && (node.flags & NodeFlags.Ambient) !== 0;
}

function holdsValues(body: Parts | undefined): boolean {
  if (!body || body.kind === SyntaxKind.ModuleDeclaration) return body !== undefined && holdsValues(body.body);
  return (body as Parts & { statements: NodeArray<Node> }).statements.some((statement: Parts) =>
    statement.kind === SyntaxKind.ModuleDeclaration
      ? holdsValues(statement.body)
      : statement.kind !== SyntaxKind.InterfaceDeclaration && statement.kind !== SyntaxKind.TypeAliasDeclaration,
  );
}
