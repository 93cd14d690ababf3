import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Reader } from "../../syntax/reader.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { mended } from "../syntax/mend.ts";
import { dispatch } from "../syntax/readings.ts";
import { importPath } from "../syntax/terms.ts";
import { calls } from "./calls.ts";
import { classes } from "./classes.ts";
import { control } from "./control.ts";
import { expressions } from "./expressions.ts";
import { functions } from "./functions.ts";
import { prepare } from "./prepare.ts";
import { properties } from "./properties.ts";
import { types } from "./types.ts";
import { nameIn, type Readings, type Walk } from "./walk.ts";

const pathIn = (file: FileBuilder, node: Node) =>
  namedChildren(childOfType(node, "qualified_identifier")).map((part) => nameIn(file, part));

const headers: Readings = {
  package_header({ file }, node) {
    file.facts.package = [
      pathIn(file, node)
        .map((part) => file.textOf(part))
        .join("."),
    ];
  },
  import({ file }, node) {
    const alias = childOfType(node, "identifier");
    importPath(file, node, pathIn(file, node), childOfType(node, "*") ? "*" : alias && nameIn(file, alias));
  },
};

const readNode = dispatch([headers, classes, functions, properties, control, calls, expressions, types]);

export const reader: Reader = {
  prepare,
  read(parsed, file) {
    const root = mended(parsed, file, prepare);
    const walk: Walk = {
      ...{ file, casts: new Map(), result: undefined, initialisers: undefined, label: "" },
      read: (node, expected) => readNode(walk, node, expected),
    };
    walk.read({ ...root, type: "source_file" });
    if (file.declarations.some(({ scope, space }) => scope === 0 && (space === "call" || space === "value")))
      file.facts.facade = [facadeOf(root, file)];
  },
};

/** The class that Java finds a file's top-level functions and properties in. */
function facadeOf(root: Node, file: FileBuilder): string {
  const annotations = root.children.filter(({ type }) => type === "file_annotation").map((one) => file.textOf(one));
  const base = file.file.replace(/^.*\/|\.kts?$/g, "").replace(/[^\p{L}\d_]/gu, "_");
  return /JvmName\("(.*?)"\)/.exec(annotations.join())?.[1] ?? `${base.charAt(0).toUpperCase()}${base.slice(1)}Kt`;
}
