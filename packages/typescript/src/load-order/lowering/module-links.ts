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
import { hasModifier, type Parts } from "../../syntax/nodes.ts";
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

/** An import that is exported as a copy, as by `export default name`, has a binding of its own and says what it `copies`. */
type Exported = Imported | { readonly local: string; readonly copies?: Imported };

/** The values that a module takes in, declares and hands on. Types are left out where syntax tells them. */
export interface ModuleLinks {
  readonly requests: ReadonlyMap<Node, Request>;
  readonly imports: ReadonlyMap<string, Imported>;
  readonly bindings: ReadonlyMap<string, BindingKind>;
  readonly exports: ReadonlyMap<string, Exported>;
  readonly stars: readonly Request[];
  /** Whether its exports are whatever it leaves in `module.exports`. */
  readonly assignsExports: boolean;
}

interface Draft extends ModuleLinks {
  readonly requests: Map<Node, Request>;
  readonly imports: Map<string, Imported>;
  readonly bindings: Map<string, BindingKind>;
  readonly exports: Map<string, Exported>;
  readonly stars: Request[];
  assignsExports: boolean;
}

export function moduleLinks(tree: SourceFile, lines: LineMap, format: "esm" | "commonjs"): ModuleLinks {
  const statements = ([...tree.statements] as Parts[]).filter(({ flags }) => !(flags & NodeFlags.Reparsed));
  const links: Draft = {
    requests: new Map(),
    imports: new Map(),
    bindings: new Map(risingNames(statements).map((name) => [name, "var"])),
    exports: new Map(),
    stars: [],
    assignsExports: !tree.externalModuleIndicator,
  };
  for (const statement of statements) addNames(links, statement, lines);
  // An export can come before what it names.
  for (const statement of statements) {
    if (statement.kind === SyntaxKind.ExportAssignment) exportAssigned(links, statement as Node as ExportAssignment);
    else if (statement.kind === SyntaxKind.ExportDeclaration)
      exportListed(links, statement as ExportDeclaration, format);
    else if (hasModifier(statement, SyntaxKind.ExportKeyword)) exportDeclared(links, statement);
  }
  return links;
}

function addNames({ requests, imports, bindings }: Draft, statement: Parts, lines: LineMap): void {
  const specifier = specifierOf(statement);
  if (specifier === undefined) {
    for (const [name, kind] of boundBy(statement)) if (!bindings.has(name)) bindings.set(name, kind);
    return;
  }
  const request = { line: lines.lineAt(statement.getStart()), specifier };
  requests.set(statement, request);
  for (const [local, imported] of importedBy(statement)) imports.set(local, { request, imported });
}

function exportAssigned(links: Draft, { isExportEquals, expression }: ExportAssignment): void {
  if (isExportEquals) links.assignsExports = true;
  else if (expression.kind === SyntaxKind.Identifier)
    exportLocal(links, "default", (expression as Parts).text ?? "", true);
  else {
    links.bindings.set(defaultName, "const");
    links.exports.set("default", { local: defaultName });
  }
}

function exportListed(links: Draft, statement: ExportDeclaration, format: "esm" | "commonjs"): void {
  if (statement.isTypeOnly) return;
  const request = links.requests.get(statement);
  const clause = statement.exportClause;
  if (clause?.kind !== SyntaxKind.NamedExports) {
    if (request && clause) links.exports.set(clause.name.text, { request, imported: "*" });
    else if (request) links.stars.push(request);
    return;
  }
  for (const { name, propertyName = name, isTypeOnly } of clause.elements) {
    if (isTypeOnly) continue;
    const { text } = propertyName;
    if (request) links.exports.set(name.text, { request, imported: text });
    // CommonJS hands on a named import by a getter, but a default import by an assignment.
    else exportLocal(links, name.text, text, format === "commonjs" && isDefaultClause(links, text));
  }
}

function exportDeclared(links: Draft, statement: Parts): void {
  const isDefault = hasModifier(statement, SyntaxKind.DefaultKeyword);
  for (const [name] of boundBy(statement)) exportLocal(links, isDefault ? "default" : name, name, false);
}

function exportLocal({ bindings, imports, exports }: Draft, as: string, local: string, copied: boolean): void {
  const source = bindings.has(local) ? undefined : imports.get(local);
  if (!source && !bindings.has(local)) return;
  if (copied) bindings.set(`%${as}`, "const");
  exports.set(as, copied ? { local: `%${as}`, ...(source && { copies: source }) } : (source ?? { local }));
}

/** `import a = b.c` is emitted as a `var`. */
function boundBy(statement: Parts): [name: string, kind: BindingKind][] {
  const isAlias = statement.kind === SyntaxKind.ImportEqualsDeclaration;
  return isAlias ? [[statement.name?.text ?? "", "var"]] : declaredBy(statement);
}

function isDefaultClause({ imports, requests }: ModuleLinks, local: string): boolean {
  if (imports.get(local)?.imported !== "default") return false;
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
