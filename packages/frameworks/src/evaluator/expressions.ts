import type {
  AssignmentExpression,
  BinaryExpression,
  CallExpression,
  LogicalExpression,
  NewExpression,
  Node,
  ObjectExpression,
  OptionalCallExpression,
  TemplateLiteral,
} from "@babel/types";
import { callExternal, callMethod, external } from "./built-ins.ts";
import { fromStrings, memberOf, setMember, spreadInto, truthOf } from "./operations.ts";
import type { Scope } from "./scope.ts";
import { arrayAt, constantAt, eitherAt, objectAt, optionsOf, type Place, unknownAt, type Value } from "./value.ts";

const maxDepth = 120;
const maxItems = 10_000;
const globals = new Set(["process", "require", "URL", "Object", "JSON", "RegExp", "Boolean", "String", "Promise"]);

export function evaluateExpression(node: Node, scope: Scope): Value {
  const { run } = scope;
  if (run.stepsLeft-- <= 0 || run.depth >= maxDepth) return unknownAt(scope.placeOf(node));
  run.depth++;
  const value = evaluateNode(node, scope);
  run.depth--;
  return value;
}

function evaluateNode(node: Node, scope: Scope): Value {
  const evaluate = (part: Node): Value => evaluateExpression(part, scope);
  const place = scope.placeOf(node);
  switch (node.type) {
    case "StringLiteral": {
      const inside = { ...place, start: place.start + 1, end: place.end - 1 };
      return { ...place, kind: "string", value: node.value, literals: [inside] };
    }
    case "NumericLiteral":
    case "BooleanLiteral":
      return constantAt(place, node.value);
    case "NullLiteral":
      return constantAt(place, null);
    case "RegExpLiteral":
      return { ...place, kind: "regexp", source: node.pattern, flags: node.flags };
    case "TemplateLiteral":
      return template(node, scope);
    case "Identifier":
      if (node.name === "undefined") return constantAt(place, undefined);
      return scope.get(node.name) ?? (globals.has(node.name) ? external(place, node.name) : freeName(node.name, place));
    case "MetaProperty":
      return scope.get("import.meta") ?? unknownAt(place);
    case "ArrayExpression":
      return arrayAt(place, list(node.elements, scope));
    case "ObjectExpression":
      return object(node, scope);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
    case "ObjectMethod":
      return scope.run.functionOf(node, scope);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return memberOf(evaluate(node.object), keyOf(node.property, node.computed, scope), place);
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return call(node, scope);
    case "ConditionalExpression": {
      const truth = truthOf(evaluate(node.test));
      if (truth !== undefined) return evaluate(truth ? node.consequent : node.alternate);
      return scope.perhaps(() => eitherAt(place, [evaluate(node.consequent), evaluate(node.alternate)]));
    }
    case "LogicalExpression":
      return logical(node.operator, node, scope);
    case "BinaryExpression":
      return binary(node, scope);
    case "UnaryExpression": {
      const truth = node.operator === "!" ? truthOf(evaluate(node.argument)) : undefined;
      return truth === undefined ? unknownAt(place) : constantAt(place, !truth);
    }
    case "AssignmentExpression":
      return assign(node, scope);
    case "SequenceExpression":
      return node.expressions.map(evaluate).at(-1) ?? unknownAt(place);
    case "AwaitExpression":
      return evaluate(node.argument);
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
      return evaluate(node.expression);
    default:
      return unknownAt(place);
  }
}

/** Some tools give their config a global, such as `defineNuxtConfig`. */
function freeName(name: string, place: Place): Value {
  return /^define[A-Z]/.test(name) ? external(place, name) : unknownAt(place);
}

export function keyOf(node: Node, isComputed: boolean, scope: Scope): string | undefined {
  if (node.type === "Identifier" && !isComputed) return node.name;
  const key = evaluateExpression(node, scope);
  return key.kind === "string" || key.kind === "constant" ? String(key.value) : undefined;
}

function template(node: TemplateLiteral, scope: Scope): Value {
  const parts = node.quasis.flatMap((quasi, index): Value[] => {
    const [place, value, expression] = [scope.placeOf(quasi), quasi.value.cooked ?? "", node.expressions[index]];
    const piece: Value = { ...place, kind: "string", value, literals: value === "" ? [] : [place] };
    return expression ? [piece, evaluateExpression(expression, scope)] : [piece];
  });
  return fromStrings(scope.placeOf(node), parts, (texts) => texts.join(""));
}

