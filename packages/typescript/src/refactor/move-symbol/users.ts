import { wordAt } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { Binding, ImportSyntax } from "../../syntax/file-syntax.ts";
import { rangeOf } from "../../syntax/fixes/node-at.ts";
import { dottedName, type Parts } from "../../syntax/nodes.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { isUsedUnseen } from "../leftovers/needs.ts";
import { printImports, quoted } from "../print-imports.ts";
import type { SourceEditor } from "../source-editor.ts";
import { importLike } from "./import-like.ts";
import { localOf, statementAround, writtenText } from "./module.ts";

/** The exports that move, by their old names. */
export type MovedExports = ReadonlyMap<string, { readonly name: string; readonly isType: boolean }>;

/** What one import of the old file needs. */
export interface Redirect {
  /** The exports that it can get only from the old file. */
  readonly needs: readonly string[];
  /** Made unless the old file goes on offering all that moves. A barrel needs it only then. */
  readonly isBarrel?: boolean;
  apply?(editor: SourceEditor, keepsLoading: boolean): Promise<void> | void;
}

export interface User {
  readonly tree: SourceFile;
  /** By each of its specifiers for the old file: that for the new one, if it has one. */
  readonly specifiers: ReadonlyMap<string, string | undefined>;
  /** Whether it hands on all of the new file already. */
  readonly offersTarget: boolean;
}

/** How a file's imports follow some exports. What `source` says is true of the old file. */
export function redirectsIn(
  { tree, specifiers, offersTarget }: User,
  moved: MovedExports,
  source: { readonly isCommonJs: boolean; readonly hasEffects: boolean },
): Redirect[] {
  const syntax = readTypeScript(tree, "");
  const all = [...moved.keys()];
  const ownExports = new Set([
    ...syntax.symbols.flatMap(({ exportedAs }) => exportedAs),
    ...syntax.imports.flatMap(({ exported }) => exported.map(([, as]) => as)),
  ]);
  return syntax.imports.flatMap((one): Redirect[] => {
    if (!specifiers.has(one.specifier?.text ?? "")) return [];
    const specifier = specifiers.get(one.specifier?.text ?? "");
    const isWhole = (name: string): boolean => name === "*" || (name === "default" && source.isCommonJs);
    const asked = one.names.some(isWhole) ? all : one.names.filter((name) => moved.has(name));
    if (asked.length === 0) return [];
    if (specifier === undefined) return [{ needs: asked }];
    if (one.form === "export-star") {
      const names = all.filter((name) => name !== "default" && !ownExports.has(name));
      return [
        inBarrel(one, offersTarget ? names.filter((name) => moved.get(name)?.name !== name) : names, moved, specifier),
      ];
    }
    const bindings = [...syntax.bindings.values()].filter(({ from }) => from === one);
    const isListed =
      bindings.length === one.names.length && one.node.kind !== SyntaxKind.JSImportDeclaration && !one.inFunction;
    if (isListed)
      return [
        ...bindings
          .filter(({ imported }) => isWhole(imported))
          .map((whole) => throughNamespace(whole, tree, moved, specifier)),
        ...byName(
          one,
          bindings.filter(({ imported }) => !isWhole(imported) && moved.has(imported)),
          moved,
          specifier,
        ),
      ];
    const keepsNames = one.names.every((name) => moved.get(name)?.name === name) && !one.escapes;
    if (!keepsNames || (source.hasEffects && one.form !== "import-type")) return [{ needs: asked }];
    const { specifier: literal } = one;
    return [{ needs: [], apply: (editor) => respell(editor, literal as Node, specifier) }];
  });
}

function respell(editor: SourceEditor, literal: Node, specifier: string): void {
  editor.replace(literal.getStart() + 1, literal.end - 1, specifier);
}

function byName(one: ImportSyntax, bindings: readonly Binding[], moved: MovedExports, specifier: string): Redirect[] {
  if (bindings.length === 0) return [];
  const isAll =
    bindings.length === one.names.length && bindings.every(({ imported }) => moved.get(imported)?.name === imported);
  const apply = async (editor: SourceEditor, keepsLoading: boolean): Promise<void> => {
    const isImported = one.form === "import" && editor.text.includes(quoted(specifier, editor.style));
    if (isAll && !keepsLoading && !isImported) return respell(editor, one.specifier as Node, specifier);
    const range = rangeOf(statementAround(one.node));
    const wanted = bindings.map((binding) => importLike(binding, specifier, moved.get(binding.imported)?.name));
    if (one.form !== "export") for (const name of wanted) await editor.addImport(name, range.end);
    else editor.addBelow(range, reExports(wanted, specifier, editor).join("\n"));
    for (const binding of bindings) await editor.dropName(localOf(binding).getStart(), keepsLoading);
  };
  return [{ needs: [], apply }];
}

