import { child, childOfType, type Node } from "../../syntax/tree.ts";
import { docBefore, importPath } from "../syntax/terms.ts";
import { pathOf, readPath } from "./types.ts";
import type { Readings } from "./walk.ts";

const isPath = ({ type }: Node): boolean => type.endsWith("identifier");

export const headers: Readings = {
  package_declaration({ file, read }, node) {
    const names = pathOf(node.children.find(isPath)).map((part) => file.textOf(part));
    file.facts.package = [names.join(".")];
    if (file.file.endsWith("package-info.java")) file.doc = docBefore(file.text, node.start);
    for (const part of node.children) if (!isPath(part)) read(part);
  },
  import_declaration({ file }, node) {
    importPath(file, node, pathOf(node.children.find(isPath)), childOfType(node, "asterisk") && "*");
  },
  module_declaration({ file }, node) {
    for (const directive of child(node, "body")?.children ?? []) {
      if (directive.type === "exports_module_directive")
        file.facts.exports = [...(file.facts.exports ?? []), file.textOf(child(directive, "package"))];
      if (/^(?:uses|provides)/.test(directive.type))
        for (const path of directive.children.filter(isPath)) readPath(file, path);
    }
  },
};
