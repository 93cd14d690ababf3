import {
  type ExportDeclaration,
  type ImportDeclaration,
  type ImportEqualsDeclaration,
  type Node,
  NodeFlags,
  SyntaxKind,
} from "typescript/ast";
import type { Evidence } from "./evidence.ts";
import { keepingUse, survivesExport } from "./keeping-use.ts";
import type { ErasureOptions } from "./options.ts";
import { positionOf } from "./position.ts";

export type ImportStatement = ImportDeclaration | ExportDeclaration | ImportEqualsDeclaration;

export interface ImportVerdict {
  /** Whether the emitted file still loads the module. It may, although no name survives. */
  readonly kept: boolean;
  readonly names: readonly NameVerdict[];
}

export interface NameVerdict {
  /** The name in the other module, `default` or `*`. */
  readonly imported: string;
  readonly kept: boolean;
  /** The first use that keeps it. Absent when it is kept whatever its uses. */
  readonly use?: Node | undefined;
}

interface Name {
  readonly imported: string;
  /** Absent for `export *`, which binds nothing. */
  readonly node: Node | undefined;
  readonly typeOnly: boolean;
}

/** Does an import or re-export survive emit, and which of its names do? */
export async function judgeImport(
  statement: ImportStatement,
  evidence: Evidence,
  options: ErasureOptions,
): Promise<ImportVerdict> {
  const names = namesOf(statement);
  if (isNeverEmitted(statement))
    return { kept: false, names: names.map(({ imported }) => ({ imported, kept: false })) };
  const asWritten = options.verbatimModuleSyntax === true || (statement.flags & NodeFlags.JavaScriptFile) !== 0;
  const isExport = statement.kind === SyntaxKind.ExportDeclaration;

  const judgeName = async ({ imported, node, typeOnly }: Name): Promise<NameVerdict> => {
    if (typeOnly || !node) return { imported, kept: !typeOnly };
    if (isExport) return { imported, kept: asWritten || survivesExport(await evidence.targetOf(node), options) };
    if (asWritten) {
      return { imported, kept: true, use: (await evidence.usesOf(node)).find((use) => positionOf(use) !== "type") };
    }
    const use = await keepingUse(node, evidence, options);
    const preserved =
      !use && options.preserveValueImports === true && survivesExport(await evidence.targetOf(node), options);
    return { imported, kept: use !== undefined || preserved, use };
  };

  const verdicts = await Promise.all(names.map(judgeName));
  const forSideEffects = statement.kind === SyntaxKind.ImportDeclaration && !statement.importClause;
  const keepsStatements = options.importsNotUsedAsValues === "preserve" || options.importsNotUsedAsValues === "error";
  return { kept: asWritten || forSideEffects || keepsStatements || verdicts.some(({ kept }) => kept), names: verdicts };
}

function isNeverEmitted(statement: ImportStatement): boolean {
  // JSDoc's `@import` is the one form that the parser makes up.
  if (statement.flags & (NodeFlags.Ambient | NodeFlags.Reparsed)) return true;
  if (statement.kind !== SyntaxKind.ImportDeclaration) return statement.isTypeOnly;
  return statement.importClause?.phaseModifier === SyntaxKind.TypeKeyword;
}

function namesOf(statement: ImportStatement): Name[] {
  if (statement.kind === SyntaxKind.ImportEqualsDeclaration)
    return [{ imported: "*", node: statement.name, typeOnly: false }];
  const isExport = statement.kind === SyntaxKind.ExportDeclaration;
  const defaultName = isExport ? undefined : statement.importClause?.name;
  const names: Name[] = defaultName ? [{ imported: "default", node: defaultName, typeOnly: false }] : [];
  const list = isExport ? statement.exportClause : statement.importClause?.namedBindings;
  if (list?.kind === SyntaxKind.NamedImports || list?.kind === SyntaxKind.NamedExports) {
    for (const { name, propertyName, isTypeOnly } of list.elements) {
      names.push({ imported: (propertyName ?? name).text, node: name, typeOnly: isTypeOnly });
    }
  } else if (isExport || list) names.push({ imported: "*", node: isExport ? undefined : list?.name, typeOnly: false });
  return names;
}
