import type { SyntaxFault } from "../../syntax/parsed-file.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";

/** The orders of parameters that the grammar takes, and Python does not. */
export function parameterFaults(node: Node, text: string): SyntaxFault[] {
  const list = node.type === "function_definition" ? child(node, "parameters") : undefined;
  const inner = node.children.filter(({ type }) => /^block$|_(?:definition|statement|clause)$/.test(type));
  return [...faultsIn(namedChildren(list), text), ...inner.flatMap((one) => parameterFaults(one, text))];
}

function faultsIn(parameters: readonly Node[], text: string): SyntaxFault[] {
  const names = new Set<string>();
  let [hasDefault, stars] = [false, ""];
  for (const { type, start, end } of parameters) {
    const [, own = "", name = ""] = /^(\**)\s*([^\s:=/]*)/.exec(text.slice(start, end)) ?? [];
    const isOptional = type.includes("default");
    if (stars === "**") return [{ at: start, message: "No parameter can follow one with two stars." }];
    if (name && names.has(name)) return [{ at: start, message: `There are two parameters "${name}".` }];
    if (name && hasDefault && !isOptional && !own && !stars)
      return [{ at: start, message: "A parameter without a default cannot follow one with a default." }];
    names.add(name);
    hasDefault ||= isOptional;
    stars = own || stars;
  }
  return [];
}
