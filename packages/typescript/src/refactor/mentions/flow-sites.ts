import {
  type ArrowFunction,
  type BinaryExpression,
  type CallExpression,
  type ConditionalExpression,
  type HeritageClause,
  isCallExpression,
  isPropertyAccessExpression,
  type Node,
  type PropertyAccessExpression,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { dottedName, subtree, unwrap } from "../../syntax/nodes.ts";
import type { Named } from "./word-syntax.ts";

/** A place where a value is given another type. */
export interface FlowSite {
  readonly value: Node;
  /**
   * Where that type comes from: what is expected there, a cast, the expression that picks the value, the list or the
   * function's result that holds it, or the base of a class. An `argument` also has to fit its callee's bounds.
   */
  readonly into: "context" | "argument" | "cast" | "choice" | "list" | "result" | "base";
  readonly holder: Node;
}

export interface FlowSites {
  readonly sites: FlowSite[];
  /** The objects that are merged into one, by spreads or by `Object.assign`. */
  readonly merges: Node[][];
  /** The types, classes' bases and calls that are written with type arguments, and the uses of components. */
  readonly instantiations: Node[];
  /** The `a.b` of each call `a.b()`, where `a` becomes the callee's `this`. */
  readonly methods: PropertyAccessExpression[];
}

interface Holder extends Named {
  readonly tagName?: Node;
  readonly elements?: readonly Node[];
  readonly properties?: readonly Holder[];
  readonly typeArguments?: readonly Node[];
}

const assignments = new Set([
  SyntaxKind.EqualsToken,
  SyntaxKind.QuestionQuestionEqualsToken,
  SyntaxKind.BarBarEqualsToken,
  SyntaxKind.AmpersandAmpersandEqualsToken,
]);
const choices = new Set([SyntaxKind.QuestionQuestionToken, SyntaxKind.BarBarToken]);
const spreads = new Set([SyntaxKind.SpreadAssignment, SyntaxKind.JsxSpreadAttribute]);

/** A literal's members are no sites, since they flow along with it. */
export function flowSitesIn(tree: SourceFile): FlowSites {
  const found: FlowSites = { sites: [], merges: [], instantiations: [], methods: [] };
  for (const node of subtree(tree) as Iterable<Holder>) {
    found.sites.push(...sitesOf(node));
    const merged = mergedBy(node);
    if (merged.length > 1) found.merges.push(merged);
    const isComponent = node.kind !== SyntaxKind.JsxClosingElement && /^[^a-z]|\./.test(node.tagName?.getText() ?? "");
    if (node.typeArguments || isComponent) found.instantiations.push(node);
    if (isCallExpression(node) && isPropertyAccessExpression(node.expression)) found.methods.push(node.expression);
  }
  return found;
}

function mergedBy(node: Holder): Node[] {
  if (isCallExpression(node) && dottedName(node.expression) === "Object.assign") return [...node.arguments];
  return [...(node.properties ?? [])].flatMap(({ kind, expression }) => (spreads.has(kind) && expression) || []);
}

function sitesOf(holder: Holder): FlowSite[] {
  const at = (into: FlowSite["into"], ...values: (Node | undefined)[]): FlowSite[] =>
    values.flatMap((value) => (value ? [{ value, into, holder }] : []));
  switch (holder.kind) {
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return at("argument", ...((holder as CallExpression).arguments ?? []));
    case SyntaxKind.VariableDeclaration:
    case SyntaxKind.PropertyDeclaration:
      return holder.type ? at("context", holder.initializer) : [];
    case SyntaxKind.Parameter:
    case SyntaxKind.BindingElement:
      return at("context", holder.initializer);
    case SyntaxKind.SatisfiesExpression:
    case SyntaxKind.YieldExpression:
    case SyntaxKind.SpreadAssignment:
    case SyntaxKind.JsxSpreadAttribute:
    case SyntaxKind.JsxExpression:
      return at("context", holder.expression);
    case SyntaxKind.AsExpression:
    case SyntaxKind.TypeAssertionExpression:
      return at("cast", unwrap(holder));
    case SyntaxKind.ReturnStatement:
      return at("result", holder.expression);
    case SyntaxKind.ArrowFunction: {
      const { body } = holder as ArrowFunction;
      return body.kind === SyntaxKind.Block ? [] : at("result", body);
    }
    case SyntaxKind.ArrayLiteralExpression:
      return at("list", ...(holder.elements ?? []));
    case SyntaxKind.ConditionalExpression:
      return at("choice", (holder as ConditionalExpression).whenTrue, (holder as ConditionalExpression).whenFalse);
    case SyntaxKind.BinaryExpression: {
      const { left, operatorToken, right } = holder as BinaryExpression;
      if (choices.has(operatorToken.kind)) return at("choice", left, right);
      return assignments.has(operatorToken.kind) ? at("context", right) : [];
    }
    case SyntaxKind.HeritageClause:
      return [...(holder as HeritageClause).types].map((base) => ({
        value: holder.parent,
        into: "base",
        holder: base,
      }));
    default:
      return [];
  }
}
