import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Reader } from "../../syntax/reader.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { buildConstraint, docAbove } from "./comments.ts";
import { readValue } from "./expressions.ts";
import { endGroups } from "./groups.ts";
import { readStatement } from "./statements.ts";
import { readType } from "./types.ts";
import type { Walk } from "./walk.ts";

export const reader: Reader = {
  read(root, file) {
    const walk: Walk = {
      file,
      locals: new Set(),
      value: (node) => readValue(walk, node),
      type: (node, detail) => readType(walk, node, detail),
      statement: (node) => readStatement(walk, node),
    };
    for (const node of namedChildren(root)) {
      if (node.type === "package_clause") readPackage(file, node);
      else if (node.type === "import_declaration") readImports(file, node);
      else walk.statement(node);
    }
  },
  endsWithRest: true,
  // The grammar needs a line end after a last type, and takes only a type after `new` or `make`. But `new` may have a
  // value since Go 1.26, and either name may be redeclared.
  prepare: (text) => endGroups(`${text.replace(calledWithValue, (name) => name.toUpperCase())}\n`),
};

const calledWithValue =
  /\b(?:new|make)(?=\(\s*(?:[-+!&^\d"'`]|(?:\[\])?(?!(?:func|struct|interface|chan|map)\b)[\w.]+(?:\[\w+\])?\s*[-+*/%<>=!&|({]))/g;

function readPackage(file: FileBuilder, node: Node): void {
  file.facts.package = [file.textOf(childOfType(node, "package_identifier"))];
  file.facts.build = buildConstraint(file.text.slice(0, node.start));
  if (file.text.includes("\n//export ")) file.facts.exportsToC = [];
  file.doc = docAbove(file.text, node.start);
}

const importForms = new Map([
  ["", "plain"],
  [".", "dot"],
  ["_", "blank"],
]);

/** Without an alias, an import binds the name in the other package's clause, so nothing is declared for it here. */
function readImports(file: FileBuilder, node: Node): void {
  const list = childOfType(node, "import_spec_list");
  for (const spec of namedChildren(list ?? node)) {
    const specifier = file.textOf(child(spec, "path")).slice(1, -1);
    if (!specifier) continue;
    const alias = child(spec, "name");
    const how = importForms.get(file.textOf(alias)) ?? "alias";
    const { start, end } = list ? spec : node;
    const local = how === "alias" ? alias : undefined;
    file.import({ start, end, specifier, load: "runtime", form: "import", marks: [how] }, local);
  }
}
