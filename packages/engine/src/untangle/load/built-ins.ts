// What JavaScript's own functions do with the functions and objects that they are given. Any other unknown function,
// a timer or a package's, is taken to call nothing before the load ends.

import { addItems, bounded, forItems, itemsOf } from "./lists.ts";
import { type Machine, maybe, newList, newThing } from "./machine.ts";
import { defineMember, entriesOf, readMember } from "./members.ts";
import type { Site } from "./steps.ts";
import { absent, isCallable, isThing, join, keyOf, type Thing, unknown, type Value } from "./values.ts";

const visiting = /^(?:forEach|map|flatMap|filter|some|every|find(?:Last)?(?:Index)?|reduce(?:Right)?|sort|toSorted)$/;

export function constructBuiltIn(machine: Machine, name: string, args: Thing, site: Site): Value | undefined {
  const [first] = args.items ?? [];
  if (name === "Promise" && first) {
    machine.invoke(first, absent, newList(machine, [unknown, unknown]), site);
    return unknown;
  }
  if (!/^(?:Weak)?(?:Map|Set)$/.test(name)) return undefined;
  return [
    newThing(machine, {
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
  args: Thing,
  site: Site,
): Value | undefined {
  const [first = absent, second = absent, third = absent] = args.items ?? [];
  const listOf = (items: Value[], exact: boolean): Value => [newThing(machine, bounded(items, exact))];
  const spread = (value: Value): Thing => newThing(machine, itemsOf(machine, value));
  const after = (count: number): Thing => newList(machine, args.items?.slice(count) ?? [], args.exact);
  switch (`${name}.${key}`) {
    case "Object.freeze":
    case "Object.seal":
      return first;
    case "Object.create":
      return [newThing(machine, first.includes(null) ? {} : { parent: first })];
    case "Object.assign":
      for (const source of after(1).items ?? []) defineMember(machine, "spread", first, undefined, source, site);
      return first;
    case "Object.defineProperty":
      for (const [as, value] of entriesOf(machine, third, site))
        if (as === "get" || as === "set" || as === "value")
          defineMember(machine, as, first, keyOf(second), value, site);
      return first;
    case "Object.keys":
    case "Object.values":
    case "Object.entries": {
      // Listing a namespace's names checks each binding in an ES module, but touches none in CommonJS.
      const isRequired = machine.sources.get(site.file)?.options.format === "commonjs";
      if (key === "keys" && isRequired && first.some((atom) => isThing(atom) && atom.namespace)) return unknown;
      const items = entriesOf(machine, first, site).map(([name, value]) =>
        key === "keys" ? [name] : key === "values" ? value : listOf([[name], value], true),
      );
      return listOf(items, first.length === 1 && first.every((atom) => isThing(atom) && !atom.open && !atom.items));
    }
    case "Array.from":
    case "Object.groupBy":
    case "Map.groupBy":
      return second.some(isCallable)
        ? visit(machine, first, key === "from" ? "map" : "", after(1), site)
        : [spread(first)];
    case "Reflect.apply":
      return machine.invoke(first, second, spread(third), site);
  }
  const things = object.filter(isThing);
  const lists = things.filter(({ items }) => items);
  if (object.some(isCallable)) {
    if (key === "call" || key === "apply")
      return machine.invoke(object, first, key === "call" ? after(1) : spread(second), site);
    const native = (_: Value, { items = [] }: Thing): Value =>
      machine.invoke(object, first, newList(machine, [...(after(1).items ?? []), ...items], args.exact), site);
    if (key === "bind") return [newThing(machine, { native })];
  }
  if (visiting.test(key ?? "") && first.some(isCallable)) return visit(machine, object, key ?? "", args, site);
  if (key === "replace" || key === "replaceAll") {
    maybe(machine, () => machine.invoke(second, absent, newList(machine, [], false), site));
    return unknown;
  }
  if (lists.length === 0) return undefined;
  const isSure = object.length === 1 && !machine.run.frame.unsure;
  const isMap = lists.some(({ isMap }) => isMap);
  switch (key) {
    case "push":
    case "add":
    case "set":
      for (const list of lists)
        addItems(list, isMap ? [listOf([first, second], true)] : (args.items ?? []), isSure && args.exact === true);
      return key === "push" ? unknown : object;
    case "get": {
      const pairs = lists.flatMap(({ items = [] }) => items.flat().filter(isThing));
      const isOther = ({ items: [name = unknown] = [] }: Thing): boolean =>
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
      return /^(?:at|pop|shift)$/.test(key ?? "") ? join(...items) : listOf(items, false);
    }
  }
}

/** A method that calls its first argument with each item. */
function visit(machine: Machine, object: Value, method: string, args: Thing, site: Site): Value {
  const [callback = absent, second = absent] = args.items ?? [];
  const isMap = object.some((atom) => isThing(atom) && atom.isMap);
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
  return join(unknown, ...(method.startsWith("reduce") ? results : /^find(?:Last)?$/.test(method) ? items : []));
}

function mapPart(machine: Machine, map: Value, position: string, site: Site): Thing {
  const { items, exact } = itemsOf(machine, map);
  return newList(
    machine,
    items.map((pair) => readMember(machine, pair, position, site)),
    exact,
  );
}
