// What a file's tree tells of its Angular classes. Nothing here loads Angular's compiler.
import {
  type ClassDeclaration,
  isCallExpression,
  isClassDeclaration,
  isImportDeclaration,
  isObjectLiteralExpression,
  type Node,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { memo } from "../resolve/memo.ts";
import { dottedName, type Parts, subtree, unwrap } from "../syntax/nodes.ts";
import { angularCore } from "./setup.ts";

export interface Decorated {
  readonly node: ClassDeclaration;
  readonly kind: (typeof classKinds)[number];
  readonly settings: Settings;
}

/** The values of an object literal, by their keys. */
export type Settings = ReadonlyMap<string, Parts>;

/** A call of one of Angular's functions or decorators. */
export interface AngularCall {
  /** As Angular exports it, such as `input.required`. */
  readonly name: string;
  readonly arguments: readonly Parts[];
}

const classKinds = ["Component", "Directive", "Pipe", "NgModule"] as const;

/** At any depth, since a test declares its hosts where it likes. */
export function decoratedIn(tree: SourceFile): Decorated[] {
  if (!tree.text.includes(angularCore)) return [];
  return [...subtree(tree)].flatMap((node) => (isClassDeclaration(node) ? (decorationOf(node) ?? []) : []));
}

export function decorationOf(node: ClassDeclaration): Decorated | undefined {
  for (const call of decoratorsOf(node)) {
    const kind = classKinds.find((one) => one === call.name);
    if (kind) return { node, kind, settings: settingsOf(call.arguments[0]) };
  }
  return undefined;
}

export function decoratorsOf({ modifiers = [] }: Parts): AngularCall[] {
  return [...modifiers].flatMap((one: Parts) =>
    one.kind === SyntaxKind.Decorator ? (angularCall(one.expression) ?? []) : [],
  );
}

export function angularCall(node: Parts | undefined): AngularCall | undefined {
  const call = unwrap(node);
  if (!call || !isCallExpression(call)) return undefined;
  const [head = "", ...rest] = dottedName(call.expression)?.split(".") ?? [];
  const imported = importedNames(call.getSourceFile()).get(head);
  if (imported === undefined) return undefined;
  return { name: (imported === "*" ? rest : [imported, ...rest]).join("."), arguments: [...call.arguments] };
}

export function settingsOf(node: Parts | undefined): Settings {
  const literal = unwrap(node);
  const properties: Parts[] = literal && isObjectLiteralExpression(literal) ? [...literal.properties] : [];
  return new Map(
    properties.flatMap(({ name, initializer }) => (name?.text ? [[name.text, initializer ?? name] as const] : [])),
  );
}

/** The items of an array literal, or else the value itself. */
export function itemsOf(node: Parts | undefined): Parts[] {
  const value = unwrap(node) as (Parts & { elements?: Iterable<Parts> }) | undefined;
  return value ? [...(value.elements ?? [value])] : [];
}

/** The string that a value is: in place, or as a constant of the same file. */
export function literalOf(node: Parts | undefined): (Parts & { readonly text: string }) | undefined {
  let value = unwrap(node);
  if (value?.kind === SyntaxKind.Identifier) {
    const { text } = value;
    const declarations = [...value.getSourceFile().statements].flatMap((statement) => [
      ...((statement as Node & { declarationList?: { declarations: Iterable<Parts> } }).declarationList?.declarations ??
        []),
    ]);
    value = unwrap(declarations.find(({ name }) => name?.text === text)?.initializer);
  }
  const isString = value?.kind === SyntaxKind.StringLiteral || value?.kind === SyntaxKind.NoSubstitutionTemplateLiteral;
  return isString ? (value as Parts & { text: string }) : undefined;
}

const imports = new WeakMap<SourceFile, ReadonlyMap<string, string>>();

/** Angular's exports by their local names. Other frameworks have a `Component` too. */
function importedNames(tree: SourceFile): ReadonlyMap<string, string> {
  return memo(imports, tree, () => {
    const names = new Map<string, string>();
    for (const statement of tree.statements) {
      if (!isImportDeclaration(statement) || !(statement.moduleSpecifier as Parts).text?.startsWith(angularCore))
        continue;
      for (const { kind, name, propertyName } of subtree(statement)) {
        if (kind === SyntaxKind.NamespaceImport) names.set(name?.text ?? "", "*");
        if (kind === SyntaxKind.ImportSpecifier) names.set(name?.text ?? "", (propertyName ?? name)?.text ?? "");
      }
    }
    return names;
  });
}
