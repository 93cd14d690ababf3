import type { Exposure, ImportForm, LineMap } from "@rie/model";
import {
  type BindingPattern,
  type CallExpression,
  type ExportDeclaration,
  type ImportDeclaration,
  type ImportEqualsDeclaration,
  type ImportTypeNode,
  isStringLiteralLikeNode,
  isTypeOnlyImportOrExportDeclaration,
  type LiteralTypeNode,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import type { Binding, ImportSyntax } from "../file-syntax.ts";
import { hasModifier, isJavaScript, oneLine, type Parts, requiredMember, wrapped } from "../nodes.ts";
import type { Place } from "./place.ts";
import { Meaning } from "./scope.ts";

const longestStatement = 200;

/** Collects a file's imports, in all their forms, and declares the names that they bind. */
export class ImportTable {
  readonly imports: ImportSyntax[] = [];
  readonly bindings = new Map<Node, Binding>();
  readonly #lines: LineMap;

  constructor(lines: LineMap) {
    this.#lines = lines;
  }

  addImport(node: ImportDeclaration, place: Place): Binding[] {
    const clause = node.importClause;
    const named = clause?.namedBindings;
    const names: [Parts, string][] = clause?.name ? [[clause.name, "default"]] : [];
    if (named?.kind === SyntaxKind.NamespaceImport) names.push([named.name, "*"]);
    else if (named)
      for (const { name, propertyName } of named.elements) names.push([name, (propertyName ?? name).text]);
    const from = this.#add(
      node,
      node.moduleSpecifier,
      "import",
      names.map(([, imported]) => imported),
      place,
      "bodies",
    );
    return names.map(([name, imported]) => this.#declare(name, imported, from, place));
  }

  addImportEquals(node: ImportEqualsDeclaration, place: Place): Binding {
    const reference = node.moduleReference;
    const exposure = hasModifier(node, SyntaxKind.ExportKeyword) ? "alias" : "bodies";
    const external = reference.kind === SyntaxKind.ExternalModuleReference;
    const from = external ? this.#add(node, reference.expression, "import", ["*"], place, exposure) : undefined;
    if (exposure === "alias") from?.exported.push(["*", node.name.text]);
    return this.#declare(node.name, "*", from, place);
  }

  addExportFrom(node: ExportDeclaration, place: Place): Binding[] {
    const clause = node.exportClause;
    if (clause?.kind !== SyntaxKind.NamedExports) {
      const from = this.#add(node, node.moduleSpecifier, clause ? "export" : "export-star", ["*"], place, "alias");
      if (clause) from.exported.push(["*", clause.name.text]);
      return [];
    }
    const names = clause.elements.map(({ name, propertyName }) => ({
      node: name,
      imported: (propertyName ?? name).text,
    }));
    const from = this.#add(
      node,
      node.moduleSpecifier,
      "export",
      names.map(({ imported }) => imported),
      place,
      "alias",
    );
    for (const { node, imported } of names) from.exported.push([imported, node.text]);
    return names.map(({ node, imported }) => this.#bind(node, imported, from));
  }

  addImportType(node: ImportTypeNode, place: Place): void {
    let head: (Node & { left?: Node; text?: string }) | undefined = node.qualifier;
    while (head?.left) head = head.left;
    const literal = (node.argument as LiteralTypeNode).literal;
    if (!literal) return;
    this.#add(node, literal, "import-type", [head?.text ?? "*"], place, place.sealed ? "bodies" : "types").escapes =
      !head;
  }

  /** `import()` or `require()`. In JavaScript, the names that a `require` is assigned to are import bindings. */
  addCall(call: CallExpression, form: "dynamic" | "require", place: Place): Binding[] {
    const declaration: Parts = call.parent.parent;
    const member = requiredMember(declaration);
    if (member?.text) {
      const from = this.#add(call, call.arguments[0], form, [member.text], place, place.sealed ? "bodies" : "alias");
      const binding = this.#bind(member, member.text, from);
      place.scope.declare(declaration.name?.text ?? "", Meaning.value, { kind: "import", binding });
      return [];
    }
    const holder = moduleHolder(call);
    const names = holder ? boundNames(holder) : [];
    const takesAll = names.length === 0 && !isDiscarded(call);
    const imported = takesAll ? ["*"] : names.map(([, name]) => name);
    const binds =
      form === "require" && isJavaScript(call) && !holder?.type && isStringLiteralLikeNode(call.arguments[0] as Node);
    const bound = binds ? names.filter(([name]) => name.kind === SyntaxKind.Identifier) : [];
    const unseen = bound.length > 0 && bound.length === names.length;
    const from = this.#add(call, call.arguments[0], form, imported, place, unseen || place.sealed ? "bodies" : "alias");
    from.escapes = !unseen && imported.includes("*");
    return bound.map(([name, imported]) => this.#declare(name, imported, from, place));
  }

  #add(
    node: Node,
    specifier: Node | undefined,
    form: ImportForm,
    names: string[],
    place: Place,
    exposure: Exposure,
  ): ImportSyntax {
    const literal = specifier && isStringLiteralLikeNode(specifier) ? specifier : undefined;
    const line = this.#lines.lineAt(node.getStart());
    const isStatement = form === "import" || form === "export" || form === "export-star";
    const statement = isStatement
      ? statementText(node, literal)
      : this.#lines.excerpt(line, node.getStart() - this.#lines.startOf(line));
    const syntax = {
      node,
      specifier: literal,
      form,
      line,
      statement,
      names,
      inFunction: place.inFunction,
      exposure,
      escapes: false,
      exported: [],
    };
    this.imports.push(syntax);
    return syntax;
  }

  #declare(name: Parts, imported: string, from: ImportSyntax | undefined, place: Place): Binding {
    const binding = this.#bind(name, imported, from);
    place.scope.declare(name.text ?? "", Meaning.any, { kind: "import", binding });
    return binding;
  }

  #bind(node: Node, imported: string, from: ImportSyntax | undefined): Binding {
    const binding = { node, imported, from, typeOnly: isTypeOnlyImportOrExportDeclaration(node.parent), uses: [] };
    this.bindings.set(node, binding);
    return binding;
  }
}

/** The variable declaration that takes the module of a `require()` or an awaited `import()`. */
function moduleHolder(call: Parts): Parts | undefined {
  const value = call.parent.kind === SyntaxKind.AwaitExpression ? wrapped(call.parent) : call;
  return value.parent.kind === SyntaxKind.VariableDeclaration ? value.parent : undefined;
}

function boundNames({ name }: Parts): [Parts, string][] {
  if (name?.kind !== SyntaxKind.ObjectBindingPattern) return name ? [[name, "*"]] : [];
  return (name as Node as BindingPattern).elements.map((element) => {
    const local = element.name as Parts;
    return element.dotDotDotToken ? [element, "*"] : [local, ((element.propertyName as Parts) ?? local).text ?? "*"];
  });
}

function isDiscarded(call: Node): boolean {
  return call.parent.kind === SyntaxKind.ExpressionStatement;
}

/** A long list of names is cut in the middle, since the specifier is the evidence. */
function statementText(node: Node, specifier: Node | undefined): string {
  const text = oneLine(node.getText(), longestStatement);
  if (!text.endsWith("…") || !specifier) return text;
  return `${text.slice(0, longestStatement / 2).replace(/[^,]*$/, "")} … } from ${specifier.getText()}`;
}
