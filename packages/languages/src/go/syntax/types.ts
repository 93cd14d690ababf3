import type { ReferenceDetail } from "@rie/model";
import { builtin, type Expression, either, operation, type Use, unknown } from "../../syntax/expression.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { readMembers } from "./members.ts";
import { functionType, readSignature } from "./signatures.ts";
import type { Walk } from "./walk.ts";

/**
 * A pointer, an array's length and a channel's direction change no member, but they tell signatures apart. Each is an
 * operation that gives its operand back.
 */
export function readType(walk: Walk, node: Node | undefined, detail?: ReferenceDetail): Expression {
  if (!node) return unknown;
  const { file } = walk;
  const part = (field: string): Expression => readType(walk, child(node, field), detail);
  const parts = (list: Node | undefined): Expression[] => namedChildren(list).map((one) => readType(walk, one, detail));
  const placed = (use: Use): Use => (detail ? Object.assign(use, { detail }) : use);
  switch (node.type) {
    case "type_identifier":
      return placed(file.name(node, "type"));
    case "qualified_type": {
      const [of, name] = [child(node, "package"), child(node, "name")];
      return of && name ? placed(file.member(file.name(of), name, "type")) : unknown;
    }
    case "generic_type":
      return { kind: "apply", of: part("type"), args: parts(child(node, "type_arguments")) };
    case "pointer_type":
      return operation("*", ...parts(node));
    case "slice_type":
      return builtin("slice", part("element"));
    case "array_type":
    case "implicit_length_array_type": {
      const length = child(node, "length");
      walk.value(length);
      return operation(
        length?.type === "int_literal" ? `[${file.textOf(length)}]` : "[?]",
        builtin("array", part("element")),
      );
    }
    case "map_type":
      return builtin("map", part("key"), part("value"));
    case "channel_type": {
      const arrow = node.children.findIndex(({ type }) => type === "<-");
      const channel = builtin("chan", part("value"));
      return arrow < 0 ? channel : operation(arrow === 0 ? "<-chan" : "chan<-", channel);
    }
    case "function_type":
      return functionType(readSignature(walk, node));
    case "struct_type":
    case "interface_type":
      return readUnnamed(walk, node);
    case "parenthesized_type":
    case "negated_type":
    case "type_elem":
    case "type_constraint": {
      const options = parts(node);
      return options.length === 1 ? (options[0] as Expression) : either(...options);
    }
    default:
      return walk.value(node);
  }
}

/** It is declared in a scope of its own, under a keyword, which no other name can be. */
function readUnnamed(walk: Walk, node: Node): Expression {
  const { file } = walk;
  const isStruct = node.type === "struct_type";
  if (namedChildren(isStruct ? namedChildren(node)[0] : node).length === 0)
    return builtin(isStruct ? "struct{}" : "any");
  return file.inScope("block", walk.holder, () => {
    const type = file.declare(node.children[0] ?? node, isStruct ? "class" : "interface", { marks: ["unnamed"] });
    readMembers(walk, type, node);
    return file.pointer(type);
  });
}
