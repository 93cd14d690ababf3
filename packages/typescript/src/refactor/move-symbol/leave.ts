// What a move changes in the old file.
import { groupBy } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import { actsAtLoad, callsAtLoad } from "../../load-order/lowering/load-effects.ts";
import { spanOf, wholeOf } from "../../syntax/editing/edit-spans.ts";
import { importLayout } from "../../syntax/fixes/import-layout.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import type { Parts } from "../../syntax/nodes.ts";
import { quoted } from "../print-imports.ts";
import type { SourceEditor } from "../source-editor.ts";
import { importBetween } from "./carried-imports.ts";
import { exportPlace } from "./exports.ts";
import { hasJsx } from "./faults.ts";
import { localOf, startOf, writtenStatements } from "./module.ts";
import type { Move } from "./move.ts";
import { reExports } from "./users.ts";

export interface Remains {
  /** The old names that the file goes on offering. */
  readonly kept: ReadonlySet<string>;
  /** The private declarations that it must export. */
  readonly shared: readonly string[];
  /** Whether no other file asks for what moves. */
  readonly isUnused: boolean;
  /** Whether it must go on loading the module behind a specifier. */
  keepsLoading(specifier: string): boolean;
}

/** Returns why not, where the file cannot name the new one. */
export async function leave(editor: SourceEditor, move: Move, remains: Remains): Promise<string | undefined> {
  const { source, selection, offer, routes } = move;
  const isKept = (local: string): boolean => source.exports.get(local)?.some((old) => remains.kept.has(old)) === true;
  const listed = selection.outside.filter(({ kind, name }) => kind === "export" && selection.names.has(name));
  // Only an ES module can hand a name on without importing it.
  const isAssigned = source.isCommonJs || /^export\s*=/m.test(source.tree.text);
  const staying = listed.filter(({ name }) => isAssigned && isKept(name));
  const takenBack = new Set([...offer.takenBack, ...staying.map(({ name }) => name)]);
  const handedOn = [...offer.moved].filter(([old]) => remains.kept.has(old));
  // A value that nothing uses may be there for the call that makes it, as a registered model is.
  const hasEffects = selection.moved.some(
    ({ node }) =>
      node.kind !== SyntaxKind.ExpressionStatement && (actsAtLoad(node) || (remains.isUnused && callsAtLoad(node))),
  );
  const specifier = routes.there ?? "";
  if (!routes.there && (takenBack.size + handedOn.length > 0 || hasEffects))
    return `${source.file} still needs it, and cannot import ${move.target.file}`;

  const shared = remains.shared.flatMap((name) => source.declaring.get(name) ?? []);
  for (const place of new Set(shared.flatMap(({ statement }) => exportPlace(statement) ?? [])))
    editor.replace(place, place, "export ");
  const uses = groupBy(selection.outside, ({ name }) => name);
  const below = source.isCommonJs ? lastRequire(move) : undefined;
  for (const name of takenBack) {
    const own = source.implies(name)
      ? []
      : (uses.get(name) ?? []).filter(({ kind }) => isAssigned || kind !== "export");
    const wanted = importBetween(source, name, own, specifier, move.hasMetadata, [offer.names.get(name) ?? name]);
    if (wanted && !source.imports.has(name)) await editor.addImport(wanted, below);
  }
  if (hasEffects && takenBack.size + handedOn.length === 0)
    await editor.addImport(
      { imported: "", local: "", specifier, form: source.isCommonJs ? "require" : undefined },
      below,
    );

  for (const { node, names } of selection.moved.toReversed()) {
    const [name = ""] = names;
    if (!name.startsWith("exports.") || !isKept(name)) await remove(editor, node);
    else {
      const { right } = node.expression as Parts & { right: Parts };
      editor.replace(right.getStart(), right.end, `require(${quoted(specifier, editor.style)})${name.slice(7)}`);
    }
  }
  for (const { at } of listed.filter((use) => !staying.includes(use))) await editor.dropName(at);
  if (!isAssigned && handedOn.length > 0) {
    const names = handedOn.map(([old, { name, isType }]) => ({ imported: name, local: old, typeOnly: isType }));
    await editor.addToHead(reExports(names, specifier, editor).join("\n"));
  }
  await dropUnusedImports(editor, move, remains);
  const tree = await editor.tree();
  if (!source.isCommonJs && !componentOf(tree) && !importLayout(tree).isModule)
    editor.append(`export {}${editor.style.end}`);
  return undefined;
}

async function remove(editor: SourceEditor, { kind, end }: Parts): Promise<void> {
  const tree = await editor.tree();
  const last = editor.now(end - 1);
  const node = wholeOf(
    closest(nodeAt(tree, last), (one) => one.kind === kind && one.end === last + 1 && isTop(one)) as Parts,
  );
  const { statement, ...span } = spanOf(node, tree.text);
  editor.remove({ span: { ...span, docStart: startOf(node, tree, importLayout(tree).top) } });
}

function isTop(node: Parts): boolean {
  const statement = node.kind === SyntaxKind.VariableDeclaration ? node.parent.parent : node;
  return statement.parent.kind === SyntaxKind.SourceFile;
}

async function dropUnusedImports(editor: SourceEditor, move: Move, { keepsLoading }: Remains): Promise<void> {
  const { source, selection } = move;
  const [inside, outside] = [selection.inside, selection.outside].map((uses) => new Set(uses.map(({ name }) => name)));
  const tree = await editor.tree();
  for (const [name, binding] of source.imports) {
    const wasUsed = inside?.has(name) || (hasJsx(selection) && source.implies(name));
    if (
      wasUsed &&
      !outside?.has(name) &&
      !source.implies(name, tree) &&
      binding.from?.node.kind !== SyntaxKind.JSImportDeclaration
    )
      await editor.dropName(localOf(binding).getStart(), keepsLoading(binding.from?.specifier?.text ?? ""));
  }
}

/** The end of the last `require` among the statements that open a file. */
export function lastRequire({ source }: Pick<Move, "source">): number | undefined {
  const statements = writtenStatements(source.tree);
  const isHead = (one: Parts): boolean =>
    /^(?:["']|(?:(?:const|let|var)\s[^=]+=\s*)?require\([^()]*\)[.\w]*;?$)/.test(one.getText());
  const code = statements.findIndex((one) => !isHead(one));
  return statements.slice(0, code < 0 ? undefined : code).at(-1)?.end;
}
