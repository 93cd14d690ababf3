import { expand, externalInstance, instancesOf, unknown, type Value, type Values } from "../../resolve/value.ts";
import { elementsOf, givenBy, type Types, unwrapped } from "./results.ts";
import { isNumber, shortName } from "./standard-names.ts";
import { containerOf, standardGiven } from "./standard-results.ts";
import { argumentOf, asValues, isKnown, type Type } from "./types.ts";

/** The types of the operations that the reader writes. Words after an operator's name are its settings. */
export function operate(types: Types, operator: string, operands: readonly Values[]): Values {
  const { impls } = types;
  const [name, ...words] = operator.split(" ");
  const [first = unknown, second = unknown] = operands;
  const each = (result: (type: Type) => Values | undefined): Values =>
    expand(asValues(first), (type) => (isKnown(type) && result(type)) || unknown);
  switch (name) {
    case "value":
      return expand(first, (one) => (one.kind === "instance" ? [one] : instancesOf([one])));
    case "make":
      return externalInstance(words[0] ?? "", asValues(first));
    case "tuple":
      return externalInstance("tuple", ...operands.map(asValues));
    case "as":
      return [{ kind: "external", name: "as", args: [instancesOf(first), instancesOf(second)] }];
    case "branches":
      return operands.map(asValues).reduce((best, one) => (weightOf(one) > weightOf(best) ? one : best), unknown);
    case "case":
      return expand(first, (path) => asCase(path, words[0] ?? "", second));
    case "element":
      return elementsOf(types, asValues(first));
    case "try":
      return unwrapped(first);
    case "await":
      return each((type) => awaited(types, type));
    case "index":
      return each((type) => indexed(types, type, second, 0));
    case "arithmetic":
      return each((type) => {
        if (type.kind === "instance") return impls.associated(type, "Output", ...operatorTraits);
        if (!isNumber(type)) return type.name === "String" || type.name === "bool" ? [type] : undefined;
        if (second.some(({ kind }) => kind === "instance")) return undefined;
        return type.name === "number" && operands.length > 1 ? second : [type];
      });
    case "dereference":
      return each((type) => [type, ...((type.kind === "instance" && impls.target(type)) || [])]);
    case "target":
      return each((type) => impls.target(type) ?? [type]);
    case "given": {
      const [position, index] = words.map(Number) as [number, number];
      const isMethodCall = second.some(({ kind }) => kind !== "unknown");
      return expand(first, (callee) => {
        if (callee.kind === "declared") return givenBy(types, callee, position, index, isMethodCall);
        return expand(asValues(second), (type) => givenOn(types, type, words[2] ?? "", position, index, 0));
      });
    }
    default:
      return unknown;
  }
}

const operatorTraits = ["Add", "Sub", "Mul", "Div", "Rem", "Neg", "Not", "BitAnd", "BitOr", "BitXor", "Shl", "Shr"];

/** What has the fields of a pattern or a literal: a struct, a variant, or for `Some` and its kin, a tuple. */
function asCase(path: Value, name: string, matched: Values): Values {
  if (path.kind === "external") {
    const position = { Some: 0, Ok: 0, Err: 1, Borrowed: 0, Owned: 0 }[name];
    if (position === undefined) return instancesOf([path]);
    return externalInstance(
      "tuple",
      expand(matched, (one) => (containerOf(one) ? argumentOf(one, position) : unknown)),
    );
  }
  const [type] = asValues([path]);
  if (type?.kind !== "instance") return unknown;
  const holder = matched.find((one): one is typeof type => one.kind === "instance" && one.type === type.type) ?? type;
  if (type.type.kind !== "enum") return [holder];
  const variants = type.type.unit.named(type.type.inner, name);
  return variants.length > 0 ? variants.map((declaration) => ({ kind: "declared", declaration, holder })) : unknown;
}

function awaited(types: Types, type: Type, depth = 0): Values | undefined {
  if (type.kind === "external" && /^(?:Local)?(?:Box)?Future$/.test(shortName(type))) return argumentOf(type, 0);
  const [target] = depth < 4 ? (types.impls.target(type) ?? []) : [];
  return (
    types.impls.associated(type, "Output", "Future") ??
    (isKnown(target) ? awaited(types, target, depth + 1) : undefined)
  );
}

function indexed(types: Types, type: Type, index: Values, depth: number): Values | undefined {
  const own = types.impls.associated(type, "Output", "Index");
  if (own && type.kind === "instance") return own;
  const family = containerOf(type);
  if (family === "Map") return argumentOf(type, 1);
  if (family === "Text") return externalInstance("str");
  const isRange = index.some((one) => containerOf(one) === "Iterator");
  // The repository may index a slice by a type of its own, to any end.
  if (family === "Sequence" && own && !isRange && !index.every((one) => one.kind === "external")) return undefined;
  if (family === "Sequence") return isRange ? externalInstance("slice", argumentOf(type, 0)) : argumentOf(type, 0);
  const [target] = depth < 4 ? (types.impls.target(type) ?? []) : [];
  return isKnown(target) ? indexed(types, target, index, depth + 1) : undefined;
}

function givenOn(types: Types, type: Value, method: string, position: number, index: number, depth: number): Values {
  if (!isKnown(type) || depth > 4) return unknown;
  const given = standardGiven(types.impls.asIterator(type) ?? type, method, position, index);
  return (
    given ??
    expand(types.impls.target(type) ?? unknown, (one) => givenOn(types, one, method, position, index, depth + 1))
  );
}

/** How much of a type is known: `None` tells less than `Some(x)`. */
function weightOf(values: Values, depth = 0): number {
  if (depth > 3 || values.length === 0 || !values.every(isKnown)) return 0;
  const [type] = values as Type[];
  if (type?.kind === "external" && (!type.instance || type.name === "number")) return type.instance ? 0.5 : 0;
  return 1 + (type?.args.reduce((sum, one) => sum + weightOf(one, depth + 1), 0) ?? 0);
}
