import type { ReferenceKind } from "@rie/model";
import { LineMap } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { FileSyntax, ImportSyntax, Use } from "../syntax/file-syntax.ts";
import { hasModifier, type Parts, subtree } from "../syntax/nodes.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import { forwardedName } from "../syntax/walk/declare.ts";
import type { Entity, Scope } from "../syntax/walk/scope.ts";
import type { SymbolDraft } from "../syntax/walk/symbol-table.ts";
import type { NameLookup } from "../syntax/walk/use-table.ts";
import { Walk } from "../syntax/walk/walk.ts";
import { isFreeInTemplate, nameBehind, registersTags } from "./generated-names.ts";
import { type Mapping, mappingOf } from "./mapping.ts";
import { publicCode } from "./public-code.ts";
import { mappingBehind } from "./scripts-tree.ts";

/**
 * Reads a component as if it were an ordinary source. Its symbols are those of its `scripts`, as they are written.
 * Its imports and uses come from the virtual `trees`, where the checker can be asked, and are given written places.
 */
export function readComponent(scripts: SourceFile, trees: readonly SourceFile[], file: string): FileSyntax[] {
  const own = readTypeScript(scripts, file);
  const written: Written = {
    own,
    mapping: mappingBehind(scripts),
    component: own.symbols[0]?.key ?? "",
    keys: new Map(
      [...own.declarations, ...own.aliases].flatMap(([node, key]) => {
        const { name = node.kind === SyntaxKind.StringLiteral ? node : (node as { left?: Node }).left } = node as Parts;
        return name ? [[name.getStart() + Number(name.kind === SyntaxKind.StringLiteral), key] as const] : [];
      }),
    ),
    uses: new Map(own.uses.map((use) => [own.lines.startOf(use.line) + use.column - 1, use])),
  };
  return trees.map((tree) => readVirtual(tree, written));
}

interface Written {
  readonly own: FileSyntax;
  readonly mapping: Mapping;
  readonly component: string;
  /** The scripts' symbols and uses, by the offsets of their names. */
  readonly keys: ReadonlyMap<number, string>;
  readonly uses: ReadonlyMap<number, Use>;
}

