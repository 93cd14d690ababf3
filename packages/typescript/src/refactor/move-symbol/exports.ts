import { isDeclarationFile } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { hasModifier, isModuleExports, type Parts } from "../../syntax/nodes.ts";
import { type Module, writtenStatements } from "./module.ts";
import type { Selection } from "./selection.ts";
import type { MovedExports } from "./users.ts";

/** What the new file offers of the code that it gets. */
export interface Offer {
  /** By local name: the name under which it is exported there. */
  readonly names: ReadonlyMap<string, string>;
  readonly moved: MovedExports;
  /** The local names that the old file still uses. */
  readonly takenBack: readonly string[];
}

/** A default export stays one, if it has no other name and the new file has none yet. */
export function offerOf(source: Module, target: Module, { wanted, names, outside }: Selection): Offer {
  const used = new Set(outside.flatMap(({ name, kind, isGlobal }) => (isGlobal || kind === "export" ? [] : name)));
  const takenBack = [...source.declaring.keys()]
    .filter((name) => names.has(name))
    .filter((name) => used.has(name) || source.implies(name));
  const hasDefault = /^\s*export\b[^\n]*\bdefault\b/m.test(target.tree.text);
  const offered = [...names].filter(
    (name) => wanted.includes(name) || source.exports.has(name) || takenBack.includes(name),
  );
  const nameOf = (local: string): string => {
    const isDefault = source.exports.get(local)?.join() === "default" && !source.isCommonJs && !assignsExports(source);
    return isDefault && !hasDefault ? "default" : local.replace(/^exports\./, "");
  };
  const moved = offered.flatMap((local) => {
    const isType = isTypeIn(source, local);
    return (source.exports.get(local) ?? []).map((old) => [old, { name: nameOf(local), isType }] as const);
  });
  return { names: new Map(offered.map((local) => [local, nameOf(local)])), moved: new Map(moved), takenBack };
}

/** A name that no statement declares is a type of a doc comment. */
export function isTypeIn({ declaring, file }: Module, name: string): boolean {
  return isDeclarationFile(file) || (declaring.get(name) ?? []).every(({ isType }) => isType);
}

/** Whether a file is one value to its importers, by `export =` or `module.exports =`. */
export function assignsExports({ tree }: Module): Parts | undefined {
  return writtenStatements(tree).findLast(
    (one) =>
      (one as { isExportEquals?: boolean }).isExportEquals || (one.expression && isModuleExports(one.expression)),
  );
}

/** Where `export` goes in a statement that lacks it. Decorators stay in front. */
export function exportPlace(statement: Parts): number | undefined {
  const isDeclaration =
    statement.kind !== SyntaxKind.ExpressionStatement && statement.kind !== SyntaxKind.ExportAssignment;
  if (!isDeclaration || hasModifier(statement, SyntaxKind.ExportKeyword)) return undefined;
  const last = statement.modifiers?.findLast(({ kind }) => kind === SyntaxKind.Decorator);
  const rest = statement.getSourceFile().text.slice(last?.end, statement.end);
  return last ? last.end + (/^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(rest)?.[0].length ?? 0) : statement.getStart();
}
