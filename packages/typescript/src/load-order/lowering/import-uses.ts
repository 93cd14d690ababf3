import {
  type ExportDeclaration,
  type Identifier,
  type ImportDeclaration,
  type Node,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { hasFunctionBody, hasModifier, type Parts, subtree } from "../../syntax/nodes.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { declaredBy, defaultName } from "./declared-names.ts";
import type { ModuleLinks, Request } from "./module-links.ts";

/** How a file uses what it imports: what it takes to rewrite an import, or to do without it. */
export interface ImportUses {
  readonly statements: readonly WrittenImport[];
  /** For each top-level value, the other top-level names, imported or not, that its declaration uses as values. */
  readonly needs: ReadonlyMap<string, ReadonlySet<string>>;
}

/** An `import` or an `export … from` with a clause that can be taken apart. */
export interface WrittenImport {
  readonly request: Request;
  readonly keyword: "import" | "export";
  readonly start: number;
  readonly end: number;
  /** Where the specifier starts and ends, with its quotes. */
  readonly specifier: readonly [number, number];
  readonly names: readonly WrittenName[];
}

export interface WrittenName {
  readonly imported: string;
  /** Its name in this file, or among this file's exports. Empty for `export *`. */
  readonly local: string;
  readonly typeOnly: boolean;
  /** Where it is used as a value. */
  readonly uses: readonly { readonly place: "load" | "function" | "async"; readonly within: string | undefined }[];
}

/** `isValue` tells a use that survives emit. */
export function importUses(tree: SourceFile, links: ModuleLinks, isValue: (use: Identifier) => boolean): ImportUses {
  const { bindings } = readTypeScript(tree, "");
  const written = (node: Parts, imported: string, typeOnly = false): WrittenName => ({
    imported,
    local: node.text ?? "",
    typeOnly,
    uses: (bindings.get(node)?.uses ?? []).filter(isValue).map(placeOf),
  });
  const statements = [...links.requests].flatMap(([node, request]): WrittenImport[] => {
    if (node.kind === SyntaxKind.ImportEqualsDeclaration) return [];
    const { importClause, moduleSpecifier } = node as ImportDeclaration;
    const keyword = node.kind === SyntaxKind.ImportDeclaration ? "import" : "export";
    const list = importClause?.namedBindings ?? (node as ExportDeclaration).exportClause;
    const names = importClause?.name ? [written(importClause.name, "default")] : [];
    if (list?.kind === SyntaxKind.NamedImports || list?.kind === SyntaxKind.NamedExports) {
      for (const { name, propertyName, isTypeOnly } of list.elements)
        names.push(written(name, (propertyName ?? name).text, isTypeOnly));
    } else if (list) names.push(written(list.name, "*"));
    else if (keyword === "export") names.push({ imported: "*", local: "", typeOnly: false, uses: [] });
    const specifier = [moduleSpecifier.getStart(), moduleSpecifier.end] as const;
    const isErased = importClause?.phaseModifier !== undefined || (node as ExportDeclaration).isTypeOnly;
    return isErased ? [] : [{ request, keyword, start: node.getStart(), end: node.end, specifier, names }];
  });
  let needs: ImportUses["needs"] | undefined;
  return {
    statements,
    get needs() {
      needs ??= needsIn(tree, links, isValue);
      return needs;
    },
  };
}

export function placeOf(use: Node): WrittenName["uses"][number] {
  let place: "load" | "function" | "async" = "load";
  let top: Parts = use;
  for (let decorates = false; top.parent.kind !== SyntaxKind.SourceFile; top = top.parent) {
    decorates ||= top.kind === SyntaxKind.Decorator;
    const { parent } = top;
    const isField = parent.kind === SyntaxKind.PropertyDeclaration && !hasModifier(parent, SyntaxKind.StaticKeyword);
    if (
      place === "load" &&
      !decorates &&
      top !== parent.name &&
      top !== parent.type &&
      (isField || hasFunctionBody(parent))
    )
      place = hasModifier(parent, SyntaxKind.AsyncKeyword) ? "async" : "function";
  }
  return { place, within: declaredBy(top)[0]?.[0] };
}

/** By spelling alone: a local name that hides a top-level one only makes a declaration look harder to move. */
function needsIn(tree: SourceFile, links: ModuleLinks, isValue: (use: Identifier) => boolean): ImportUses["needs"] {
  const needs = new Map<string, Set<string>>();
  for (const statement of tree.statements) {
    const names = statement.kind === SyntaxKind.ExportAssignment ? [[defaultName]] : declaredBy(statement);
    const used = new Set<string>();
    for (const node of names.length > 0 ? subtree(statement) : []) {
      if (node.kind !== SyntaxKind.Identifier) continue;
      const { text } = node as Node as Identifier;
      if (used.has(text) || !(links.imports.has(text) || links.bindings.has(text))) continue;
      const refers = node.parent.name !== node || node.parent.kind === SyntaxKind.ShorthandPropertyAssignment;
      if (refers && isValue(node as Node as Identifier)) used.add(text);
    }
    for (const [name = ""] of names) needs.set(name, new Set([...(needs.get(name) ?? []), ...used]));
  }
  return needs;
}
