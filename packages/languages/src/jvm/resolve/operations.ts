// What operators, loops and lambdas give, as far as it follows from declared types.
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  distinct,
  expand,
  externalInstance,
  instancesOf,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import { has, isJava } from "./declared.ts";
import { ancestorsOf, join, ownInstance, subtype, yes } from "./hierarchy.ts";
import { inSpace, membersOf } from "./members.ts";
import { inBox } from "./passing.ts";
import { functionOf } from "./signature.ts";
import { boxed, isLibraryLambda, lineageOf, nameOf } from "./standard.ts";
import { boxes } from "./standard-types.ts";
import { asValues } from "./values.ts";

const promoted = ["double", "float", "long", "int"];

export function operate(resolver: Resolver, operator: string, written: readonly Values[], unit: Unit): Values {
  const [verb, word = "", count] = operator.split(" ");
  if (verb === "package") return [{ kind: "module", id: word }];
  if (verb === "enclosing" || verb === "above")
    return expand(written[0] ?? unknown, (type) => enclosing(resolver, type, verb));

  if (verb === "properties") return expand(written[0] ?? unknown, createdBy);
  if (verb === "safely") return written[0] ?? unknown;
  const operands = written.map((one) => asValues(resolver, one));
  const [first = unknown, second = unknown] = operands;
  switch (verb) {
    case "new":
      return externalInstance(word, ...operands);
    case "join":
      return join(resolver, distinct(operands.flat()));
    case "narrowed":
      return first[0]?.kind !== "unknown" && subtype(resolver, first, second) === yes ? first : second;
    case "arithmetic":
      return arithmetic(word, operands, unit) ?? expand(first, (one) => through(resolver, one, word, unit));
    case "boxed":
      return first.map(inBox);
    case "range":
      return expand(first, (one) => rangeOf(resolver, one, word, unit));
    case "parameter":
      return agreed(first.map((type) => parameterOf(resolver, type, Number(word), Number(count))));
    case "receiver":
      return agreed(first.map((type) => receiverOf(resolver, type)));
    case "element":
      return expand(first, (one) => elementOf(resolver, one, unit));
    case "index":
      return expand(first, (one) => through(resolver, one, "get", unit));
    case "part":
      return expand(first, (one) => partOf(resolver, one, Number(word), unit));
    case "delegate":
      return expand(
        first,
        (one) => argumentsAs(resolver, one, "Lazy")?.[0] ?? through(resolver, one, "getValue", unit),
      );
    default:
      return unknown;
  }
}

/** The named arguments of a library's class name nothing here, which `Unit` stands for. */
function createdBy(callee: Value): Values {
  if (callee.kind === "declared") return instancesOf([callee]);
  return callee.kind === "external" ? externalInstance("void") : [callee];
}

function rangeOf(resolver: Resolver, first: Value, verb: string, unit: Unit): Values {
  const isDeclared = membersOf(resolver, first, verb, unit).length > 0;
  return isDeclared ? through(resolver, first, verb, unit) : externalInstance("kotlin.ranges.ClosedRange", [first]);
}

/** `Type.this`, and `Type.super`, which for an interface is that interface. */
function enclosing(resolver: Resolver, type: Value, verb: string): Values {
  if (type.kind !== "declared") return instancesOf([type]);
  const { declaration } = type;
  return [{ ...ownInstance(resolver, declaration), above: verb === "above" && declaration.kind !== "interface" }];
}

/** Of several overloads, only what all of them expect is known. */
function agreed(options: readonly Values[]): Values {
  const all = distinct(options.flat());
  return all.length > 1 ? unknown : all;
}

function parameterOf(resolver: Resolver, type: Value, position: number, count: number): Values {
  const shape = functionOf(resolver, type);
  const parameters = shape?.args.slice(shape.name === "extension" ? 1 : 0, -1);
  if (!parameters) return unknown;
  // Kotlin gives a map's `forEach` the entry, where Java gives the key and the value.
  if (count === 1 && parameters.length === 2) return externalInstance("Map.Entry", ...parameters);
  return parameters[position] ?? [];
}

/** Nothing, for a lambda that has no receiver. */
function receiverOf(resolver: Resolver, type: Value): Values {
  const shape = functionOf(resolver, type);
  if (shape?.name === "extension") return shape.args[0] ?? unknown;
  return type.kind === "unknown" || isLibraryLambda(type) ? [type] : [];
}

/** Only Kotlin's operators have a verb. */
function arithmetic(verb: string, operands: readonly Values[], unit: Unit): Values | undefined {
  const names = operands.map(([one]) => boxed(nameOf(one) ?? ""));
  if (isJava(unit) ? names.includes("String") : names[0] === "String" && verb === "plus")
    return externalInstance("String");
  if (names[0] === "Boolean" || (names[0] === "Character" && !isJava(unit) && names[1] === "Integer"))
    return operands[0];
  if (!names.every((name) => Object.values(boxes).includes(name))) return undefined;
  return externalInstance(promoted.find((type) => names.includes(boxed(type))) ?? "int");
}

function argumentsAs(resolver: Resolver, value: Value, ...types: string[]): readonly Values[] | undefined {
  const view = ancestorsOf(resolver, value).find((one) =>
    lineageOf(nameOf(one) ?? "").some((name) => types.includes(name)),
  );
  return view?.kind === "external" ? view.args : undefined;
}

/** The result of an operator's method. */
function through(resolver: Resolver, value: Value, name: string, unit: Unit): Values {
  const methods = inSpace(membersOf(resolver, value, name, unit), { space: "call" });
  if (methods.length > 0) return agreed(methods.map((method) => resolver.call(method, [], unit)));
  if (name === "plus" || name === "minus") return /^(?:List|Set|Map)$/.test(nameOf(value) ?? "") ? [value] : unknown;
  if (name !== "get") return unknown;
  if (argumentsAs(resolver, value, "CharSequence")) return externalInstance("char");
  return argumentsAs(resolver, value, "Map")?.[1] ?? argumentsAs(resolver, value, "Array", "List")?.[0] ?? unknown;
}

function elementOf(resolver: Resolver, value: Value, unit: Unit): Values {
  const entry = argumentsAs(resolver, value, "Map");
  if (entry) return externalInstance("Map.Entry", ...entry);
  if (argumentsAs(resolver, value, "CharSequence")) return externalInstance("char");
  const element = (one: Value) => argumentsAs(resolver, one, "Array", "Iterable", "Iterator", "Sequence")?.[0];
  return element(value) ?? expand(through(resolver, value, "iterator", unit), (one) => element(one) ?? unknown);
}

/** One name of `val (a, b) = …`. */
function partOf(resolver: Resolver, value: Value, position: number, unit: Unit): Values {
  if (value.kind === "instance" && has(value.type, "data")) {
    const [property] = inSpace(membersOf(resolver, value, value.type.parameters?.[position]?.name ?? "", unit), {
      space: "value",
    });
    if (property) return resolver.read(property);
  }
  const parts = argumentsAs(resolver, value, "Pair", "Triple", "Map.Entry");
  return (
    parts?.[position] ??
    argumentsAs(resolver, value, "Array", "List")?.[0] ??
    through(resolver, value, `component${position + 1}`, unit)
  );
}
