// What operators, loops and lambdas give, as far as it follows from declared types.
import type { Resolver } from "../resolver.ts";
import type { Unit } from "../unit.ts";
import { distinct, expand, externalInstance, instancesOf, unknown, type Value, type Values } from "../value.ts";
import { has, isJava } from "./declared.ts";
import { ancestorsOf, join, ownInstance, subtype, yes } from "./hierarchy.ts";
import { inSpace, membersOf } from "./members.ts";
import { functionOf } from "./signature.ts";
import { boxed, lineageOf, nameOf } from "./standard.ts";
import { boxes } from "./standard-types.ts";
import { asValues } from "./values.ts";

const promoted = ["double", "float", "long", "int"];

export function operate(resolver: Resolver, operator: string, written: readonly Values[], unit: Unit): Values {
  const [verb, word = "", count] = operator.split(" ");
  if (verb === "package") return [{ kind: "module", id: word }];
  if (verb === "enclosing" || verb === "above")
    return expand(written[0] ?? unknown, (type) => enclosing(resolver, type, verb));
  // The named arguments of a library's class name nothing here, which `Unit` stands for.
  if (verb === "properties")
    return expand(written[0] ?? unknown, (one) =>
      one.kind === "declared" ? instancesOf([one]) : one.kind === "external" ? externalInstance("void") : [one],
    );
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
      return (
        arithmetic(operands, unit) ?? (word ? expand(first, (one) => through(resolver, one, word, unit)) : unknown)
      );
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
        (one) => (nameOf(one) === "Lazy" ? argumentsAs(resolver, one, "Lazy")?.[0] : undefined) ?? unknown,
      );
    default:
      return unknown;
  }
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
  return shape?.name === "extension" ? (shape.args[0] ?? unknown) : type.kind === "unknown" ? unknown : [];
}

function arithmetic(operands: readonly Values[], unit: Unit): Values | undefined {
  const names = operands.map(([one]) => boxed(nameOf(one) ?? ""));
  if (names[0] === "String" || (isJava(unit) && names[1] === "String")) return externalInstance("String");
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
