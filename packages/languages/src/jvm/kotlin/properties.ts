import { type Expression, instance, operation } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { readBody } from "./functions.ts";
import { declareSymbol } from "./modifiers.ts";
import { initialiserOf, readReceiver } from "./parameters.ts";
import { declaredType, readTypeParameters } from "./types.ts";
import { declareVariables, variablesIn } from "./variables.ts";
import { declareLocal, having, isType, type Readings, type Walk } from "./walk.ts";

export const properties: Readings = {
  property_declaration(walk, node) {
    const { file } = walk;
    const variable = variablesIn(node);
    const name = childOfType(variable, "identifier");
    if (variable && name && (file.scope === 0 || file.holder)) return readProperty(walk, node, variable, name);
    walk.read(childOfType(node, "modifiers"));
    const type = name && declaredType(walk, variable?.children.find(isType));
    const value = readValue(walk, node, type);
    if (name && type) declareLocal(walk, name, { from: node.end, type });
    else declareVariables(walk, variable, value, node.end);
  },
  type_alias(walk, node) {
    const name = childOfType(node, "identifier");
    if (!name) return;
    const alias = declareSymbol(walk, node, name, "type", node.end, { space: "type" });
    walk.file.inScope("block", alias, () => {
      readTypeParameters(walk, node, alias);
      alias.value = declaredType(walk, node.children.find(isType), "alias");
    });
  },
  anonymous_initializer: (walk, node) => initialising(walk, () => void walk.read(childOfType(node, "block"))),
};

/** Reads code that the primary constructor runs. */
export function initialising<T>({ file, initialisers }: Walk, read: () => T): T {
  const { scope } = file;
  if (file.holder) file.scope = initialisers ?? scope;
  const result = read();
  file.scope = scope;
  return result;
}

function readProperty(walk: Walk, node: Node, variable: Node, name: Node): void {
  const { file } = walk;
  const isMember = file.holder !== undefined;
  const isExtension = node.children.some((part) => isType(part) && part.end <= name.start);
  const details = { space: "value", marks: isExtension ? ["extension"] : [] };
  const property = declareSymbol(walk, node, name, isMember ? "property" : "variable", variable.end, details);
  const accessors = node.children.filter(({ type }) => type === "getter" || type === "setter");
  const value = initialiserOf(node);
  const inside = (read: () => void): void => {
    // A top-level initialiser runs with the file, so its calls are the file's.
    const owner = isMember || !value || value.type === "lambda_literal" || accessors.length > 0 ? property : undefined;
    file.within(property, () => having(walk, {}, () => file.inScope("function", owner, read)));
  };
  const read = (): void => {
    readTypeParameters(walk, node, property);
    if (isExtension) property.parameters = readReceiver(walk, node, name, property.name);
    property.type = declaredType(walk, variable.children.find(isType), "field");
    const given = readValue(walk, node, property.type);
    if (!property.type) property.value = given;
    for (const accessor of accessors) readAccessor(walk, accessor, property, value !== undefined);
  };
  if (value || accessors.length === 0) initialising(walk, () => inside(read));
  else inside(read);
}

function readValue({ read }: Walk, node: Node, type: Expression | undefined): Expression {
  const [delegate] = namedChildren(childOfType(node, "property_delegate"));
  return delegate ? operation("delegate", read(delegate)) : read(initialiserOf(node), type && instance(type));
}

function readAccessor(walk: Walk, node: Node, property: Declaration, isInitialised: boolean): void {
  const { type, value } = property;
  const keyword = node.children.find(({ named }) => !named) ?? node;
  const parameter = childOfType(node, "identifier");
  walk.read(childOfType(node, "modifiers"));
  walk.file.inScope("block", undefined, () => {
    declareLocal(walk, { start: keyword.start, end: keyword.start }, { name: "field", type, value });
    if (parameter) declareLocal(walk, parameter, { type, value });
    const result = readBody(walk, node, keyword);
    if (node.type === "getter" && !isInitialised) property.type ??= result;
  });
}
