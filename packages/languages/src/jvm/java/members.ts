import { type Expression, instance, unknown } from "../../syntax/expression.ts";
import { child, childOfType, childrenIn, type Node } from "../../syntax/tree.ts";
import { use } from "../syntax/terms.ts";
import { declareSymbol, readTypeParameters } from "./declarations.ts";
import { parametersOf } from "./parameters.ts";
import { arrayOf, declaredType } from "./types.ts";
import { type Readings, returning, type Walk } from "./walk.ts";

export const members: Readings = {
  field_declaration: readFields,
  constant_declaration: readFields,
  method_declaration: readMethod,
  annotation_type_element_declaration: readMethod,
  constructor_declaration: readMethod,
  compact_constructor_declaration: readMethod,
};

function readFields(walk: Walk, node: Node): void {
  const { file } = walk;
  let element: Expression | undefined;
  for (const declarator of childrenIn(node, "declarator")) {
    const name = child(declarator, "name");
    if (!name) continue;
    const field = declareSymbol(walk, node, name, "property", name.end);
    field.space = "value";
    field.static ||= node.type === "constant_declaration";
    file.inScope("function", field, () => {
      element ??= declaredType(walk, child(node, "type"), "field");
      field.type = arrayOf(file, element ?? unknown, child(declarator, "dimensions"));
      walk.read(child(declarator, "value"), instance(field.type));
    });
  }
}

function readMethod(walk: Walk, node: Node): void {
  const { file, read } = walk;
  const [name, body] = [child(node, "name"), child(node, "body")];
  if (!name) return;
  const holder = file.holder;
  const isConstructor = node.type.includes("constructor");
  const headEnd = node.children.findLast((part) => part !== body)?.end ?? name.end;
  const kind = holder ? "method" : "function";
  const method = declareSymbol(walk, node, name, isConstructor ? "constructor" : kind, headEnd);
  method.space = "call";
  if (!body) method.marks = [...(method.marks ?? []), "abstract"];
  if (method.name === "main" && (method.static || !holder)) file.facts.main = [];
  if (isConstructor) {
    // The name in the text is the class's, and changes with it.
    Object.assign(method, { name: "constructor" });
    file.within(holder, () => use(file, undefined, name, "type"));
  }
  file.inScope("function", method, () => {
    readTypeParameters(walk, node, method);
    const result = declaredType(walk, child(node, "type"), "return");
    method.type = result && arrayOf(file, result, child(node, "dimensions"));
    const parameters = parametersOf(walk, child(node, "parameters"));
    const isCompact = node.type === "compact_constructor_declaration";
    method.parameters = (isCompact && holder?.parameters) || parameters.map(({ parameter }) => parameter);
    for (const { name, type } of parameters) file.declare(name, "variable", { type, space: "value" });
    read(childOfType(node, "throws"));
    read(child(node, "value"));
    returning(walk, method.type && instance(method.type), () => read(body));
  });
}
