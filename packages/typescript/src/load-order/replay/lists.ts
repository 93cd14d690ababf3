import { type Machine, maybe } from "./machine.ts";
import { isObject, join, type ObjectValue, unknown, type Value } from "./values.ts";

/** Of a longer list, only the objects and functions are kept. Only they can lead to a read. */
const longestExact = 64;
const mostObjects = 500;

export interface Items {
  readonly items: Value[];
  /** Whether they are all of them, in order. */
  readonly exact: boolean;
}

/** What iteration gives. */
export function itemsOf({ run }: Machine, value: Value): Items {
  const objects = value.filter(isObject);
  for (const object of objects) object.resume?.();
  const [first] = objects;
  if (value.length === 1 && first?.exact && first.maker === run.file) return bounded(first.items ?? [], true);
  return bounded([...objects.flatMap(({ items = [] }) => items), unknown], false);
}

/** Calls `visit` with each item, and tells whether those were exact. */
export function forItems(machine: Machine, value: Value, visit: (item: Value) => void): boolean {
  const { run } = machine;
  const { items, exact } = itemsOf(machine, value);
  for (const item of items) if (run.fuel > 0) maybe(machine, () => visit(item), !exact);
  run.partial ||= run.fuel <= 0;
  return exact;
}

export function addItems(list: ObjectValue, items: readonly Value[], exact: boolean): void {
  Object.assign(list, bounded([...(list.items ?? []), ...items], exact && list.exact === true));
}

export function bounded(items: Value[], exact: boolean): Items {
  if (exact && items.length <= longestExact) return { items, exact };
  const atoms = [...new Set(items.flat())];
  const objects = atoms.filter(isObject).slice(0, mostObjects);
  const plain = atoms.filter((atom) => !isObject(atom));
  return { items: [...objects.map((object) => [object]), ...(plain.length > 0 ? [join(plain)] : [])], exact: false };
}
