import {
  type BinaryExpression,
  type BindingElement,
  type BindingPattern,
  type Node,
  type ObjectLiteralExpression,
  type ShorthandPropertyAssignment,
  SyntaxKind,
} from "typescript/ast";
import { isAssignment, type Parts, unwrap } from "../../syntax/nodes.ts";
import { type Code, compare, declare, define, given, list, literal, member, name, nothing, when } from "./code.ts";
import type { Lowering } from "./lowering.ts";

const whole = name("%whole");

/** Puts a value into a name, a member or a pattern, which `declares` its names or assigns to them. */
export function bind(lowering: Lowering, node: Node, value: Code, declares: boolean): Code {
  const target = unwrap(node) as Parts;
  const part = (element: Parts, key: Code, rest: Code): Code => {
    const [inner, fallback, isRest] = partsOf(element);
    const found = isRest ? rest : member(whole, key, element.getStart());
    return inner ? bind(lowering, inner, withDefault(lowering, found, fallback), declares) : nothing;
  };
  switch (target.kind) {
    case SyntaxKind.ObjectBindingPattern:
    case SyntaxKind.ObjectLiteralExpression: {
      const { elements, properties } = target as Node as BindingPattern & Pick<ObjectLiteralExpression, "properties">;
      const rest = given("%rest", { kind: "object" }, define("spread", name("%rest"), nothing, whole), name("%rest"));
      const parts = ([...(elements ?? properties)] as Parts[]).map((element) =>
        part(element, keyOf(lowering, element.propertyName ?? element.name), rest),
      );
      return given("%whole", value, ...parts, whole);
    }
    case SyntaxKind.ArrayBindingPattern:
    case SyntaxKind.ArrayLiteralExpression: {
      const parts = [...(target as Node as BindingPattern).elements].map((element, from) =>
        part(element, literal(from), { kind: "rest", of: whole, from }),
      );
      return given("%whole", list([value], true), ...parts, whole);
    }
    default: {
      if (declares) return declare(target.text ?? "", value);
      const place = lowering.expression(target);
      return place.kind === "name" || place.kind === "member" ? { kind: "assign", target: place, value } : value;
    }
  }
}

export function withDefault(lowering: Lowering, value: Code, fallback: Node | undefined): Code {
  const found = name("%found");
  return fallback ? given("%found", value, when(compare("===", found), lowering.expression(fallback), found)) : value;
}

export function keyOf(lowering: Lowering, key: Parts | undefined): Code {
  return key?.kind === SyntaxKind.ComputedPropertyName ? lowering.expression(key.expression) : literal(key?.text);
}

function partsOf(element: Parts): [target: Node | undefined, fallback: Node | undefined, isRest: boolean] {
  switch (element.kind) {
    case SyntaxKind.BindingElement:
      return [element.name, element.initializer, (element as Node as BindingElement).dotDotDotToken !== undefined];
    case SyntaxKind.ShorthandPropertyAssignment:
      return [element.name, (element as Node as ShorthandPropertyAssignment).objectAssignmentInitializer, false];
    case SyntaxKind.PropertyAssignment:
      return partsOf(element.initializer as Parts);
    case SyntaxKind.SpreadAssignment:
    case SyntaxKind.SpreadElement:
      return [element.expression, undefined, true];
    case SyntaxKind.OmittedExpression:
      return [undefined, undefined, false];
    default: {
      const { left, right } = element as Node as BinaryExpression;
      return isAssignment(element) ? [left, right, false] : [element, undefined, false];
    }
  }
}
