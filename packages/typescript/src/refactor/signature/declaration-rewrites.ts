import { type ListEntry, listRewrite, type Piece, type Rewrite } from "@rie/model";
import { SyntaxKind, skipTrivia } from "typescript/ast";
import { rangeOf } from "../../syntax/fixes/node-at.ts";
import { hasModifier, isFunctionValue, isJavaScript, type Parts } from "../../syntax/nodes.ts";
import { calledByName } from "../mentions/unseen-calls.ts";
import type { Rewritten } from "./call-rewrite.ts";
import { isInjected } from "./class-roles.ts";
import { docRewrites } from "./doc-tags.ts";
import {
  type Added,
  arranged,
  keptArguments,
  movesArguments,
  type NewList,
  type Parameter,
  parametersOf,
  type Signature,
} from "./new-list.ts";

const literalTypes = new Map([
  [SyntaxKind.StringLiteral, "string"],
  [SyntaxKind.NoSubstitutionTemplateLiteral, "string"],
  [SyntaxKind.NumericLiteral, "number"],
  [SyntaxKind.TrueKeyword, "boolean"],
  [SyntaxKind.FalseKeyword, "boolean"],
]);

const looseTypeKinds = new Set([SyntaxKind.FunctionType, SyntaxKind.ConstructorType, SyntaxKind.ConditionalType]);

export function declarationRewrites(text: string, node: Signature, list: NewList): Rewritten {
  const own = parametersOf(node);
  const rest = own.findIndex(({ dotDotDotToken }) => dotDotDotToken);
  if (rest >= 0 && rest < list.tail)
    return { rewrites: [], hazards: [["unknown-parameters", own[rest]?.getStart() ?? 0]] };
  const order = arranged(list, own.length, () => true);
  const lastRequired = order.findLastIndex((one) =>
    typeof one === "number" ? own[one] && !isOptional(own[one]) : !one.isOptional,
  );
  // Such a function takes its types from what is expected of it.
  const isInferred = isFunctionValue(node) || node.parent.kind === SyntaxKind.ObjectLiteralExpression;
  const isTyped =
    !isJavaScript(node) && !(isInferred && own.length > 0 && own.every((one) => !one.type && !one.initializer));
  const skip = node.parameters.length - own.length;
  const entries = order.map((one, at): ListEntry => {
    const mayLack = at > lastRequired;
    if (typeof one !== "number") return { pieces: [addedText(one, node, isTyped, mayLack)] };
    if (own[one]) return { from: skip + one, pieces: keptPieces(own[one], mayLack) };
    // It keeps the place of an argument that this declaration does not take.
    const type = `${mayLack ? "?" : ""}: ${node.body ? "unknown" : "undefined"}`;
    return { pieces: [`_${list.names[one]}${isTyped ? type : ""}`] };
  });
  const items = [...node.parameters].map(rangeOf);
  const all = [...items.slice(0, skip).map((item, from) => ({ from, pieces: [item] })), ...entries];
  const { pos, end } = node.parameters;
  const close = skipTrivia(text, end);
  const rewrite: Rewrite =
    text[close] === ")"
      ? listRewrite(text, { start: pos, end: close }, items, all)
      : withBrackets(listRewrite(text, items[0] as Rewrite, items, all));
  const hazards = misleadsCaller(node, list) ? [["called-by-framework", node.getStart()] as const] : [];
  return { rewrites: [rewrite, ...docRewrites(text, node, order)], hazards };
}

/**
 * Whether the runtime, or whatever a decorator hands the function to, would give it other arguments. A framework finds
 * those of a decorated parameter anywhere, and a container those of a constructor by their classes.
 */
function misleadsCaller(node: Signature, list: NewList): boolean {
  const isDecorated = (one: Parts | undefined): boolean => one !== undefined && hasModifier(one, SyntaxKind.Decorator);
  const isConstructor = node.kind === SyntaxKind.Constructor;
  if (isConstructor && isInjected(node.parent))
    return list.order.some(
      (one) => typeof one !== "number" && !isDecorated(one.node) && one.node.type?.kind !== SyntaxKind.TypeReference,
    );
  const own = parametersOf(node);
  const isServed = own.length > 0 && own.every(isDecorated) && keptArguments(list) >= own.length;
  const isCalledByName = node.kind === SyntaxKind.MethodDeclaration && calledByName.test(node.name?.text ?? "");
  return (
    (isCalledByName || isDecorated(isConstructor ? node.parent : node)) &&
    movesArguments(list) &&
    !isServed &&
    !list.order.every((one) => isDecorated(typeof one === "number" ? own[one] : one.node))
  );
}

function isOptional({ questionToken, initializer, dotDotDotToken }: Parameter): boolean {
  return (questionToken ?? initializer ?? dotDotDotToken) !== undefined;
}

/** No optional parameter may come before a required one, so it takes `undefined` instead. */
function keptPieces(parameter: Parameter, mayLack: boolean): Piece[] {
  const { questionToken, type } = parameter;
  if (mayLack || !questionToken) return [rangeOf(parameter)];
  return [{ start: parameter.getStart(), end: questionToken.getStart() }, type ? `: ${orUndefined(type)}` : ""];
}

/** Only an implementation has defaults, and only a constructor's has modifiers. */
function addedText({ node, name, isOptional }: Added, holder: Signature, isTyped: boolean, mayLack: boolean): string {
  const { type, initializer, dotDotDotToken } = node;
  const head = holder.body
    ? node.getText().slice(0, node.name.end - node.getStart())
    : (dotDotDotToken ? "..." : "") + name;
  const fallback = holder.body && initializer ? ` = ${initializer.getText()}` : "";
  if (!isTyped) return head + fallback;
  if (!isOptional || fallback || dotDotDotToken) return head + (type ? `: ${type.getText()}` : "") + fallback;
  const literal = initializer && literalTypes.get(initializer.kind);
  const written = mayLack
    ? (type?.getText() ?? literal)
    : (type && orUndefined(type)) || (literal && `${literal} | undefined`);
  return head + (mayLack ? "?" : "") + (written ? `: ${written}` : "");
}

function orUndefined(type: Parts): string {
  const text = type.getText();
  if (looseTypeKinds.has(type.kind)) return `(${text}) | undefined`;
  return /^(?:any|unknown)$|\|\s*undefined$/.test(text) ? text : `${text} | undefined`;
}

/** For `x => …`. */
function withBrackets(rewrite: Rewrite): Rewrite {
  return { ...rewrite, pieces: ["(", ...rewrite.pieces, ")"] };
}