function inBarrel(one: ImportSyntax, names: readonly string[], moved: MovedExports, specifier: string): Redirect {
  const listed = names.map((local) => {
    const { name = local, isType = false } = moved.get(local) ?? {};
    return { imported: name, local, typeOnly: isType || one.statement.startsWith("export type") };
  });
  const apply = (editor: SourceEditor): void =>
    editor.addBelow(rangeOf(one.node), reExports(listed, specifier, editor).join("\n"));
  return listed.length > 0 ? { needs: [], isBarrel: true, apply } : { needs: [] };
}

export function reExports(
  names: Parameters<typeof printImports>[0],
  specifier: string,
  { style }: SourceEditor,
): string[] {
  return [true, false].flatMap((asTypes) => {
    const own = names.filter(({ typeOnly = false }) => typeOnly === asTypes);
    return printImports(own, specifier, asTypes, { ...style, keyword: "export", isTight: false });
  });
}

/** The members that have moved are taken from a second namespace, which a test can spy on as on the first. */
function throughNamespace(binding: Binding, tree: SourceFile, moved: MovedExports, specifier: string): Redirect {
  const local = localOf(binding);
  const members = binding.uses.map((use) => ({ use, member: memberOf(use) }));
  const isHandedOn = binding.from?.exported.some(([name]) => name === binding.imported);
  if (
    isHandedOn ||
    binding.imported !== "*" ||
    members.some(({ member }) => !member) ||
    isUsedUnseen(tree, local.text ?? "")
  )
    return { needs: [...moved.keys()] };
  const hits = members.filter(({ member }) => moved.has(member?.text ?? ""));
  if (hits.length === 0) return { needs: [] };
  const apply = async (editor: SourceEditor, keepsLoading: boolean): Promise<void> => {
    const isAll = hits.length === members.length && binding.from?.names.length === 1 && !keepsLoading;
    let name = isAll ? (local.text ?? "") : camelCase(specifier);
    while (!isAll && wordAt(writtenText(tree).replaceAll(specifier, ""), name) !== undefined) name += "Module";
    for (const { use, member } of hits as { use: Parts; member: Parts }[]) {
      const [old = "", start] = [member.text, member.getStart() + Number(member.kind === SyntaxKind.StringLiteral)];
      if (moved.get(old)?.name !== old) editor.replace(start, start + old.length, moved.get(old)?.name ?? old);
      if (!isAll) editor.replace(use.getStart(), use.end, name);
    }
    if (isAll) return respell(editor, binding.from?.specifier as Node, specifier);
    await editor.addImport({ ...importLike(binding, specifier), local: name }, statementAround(local).end);
    if (hits.length === members.length) await editor.dropName(local.getStart(), keepsLoading);
  };
  return { needs: [], apply };
}

/** The export that a use of a namespace names, if it names one. */
function memberOf(use: Parts): Parts | undefined {
  const parent = use.parent as Parts & { right?: Parts; argumentExpression?: Parts; arguments?: readonly Parts[] };
  if (parent.kind === SyntaxKind.PropertyAccessExpression) return parent.name;
  if (parent.kind === SyntaxKind.QualifiedName) return parent.right;
  const isSpy =
    parent.arguments?.[0] === use && /(?:^|\.)(?:spyOn|stub|spy)$/.test(dottedName(parent.expression as Node) ?? "");
  const key = isSpy ? parent.arguments?.[1] : parent.argumentExpression;
  return key?.kind === SyntaxKind.StringLiteral ? key : undefined;
}

/** A name for a module, after its file. */
function camelCase(specifier: string): string {
  const stem = specifier.replace(/(?:\/index)?(?:\.[cm]?[jt]sx?)?$/, "").replace(/.*\//, "");
  const name = stem.replace(/[^\w$]+(\w?)/g, (_, letter: string) => letter.toUpperCase());
  return /^[a-z]+$/.test(name) || !/^[A-Za-z]/.test(name) ? `${name.replace(/^\d+/, "")}Module` : name;
}
