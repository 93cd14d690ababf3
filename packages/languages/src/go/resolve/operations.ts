import type { Resolver } from "../../resolve/resolver.ts";
import {
  type External,
  expand,
  externalInstance,
  instancesOf,
  isFunction,
  isType,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import { underlying } from "./embedding.ts";
import { partOfLibrary } from "./libraries.ts";
import { basicTypes } from "./standard.ts";

/** The operators are the reader's. Those that only tell signatures apart, such as `*`, give their operand back. */
export function operate(resolver: Resolver, operator: string, operands: readonly Values[]): Values {
  const [first = unknown, ...rest] = operands;
  const [verb, number] = operator.split(" ");
  const position = Number(number);
  const inside = (values: Values, part: (type: External) => Values | undefined): Values =>
    expand(underlying(resolver, values), (type) =>
      type.kind === "external" ? (part(type) ?? partOfLibrary(type)) : unknown,
    );
  switch (verb) {
    case "index":
      return expand(first, (value) => instantiated(value, rest) ?? inside([value], elementOf));
    case "element":
      return inside(first, elementOf);
    case "key":
      return inside(first, ({ name, args }) => (name === "map" ? args[0] : undefined));
    case "part":
      return inside(first, ({ name, args }) => (name === "tuple" ? args[position] : undefined));
    case "range":
      return inside(first, (type) =>
        /^u?int/.test(type.name) && basicTypes.has(type.name) ? first : yieldedBy(type)?.[position],
      );
    case "slice":
      return expand(first, (value) => {
        const [type] = underlying(resolver, [value]);
        return type?.kind === "external" && type.name === "array" ? externalInstance("slice", ...type.args) : [value];
      });
    case "arithmetic":
      return typedOperand(operands);
    case "parameter":
      return expand(first, (type) => {
        const parameter = type.kind === "declared" ? type.declaration.typeParameters?.[position] : undefined;
        return parameter && type.kind === "declared" ? resolver.evaluate(parameter, type.declaration.unit) : unknown;
      });
    default:
      return first;
  }
}

function instantiated(generic: Value, subscripts: readonly Values[]): Values | undefined {
  const isGeneric =
    generic.kind === "declared"
      ? isFunction(generic.declaration) || isType(generic.declaration)
      : generic.kind === "external" && !generic.instance && subscripts.flat().every(mayBeType);
  return isGeneric ? [{ ...generic, args: subscripts.map(instancesOf) } as Value] : undefined;
}

function mayBeType(value: Value): boolean {
  return value.kind === "declared" || (value.kind === "external" && !value.instance);
}

function elementOf({ name, args }: External): Values | undefined {
  if (name === "string") return externalInstance("byte");
  if (name === "map") return args[1];
  return name === "slice" || name === "array" || name === "chan" ? args[0] : undefined;
}

/** The values of a `range` loop's variables. */
function yieldedBy({ name, args }: External): readonly Values[] | undefined {
  if (name === "slice" || name === "array") return [externalInstance("int"), ...args];
  if (name === "string") return [externalInstance("int"), externalInstance("rune")];
  if (name === "map" || name === "chan" || name === "iter.Seq" || name === "iter.Seq2") return args;
  const [body] = name === "func" ? (args[1] ?? []) : [];
  return body?.kind === "external" && body.name === "func" ? body.args.slice(1) : undefined;
}

/** Both operands have one type, but an untyped constant looks like a basic one. */
function typedOperand(operands: readonly Values[]): Values {
  return (
    operands.find((values) => values.every(({ kind }) => kind === "instance")) ??
    operands.find((values) => values.some((one) => one.kind !== "external" || !basicTypes.has(one.name))) ??
    operands[0] ??
    unknown
  );
}