function list(nodes: readonly (Node | null)[], scope: Scope): Value[] {
  return nodes.flatMap((node) => {
    if (node?.type !== "SpreadElement") return node ? [evaluateExpression(node, scope)] : [];
    return optionsOf(evaluateExpression(node.argument, scope)).flatMap((spread) => {
      if (spread.kind !== "array") return [spread];
      return spread.items.length > maxItems ? [unknownAt(spread)] : spread.items;
    });
  });
}

function object(node: ObjectExpression, scope: Scope): Value {
  const result = objectAt(scope.placeOf(node));
  for (const property of node.properties) {
    if (property.type === "SpreadElement") spreadInto(result, evaluateExpression(property.argument, scope));
    else {
      const value = evaluateExpression(property.type === "ObjectMethod" ? property : property.value, scope);
      setMember(result, keyOf(property.key, property.computed, scope), value, false);
    }
  }
  return result;
}

function call(node: CallExpression | OptionalCallExpression | NewExpression, scope: Scope): Value {
  const { callee } = node;
  const place = scope.placeOf(node);
  const args = list(node.arguments, scope);
  const invoke = (target: Value): Value => {
    if (target.kind === "function") return target.call(args);
    if (target.kind === "external") return callExternal(target.name, args, place, scope.run);
    return { ...place, kind: "call", callee: target.kind === "call" ? target.callee : "", args };
  };
  if (callee.type === "Import") return invoke(external(place, "require"));
  if (callee.type !== "MemberExpression" && callee.type !== "OptionalMemberExpression")
    return eitherAt(place, optionsOf(evaluateExpression(callee, scope)).map(invoke));
  const name = keyOf(callee.property, callee.computed, scope);
  const results = optionsOf(evaluateExpression(callee.object, scope)).flatMap(
    (owner) => callMethod(owner, name, args, place) ?? optionsOf(memberOf(owner, name, place)).map(invoke),
  );
  return eitherAt(place, results);
}

function logical(operator: string, node: LogicalExpression | AssignmentExpression, scope: Scope): Value {
  const left = optionsOf(evaluateExpression(node.left, scope));
  const goesOn = (option: Value): boolean | undefined => {
    const truth = truthOf(option);
    if (truth === undefined) return undefined;
    if (operator === "??") return option.kind === "constant" && (option.value ?? null) === null;
    return truth === (operator === "&&");
  };
  // What ends `a && b` early is falsy, so nothing is hidden in it.
  const kept = left
    .filter((option) => goesOn(option) !== true)
    .map((option) => (operator === "&&" ? constantAt(option, false) : option));
  if (left.every((option) => goesOn(option) === false)) return eitherAt(scope.placeOf(node), left);
  const right = (): Value => evaluateExpression(node.right, scope);
  return eitherAt(scope.placeOf(node), [...kept, kept.length > 0 ? scope.perhaps(right) : right()]);
}

function binary(node: BinaryExpression, scope: Scope): Value {
  const place = scope.placeOf(node);
  const [left, right] = [evaluateExpression(node.left, scope), evaluateExpression(node.right, scope)];
  const isNumeric = left.kind === "constant" && right.kind === "constant";
  if (node.operator === "+" && !isNumeric) return fromStrings(place, [left, right], (texts) => texts.join(""));
  if (!/^[!=]==$/.test(node.operator) || !("value" in left) || !("value" in right)) return unknownAt(place);
  return constantAt(place, (left.value === right.value) === (node.operator === "==="));
}

function assign(node: AssignmentExpression, scope: Scope): Value {
  const { left, operator } = node;
  const place = scope.placeOf(node);
  let value = unknownAt(place);
  if (operator === "=") value = evaluateExpression(node.right, scope);
  else if (/^(?:\|\||&&|\?\?)=$/.test(operator)) value = logical(operator.slice(0, 2), node, scope);
  const isDoubtful = scope.run.doubts > 0;
  if (left.type === "MemberExpression")
    setMember(evaluateExpression(left.object, scope), keyOf(left.property, left.computed, scope), value, isDoubtful);
  else if (left.type === "Identifier")
    scope.assign(left.name, isDoubtful ? eitherAt(place, [scope.get(left.name) ?? value, value]) : value);
  return value;
}
