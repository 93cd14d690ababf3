import type { Declaration, Range } from "../../syntax/parsed-file.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { headingOf, symbol } from "../syntax/terms.ts";
import { nameIn, type Walk } from "./walk.ts";

/** A node's modifiers, and its annotations as `@Name`. They are read from the text, where the parser saw others. */
export function marksOf({ file }: Walk, node: Node): string[] {
  return namedChildren(childOfType(node, "modifiers")).map(
    ({ start }) => /^@?[\w.:]*/.exec(file.text.slice(start, start + 100))?.[0] ?? "",
  );
}

/** Declares a symbol whose signature ends at `headEnd`, and reads its annotations. */
export function declareSymbol(
  walk: Walk,
  node: Node,
  name: Range,
  kind: Declaration["kind"],
  headEnd: number,
  details: Partial<Declaration>,
): Declaration {
  const { file } = walk;
  const modifiers = childOfType(node, "modifiers");
  const written = marksOf(walk, node);
  const marks = [...written, ...(details.marks ?? [])];
  const first =
    modifiers?.children.find(({ type }) => type !== "annotation") ?? node.children.find((part) => part !== modifiers);
  const declaration = file.declare(nameIn(file, name), kind, {
    ...symbol(file, node, { start: first?.start ?? node.start, end: headEnd }),
    ...(written.length > 0 && { heading: headingOf(written, "public") }),
    exported: file.scope === 0 && !marks.includes("private") && !marks.includes("internal"),
    static: file.declarations[file.scopes[file.scope]?.owner ?? -1]?.name === "<companion>",
    ...(file.scope !== 0 && !file.holder && { from: node.start }),
    ...details,
    marks,
  });
  const jvmName = marks.includes("@JvmName") && /@JvmName\("(\w+)"\)/.exec(file.textOf(modifiers))?.[1];
  if (jvmName) file.facts.jvmNames = [...(file.facts.jvmNames ?? []), `${jvmName} ${declaration.name}`];
  if (jvmName) marks.push(`named ${jvmName}`);
  file.within(declaration, () => walk.read(modifiers));
  return declaration;
}
