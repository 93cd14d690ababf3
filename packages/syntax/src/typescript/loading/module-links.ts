import type { LineMap } from "@rie/model";
import {
  type ExportAssignment,
  type ExportDeclaration,
  type ImportDeclaration,
  type ImportEqualsDeclaration,
  type Node,
  NodeFlags,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { hasModifier, type Parts } from "../nodes.ts";
import { type BindingKind, declaredBy, defaultName, risingNames } from "./declared-names.ts";

/** A statement or call that asks for a module. Its line and specifier find its fact in the index. */
export interface Request {
  readonly line: number;
  readonly specifier: string;
}

/** A name of another module: `default`, `*` for its namespace, or `=` for whatever `require` gives. */
export interface Imported {
  readonly request: Request;
  readonly imported: string;
}

/** The values that a module takes in, declares and hands on. Types are left out where syntax tells them. */
export interface ModuleLinks {
  readonly requests: ReadonlyMap<Node, Request>;
  readonly imports: ReadonlyMap<string, Imported>;
  readonly bindings: ReadonlyMap<string, BindingKind>;
  /** An import that is exported as a copy, as by `export default name`, has a binding of its own and says what it `copies`. */
  readonly exports: ReadonlyMap<string, Imported | { readonly local: string; readonly copies?: Imported }>;
  readonly stars: readonly Request[];
  /** Whether its exports are whatever it leaves in `module.exports`. */
  readonly assignsExports: boolean;
}

export function moduleLinks(tree: SourceFile, lines: LineMap, format: "esm" | "commonjs"): ModuleLinks {
  const statements = ([...tree.statements] as Parts[]).filter(({ flags }) => !(flags & NodeFlags.Reparsed));
  const requests = new Map<Node, Request>();
  const imports = new Map<string, Imported>();
  const bindings = new Map<string, BindingKind>(risingNames(statements).map((name) => [name, "var"]));
  const exports = new Map<string, Imported | { local: string; copies?: Imported }>();
  const stars: Request[] = [];
  for (const statement of statements) {
    const specifier = specifierOf(statement);
    const request = specifier === undefined ? undefined : { line: lines.lineAt(statement.getStart()), specifier };
    if (request) requests.set(statement, request);
    if (request) for (const [local, imported] of importedBy(statement)) imports.set(local, { request, imported });
    const isAlias = statement.kind === SyntaxKind.ImportEqualsDeclaration && !request;
    for (const [name, kind] of isAlias ? [[statement.name?.text ?? "", "var"] as const] : declaredBy(statement))
      if (!bindings.has(name)) bindings.set(name, kind);
  }
  const exportLocal = (as: string, local: string, copied: boolean): void => {
    const source = bindings.has(local) ? undefined : imports.get(local);
    if (!source && !bindings.has(local)) return;
    if (copied) bindings.set(`%${as}`, "const");
    exports.set(as, copied ? { local: `%${as}`, ...(source ? { copies: source } : {}) } : (source ?? { local }));
  };
  let assignsExports = !tree.externalModuleIndicator;
  for (const statement of statements) {
    const request = requests.get(statement);
    if (statement.kind === SyntaxKind.ExportAssignment) {
      const { isExportEquals, expression } = statement as Node as ExportAssignment;
      if (isExportEquals) assignsExports = true;
      else if (expression.kind === SyntaxKind.Identifier)
        exportLocal("default", (expression as Parts).text ?? "", true);
      else {
        bindings.set(defaultName, "const");
        exports.set("default", { local: defaultName });
      }
    } else if (statement.kind === SyntaxKind.ExportDeclaration) {
      const { isTypeOnly, exportClause: clause } = statement as Node as ExportDeclaration;
      if (isTypeOnly) continue;
      if (clause?.kind !== SyntaxKind.NamedExports) {
        if (request && clause) exports.set(clause.name.text, { request, imported: "*" });
        else if (request) stars.push(request);
        continue;
      }
      for (const { name, propertyName = name, isTypeOnly } of clause.elements) {
        if (isTypeOnly) continue;
        // CommonJS hands on a named import by a getter, but a default import by an assignment.
        const copied = format === "commonjs" && imports.get(propertyName.text)?.imported === "default";
        if (request) exports.set(name.text, { request, imported: propertyName.text });
        else exportLocal(name.text, propertyName.text, copied && isDefaultClause(requests, propertyName.text));
      }
    } else if (hasModifier(statement, SyntaxKind.ExportKeyword)) {
      const isAlias = statement.kind === SyntaxKind.ImportEqualsDeclaration;
      for (const name of isAlias ? [statement.name?.text ?? ""] : declaredBy(statement).map(([name]) => name))
        exportLocal(hasModifier(statement, SyntaxKind.DefaultKeyword) ? "default" : name, name, false);
    }
  }
  return { requests, imports, bindings, exports, stars, assignsExports };
}

function isDefaultClause(requests: ReadonlyMap<Node, Request>, local: string): boolean {
  return [...requests.keys()].some((node) => (node as ImportDeclaration).importClause?.name?.text === local);
}

function specifierOf(statement: Node): string | undefined {
  if (statement.kind === SyntaxKind.ImportDeclaration || statement.kind === SyntaxKind.ExportDeclaration)
    return ((statement as ImportDeclaration).moduleSpecifier as Parts | undefined)?.text;
  if (statement.kind !== SyntaxKind.ImportEqualsDeclaration) return undefined;
  const reference: Parts = (statement as ImportEqualsDeclaration).moduleReference;
  return reference.kind === SyntaxKind.ExternalModuleReference ? reference.expression?.text : undefined;
}

function importedBy(statement: Parts): [local: string, imported: string][] {
  if (statement.kind === SyntaxKind.ImportEqualsDeclaration) return [[statement.name?.text ?? "", "="]];
  const clause = (statement as Node as ImportDeclaration).importClause;
  if (!clause || clause.phaseModifier === SyntaxKind.TypeKeyword) return [];
  const { name, namedBindings: named } = clause;
  const names: [string, string][] = name ? [[name.text, "default"]] : [];
  if (named?.kind === SyntaxKind.NamespaceImport) return [...names, [named.name.text, "*"]];
  for (const { name, propertyName, isTypeOnly } of named?.elements ?? [])
    if (!isTypeOnly) names.push([name.text, (propertyName ?? name).text]);
  return names;
}
