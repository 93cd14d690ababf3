import { type EnumDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { hasModifier, type Parts } from "../../syntax/nodes.ts";
import { anything, type Code, compare, declare, define, given, literal, name, nothing, sequence } from "./code.ts";
import { declaredBy, statementsOf } from "./declared-names.ts";
import type { Lowering } from "./lowering.ts";

const holder = name("%holder");

export function lowerEnum(lowering: Lowering, node: Parts): Code {
  const members = [...(node as Node as EnumDeclaration).members] as Parts[];
  const names = members.map(({ name }) => name?.text ?? "");
  const parts = members.flatMap(({ initializer }, position): Code[] => {
    const text = names[position] ?? "";
    const next = position === 0 ? literal(0) : compare("+", name(names[position - 1] ?? ""), literal(1));
    const value: Code = initializer
      ? { kind: "folded", what: "constant", code: lowering.expression(initializer) }
      : next;
    return [declare(text, value), define("constant", holder, literal(text), name(text))];
  });
  // A numeric enum also maps its values back to their names.
  return opened(node, sequence([define("spread", holder, nothing, anything), ...parts], names));
}

export function lowerNamespace(lowering: Lowering, node: Parts): Code {
  if (declaredBy(node).length === 0) return nothing;
  const statements = statementsOf(node);
  const exported = statements
    .filter((statement) => statement === node.body || hasModifier(statement, SyntaxKind.ExportKeyword))
    .flatMap(declaredBy)
    .map(([text]) => define("value", holder, literal(text), name(text)));
  const block = lowering.block(statements, { names: [], code: nothing });
  return opened(node, block.kind === "block" ? sequence([...block.body, ...exported], block.names) : block);
}

/** Declarations of one name merge into one object. */
function opened(node: Parts, body: Code): Code {
  const text = node.name?.text ?? "";
  const isFirst =
    node.parent.forEachChild((other) => declaredBy(other).some(([name]) => name === text) && other) === node;
  return sequence([isFirst ? declare(text, { kind: "object" }) : nothing, given("%holder", name(text), body)]);
}
