import type { FileBuilder } from "../../syntax/file-builder.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";

/** Adds to `__all__`. A part that is no literal makes the list `open`: it may hold any other name too. */
export function readExportList(file: FileBuilder, value: Node | undefined, replaces: boolean): void {
  const names = replaces ? [] : [...(file.facts.all ?? [])];
  const add = (node: Node): void => {
    const content = node.type === "string" ? childOfType(node, "string_content") : undefined;
    if (content) names.push(file.name(content, "export").name);
    else if (/^(?:list|tuple|expression_list|binary_operator|parenthesized_expression)$/.test(node.type))
      namedChildren(node).forEach(add);
    else file.facts.open = [];
  };
  if (value) add(value);
  file.facts.all = names;
}

/** A module exports what `__all__` lists, or else its public names. Only a package passes its imports on by default. */
export function markExports(file: FileBuilder): void {
  if (file.uses.some((use) => use.kind === "name" && use.name === "__all__" && use.detail === "receiver"))
    file.facts.open = [];
  const listed = new Set(file.facts.all);
  const isClosed = file.facts.all !== undefined && !file.facts.open;
  const isPackage = /(?:^|\/)__init__\.pyi?$/.test(file.file);
  for (const declaration of file.declarations) {
    const { name, scope } = declaration;
    if (declaration.span && name.startsWith("_") && !name.endsWith("__") && !(scope === 0 && listed.has(name)))
      declaration.heading = { ...declaration.heading, visibility: "unexported" };
    if (scope !== 0 || !(listed.has(name) || (!isClosed && !name.startsWith("_")))) continue;
    const entry = file.imports[declaration.entry ?? -1];
    if (!entry) declaration.exported = true;
    else if (listed.has(name) || (isPackage && !entry.marks?.includes("top"))) entry.exportedAs = name;
  }
}
