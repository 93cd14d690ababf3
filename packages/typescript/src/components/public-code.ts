import { groupBy } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { hasFunctionBody, hasModifier, type Parts, subtree } from "../syntax/nodes.ts";
import type { Mapping } from "./mapping.ts";

/** The part of a component's virtual code from which the types of its exports follow. */
export interface PublicCode {
  /** While it stays the same, no other file can tell that the component has changed. */
  readonly text: string;
  readonly names: ReadonlySet<string>;
}

/** A statement, without the bodies of the converter's own functions, whose statements stand for themselves. */
interface Unit {
  readonly text: string;
  readonly declares: readonly string[];
  readonly mentions: readonly string[];
  readonly isExport: boolean;
  /** A script's statement that declares nothing may still narrow a name. */
  readonly mayNarrow: boolean;
}

/** It follows names by their spelling alone, and so errs towards too much. */
export function publicCode(mapping: Mapping): PublicCode {
  const units = [...mapping.tree.statements].flatMap((statement) => unitsOf(statement, mapping));
  const byName = groupBy(
    units.flatMap((unit) =>
      [...unit.declares, ...(unit.mayNarrow ? unit.mentions : [])].map((name) => ({ name, unit })),
    ),
    ({ name }) => name,
  );
  const declared = new Set(units.flatMap(({ declares }) => declares));
  const reached = new Set(units.filter(({ isExport }) => isExport));
  const names = new Set<string>();
  for (const { mentions, declares } of reached) {
    for (const name of [...mentions, ...declares].filter((one) => !names.has(one) && names.add(one)))
      for (const { unit } of declared.has(name) ? (byName.get(name) ?? []) : []) reached.add(unit);
  }
  return { text: units.flatMap((unit) => (reached.has(unit) ? unit.text : [])).join("\n"), names };
}

const declarationKinds = [
  ...[SyntaxKind.VariableDeclaration, SyntaxKind.BindingElement, SyntaxKind.FunctionDeclaration],
  ...[SyntaxKind.ClassDeclaration, SyntaxKind.InterfaceDeclaration, SyntaxKind.TypeAliasDeclaration],
  ...[SyntaxKind.JSTypeAliasDeclaration, SyntaxKind.EnumDeclaration, SyntaxKind.ModuleDeclaration],
  ...[SyntaxKind.ImportClause, SyntaxKind.ImportSpecifier, SyntaxKind.NamespaceImport],
];

const exportKinds = [SyntaxKind.ExportAssignment, SyntaxKind.ExportDeclaration, SyntaxKind.JSTypeAliasDeclaration];

function unitsOf(statement: Parts, mapping: Mapping): Unit[] {
  const isWritten = (node: Node): boolean => mapping.scriptAt(mapping.offsetOf(node.getStart()) ?? -1) !== undefined;
  const [declares, mentions, inner]: [string[], string[], Parts[]] = [[], [], []];
  const source = statement.getSourceFile().text;
  let [text, at] = ["", Math.max(statement.pos, 0)];
  const visit = (node: Parts, isLocal: boolean): void => {
    if (node.kind === SyntaxKind.Block && isScaffold(node, isWritten)) {
      // Its result is its type.
      const all = [...(node as Parts & { statements: Iterable<Parts> }).statements];
      const results = all.filter(({ kind }) => kind === SyntaxKind.ReturnStatement);
      text += source.slice(at, node.pos) + results.map((one) => one.getText()).join();
      at = node.end;
      inner.push(...all.filter((one) => !results.includes(one)));
      for (const part of results.flatMap((one) => [...subtree(one)])) mentions.push(...namesIn(part));
      return;
    }
    mentions.push(...namesIn(node));
    if (!isLocal && declarationKinds.includes(node.kind) && node.name?.text) declares.push(node.name.text);
    node.forEachChild((child) => visit(child, isLocal || hasFunctionBody(node)));
  };
  visit(statement, false);
  const isTop = statement.parent.kind === SyntaxKind.SourceFile;
  const unit = {
    text: (text + source.slice(at, statement.end)).trim(),
    declares,
    mentions,
    isExport: isTop && (exportKinds.includes(statement.kind) || hasModifier(statement, SyntaxKind.ExportKeyword)),
    mayNarrow:
      isWritten(statement) &&
      ![...declarationKinds, SyntaxKind.VariableStatement, SyntaxKind.ImportDeclaration].includes(statement.kind),
  };
  return [unit, ...inner.flatMap((one) => unitsOf(one, mapping))];
}

/** The functions in which the converters put a script or a template. */
function isScaffold({ parent }: Parts, isWritten: (node: Node) => boolean): boolean {
  if (!hasFunctionBody(parent) || isWritten(parent)) return false;
  let holder = parent;
  while (holder.parent && holder.name?.text === undefined) holder = holder.parent;
  return /^(?:\$\$render|__VLS_(?:export|setup|template))$/.test(holder.name?.text ?? "");
}

/** In JavaScript, a comment can name a type. */
function namesIn(node: Parts): string[] {
  if (node.kind === SyntaxKind.Identifier) return [node.text ?? ""];
  return (node.jsDoc ?? []).flatMap((comment) => comment.getText().match(/[\w$]+/g) ?? []);
}
