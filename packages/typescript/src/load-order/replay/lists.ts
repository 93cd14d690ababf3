import { type Machine, maybe } from "./machine.ts";
import { isThing, join, type Thing, unknown, type Value } from "./values.ts";

/** Of a longer list, only the objects and functions are kept. Only they can lead to a read. */
const longestExact = 64;
const mostThings = 500;

export interface Items {
  readonly items: Value[];
  /** Whether they are all of them, in order. */
  readonly exact: boolean;
}

/** What iteration gives. */
export function itemsOf({ run }: Machine, value: Value): Items {
  const things = value.filter(isThing);
  for (const thing of things) thing.resume?.();
  const [first] = things;
  if (value.length === 1 && first?.exact && first.maker === run.file) return bounded(first.items ?? [], true);
  return bounded([...things.flatMap(({ items = [] }) => items), unknown], false);
}

/** Calls `visit` with each item, and tells whether those were exact. */
export function forItems(machine: Machine, value: Value, visit: (item: Value) => void): boolean {
  const { run } = machine;
  const { items, exact } = itemsOf(machine, value);
  for (const item of items) if (run.fuel > 0) maybe(machine, () => visit(item), !exact);
  run.partial ||= run.fuel <= 0;
  return exact;
}

export function addItems(list: Thing, items: readonly Value[], exact: boolean): void {
  Object.assign(list, bounded([...(list.items ?? []), ...items], exact && list.exact === true));
}

export function bounded(items: Value[], exact: boolean): Items {
  if (exact && items.length <= longestExact) return { items, exact };
  const atoms = [...new Set(items.flat())];
  const things = atoms.filter(isThing).slice(0, mostThings);
  const plain = atoms.filter((atom) => !isThing(atom));
  return { items: [...things.map((thing) => [thing]), ...(plain.length > 0 ? [join(plain)] : [])], exact: false };
}
