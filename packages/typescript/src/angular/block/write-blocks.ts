import { type ClassDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { isFile } from "../../refactor/move/locate.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import { type Decorated, decoratedIn } from "../decorators.ts";
import { parseClass } from "../parse-template.ts";
import { resourceFile, resourcesOf } from "../resources.ts";
import { Scopes } from "../scope/scopes.ts";
import { Block } from "./block.ts";
import { claimOf } from "./context.ts";
import { typeArguments, typeNameOf } from "./type-names.ts";
import { domEvent, writeHandler } from "./write-element.ts";
import { writeBinding } from "./write-expression.ts";
import { writeView } from "./write-view.ts";

/** The blocks of those of some files that have components or directives. */
export async function blocksOf(view: ProgramView, files: readonly string[]): Promise<Block[]> {
  const scopes = new Scopes(view);
  const blockOf = async (file: string): Promise<Block[]> => {
    const tree = await view.treeOf(file);
    const classes = (tree ? decoratedIn(tree) : []).filter(({ kind }) => kind === "Component" || kind === "Directive");
    if (!tree || classes.length === 0) return [];
    const block = new Block(file, tree);
    for (const decorated of classes) await writeClass(view, scopes, block, decorated);
    return [block];
  };
  return (await Promise.all(files.map(blockOf))).flat();
}

/** Runs `work` on the program in which the blocks stand behind their sources. */
export async function withBlocks<T>(
  view: ProgramView,
  blocks: readonly Block[],
  work: (shown: ProgramView) => Promise<T>,
): Promise<T> {
  return blocks.length === 0 ? work(view) : view.withTexts(new Map(blocks.map(({ file, text }) => [file, text])), work);
}

/** The names and strings of a block's code, by their offsets. */
export async function nodesOf(shown: ProgramView, { file, tree }: Block): Promise<Map<number, Node>> {
  const nodes = new Map<number, Node>();
  const pending: Node[] = [...((await shown.treeOf(file))?.statements ?? [])].filter(
    ({ end }) => end > tree.text.length,
  );
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === SyntaxKind.Identifier || node.kind === SyntaxKind.StringLiteral) nodes.set(node.getStart(), node);
    else node.forEachChild((child) => void pending.push(child));
  }
  return nodes;
}

async function writeClass({ state }: ProgramView, scopes: Scopes, block: Block, decorated: Decorated): Promise<void> {
  const { file } = block;
  const { node: owner } = decorated;
  const parsed = parseClass(state, file, decorated);
  block.classes.push({ ...parsed, node: owner });
  for (const { text, start } of resourcesOf(decorated)) {
    const message = `"${text}" does not exist.`;
    // A bundler also looks for a path without `./` among the packages.
    const fault = { file, start, code: "missing-file", message, isCertain: text.startsWith(".") };
    if (!/^(?:\w+:|\/)/.test(text) && !isFile(state, resourceFile(file, text))) block.faults.push(fault);
  }
  for (const { at, name, port } of (await scopes.directives.of(owner))?.listed ?? []) {
    const place = { file, start: at.getStart() + at.getText().indexOf(name) };
    const declaration = port?.member;
    const claimedBy = claimOf(declaration ? [{ isOwn: true }] : []);
    block.sites.push({ ...place, name, key: `listed ${name}`, what: "an input or an output", claimedBy });
    const spelt = port && !port.isAliased ? port.property : undefined;
    if (declaration)
      block.links.push({
        ...place,
        name: spelt ?? name,
        kind: "read",
        owner,
        declaration,
        isSpelt: spelt !== undefined,
      });
  }
  const scope = parsed.template && (await scopes.of(file, decorated));
  const parameters = typeArguments(owner, (one) => one.getText());
  const type =
    (typeNameOf(owner, block.tree) ?? writeCopy(block, owner)) + typeArguments(owner, (one) => one.name?.text ?? "");
  block.write(`(function ${parameters}(this: ${type}) {\n`);
  const context = { block, owner, scope: undefined, variables: new Map() };
  for (const { source, expression, event } of parsed.hostBindings) {
    if (event === undefined) writeBinding({ ...context, source }, "(", expression, ");\n");
    else writeHandler({ ...context, source }, expression, domEvent(event));
  }
  if (parsed.template) writeView({ ...context, scope, source: parsed.template.source }, parsed.template.nodes);
  block.write("});\n");
}

/** Returns the copy's name. The variables of the function around the class have no types there. */
function writeCopy(block: Block, node: ClassDeclaration): string {
  const name = block.variable();
  const start = node.name?.end ?? node.end;
  block.write(`class ${name}`);
  block.copies.push({ file: block.file, start, at: block.text.length, length: node.end - start });
  block.write(`${block.tree.text.slice(start, node.end) || " {}"}\n`);
  return name;
}
