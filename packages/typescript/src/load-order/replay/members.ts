import type { Definition } from "../lowering/code.ts";
import { addItems } from "./lists.ts";
import { type Machine, maybe, newList, newThing, noteRead } from "./machine.ts";
import { memberCell, readExport, valueIn } from "./modules.ts";
import type { Need, Site } from "./steps.ts";
import { type Atom, absent, type Cell, isThing, join, type Thing, unknown, type Value } from "./values.ts";

/** Longer than any real chain of prototypes. Unknown values can make one loop. */
const mostParents = 30;

/** Without a key, any member. */
export function readMember(machine: Machine, object: Value, key: string | undefined, site: Site): Value {
  const read = (atom: Atom, receiver: Atom, depth: number): Value => {
    if (!isThing(atom) || depth > mostParents) return unknown;
    if (atom.namespace !== undefined) return readFromNamespace(machine, atom.namespace, key, site);
    if (key === undefined) return anyMember(atom);
    const own = itemAt(machine, atom, key) ?? ownMember(machine, atom, key, receiver, site);
    if (own) return own;
    const isPlain = !atom.items && atom.maker === machine.run.file;
    const isClosed = !atom.open && (isPlain || depth > 0) && !(key in (atom.closure ? Function : {}));
    const found = join(...(atom.parent?.map((parent) => read(parent, receiver, depth + 1)) ?? [absent]));
    return isClosed || found.some(isThing) ? found : unknown;
  };
  return join(...object.map((atom) => maybe(machine, () => read(atom, atom, 0), object.length > 1)));
}

function readFromNamespace(machine: Machine, file: string, key: string | undefined, site: Site): Value {
  const needs: Need[] = [];
  const value = key === undefined ? unknown : readExport(machine, site.file, file, key, needs);
  noteRead(machine, site, key ?? "", needs);
  return value;
}

function anyMember({ items = [], members }: Thing): Value {
  const values = [...members.values()].flatMap(({ value }) => value ?? []);
  return join(unknown, items.flat(), values);
}

/** An item of a list, or its length. */
function itemAt({ run }: Machine, { items, exact, maker }: Thing, key: string): Value | undefined {
  const isExact = exact && maker === run.file;
  if (items && /^\d+$/.test(key)) return isExact ? (items[Number(key)] ?? absent) : join(unknown, ...items);
  return key === "length" && isExact ? [items?.length] : undefined;
}

function ownMember(machine: Machine, thing: Thing, key: string, receiver: Atom, site: Site): Value | undefined {
  const cell = key === "prototype" && thing.closure ? prototypeOf(machine, thing) : memberCell(machine, thing, key);
  if (!cell) return undefined;
  if (cell.moment) noteRead(machine, site, key, [{ moment: cell.moment, throws: false }]);
  return cell.get ? machine.invoke(cell.get, [receiver], newList(machine, []), site) : valueIn(machine, cell);
}

export function writeMember(machine: Machine, object: Value, key: string | undefined, value: Value, site: Site): void {
  const { run } = machine;
  for (const thing of object.filter(isThing)) {
    const setter = key === undefined ? undefined : inherited(thing, key, 0)?.set;
    if (setter) machine.invoke(setter, [thing], newList(machine, [value]), site);
    else if (thing.items && (key === undefined || /^\d+$|^length$/.test(key))) addItems(thing, [value], false);
    else {
      const isNew = key !== undefined && thing.members.get(key)?.value === undefined;
      const cell = put(machine, thing, key, value, object.length > 1);
      // What a file's own statement adds to its object is not there until that statement has run.
      const isOwn = run.frame.depth === 0 && thing.maker === run.file;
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
  for (const thing of object.filter(isThing)) {
    if (as === "parent") thing.parent = value;
    else if (as === "spread") {
      thing.open ||= value.some((atom) => !isThing(atom) || atom.open || atom.maker !== machine.run.file);
      for (const [name, copy] of entriesOf(machine, value, site)) put(machine, thing, name, copy, value.length > 1);
    } else if (key !== undefined && as !== "value") {
      const cell = thing.members.get(key) ?? { value, maker: thing.maker, constant: true };
      thing.members.set(key, as === "constant" ? cell : { ...cell, [as]: value });
    } else if (thing.early) writeMember(machine, [thing], key, value, site);
    else put(machine, thing, key, value, false);
  }
}

/** Reads every own member, as a spread does. */
export function entriesOf(machine: Machine, object: Value, site: Site): [key: string, value: Value][] {
  return object.filter(isThing).flatMap((thing) => {
    const keys = thing.namespace === undefined ? [...thing.members.keys()] : machine.sources.namesOf(thing.namespace);
    return keys.map((key): [string, Value] => [key, readMember(machine, [thing], key, site)]);
  });
}

/** A write that may not happen, or that comes from another file's load, adds to what a cell may hold. */
export function store({ run }: Machine, cell: Cell, value: Value, unsure = false): void {
  const replaces = !unsure && !run.frame.unsure && cell.maker === run.file;
  cell.value = replaces ? value : join(cell.value ?? absent, value);
}

function put(machine: Machine, thing: Thing, key: string | undefined, value: Value, unsure: boolean): Cell {
  const name = key ?? "%any";
  thing.open ||= key === undefined;
  const cell = thing.members.get(name) ?? { value: undefined, maker: thing.maker };
  thing.members.set(name, cell);
  store(machine, cell, value, unsure || key === undefined);
  return cell;
}

function inherited(thing: Thing, key: string, depth: number): Cell | undefined {
  const parent = depth < mostParents ? thing.parent?.find(isThing) : undefined;
  return thing.members.get(key) ?? (parent && inherited(parent, key, depth + 1));
}

function prototypeOf(machine: Machine, owner: Thing): Cell {
  const { maker, members } = owner;
  const made = (): Thing =>
    newThing(machine, { maker, members: new Map([["constructor", { value: [owner], maker }]]) });
  const cell = members.get("prototype") ?? { value: [made()], maker };
  members.set("prototype", cell);
  return cell;
}
