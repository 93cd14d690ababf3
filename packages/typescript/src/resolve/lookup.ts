import { relative } from "@rie/files";
import { type FileFacts, LineMap, type Meaning, type NameQuery } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import {
  type Checker,
  type Symbol as CompilerSymbol,
  SignatureKind,
  SymbolFlags,
  TypeFormatFlags,
} from "typescript/async";
import { autoImportedName } from "../components/auto-imports.ts";
import { mappingOf, writtenStart } from "../components/mapping.ts";
import { traits } from "../language.ts";
import { docOf } from "../syntax/doc-comment.ts";
import { nodesPerPart } from "./found.ts";
import type { ProgramView } from "./program-view.ts";
import { signaturesOf } from "./signatures.ts";

/** Gives the declarations of an indexed file. */
export type Stored = (file: string) => FileFacts["declarations"] | undefined;

const mostDeclarations = 5;
const anyName = SymbolFlags.Value | SymbolFlags.Type | SymbolFlags.Namespace | SymbolFlags.Alias;

/** Nothing, when the name is not there. */
export async function lookUp(
  view: ProgramView,
  { file, name, lines }: NameQuery,
  stored: Stored,
): Promise<Meaning | undefined> {
  const { checker } = view.project;
  const tree = await view.treeOf(file);
  if (!tree) return undefined;
  const map = linesOf(tree);
  const node = lines && nameBetween(await view.treesOf(file), name, map.startOf(lines[0]), map.startOf(lines[1] + 1));
  if (lines && !node) return undefined;
  const named = node ? await symbolAt(checker, node) : await inScope(checker, tree, name);
  if (!node && !named) return undefined;
  const imported = await autoImportedName(view, named);
  const symbol = await target(checker, (imported && (await checker.getSymbolAtLocation(imported))) ?? named);
  const declarations = (symbol?.declarations ?? []).slice(0, mostDeclarations).map(async (handle) => {
    const declaration = (await handle.resolve(view.project)) as (Node & { name?: Node }) | undefined;
    const home = declaration?.getSourceFile();
    const source = view.sourceAt(handle.path);
    const line = home && declaration ? linesOf(home).lineAt(writtenStart(declaration.name ?? declaration) ?? 0) : 1;
    return {
      file: source ?? libraryName(relative(view.state.layout.root, home?.fileName ?? handle.path)),
      line,
      symbols:
        (source === undefined
          ? undefined
          : stored(source)?.get(handle.index + view.partAt(handle.path) * nodesPerPart)) ?? [],
    };
  });
  return {
    line: node && map.lineAt(writtenStart(node) ?? 0),
    type: node ? await typeText(checker, node, symbol) : "",
    declarations: await Promise.all(declarations),
    ...(node && (await documentationOf(view, node, symbol))),
  };
}

async function documentationOf(
  { project }: ProgramView,
  node: Node,
  symbol: CompilerSymbol | undefined,
): Promise<Pick<Meaning, "doc" | "overloads">> {
  const calls = await signaturesOf(project, await project.checker.getTypeAtLocation(node), SignatureKind.Call);
  const handles = symbol?.declarations.slice(0, mostDeclarations) ?? [];
  const docs = await Promise.all(handles.map(async (handle) => docOf(await handle.resolve(project))));
  if (calls.length < 2) return { doc: docs.find(Boolean) ?? calls[0]?.doc };
  return { doc: docs.find((doc) => doc && calls.every((call) => call.doc !== doc)), overloads: calls };
}

function linesOf(tree: SourceFile): LineMap {
  return mappingOf(tree)?.lines ?? new LineMap(tree.text, traits);
}

async function typeText(checker: Checker, node: Node, symbol: CompilerSymbol | undefined): Promise<string> {
  const flags = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
  if (node.kind === SyntaxKind.Constructor)
    return checker.signatureToString(await checker.getSignatureFromDeclaration(node), undefined, flags);
  const isOnlyType = symbol !== undefined && symbol.flags & SymbolFlags.Type && !(symbol.flags & SymbolFlags.Value);
  const type = isOnlyType ? await checker.getDeclaredTypeOfSymbol(symbol) : await checker.getTypeAtLocation(node);
  // An alias is spelt out, since its name is what the asker already has.
  return checker.typeToString(type, undefined, flags | (isOnlyType ? TypeFormatFlags.InTypeAlias : 0));
}

