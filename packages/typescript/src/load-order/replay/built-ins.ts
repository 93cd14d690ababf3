// What JavaScript's own functions do with the functions and objects that they are given. Any other unknown function,
// a timer or a package's, is taken to call nothing before the load ends.

import { addItems, bounded, forItems, itemsOf } from "./lists.ts";
import { type Machine, maybe, newList, newObject } from "./machine.ts";
import { defineMember, entriesOf, readMember } from "./members.ts";
import type { Site } from "./steps.ts";
import { absent, isCallable, isObject, join, keyOf, type ObjectValue, unknown, type Value } from "./values.ts";

const visiting = /^(?:forEach|map|flatMap|filter|some|every|find(?:Last)?(?:Index)?|reduce(?:Right)?|sort|toSorted)$/;

export function constructBuiltIn(machine: Machine, name: string, args: ObjectValue, site: Site): Value | undefined {
  const [first] = args.items ?? [];
  if (name === "Promise" && first) {
    machine.invoke(first, absent, newList(machine, [unknown, unknown]), site);
    return unknown;
  }
  if (!/^(?:Weak)?(?:Map|Set)$/.test(name)) return undefined;
  return [
    newObject(machine, {
      ...(first ? itemsOf(machine, first) : { items: [], exact: true }),
      isMap: name.endsWith("Map"),
    }),
  ];
}

/** Nothing when the method is not known. `name` is that of a global receiver. */
export function callBuiltIn(
  machine: Machine,
  name: string,
  object: Value,
  key: string | undefined,
  args: ObjectValue,
  site: Site,
): Value | undefined {
  const [first = absent, second = absent] = args.items ?? [];
  const result =
    callStatic(machine, `${name}.${key}`, args, site) ?? callFunctionMethod(machine, object, key, args, site);
  if (result) return result;
  if (visiting.test(key ?? "") && first.some(isCallable)) return visit(machine, object, key ?? "", args, site);
  if (key === "replace" || key === "replaceAll") {
    maybe(machine, () => machine.invoke(second, absent, newList(machine, [], false), site));
    return unknown;
  }
  return callListMethod(machine, object, key, args, site);
}

function callStatic(machine: Machine, name: string, args: ObjectValue, site: Site): Value | undefined {
  const [first = absent, second = absent, third = absent] = args.items ?? [];
  switch (name) {
    case "Object.freeze":
    case "Object.seal":
      return first;
    case "Object.create":
      return [newObject(machine, first.includes(null) ? {} : { parent: first })];
    case "Object.assign":
      for (const source of laterArguments(machine, args).items ?? [])
        defineMember(machine, "spread", first, undefined, source, site);
      return first;
    case "Object.defineProperty":
      for (const [as, value] of entriesOf(machine, third, site))
        if (as === "get" || as === "set" || as === "value")
          defineMember(machine, as, first, keyOf(second), value, site);
      return first;
    case "Object.keys":
    case "Object.values":
    case "Object.entries":
      return listMembers(machine, first, name, site);
    case "Array.from":
    case "Object.groupBy":
    case "Map.groupBy":
      return second.some(isCallable)
        ? visit(machine, first, name === "Array.from" ? "map" : "", laterArguments(machine, args), site)
        : [spread(machine, first)];
    case "Reflect.apply":
      return machine.invoke(first, second, spread(machine, third), site);
  }
  return undefined;
}

function listMembers(machine: Machine, object: Value, how: string, site: Site): Value {
  // Listing a namespace's names checks each binding in an ES module, but touches none in CommonJS.
  const isRequired = machine.sources.get(site.file)?.options.format === "commonjs";
  if (how === "Object.keys" && isRequired && object.some((atom) => isObject(atom) && atom.namespace)) return unknown;
  const items = entriesOf(machine, object, site).map(([name, value]) => {
    if (how === "Object.entries") return listOf(machine, [[name], value], true);
    return how === "Object.keys" ? [name] : value;
  });
  const isExact = object.length === 1 && object.every((atom) => isObject(atom) && !atom.open && !atom.items);
  return listOf(machine, items, isExact);
}

