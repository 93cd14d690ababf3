import type { Definition } from "../lowering/code.ts";
import { addItems } from "./lists.ts";
import { type Machine, maybe, newList, newObject, noteRead } from "./machine.ts";
import { memberCell, readExport, valueIn } from "./modules.ts";
import type { Need, Site } from "./steps.ts";
import { type Atom, absent, type Cell, isObject, join, type ObjectValue, unknown, type Value } from "./values.ts";

/** Longer than any real chain of prototypes. Unknown values can make one loop. */
const mostParents = 30;

/** Without a key, any member. */
export function readMember(machine: Machine, object: Value, key: string | undefined, site: Site): Value {
  const read = (atom: Atom, receiver: Atom, depth: number): Value => {
    if (!isObject(atom) || depth > mostParents) return unknown;
    if (atom.namespace !== undefined) return readFromNamespace(machine, atom.namespace, key, site);
    if (key === undefined) return anyMember(atom);
    const own = itemAt(machine, atom, key) ?? ownMember(machine, atom, key, receiver, site);
    if (own) return own;
    const isPlain = !atom.items && atom.maker === machine.run.file;
    const isClosed = !atom.open && (isPlain || depth > 0) && !(key in (atom.closure ? Function : {}));
    const found = join(...(atom.parent?.map((parent) => read(parent, receiver, depth + 1)) ?? [absent]));
    return isClosed || found.some(isObject) ? found : unknown;
  };
  return join(...object.map((atom) => maybe(machine, () => read(atom, atom, 0), object.length > 1)));
}

function readFromNamespace(machine: Machine, file: string, key: string | undefined, site: Site): Value {
  const needs: Need[] = [];
  const value = key === undefined ? unknown : readExport(machine, site.file, file, key, needs);
  noteRead(machine, site, key ?? "", needs);
  return value;
}

function anyMember({ items = [], members }: ObjectValue): Value {
  const values = [...members.values()].flatMap(({ value }) => value ?? []);
  return join(unknown, items.flat(), values);
}

/** An item of a list, or its length. */
function itemAt({ run }: Machine, { items, exact, maker }: ObjectValue, key: string): Value | undefined {
  const isExact = exact && maker === run.file;
  if (items && /^\d+$/.test(key)) return isExact ? (items[Number(key)] ?? absent) : join(unknown, ...items);
  return key === "length" && isExact ? [items?.length] : undefined;
}

function ownMember(
  machine: Machine,
  instance: ObjectValue,
  key: string,
  receiver: Atom,
  site: Site,
): Value | undefined {
  const cell =
    key === "prototype" && instance.closure ? prototypeOf(machine, instance) : memberCell(machine, instance, key);
  if (!cell) return undefined;
  if (cell.moment) noteRead(machine, site, key, [{ moment: cell.moment, throws: false }]);
  return cell.get ? machine.invoke(cell.get, [receiver], newList(machine, []), site) : valueIn(machine, cell);
}

export function writeMember(machine: Machine, object: Value, key: string | undefined, value: Value, site: Site): void {
  const { run } = machine;
  for (const instance of object.filter(isObject)) {
    const setter = key === undefined ? undefined : inherited(instance, key, 0)?.set;
    if (setter) machine.invoke(setter, [instance], newList(machine, [value]), site);
    else if (instance.items && (key === undefined || /^\d+$|^length$/.test(key))) addItems(instance, [value], false);
    else {
      const isNew = key !== undefined && instance.members.get(key)?.value === undefined;
      const cell = put(machine, instance, key, value, object.length > 1);
      // What a file's own statement adds to its object is not there until that statement has run.
      const isOwn = run.frame.depth === 0 && instance.maker === run.file;
      if (isOwn && isNew) cell.moment ??= { file: run.file };
      if (isOwn && cell.moment) cell.moment.step ??= run.steps.length;
    }
  }
}

export function defineMember(
  machine: Machine,
  as: Definition,
  object: Value,
  key: string | undefined,
  value: Value,
  site: Site,
): void {
  for (const instance of object.filter(isObject)) {
    if (as === "parent") instance.parent = value;
    else if (as === "spread") {
      instance.open ||= value.some((atom) => !isObject(atom) || atom.open || atom.maker !== machine.run.file);
      for (const [name, copy] of entriesOf(machine, value, site)) put(machine, instance, name, copy, value.length > 1);
    } else if (key !== undefined && as !== "value") {
      const cell = instance.members.get(key) ?? { value, maker: instance.maker, constant: true };
      instance.members.set(key, as === "constant" ? cell : { ...cell, [as]: value });
    } else if (instance.early) writeMember(machine, [instance], key, value, site);
    else put(machine, instance, key, value, false);
  }
}

/** Reads every own member, as a spread does. */
export function entriesOf(machine: Machine, object: Value, site: Site): [key: string, value: Value][] {
  return object.filter(isObject).flatMap((instance) => {
    const keys =
      instance.namespace === undefined ? [...instance.members.keys()] : machine.sources.namesOf(instance.namespace);
    return keys.map((key): [string, Value] => [key, readMember(machine, [instance], key, site)]);
  });
}

/** A write that may not happen, or that comes from another file's load, adds to what a cell may hold. */
export function store({ run }: Machine, cell: Cell, value: Value, unsure = false): void {
  const replaces = !unsure && !run.frame.unsure && cell.maker === run.file;
  cell.value = replaces ? value : join(cell.value ?? absent, value);
}

function put(machine: Machine, instance: ObjectValue, key: string | undefined, value: Value, unsure: boolean): Cell {
  const name = key ?? "%any";
  instance.open ||= key === undefined;
  const cell = instance.members.get(name) ?? { value: undefined, maker: instance.maker };
  instance.members.set(name, cell);
  store(machine, cell, value, unsure || key === undefined);
  return cell;
}

function inherited(instance: ObjectValue, key: string, depth: number): Cell | undefined {
  const parent = depth < mostParents ? instance.parent?.find(isObject) : undefined;
  return instance.members.get(key) ?? (parent && inherited(parent, key, depth + 1));
}

function prototypeOf(machine: Machine, owner: ObjectValue): Cell {
  const { maker, members } = owner;
  const made = (): ObjectValue =>
    newObject(machine, { maker, members: new Map([["constructor", { value: [owner], maker }]]) });
  const cell = members.get("prototype") ?? { value: [made()], maker };
  members.set("prototype", cell);
  return cell;
}