function readVirtual(tree: SourceFile, written: Written): FileSyntax {
  const mapping = mappingOf(tree) as Mapping;
  const lines = new LineMap(tree.text);
  const keyOf = (declaration: Parts): string | undefined =>
    declaration.name && written.keys.get(mapping.nameOf(declaration.name)?.start ?? -1);
  const walk = new Walk(lines, lookupIn(mapping, keyOf));
  walk.run(tree);

  const declarations = new Map<Node, string>(defaultExportOf(tree).map((node) => [node, written.component]));
  const inComments: Use[] = [];
  for (const node of subtree(tree)) {
    const key = node.kind === SyntaxKind.PropertyAccessExpression ? undefined : keyOf(node);
    if (key !== undefined) declarations.set(node, key);
    const forwarded =
      node.parent?.kind === SyntaxKind.ObjectLiteralExpression && registersTags(node.parent) && forwardedName(node);
    if (forwarded) walk.uses.addForward(node, forwarded);
    for (const comment of node.jsDoc ?? []) inComments.push(...usesInComment(comment, lines));
  }
  // A function or a class belongs to the variable that holds it.
  for (const [node, { nodes }] of walk.symbols.declarations) {
    const key = declarations.get(nodes[0] as Node);
    if (key !== undefined && !declarations.has(node)) declarations.set(node, key);
  }
  const uses = [...walk.uses.finish(lines), ...inComments].flatMap((use) => {
    const start = lines.startOf(use.line) + use.column - 1;
    return placed(use, start + Number(/["'`]/.test(tree.text[start] ?? "")), mapping, written) ?? [];
  });
  const shown = publicCode(mapping).names;
  for (const one of walk.imports.imports) {
    const names = [...walk.imports.bindings.values()]
      .filter(({ from }) => from === one)
      .map(({ node }) => node.getText());
    if (one.form === "import" && !names.some((name) => shown.has(name))) one.exposure = "bodies";
  }
  for (const { uses: all } of walk.imports.bindings.values()) {
    const own = all.filter((use) => mapping.nameOf(use));
    if (own.length > 0) all.splice(0, all.length, ...own);
  }
  return {
    lines: written.mapping.lines,
    symbols: written.own.symbols,
    declarations,
    aliases: new Map(),
    forwards: walk.uses.forwards,
    imports: walk.imports.imports.filter((one) => isPlaced(one, mapping, written)).sort((a, b) => a.line - b.line),
    bindings: walk.imports.bindings,
    uses: uses.map((use) => ({ ...use, isPrivate: !shown.has(use.name) })),
    jsx: {},
  };
}

/** Names mean the scripts' symbols, whatever scopes the converter has put around them or in front of them. */
function lookupIn(mapping: Mapping, keyOf: (declaration: Parts) => string | undefined): NameLookup {
  const declarationOf = (entity: Entity): Parts | undefined => {
    if (entity.kind === "import") return undefined;
    return entity.kind === "local" ? entity.declaration : entity.symbol.nodes[0];
  };
  const writtenIn = (innermost: Scope, name: string, meaning: number): Entity | undefined => {
    for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
      const entity = scope.own(name, meaning);
      const declared = entity && declarationOf(entity)?.name;
      if (entity && (!declared || mapping.nameOf(declared))) return entity;
    }
    return undefined;
  };
  return (scope, name, meaning) => {
    const nearest = scope.lookup(name, meaning);
    const entity = nearest && (writtenIn(scope, name, meaning) ?? writtenIn(scope, nameBehind(name), meaning));
    // The compiler's macros and Svelte's auto-imported stores are declared by generated code alone.
    const declaration = (entity ?? nearest) && declarationOf((entity ?? nearest) as Entity);
    if (!declaration) return entity ?? nearest;
    const key = keyOf(declaration);
    return key === undefined ? { kind: "local", declaration } : { kind: "symbol", symbol: draftOf(key) };
  };
}

function draftOf(key: string): SymbolDraft {
  return { key, name: key, kind: "variable", parent: undefined, static: false, nodes: [], exportedAs: [] };
}

/** The declarations that the compiler gives for the component itself. */
function defaultExportOf(tree: SourceFile): Node[] {
  const statements = [...tree.statements] as (Parts & { declarationList?: { declarations: Iterable<Parts> } })[];
  const last = statements.findLast(
    (one) => one.kind === SyntaxKind.ExportAssignment || hasModifier(one, SyntaxKind.DefaultKeyword),
  );
  const name = last?.expression?.text;
  const named = statements.flatMap((one) => [...(one.declarationList?.declarations ?? [one])]);
  return [...(last ? [last] : []), ...named.filter((one) => name !== undefined && one.name?.text === name)];
}

/** Vue's converter ties global tags and events to their declarations in types within comments. */
function usesInComment(comment: Node, lines: LineMap): Use[] {
  const nodes = /__VLS_/.test(comment.getText()) ? [...subtree(comment)] : [];
  return nodes.flatMap((node): Use | [] => {
    const isMember = (node.parent as { right?: Node }).right === node || node.kind === SyntaxKind.StringLiteral;
    if (!isMember) return [];
    const line = lines.lineAt(node.getStart());
    const place = { line, column: node.getStart() - lines.startOf(line) + 1, within: undefined, caller: undefined };
    return {
      ...place,
      name: node.text ?? "",
      kind: "read",
      detail: undefined,
      sealed: false,
      referent: { kind: "location", node },
    };
  });
}

/** A use at its written place. Nothing for one in generated code, or in a closing tag. */
function placed(use: Use, at: number, mapping: Mapping, written: Written): Use | undefined {
  const { text, lines } = mapping;
  const name = mapping.nameBetween(at, at + use.name.length);
  // A string's use stands at its quote, and a computed callee's name is no copy of the text.
  const start = name?.start ?? (use.referent.kind === "local" ? mapping.offsetOf(at) : undefined);
  if (start === undefined || text.endsWith("</", start)) return undefined;
  const script = written.mapping.scriptAt(start);
  const same = script && (written.uses.get(start) ?? written.uses.get(start - 1));
  const isStore =
    use.name !== nameBehind(use.name) && ["symbol", "import"].includes(use.referent.kind) && isStoreRead(use, written);
  // A converter copies declarations too, where they look like uses.
  if (script ? !same || (use.detail === "key" && written.keys.has(start)) : !name) return undefined;
  const owner = script?.runs === "module" || script?.runs === "client" ? undefined : written.component;
  const line = lines.lineAt(start);
  const kind = same ? same.kind : kindInTemplate(use, text, start, name?.end ?? start);
  const isKey = use.detail === "key";
  return {
    ...use,
    name: isStore ? nameBehind(use.name) : use.name,
    line,
    column: same && !isStore ? same.column : start - lines.startOf(line) + 1 + Number(isStore),
    kind: isKey || use.referent.kind === "destructured" ? use.kind : kind,
    detail: kind === use.kind || isKey ? use.detail : undefined,
    within: same?.within ?? owner,
    caller: same?.caller ?? owner,
    sealed: same?.sealed ?? false,
    isFree: use.referent.kind === "location" && isFreeInTemplate(use.referent.node),
  };
}

function isStoreRead({ name, referent }: Use, { own }: Written): boolean {
  return referent.kind === "import"
    ? referent.binding.node.getText() !== name
    : !own.symbols.some((one) => one.name === name);
}

/** A converter wraps names in its own calls, so the written text tells what is done with them. */
function kindInTemplate({ kind, referent }: Use, text: string, start: number, end: number): ReferenceKind {
  const after = text.slice(end, end + 20);
  if (/<(?:[\w$]+\.)*$/.test(text.slice(Math.max(start - 60, 0), start)) && /^[\s/>]/.test(after)) {
    const isElement =
      referent.kind === "location" && /^[a-z]/.test(text[start] ?? "") && !isFreeInTemplate(referent.node);
    if (!isElement) return "jsx";
  }
  if (kind !== "read" && kind !== "type") return kind;
  return /^(?:\?\.)?\(/.test(after) ? "call" : "read";
}

/** Gives an import its written line and statement. It is false for those of generated code. */
function isPlaced(one: ImportSyntax, mapping: Mapping, { own }: Written): boolean {
  const start = mapping.offsetOf((one.specifier ?? one.node).getStart() + 1);
  if (start === undefined) return false;
  const same = own.imports.findLast(({ node }) => node.pos <= start && start < node.end);
  const line = same?.line ?? mapping.lines.lineAt(start);
  Object.assign(one, { line, statement: same?.statement ?? mapping.lines.excerpt(line) });
  return true;
}
