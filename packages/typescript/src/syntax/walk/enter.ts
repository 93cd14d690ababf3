import { type BindingElement, isStringLiteralLikeNode, type Node, SyntaxKind } from "typescript/ast";
import { hidesBody } from "../hides-body.ts";
import {
  dottedName,
  hasFunctionBody,
  hasModifier,
  isAssignment,
  isJavaScript,
  isRequireCall,
  type Parts,
  requiredMember,
  unwrap,
} from "../nodes.ts";
import {
  declareEnum,
  declareEnumMember,
  declareMember,
  declareNamed,
  declareNamespace,
  declareParameter,
  declareVariable,
} from "./declare.ts";
import { declareAssignment } from "./declare-assignment.ts";
import { functionHolder, holderOf, valueKind } from "./ownership.ts";
import { type Place, withScope, withSymbol } from "./place.ts";
import { Meaning, Scope } from "./scope.ts";
import type { SymbolDraft, SymbolTable } from "./symbol-table.ts";

/** Records what a node declares, and returns the place in which its children stand. */
export function enter(table: SymbolTable, node: Parts, place: Place): Place {
  switch (node.kind) {
    case SyntaxKind.Block:
      return hasFunctionBody(node.parent) ? inBody(place, node.parent) : nested(place);
    case SyntaxKind.CaseBlock:
    case SyntaxKind.CatchClause:
    case SyntaxKind.ForStatement:
    case SyntaxKind.ForInStatement:
    case SyntaxKind.ForOfStatement:
    case SyntaxKind.FunctionType:
    case SyntaxKind.ConstructorType:
    case SyntaxKind.CallSignature:
    case SyntaxKind.ConstructSignature:
    case SyntaxKind.IndexSignature:
    case SyntaxKind.MappedType:
      return nested(place);
    case SyntaxKind.VariableDeclaration:
      return isRequireBinding(node) || requiredMember(node) ? place : declareVariable(table, node, place);
    case SyntaxKind.BindingElement:
      return isRequireBinding(node.parent.parent) && !(node as BindingElement).dotDotDotToken
        ? place
        : declareVariable(table, node, place);
    case SyntaxKind.Parameter:
      return declareParameter(table, node, place);
    case SyntaxKind.TypeParameter: {
      const home = (node.parent.kind === SyntaxKind.InferType && place.scope.nearest("function")) || place.scope;
      home.declare(node.name?.text ?? "", Meaning.type, { kind: "local", declaration: node });
      return place;
    }
    case SyntaxKind.FunctionDeclaration:
      return inFunction(place, declareNamed(table, node, "function", Meaning.value, place));
    case SyntaxKind.ArrowFunction:
    case SyntaxKind.FunctionExpression: {
      const value = enterValue(table, node, place);
      return inFunction(value.place, value.symbol);
    }
    case SyntaxKind.ClassDeclaration:
      return nested(withSymbol(place, declareNamed(table, node, "class", Meaning.value | Meaning.type, place), true));
    case SyntaxKind.ClassExpression: {
      const value = enterValue(table, node, place);
      return nested(withSymbol(value.place, value.symbol, true));
    }
    case SyntaxKind.ClassStaticBlockDeclaration:
      return nested(place, "function");
    case SyntaxKind.InterfaceDeclaration:
      return nested(withSymbol(place, declareNamed(table, node, "interface", Meaning.type, place), false));
    case SyntaxKind.TypeAliasDeclaration:
    case SyntaxKind.JSTypeAliasDeclaration:
      return nested(withSymbol(place, declareNamed(table, node, "type", Meaning.type, place), false));
    case SyntaxKind.EnumDeclaration:
      return declareEnum(table, node, place);
    case SyntaxKind.EnumMember:
      return declareEnumMember(table, node, place);
    case SyntaxKind.ModuleDeclaration:
      return declareNamespace(table, node, place);
    case SyntaxKind.Constructor:
    case SyntaxKind.MethodDeclaration:
    case SyntaxKind.MethodSignature:
    case SyntaxKind.GetAccessor:
    case SyntaxKind.SetAccessor:
      return inFunction(place, declareMember(table, node, place));
    case SyntaxKind.PropertyDeclaration: {
      // An instance field's initialiser runs in the constructor.
      const inner = withSymbol(place, declareMember(table, node, place), false);
      return hasModifier(node, SyntaxKind.StaticKeyword) ? inner : { ...inner, inFunction: true };
    }
    case SyntaxKind.PropertySignature:
    case SyntaxKind.PropertyAssignment:
    case SyntaxKind.ShorthandPropertyAssignment:
      return withSymbol(place, declareMember(table, node, place), false);
    case SyntaxKind.Decorator:
    case SyntaxKind.ComputedPropertyName:
      return outsideParameters(node, place);
    case SyntaxKind.ExportAssignment:
      return withSymbol(place, declareDefault(table, node), false);
    case SyntaxKind.BinaryExpression:
      return isAssignment(node) ? withSymbol(place, declareAssignment(table, node, place), false) : place;
    default:
      return place;
  }
}

/** In JavaScript, `const a = require("a")` binds an import and declares no variable. */
export function isRequireBinding(declaration: Parts): boolean {
  if (declaration.kind !== SyntaxKind.VariableDeclaration || !isJavaScript(declaration) || declaration.type)
    return false;
  const call: Node | undefined = declaration.initializer;
  return call !== undefined && isRequireCall(call) && isStringLiteralLikeNode(call.arguments[0] as Node);
}

function nested(place: Place, kind: "block" | "function" = "block"): Place {
  return withScope(place, new Scope(place.scope, kind));
}

function inFunction(place: Place, symbol: SymbolDraft | undefined): Place {
  const { within, caller, sealed } = place;
  return {
    scope: new Scope(place.scope),
    within: symbol ?? within,
    caller: symbol ?? caller,
    inFunction: true,
    sealed,
  };
}

function inBody(place: Place, owner: Parts): Place {
  const inner = nested(place, "function");
  return !place.sealed && hidesBody(owner) ? { ...inner, sealed: true } : inner;
}

/** A function or class expression belongs to the declaration that holds it. Failing that, its own name makes it a symbol. */
function enterValue(table: SymbolTable, node: Parts, place: Place): { place: Place; symbol: SymbolDraft | undefined } {
  const isClass = node.kind === SyntaxKind.ClassExpression;
  const holder = holderOf(table, node);
  if (holder) table.declarations.set(node, holder);
  const name = node.name?.text;
  let symbol = holder ?? (isClass ? undefined : functionHolder(table, node));
  if (name === undefined) return { place, symbol };
  symbol ??= table.declare(node, name, isClass ? "class" : "function", place.within);
  const inner = nested(place);
  inner.scope.declare(name, isClass ? Meaning.value | Meaning.type : Meaning.value, { kind: "symbol", symbol });
  return { place: inner, symbol };
}

/** Decorators and computed names are evaluated outside the function that they stand on. */
function outsideParameters(node: Parts, place: Place): Place {
  const owner = node.parent.kind === SyntaxKind.Parameter ? node.parent.parent : node.parent;
  const hasParameters = hasFunctionBody(owner) || owner.kind === SyntaxKind.MethodSignature;
  return hasParameters ? withScope(place, place.scope.parent ?? place.scope) : place;
}

/** `export default` of anything but a name. */
function declareDefault(table: SymbolTable, node: Parts): SymbolDraft | undefined {
  if (!node.expression || dottedName(node.expression) !== undefined) return undefined;
  const symbol = table.declare(node, "default", valueKind(unwrap(node.expression), "variable"), undefined);
  symbol.exportedAs.push("default");
  return symbol;
}
