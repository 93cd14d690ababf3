import type { LineMap } from "@rie/model";
import {
  type BindingElement,
  type CallExpression,
  type ConditionalTypeNode,
  type ElementAccessExpression,
  type ExportDeclaration,
  type ImportDeclaration,
  type ImportEqualsDeclaration,
  type ImportTypeNode,
  isStringLiteralLikeNode,
  type Node,
  type QualifiedName,
  SyntaxKind,
} from "typescript/ast";
import type { Binding } from "../file-syntax.ts";
import { isFunctionValue, isModuleExports, isRequireCall, type Parts, requiredMember, unwrap } from "../nodes.ts";
import { forwardedName } from "./declare.ts";
import { namesExportAlias } from "./declare-assignment.ts";
import { destructuredMember, loadsModule } from "./destructuring.ts";
import { enter, isRequireBinding } from "./enter.ts";
import { ImportTable } from "./import-table.ts";
import { isNameOnly } from "./name-only.ts";
import { isReturned } from "./ownership.ts";
import { type Place, withScope } from "./place.ts";
import { Meaning, Scope } from "./scope.ts";
import { SymbolTable } from "./symbol-table.ts";
import { isAssigned } from "./use-kind.ts";
import { type NameLookup, UseTable } from "./use-table.ts";

/** Deeper subtrees are put off, so that no file can overflow the stack. */
const deepestRecursion = 400;

/** The one walk over a file. It finds uses and imports; `enter` finds declarations and scopes. */
export class Walk {
  readonly symbols = new SymbolTable();
  readonly uses: UseTable;
  readonly imports: ImportTable;
  readonly jsx: { element?: Node; fragment?: Node } = {};
  readonly #putOff: [Parts, Place][] = [];
  #depth = 0;

  constructor(lines: LineMap, lookup?: NameLookup) {
    this.uses = new UseTable(lookup);
    this.imports = new ImportTable(lines);
  }

  run(tree: Node): void {
    const scope = new Scope(undefined, "function");
    this.#children(tree, { scope, within: undefined, caller: undefined, inFunction: false, sealed: false });
    for (const [node, place] of this.#putOff) this.#visit(node, place);
  }

  #children(node: Node, place: Place): void {
    node.forEachChild((child) => this.#visit(child, place));
  }

  #visit(node: Parts, place: Place): void {
    const kind = node.kind;
    if (kind === SyntaxKind.Identifier) {
      if (!isNameOnly(node)) this.uses.addName(node, place);
    } else if (kind === SyntaxKind.PrivateIdentifier) {
      // `#name in value`
      if (node.parent.kind === SyntaxKind.BinaryExpression) this.uses.addMember(node, place);
    } else if (kind >= SyntaxKind.FirstNode) {
      if (this.#depth >= deepestRecursion) this.#putOff.push([node, place]);
      else {
        this.#depth++;
        if (!this.#visitWhole(node, place)) {
          const inner = enter(this.symbols, node, place);
          this.#note(node, place, inner);
          this.#children(node, inner);
        }
        this.#depth--;
      }
    }
  }

  /** The nodes whose children need their own treatment. Returns whether this is one. */
  #visitWhole(node: Parts, place: Place): boolean {
    switch (node.kind) {
      case SyntaxKind.PropertyAccessExpression:
        this.#visit(node.expression as Parts, place);
        if (!this.#declares(node, place)) this.uses.addMember(node.name as Parts, place);
        return true;
      case SyntaxKind.QualifiedName:
        this.#visitEntity(node, place, false);
        return true;
      case SyntaxKind.ImportDeclaration:
      case SyntaxKind.JSImportDeclaration:
        this.#bound(this.imports.addImport(node as ImportDeclaration, place), "import", place);
        return true;
      case SyntaxKind.ImportEqualsDeclaration: {
        const declaration = node as Node as ImportEqualsDeclaration;
        const binding = this.imports.addImportEquals(declaration, place);
        if (binding.from) this.#bound([binding], "import", place);
        else this.#visit(declaration.moduleReference, place);
        return true;
      }
      case SyntaxKind.ExportDeclaration:
        if (!(node as ExportDeclaration).moduleSpecifier) return false;
        this.#bound(this.imports.addExportFrom(node as ExportDeclaration, place), "export", place);
        return true;
      case SyntaxKind.ImportType: {
        const { qualifier, typeArguments } = node as ImportTypeNode;
        this.imports.addImportType(node as ImportTypeNode, place);
        if (qualifier) this.#visitEntity(qualifier, place, true);
        for (const argument of typeArguments ?? []) this.#visit(argument, place);
        return true;
      }
      case SyntaxKind.ConditionalType: {
        // What `infer` declares is seen by the true branch only.
        const { checkType, extendsType, trueType, falseType } = node as ConditionalTypeNode;
        const inferring = withScope(place, new Scope(place.scope, "function"));
        for (const part of [checkType, falseType]) this.#visit(part, place);
        for (const part of [extendsType, trueType]) this.#visit(part, inferring);
        return true;
      }
      case SyntaxKind.JsxClosingElement:
        return true;
      default:
        return false;
    }
  }

  #declares(access: Parts, place: Place): boolean {
    if (access.pos !== access.parent.pos) return false;
    return this.symbols.declarations.has(access.parent) || (!place.inFunction && namesExportAlias(access));
  }

