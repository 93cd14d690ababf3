import { builtin, type Expression, instance, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration, Parameter } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { type Item, itemsIn, symbolOf } from "./attributes.ts";
import { readAlias, readDataType, readImpl, readTrait } from "./definitions.ts";
import { readExternCrate, readModule, readUse } from "./imports.ts";
import { readItemMacro, readMacroDefinition } from "./macros.ts";
import { bindPattern } from "./patterns.ts";
import { readGenerics, readType } from "./types.ts";
import { addFact, plain, type Walk } from "./walk.ts";

const readers: Readonly<Record<string, (walk: Walk, item: Item) => void>> = {
  function_item: readFunction,
  function_signature_item: readFunction,
  struct_item: readDataType,
  union_item: readDataType,
  enum_item: readDataType,
  trait_item: readTrait,
  impl_item: readImpl,
  type_item: readAlias,
  associated_type: readAlias,
  const_item: readConstant,
  static_item: readConstant,
  mod_item: readModule,
  use_declaration: readUse,
  extern_crate_declaration: readExternCrate,
  macro_definition: readMacroDefinition,
  let_declaration: readLet,
  foreign_mod_item: (walk, { node, marks }) => walk.statements(child(node, "body"), marks),
  inner_attribute_item: () => undefined,
  ERROR: (walk, { node }) => walk.statements(node),
};

export function readStatements(walk: Walk, parent: Node | undefined, marks?: readonly string[]): Expression {
  const { file } = walk;
  const holdsItems = ["module", "type"].includes(file.scopes[file.scope]?.kind ?? "");
  let last = unknown;
  for (const item of itemsIn(walk, parent, marks)) {
    const { node } = item;
    const inner = node.type === "expression_statement" ? node.children[0] : node;
    const read = readers[node.type];
    last = unknown;
    if (read) file.unsure(item.marks.includes("macro input"), () => read(walk, item));
    else if (holdsItems && inner?.type === "macro_invocation") readItemMacro(walk, inner, item.marks);
    else {
      const value = walk.expression(inner);
      if (file.text[node.end - 1] !== ";") last = value;
    }
  }
  return last;
}

function readFunction(walk: Walk, item: Item): void {
  const { file } = walk;
  const { node, marks } = item;
  const name = child(node, "name");
  if (!name) return;
  const isMember = file.scopes[file.scope]?.kind === "type";
  if (marks.includes("test")) addFact(walk, "tests", "some");
  const declaration = file.declare(plain(file.text, name), isMember ? "method" : "function", {
    ...symbolOf(walk, item),
    space: "value",
    static: isMember,
  });
  file.inScope("function", declaration, () => {
    readGenerics(walk, node, declaration);
    declaration.parameters = namedChildren(child(node, "parameters")).flatMap((one) =>
      readParameter(walk, one, declaration),
    );
    const written = child(node, "return_type");
    const result = written ? readType(walk, written, "return") : builtin("tuple");
    const isAsync = childOfType(childOfType(node, "function_modifiers"), "async");
    declaration.type = isAsync ? builtin("Future", result) : result;
    walk.expression(child(node, "body"));
  });
}

/** The receiver is no parameter: it makes the function one that is not static. */
function readParameter(walk: Walk, node: Node, owner: Declaration): Parameter[] {
  const { file } = walk;
  if (node.type === "attribute_item") return [];
  if (node.type === "variadic_parameter") return [{ name: "...", type: undefined, rest: true }];
  const written = node.type === "parameter" ? child(node, "type") : node;
  const type: Expression =
    node.type === "self_parameter" ? { kind: "self", scope: file.scope } : readType(walk, written, "parameter");
  const self = childOfType(node, "self");
  if (self) {
    owner.static = false;
    owner.marks = [...(owner.marks ?? []), `takes ${receiverForm(file.textOf(node))}`];
    file.declare(self, "variable", { from: node.end, type, space: "value" });
    return [];
  }
  const pattern = child(node, "pattern");
  bindPattern(walk, pattern, { kind: "instance", type }, node.end);
  return [{ name: file.textOf(pattern), type }];
}

function receiverForm(written: string): string {
  if (!written.includes("&")) return "value";
  return /&(?:'\w+)?\s*mut\b/.test(written) ? "&mut" : "&";
}

function readConstant(walk: Walk, item: Item): void {
  const { file } = walk;
  const name = child(item.node, "name");
  if (!name) return;
  const isMember = file.scopes[file.scope]?.kind === "type";
  // `const _` only holds code.
  const symbol = file.textOf(name) === "_" ? {} : symbolOf(walk, item);
  const details = { ...symbol, space: "value", static: isMember };
  const declaration = file.declare(plain(file.text, name), isMember ? "property" : "variable", details);
  file.within(declaration, () => {
    declaration.type = readType(walk, child(item.node, "type"));
    walk.expression(child(item.node, "value"));
  });
}

function readLet(walk: Walk, { node }: Item): void {
  const written = child(node, "type");
  const type = written && readType(walk, written);
  const value = walk.expression(child(node, "value"));
  walk.expression(child(node, "alternative"));
  bindPattern(walk, child(node, "pattern"), type && type !== unknown ? asDeclared(value, type) : value, node.end);
}

/** In `let all: Vec<_> = items.collect()`, the items tell what the type leaves open. */
function asDeclared(value: Expression, type: Expression): Expression {
  const isOpen = type.kind === "apply" && type.args[0] === unknown && type.args.length === 1;
  if (!isOpen || value.kind !== "call" || value.callee.kind !== "member" || value.callee.name !== "collect")
    return instance(type);
  return operation("branches", instance(type), { ...value, callee: { kind: "apply", of: value.callee, args: [type] } });
}