/** The first node in a range that is the name. Where the range declares it, that wins. */
function nameBetween(trees: readonly SourceFile[], name: string, start: number, end: number): Node | undefined {
  const matches: Node[] = [];
  const queue: Node[] = [...trees];
  // A converter moves code about, so all of it is searched.
  const isConverted = trees.some(mappingOf);
  const isInRange = (node: Node): boolean => (writtenStart(node) ?? -1) >= start && (writtenStart(node) ?? end) < end;
  for (const node of queue) {
    const isDefault = name === "default" && node.kind === SyntaxKind.DefaultKeyword;
    if ((wordOf(node) === name || isDefault) && isInRange(node)) matches.push(isDefault ? node.parent : node);
    if (name === "default" && node.kind === SyntaxKind.ExportAssignment && node.getStart() >= start)
      matches.push((node as Node & { expression: Node }).expression);
    node.forEachChild((child) => void ((isConverted || (child.pos < end && child.end > start)) && queue.push(child)));
  }
  const isText = ({ kind }: Node): number => Number(kind === SyntaxKind.StringLiteral);
  return matches.sort((a, b) => isText(a) - isText(b) || a.pos - b.pos)[0];
}

function wordOf(node: Node & { text?: string }): string | undefined {
  if (node.kind === SyntaxKind.ThisKeyword) return "this";
  if (node.kind === SyntaxKind.Constructor) return "constructor";
  return node.kind < SyntaxKind.FirstNode ? node.text : undefined;
}

function symbolAt(checker: Checker, node: Node): Promise<CompilerSymbol | undefined> {
  if (node.kind >= SyntaxKind.FirstNode) return checker.getSymbolOfNode(node);
  const isShorthand = node.parent.kind === SyntaxKind.ShorthandPropertyAssignment;
  return isShorthand ? checker.getShorthandAssignmentValueSymbol(node.parent) : checker.getSymbolAtLocation(node);
}

/** A name in the file's scope, or else among its exports, and then its members. */
async function inScope(checker: Checker, tree: SourceFile, dotted: string): Promise<CompilerSymbol | undefined> {
  const [head = "", ...members] = dotted.split(".");
  const exportOf = async (module: CompilerSymbol | undefined, name: string): Promise<CompilerSymbol | undefined> =>
    module && (await checker.getExportsOfModule(module)).find((symbol) => symbol.name === name);
  let symbol =
    (await checker.resolveName(head, anyName, tree, true)) ??
    (await exportOf(await checker.getSymbolOfSourceFile(tree.fileName), head)) ??
    (await checker.resolveName(head, anyName, tree));
  for (const member of members) {
    const owner = await target(checker, symbol);
    if (!owner) return undefined;
    const types = await Promise.all([checker.getDeclaredTypeOfSymbol(owner), checker.getTypeOfSymbol(owner)]);
    const properties = await Promise.all(types.map((type) => checker.getPropertyOfType(type, member)));
    symbol =
      (owner.flags & SymbolFlags.Namespace ? await exportOf(owner, member) : undefined) ?? properties.find(Boolean);
  }
  return symbol;
}

export async function target(
  checker: Checker,
  symbol: CompilerSymbol | undefined,
): Promise<CompilerSymbol | undefined> {
  if (!symbol || !(symbol.flags & SymbolFlags.Alias)) return symbol;
  const aliased = await checker.getAliasedSymbol(symbol);
  // An import that leads nowhere is itself the nearest thing to a definition.
  return (await checker.isUnknownSymbol(aliased)) ? symbol : aliased;
}

/** The compiler's own libraries lie inside RIE's installation, whose path means nothing to the asker. */
export function libraryName(file: string): string {
  return /@typescript\/typescript-[^/]+\/lib\/(lib\.[^/]+)$/.exec(file)?.[1] ?? file;
}
