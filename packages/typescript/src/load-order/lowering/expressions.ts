import {
  type ArrayLiteralExpression,
  type BinaryExpression,
  type CallExpression,
  type ConditionalExpression,
  type ElementAccessExpression,
  isStringLiteralLikeNode,
  type JsxOpeningElement,
  type Node,
  type ObjectLiteralExpression,
  SyntaxKind,
  type TaggedTemplateExpression,
  type TemplateExpression,
} from "typescript/ast";
import { hasFunctionBody, isRequireCall, type Parts, unwrap } from "../../syntax/nodes.ts";
import { lowerClass, superCall } from "./classes.ts";
import {
  anything,
  type Code,
  call,
  compare,
  declare,
  define,
  given,
  list,
  literal,
  member,
  name,
  nothing,
  opaque,
  sequence,
  when,
} from "./code.ts";
import { definitionOf, lowerFunction } from "./functions.ts";
import type { Lowering } from "./lowering.ts";
import { lowerBinary, lowerUnary } from "./operators.ts";
import { keyOf } from "./patterns.ts";

export function lowerExpression(lowering: Lowering, wrapped: Node | undefined): Code {
  const node = unwrap(wrapped);
  const lower = lowering.expression;
  switch (node?.kind) {
    case undefined:
      return nothing;
    case SyntaxKind.Identifier:
      return node.text === "undefined" ? nothing : name(node.text ?? "", node.getStart());
    case SyntaxKind.ThisKeyword:
      return name("this");
    case SyntaxKind.SuperKeyword:
      return name("%super");
    case SyntaxKind.StringLiteral:
    case SyntaxKind.NoSubstitutionTemplateLiteral:
      return literal(node.text);
    case SyntaxKind.NumericLiteral:
      return literal(Number(node.text));
    case SyntaxKind.TrueKeyword:
    case SyntaxKind.FalseKeyword:
      return literal(node.kind === SyntaxKind.TrueKeyword);
    case SyntaxKind.NullKeyword:
      return literal(null);
    case SyntaxKind.PropertyAccessExpression:
      return member(lower(node.expression), node.name?.text ?? "", node.name?.getStart());
    case SyntaxKind.ElementAccessExpression: {
      const key = (node as Node as ElementAccessExpression).argumentExpression;
      return member(lower(node.expression), lower(key), key.getStart());
    }
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return lowerCall(lowering, node as Node as CallExpression);
    case SyntaxKind.TaggedTemplateExpression: {
      const { tag, template } = node as Node as TaggedTemplateExpression;
      const values = [...((template as TemplateExpression).templateSpans ?? [])].map((span) => lower(span.expression));
      return call(lower(tag), list([anything, ...values]), tag.end - 1);
    }
    case SyntaxKind.ArrowFunction:
    case SyntaxKind.FunctionExpression: {
      const [own, value] = [node.name?.text, lowerFunction(lowering, node)];
      return own ? sequence([declare(own, value), name(own)], [own]) : value;
    }
    case SyntaxKind.ClassExpression:
      return lowerClass(lowering, node);
    case SyntaxKind.ObjectLiteralExpression: {
      const parts = [...(node as Node as ObjectLiteralExpression).properties].map((part) => property(lowering, part));
      return { kind: "with", name: "%object", value: { kind: "object" }, body: sequence([...parts, name("%object")]) };
    }
    case SyntaxKind.ArrayLiteralExpression:
      return listOf(lowering, (node as Node as ArrayLiteralExpression).elements);
    case SyntaxKind.BinaryExpression:
      return lowerBinary(lowering, node as Node as BinaryExpression);
    case SyntaxKind.PrefixUnaryExpression:
    case SyntaxKind.PostfixUnaryExpression:
      return lowerUnary(lowering, node);
    case SyntaxKind.ConditionalExpression: {
      const { condition, whenTrue, whenFalse } = node as Node as ConditionalExpression;
      return when(lower(condition), lower(whenTrue), lower(whenFalse));
    }
    case SyntaxKind.TypeOfExpression:
      return compare("typeof", lower(node.expression));
    case SyntaxKind.VoidExpression:
      return sequence([lower(node.expression), nothing]);
    case SyntaxKind.AwaitExpression:
      return { kind: "await", value: lower(node.expression) };
    case SyntaxKind.YieldExpression:
      return opaque(
        call(name("%yield"), list([lower(node.expression)], "asteriskToken" in node && !!node.asteriskToken), -1),
      );
    case SyntaxKind.ExpressionWithTypeArguments:
      return lower(node.expression);
    case SyntaxKind.JsxAttribute:
      return lower(node.initializer);
    case SyntaxKind.JsxOpeningElement:
    case SyntaxKind.JsxSelfClosingElement: {
      // An element only names its component, which runs when it is rendered.
      const { tagName, attributes } = node as Node as JsxOpeningElement;
      const isIntrinsic =
        /^[a-z]|-/.test((tagName as Parts).text ?? "") || tagName.kind === SyntaxKind.JsxNamespacedName;
      const factory = lowering.options.jsxFactory;
      const parts = [factory ? name(factory, node.getStart()) : nothing, isIntrinsic ? nothing : lower(tagName)];
      return opaque(...parts, lower(attributes));
    }
    case SyntaxKind.JsxClosingElement:
    case SyntaxKind.MetaProperty:
      return anything;
    default: {
      const parts: Code[] = [];
      node?.forEachChild((child) => void parts.push(lower(child)));
      return { kind: "opaque", parts };
    }
  }
}

function lowerCall(lowering: Lowering, node: CallExpression): Code {
  const [specifier] = node.arguments ?? [];
  if (isRequireCall(node as Node) && specifier && isStringLiteralLikeNode(specifier))
    return { kind: "load", request: lowering.requestAt(node, specifier.text) };
  const target = unwrap(node.expression) as Parts;
  const args = listOf(lowering, node.arguments ?? []);
  const at = (target.kind === SyntaxKind.PropertyAccessExpression ? target.name : target)?.getStart() ?? -1;
  if (target.kind === SyntaxKind.SuperKeyword) return superCall(args, at);
  const callee = lowering.expression(target);
  if (target.expression?.kind === SyntaxKind.SuperKeyword) return call(callee, args, at, name("this"));
  if ((node as Node).kind === SyntaxKind.NewExpression) return { kind: "call", callee, args, how: "new", at };
  return { kind: "call", callee, args, how: node.questionDotToken ? "optional" : "call", at };
}

function listOf(lowering: Lowering, elements: Iterable<Node>): Code {
  const items = ([...elements] as Parts[]).map((element) => {
    const spread = element.kind === SyntaxKind.SpreadElement;
    return { value: lowering.expression(spread ? element.expression : element), spread };
  });
  return { kind: "list", items };
}

function property(lowering: Lowering, part: Parts): Code {
  const object = name("%object");
  if (part.kind === SyntaxKind.SpreadAssignment)
    return define("spread", object, nothing, lowering.expression(part.expression));
  const value = hasFunctionBody(part)
    ? given("%super", anything, lowerFunction(lowering, part))
    : lowering.expression(part.initializer ?? part.name);
  return define(definitionOf(part), object, keyOf(lowering, part.name), value);
}