function callFunctionMethod(
  machine: Machine,
  callee: Value,
  key: string | undefined,
  args: ObjectValue,
  site: Site,
): Value | undefined {
  if (!callee.some(isCallable)) return undefined;
  const [receiver = absent, ...rest] = args.items ?? [];
  if (key === "call") return machine.invoke(callee, receiver, laterArguments(machine, args), site);
  if (key === "apply") return machine.invoke(callee, receiver, spread(machine, rest[0] ?? absent), site);
  const native = (_: Value, { items = [] }: ObjectValue): Value =>
    machine.invoke(callee, receiver, newList(machine, [...rest, ...items], args.exact), site);
  return key === "bind" ? [newObject(machine, { native })] : undefined;
}

function callListMethod(
  machine: Machine,
  object: Value,
  key: string | undefined,
  args: ObjectValue,
  site: Site,
): Value | undefined {
  const [first = absent, second = absent] = args.items ?? [];
  const lists = object.filter(isObject).filter(({ items }) => items);
  if (lists.length === 0) return undefined;
  const isSure = object.length === 1 && !machine.run.frame.unsure;
  const isMap = lists.some(({ isMap }) => isMap);
  switch (key) {
    case "push":
    case "add":
    case "set":
      for (const list of lists)
        addItems(
          list,
          isMap ? [listOf(machine, [first, second], true)] : (args.items ?? []),
          isSure && args.exact === true,
        );
      return key === "push" ? unknown : object;
    case "get": {
      const pairs = lists.flatMap(({ items = [] }) => items.flat().filter(isObject));
      const isOther = ({ items: [name = unknown] = [] }: ObjectValue): boolean =>
        keyOf(name) !== undefined && keyOf(first) !== undefined && keyOf(name) !== keyOf(first);
      return join(unknown, ...pairs.flatMap((pair) => (isOther(pair) ? [] : [pair.items?.[1] ?? unknown])));
    }
    case "values":
    case "keys":
      return isMap ? [mapPart(machine, object, key === "keys" ? "0" : "1", site)] : object;
    case "next":
      maybe(machine, () => itemsOf(machine, object));
      return unknown;
    case "has":
    case "includes":
    case "indexOf":
    case "join":
      return unknown;
    default: {
      // Any other method may move or drop items, and may return one of them or some.
      const added = (args.items ?? []).flatMap((value) => [value, ...itemsOf(machine, value).items]);
      for (const list of lists) addItems(list, key === "unshift" || key === "splice" ? added : [], false);
      const items = [...itemsOf(machine, object).items, ...(key === "concat" ? added : [])];
      return /^(?:at|pop|shift)$/.test(key ?? "") ? join(...items) : listOf(machine, items, false);
    }
  }
}

/** A method that calls its first argument with each item. */
function visit(machine: Machine, object: Value, method: string, args: ObjectValue, site: Site): Value {
  const [callback = absent, second = absent] = args.items ?? [];
  const isMap = object.some((atom) => isObject(atom) && atom.isMap);
  const results: Value[] = [];
  const source = isMap ? [mapPart(machine, object, "1", site)] : object;
  const exact = forItems(machine, source, (item) => {
    const sum = results.at(-1) ?? (args.items?.[1] ? second : item);
    const values = method.startsWith("reduce") ? [sum, item, unknown] : [item, /sort/i.test(method) ? item : unknown];
    results.push(machine.invoke(callback, second, newList(machine, [...values, object]), site));
  });
  if (method === "map") return [newList(machine, results, exact)];
  const { items } = itemsOf(machine, object);
  if (/^(?:filter|sort|toSorted)$/.test(method)) return [newList(machine, items, false)];
  if (method.startsWith("reduce")) return join(unknown, ...results);
  return /^find(?:Last)?$/.test(method) ? join(unknown, ...items) : unknown;
}

function mapPart(machine: Machine, map: Value, position: string, site: Site): ObjectValue {
  const { items, exact } = itemsOf(machine, map);
  return newList(
    machine,
    items.map((pair) => readMember(machine, pair, position, site)),
    exact,
  );
}

function listOf(machine: Machine, items: Value[], exact: boolean): Value {
  return [newObject(machine, bounded(items, exact))];
}

function spread(machine: Machine, value: Value): ObjectValue {
  return newObject(machine, itemsOf(machine, value));
}

/** All but the first. */
function laterArguments(machine: Machine, { items = [], exact }: ObjectValue): ObjectValue {
  return newList(machine, items.slice(1), exact);
}
