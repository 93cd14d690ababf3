// What Python's operators, built-in functions and containers give, as far as it follows from declared types.

import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { distinct, type External, externalInstance, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Expression } from "../../syntax/expression.ts";
import { attributeOf, keepsResult } from "./attributes.ts";
import { isQuerySet, objectOf, queryResult } from "./django.ts";
import { narrowFrom, narrowTo } from "./narrowing.ts";

const sequences =
  /^(?:list|set|frozenset|deque|(?:mutable|abstract)?(?:sequence|set)|collection|(?:async)?(?:iterable|iterator|generator))$/;
const mappings = /^(?:dict|defaultdict|ordereddict|(?:mutable)?mapping)$/;
const plainTypes = /^(?:str|bytes|int|float|bool|dict|list|set|frozenset|tuple|bytearray)$/;

export function operate(resolver: Resolver, operator: string, operands: readonly Values[], unit: Unit): Values {
  if (operator === "tuple") return externalInstance("tuple", ...operands);
  if (operator === "list" || operator === "set")
    return externalInstance(operator, operands.length > 0 ? distinct(operands.flat()) : unknown);
  const [verb, key] = operator.split(" ");
  const [first = unknown, second = []] = operands;
  if (verb === "is") return narrowTo(resolver, first, second);
  if (verb === "is-not") return narrowFrom(resolver, first, second);
  if (verb === "attribute") return attributeOf(resolver, first, second, unit);
  if (verb === "decorated")
    return second.every((one) => keepsResult(resolver, one, key === "factory")) ? first : unknown;
  if (verb === "grown") return first.map(grown);
  const through = (value: Value, name: string): Values => {
    const methods = resolver.members.of(value, { name: key === "async" ? `__a${name}__` : `__${name}__` });
    const results = methods?.flatMap((method) => resolver.call(method, [], unit)) ?? unknown;
    return results.flatMap((one) =>
      one.kind === "external" && kindOf(one) === "awaitable" ? (one.args[0] ?? unknown) : [one],
    );
  };
  const apply = (value: Value): Values => {
    if (value.kind === "instance") {
      if (verb === "enter") return through(value, "enter");
      if (verb === "iterator") return through(value, "iter");
      if (verb === "index") return through(value, "getitem");
      if (verb !== "element") return unknown;
      return through(value, "iter").flatMap((one) => (one.kind === "instance" ? through(one, "next") : apply(one)));
    }
    return value.kind === "external" && value.instance ? standardResult(value, verb, key) : unknown;
  };
  return first.flatMap(apply);
}

/** What an operator gives for an instance of a standard type. */
function standardResult(value: External, verb: string | undefined, key: string | undefined): Values {
  const kind = kindOf(value);
  const [first = unknown, second = unknown, third = unknown] = value.args;
  if (verb === "await" && kind === "coroutine") return third;
  if (verb === "await") return /^(?:awaitable|task|future)$/.test(kind) ? first : unknown;
  if (verb === "enter") return /contextmanager$|iterator$|generator$/.test(kind) ? first : unknown;
  if (verb === "keyword" || verb === "iterator") return unknown;
  if (kind === "str") return [value];
  const isSequence = sequences.test(kind) || isQuerySet(value);
  if (verb === "slice") return isSequence ? [value] : unknown;
  if (mappings.test(kind)) return verb === "index" ? second : first;
  if (kind === "tuple") return tupleElement(value, key);
  return isSequence ? first : unknown;
}

/** The element at a position, or any of them. */
function tupleElement({ args }: External, position: string | undefined): Values {
  if (args[1]?.[0]?.kind === "external" && args[1][0].name === "...") return args[0] ?? unknown;
  if (position) return args[Number(position)] ?? unknown;
  return args.length > 0 ? args.flat() : unknown;
}

/** A list or a set that may have been given other elements. */
function grown(value: Value): Value {
  const isOpen = value.kind === "external" && value.instance && /^(?:list|set)$/.test(value.name);
  return isOpen ? { ...value, args: [distinct([...(value.args[0] ?? []), ...unknown])] } : value;
}

export function callResult(
  resolver: Resolver,
  callee: Value,
  args: readonly Expression[],
  unit: Unit,
): Values | undefined {
  if (callee.kind === "declared") {
    const { declaration, receiver, holder } = callee;
    // `A.copy(b)` is given its receiver as the first argument.
    if (declaration.kind !== "method" || declaration.static || receiver?.kind !== "declared" || !holder)
      return undefined;
    const given = args[0] ? resolver.evaluate(args[0], unit) : unknown;
    return given.flatMap((one) =>
      resolver.call({ ...callee, receiver: one.kind === "instance" ? one : holder }, args.slice(1), unit),
    );
  }
  if (callee.kind === "instance")
    return resolver.members.of(callee, { name: "__call__" })?.flatMap((one) => resolver.call(one, args, unit));
  if (callee.kind !== "external") return undefined;
  if (callee.instance) return (kindOf(callee) === "callable" ? callee.args[1] : undefined) ?? unknown;
  const argument = (position: number): Values => (args[position] ? resolver.evaluate(args[position], unit) : []);
  const element = (position: number): Values =>
    args[position] ? operate(resolver, "element", [argument(position)], unit) : unknown;
  const { name, receiver } = callee;
  if (receiver?.kind === "external" && receiver.instance)
    return methodResult(receiver, name.replace(/.*\./, ""), argument);
  if (/^typing(?:_extensions)?\.cast$/.test(name) && args[0]) return resolver.typeOf(args[0], unit);
  if (/^(?:list|sorted|reversed|iter|set|frozenset)$/.test(name))
    return externalInstance(name.endsWith("set") ? name : "list", element(0));
  if (name === "next") return [...element(0), ...argument(1)];
  if (name === "enumerate") return listOf(externalInstance("tuple", externalInstance("int"), element(0)));
  if (name === "zip") return listOf(externalInstance("tuple", ...args.map((_, position) => element(position))));
  if (/^(?:copy\.(?:deep)?copy|dataclasses\.replace)$/.test(name)) return argument(0);
  if (name === "django.shortcuts.get_object_or_404" && args[0]) return argument(0).flatMap(objectOf);
  // By convention a capitalised name is a class. Any other function may return an object of the repository.
  return plainTypes.test(name) || /(?:^|\.)[A-Z][a-z]\w*$/.test(name)
    ? externalInstance(name, ...callee.args)
    : unknown;
}

function methodResult(receiver: External, method: string, argument: (position: number) => Values): Values {
  if (isQuerySet(receiver)) return queryResult(receiver, method);
  const kind = kindOf(receiver);
  const [first = unknown, second = unknown] = receiver.args;
  if (kind === "str") {
    if (/^(?:r?split|splitlines)$/.test(method)) return listOf([receiver]);
    return /^(?:[lr]?strip|lower|upper|replace|format|join|title)$/.test(method) ? [receiver] : unknown;
  }
  if (sequences.test(kind)) {
    if (method === "copy") return [receiver];
    return /^pop(?:left)?$/.test(method) ? first : unknown;
  }
  if (!mappings.test(kind)) return unknown;
  if (/^(?:get|pop|setdefault)$/.test(method)) return [...second, ...argument(1)];
  if (method === "items") return listOf(externalInstance("tuple", first, second));
  if (method === "values") return listOf(second);
  if (method === "keys") return listOf(first);
  return method === "copy" ? [receiver] : unknown;
}

function listOf(element: Values): Values {
  return externalInstance("list", element);
}

/** `typing.List` and `list` are one. */
function kindOf({ name }: External): string {
  return name.slice(name.lastIndexOf(".") + 1).toLowerCase();
}