  #visitEntity(name: Parts, place: Place, inModule: boolean): void {
    if (name.kind === SyntaxKind.QualifiedName) {
      this.#visitEntity((name as Node as QualifiedName).left, place, inModule);
      this.uses.addMember((name as Node as QualifiedName).right, place);
    } else if (inModule) this.uses.addMember(name, place);
    else this.#visit(name, place);
  }

  /** The uses and imports that are not a plain identifier. `inner` is the place inside the node. */
  #note(node: Parts, place: Place, inner: Place): void {
    switch (node.kind) {
      case SyntaxKind.CallExpression:
        this.#noteCall(node as Node as CallExpression, place);
        if (isModuleExports(node.parent) && isRequireCall(node))
          this.uses.forwards.set(node.parent, { kind: "value", node });
        break;
      case SyntaxKind.VariableDeclaration: {
        const member = requiredMember(node);
        if (member) this.uses.addForward(node, member);
        break;
      }
      case SyntaxKind.ElementAccessExpression: {
        const key = (node as Node as ElementAccessExpression).argumentExpression;
        if (isStringLiteralLikeNode(key)) this.uses.addMember(key, place);
        break;
      }
      case SyntaxKind.LiteralType: {
        const { literal } = node as Parts & { literal: Node };
        const isKey = node.parent.kind === SyntaxKind.IndexedAccessType && literal.kind === SyntaxKind.StringLiteral;
        if (isKey) this.uses.addMember(literal, place);
        break;
      }
      case SyntaxKind.BindingElement: {
        const referent = destructuredMember(node as Node as BindingElement);
        const kind = loadsModule(node.parent.parent.initializer) ? "import" : "read";
        const name = (node.propertyName ?? node.name) as Parts;
        if (referent && !isRequireBinding(node.parent.parent)) this.uses.addKnown(name, place, kind, referent);
        break;
      }
      case SyntaxKind.PropertyAssignment:
      case SyntaxKind.ShorthandPropertyAssignment:
      case SyntaxKind.MethodDeclaration:
      case SyntaxKind.GetAccessor:
      case SyntaxKind.SetAccessor:
        if (node.parent.kind === SyntaxKind.ObjectLiteralExpression) this.#noteLiteralMember(node, inner);
        break;
      case SyntaxKind.JsxAttribute:
        this.#noteKey(node, place);
        break;
      case SyntaxKind.JsxOpeningElement:
      case SyntaxKind.JsxSelfClosingElement:
        this.jsx.element ??= node;
        break;
      case SyntaxKind.JsxOpeningFragment:
        this.jsx.fragment ??= node;
        break;
    }
  }

  #noteCall(call: CallExpression, place: Place): void {
    const callee: Parts = call.expression;
    const isDeferred = callee.kind === SyntaxKind.MetaProperty && callee.name?.text === "defer";
    if (callee.kind === SyntaxKind.ImportKeyword || isDeferred) this.imports.addCall(call, "dynamic", place);
    else if (callee.kind === SyntaxKind.SuperKeyword) {
      this.uses.addKnown(callee, place, "call", { kind: "location", node: callee }, "super");
    } else if (isRequireCall(call) && !isOwnRequire(place)) {
      this.#bound(this.imports.addCall(call, "require", place), "import", place);
    } else if (isRequireCall(callee)) this.uses.addKnown(callee, place, "call", { kind: "value", node: callee });
    else if (isComputedCallee(callee)) this.uses.addKnown(callee, place, "call", { kind: "local" });
  }

  #noteLiteralMember(member: Parts, place: Place): void {
    const literal = member.parent;
    const name = member.name as Parts;
    if (isAssigned(literal)) {
      if (name.text)
        this.uses.addKnown(name, place, "read", { kind: "destructured", pattern: literal, name: name.text });
      return;
    }
    const exported = isModuleExports(literal.parent);
    const isLocal =
      place.inFunction &&
      literal.parent.kind === SyntaxKind.VariableDeclaration &&
      !this.symbols.declarations.has(member);
    const forwarded = exported || isReturned(literal) || isLocal ? forwardedName(member) : undefined;
    if (forwarded && (exported || forwarded.parent === member)) this.uses.addForward(member, forwarded);
    if (!exported) this.#noteKey(member, place);
  }

  #noteKey(member: Parts, place: Place): void {
    const name = member.name?.text;
    if (name === undefined) return;
    this.uses.addKnown(member.name as Parts, place, "write", { kind: "key", literal: member.parent, name }, "key");
  }

  #bound(bindings: readonly Binding[], kind: "import" | "export", place: Place): void {
    for (const binding of bindings) {
      const name = (binding.node as Parts).parent.propertyName ?? binding.node;
      this.uses.addKnown(name, place, kind, { kind: "import", binding, meaning: Meaning.any });
    }
  }
}

/** `handlers[name]()` or `make()()`: a call that names nothing. It is recorded, so that no list of callees looks complete without it. */
function isComputedCallee(callee: Parts): boolean {
  const value = unwrap(callee) ?? callee;
  if (value.kind === SyntaxKind.ElementAccessExpression)
    return !isStringLiteralLikeNode((value as Node as ElementAccessExpression).argumentExpression);
  return (
    value.kind >= SyntaxKind.FirstNode && value.kind !== SyntaxKind.PropertyAccessExpression && !isFunctionValue(value)
  );
}

/** A function or parameter called `require` loads nothing, unless a module loader passes it to a factory. */
function isOwnRequire(place: Place): boolean {
  const entity = place.scope.lookup("require", Meaning.value);
  if (entity?.kind === "symbol")
    return entity.symbol.nodes.some((node) => node.body || isFunctionValue(node.initializer));
  if (entity?.kind !== "local" || entity.declaration.kind !== SyntaxKind.Parameter) return false;
  return entity.declaration.parent.parent.kind !== SyntaxKind.CallExpression;
}
