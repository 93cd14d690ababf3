import { type Expression, headOf, operation, unknown } from "../../syntax/expression.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { readPath } from "./types.ts";
import { plain, unnamedMember, type Walk } from "./walk.ts";

/** Binds a pattern's names, from an offset on, to the parts of a value. */
export function bindPattern(walk: Walk, node: Node | undefined, value: Expression, from: number): void {
  const { file } = walk;
  const bind = (part: Node | undefined, to: Expression): void => bindPattern(walk, part, to, from);
  const byPosition = (parts: readonly Node[], whole: Expression): void => {
    const rest = parts.findIndex(({ type }) => type === "remaining_field_pattern");
    for (const [position, part] of parts.entries())
      bind(
        part,
        rest >= 0 && position > rest ? unknown : unnamedMember(walk, whole, `${position}`, part.start, "field"),
      );
  };
  switch (node?.type) {
    case undefined:
      return;
    case "identifier":
    case "shorthand_field_identifier":
      // Only a constant or a variant has a capital; the compiler warns of any other.
      if (node.type === "identifier" && /^\p{Lu}/u.test(file.textOf(node))) readPath(walk, node, "value");
      else file.declare(plain(file.text, node), "variable", { from, value, space: "value" });
      return;
    case "scoped_identifier":
      readPath(walk, node, "value");
      return;
    case "tuple_pattern": {
      const parts = partsOf(node);
      if (parts.length === 1 && !/,\s*\)$/.test(file.textOf(node))) bind(parts[0], value);
      else byPosition(parts, value);
      return;
    }
    case "tuple_struct_pattern":
      byPosition(partsOf(node), caseOf(readPath(walk, child(node, "type"), "value"), value));
      return;
    case "struct_pattern": {
      const whole = caseOf(readPath(walk, child(node, "type"), "type"), value);
      for (const field of node.children) {
        const name = field.type === "field_pattern" ? child(field, "name") : undefined;
        if (!name) continue;
        const member = Object.assign(file.member(whole, plain(file.text, name)), { space: "field" });
        bind(child(field, "pattern") ?? name, member);
      }
      return;
    }
    case "slice_pattern":
      for (const part of partsOf(node))
        bind(part, file.textOf(part).endsWith("..") ? value : operation("element", value));
      return;
    case "macro_invocation":
    case "const_block":
      walk.expression(node);
      return;
    default:
      for (const part of namedChildren(node)) bind(part, value);
  }
}

/** A value as the struct or the variant that a path names, so that its fields can be found. */
export function caseOf(path: Expression, value: Expression): Expression {
  return operation(`case ${headOf(path)?.name ?? ""}`, path, value);
}

/** With each `_`, which takes a position. */
export function partsOf(node: Node | undefined): Node[] {
  return node?.children.filter(({ named, type, field }) => (named || type === "_") && field !== "type") ?? [];
}
