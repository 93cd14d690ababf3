import type { ErasureOptions } from "@rie/erasure";
import { isDecoratorMetadata, positionOf } from "@rie/erasure/internal";
import { addTo, formatLetterOf, isJsFile, type StateUse } from "@rie/model";
import {
  type BinaryExpression,
  type Identifier,
  type Node,
  NodeFlags,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import { placeOf } from "../../load-order/lowering/import-uses.ts";
import { spanOf, wholeOf } from "../../syntax/editing/edit-spans.ts";
import type { Binding, FileSyntax } from "../../syntax/file-syntax.ts";
import { importLayout } from "../../syntax/fixes/import-layout.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { boundNames, dottedName, hasModifier, isAssignment, type Parts, requiredMember } from "../../syntax/nodes.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { commonJsExport } from "../../syntax/walk/declare-assignment.ts";
import { isUsedUnseen } from "../leftovers/needs.ts";

/** A file's top level, by names. */
export interface Module {
  readonly file: string;
  readonly tree: SourceFile;
  readonly syntax: FileSyntax;
  readonly isCommonJs: boolean;
  /** In source order. */
  readonly declarations: readonly Declaration[];
  readonly declaring: ReadonlyMap<string, readonly Declaration[]>;
  /** By their local names. */
  readonly imports: ReadonlyMap<string, Binding>;
  /** The names under which it exports each of its own. */
  readonly exports: ReadonlyMap<string, readonly string[]>;
  readonly uses: readonly NameUse[];
  /** What calls of its imports do to the values of their files, once that has been looked up. */
  readonly importedUses?: readonly StateUse[];
  /** Whether a template uses a name, or JSX is compiled to it: in the file as it is, or in a later `tree` of it. */
  implies(name: string, tree?: SourceFile): boolean;
}

/** A statement, one declarator of a statement, or an assignment to a member of what the file declares. */
export interface Declaration {
  readonly node: Parts;
  readonly statement: Parts;
  /** What has no local name is `default`, or `exports.name`. */
  readonly names: readonly string[];
  /** Of the comments that belong to it. */
  readonly start: number;
  readonly isType: boolean;
}

/** Of a top-level name, or of a global one. */
export interface NameUse {
  readonly name: string;
  readonly at: number;
  readonly holder: Declaration | undefined;
  /** An `export` only lists the name. */
  readonly kind: "export" | "write" | "value" | "type";
  readonly isGlobal: boolean;
  readonly isAtLoad: boolean;
}

export function readModule(file: string, tree: SourceFile, options: ErasureOptions): Module {
  const syntax = readTypeScript(tree, file);
  const imports = new Map(
    [...syntax.bindings.values()]
      .filter(({ from }) => from && from.form !== "export" && !from.inFunction)
      .map((binding) => [localOf(binding).text ?? "", binding]),
  );
  const declarations = declarationsIn(tree, imports);
  const declaring = new Map<string, Declaration[]>();
  for (const one of declarations) for (const name of one.names) addTo(declaring, name, one);
  const top = new Map(syntax.symbols.filter(({ parent }) => parent === undefined).map((one) => [one.key, one]));
  const exports = new Map<string, string[]>();
  for (const { name, line, column, exportedAs } of top.values()) {
    const names = holderAt(declarations, syntax.lines.startOf(line) + column - 1)?.names ?? [name];
    const local = names.includes(name) ? name : (names[0] ?? name);
    if (exportedAs.length > 0) exports.set(local, [...new Set([...(exports.get(local) ?? []), ...exportedAs])]);
  }
  const uses = syntax.uses.flatMap(({ name, line, column, kind, referent }): NameUse[] => {
    const at = syntax.lines.startOf(line) + column - 1;
    const isOwn =
      (referent.kind === "symbol" && top.has(referent.key)) ||
      (referent.kind === "import" && referent.node !== undefined && !referent.binding.from?.inFunction);
    if (!isOwn && referent.kind !== "global") return [];
    const [node, holder] = [nodeAt(tree, at), holderAt(declarations, at)];
    const isValue = node.getStart() === at && isValueUse(node as Identifier, options);
    const isAtLoad = isValue && placeOf(node).place === "load";
    const role = (kind === "export" && !holder) || kind === "write" ? kind : undefined;
    return [{ name, at, holder, kind: role ?? (isValue ? "value" : "type"), isGlobal: !isOwn, isAtLoad }];
  });
  const isCommonJs = isJsFile(file) && formatLetterOf(file) !== "m" && !importLayout(tree).isModule;
  const isAutomatic =
    /^react-jsx/i.test(String((options as { jsx?: unknown }).jsx)) && !/@jsx(?:Runtime classic)?\s/.test(tree.text);
  const hasFactory = !isAutomatic && (syntax.jsx.element ?? syntax.jsx.fragment) !== undefined;
  const implies = (name: string, now = tree): boolean =>
    (hasFactory || componentOf(tree) !== undefined) && isUsedUnseen(now, name);
  return { file, tree, syntax, isCommonJs, declarations, declaring, imports, exports, uses, implies };
}

/** Whether a use survives emit. */
export function isValueUse(use: Identifier, options: ErasureOptions): boolean {
  return positionOf(use) !== "type" || isDecoratorMetadata(use, options);
}

/** The name that a binding has in its file. */
export function localOf({ node }: Binding): Parts {
  const declaration: Parts = node.parent.parent;
  return (requiredMember(declaration) === node && declaration.name) || node;
}

export function statementAround(node: Node): Parts {
  return closest(node, ({ parent }) => parent.kind === SyntaxKind.SourceFile) as Parts;
}

/** Without those that the parser makes of doc comments. */
export function writtenStatements(tree: SourceFile): Parts[] {
  return [...tree.statements].filter(({ flags }) => !(flags & NodeFlags.Reparsed));
}

/** A component's tree has blanks for all but its scripts. */
export function writtenText(tree: SourceFile): string {
  return componentOf(tree)?.mapping.text ?? tree.text;
}

/** With the comments that touch it, unless they are the file's. */
export function startOf(node: Parts, tree: SourceFile, top: number): number {
  return Math.max(spanOf(node, tree.text).commentStart, Math.min(top, node.getStart()));
}

export function holderAt(declarations: readonly Declaration[], offset: number): Declaration | undefined {
  let [low, high] = [0, declarations.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((declarations[middle] as Declaration).start <= offset) low = middle + 1;
    else high = middle;
  }
  const found = declarations[low - 1];
  return found && offset < found.node.end ? found : undefined;
}

const typeKinds = [SyntaxKind.InterfaceDeclaration, SyntaxKind.TypeAliasDeclaration];

function declarationsIn(tree: SourceFile, imports: Module["imports"]): Declaration[] {
  const { top } = importLayout(tree);
  const functions = new Set<string>();
  return writtenStatements(tree).flatMap((statement) =>
    partsOf(statement).flatMap((part): Declaration[] => {
      const names = namesOf(part, functions);
      if (names.length === 0 || (part.kind === SyntaxKind.VariableDeclaration && imports.has(names[0] ?? "")))
        return [];
      if (!part.initializer || /^(?:async\b|function\b|class\b|\(|<|\w+ ?=>)/.test(part.initializer.getText()))
        for (const name of names) functions.add(name);
      const node = part === statement ? part : wholeOf(part);
      return [{ node, statement, names, start: startOf(node, tree, top), isType: typeKinds.includes(node.kind) }];
    }),
  );
}

function partsOf(statement: Parts): readonly Parts[] {
  return (statement as { declarationList?: { declarations: Parts[] } }).declarationList?.declarations ?? [statement];
}

/** A member that is assigned to one of the `functions` so far is a part of it. */
function namesOf(node: Parts, functions: ReadonlySet<string>): string[] {
  const { name, expression } = node;
  switch (node.kind) {
    case SyntaxKind.ExportAssignment:
      return dottedName(expression as Node) || (node as { isExportEquals?: boolean }).isExportEquals ? [] : ["default"];
    case SyntaxKind.ExpressionStatement:
      return expression && isAssignment(expression) ? namesAssigned(expression, functions) : [];
    case SyntaxKind.ImportEqualsDeclaration:
      return /\brequire\s*\(/.test(node.getText()) ? [] : [name?.text ?? ""];
    case SyntaxKind.ModuleDeclaration:
      return name?.kind === SyntaxKind.Identifier && name.text !== "global" ? [name.text ?? ""] : [];
    default:
      if (!name) return hasModifier(node, SyntaxKind.DefaultKeyword) ? ["default"] : [];
      return name.kind === SyntaxKind.Identifier ? [name.text ?? ""] : boundNames(name);
  }
}

function namesAssigned(assignment: BinaryExpression, functions: ReadonlySet<string>): string[] {
  const exported = commonJsExport(assignment);
  if (exported) return exported === "default" || dottedName(assignment.right) ? [] : [`exports.${exported}`];
  const [head = "", member] = dottedName(assignment.left)?.split(".") ?? [];
  return member && functions.has(head) ? [head] : [];
}
