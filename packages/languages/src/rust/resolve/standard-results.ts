import { type External, externalInstance as of, unknown, type Value, type Values } from "../../resolve/value.ts";
import { isNumber, isStandard, shortName, targetOf } from "./standard-names.ts";
import { argumentOf, isKnown } from "./types.ts";

/** A call's arguments, each worked out only when it is asked for. */
export interface Arguments {
  argument(position: number): Values;
  /** What the function in that position returns. */
  returned(position: number): Values;
  elementOf(values: Values): Values;
}

interface Call extends Arguments {
  readonly self: Values;
  /** The receiver's first and second type argument, and the first one written at the call. */
  readonly a: Values;
  readonly b: Values;
  readonly written: Values;
}

type Result = (call: Call) => Values;

const families: readonly (readonly [string, RegExp])[] = [
  ["Option", /^Option$/],
  ["Result", /^Result$/],
  ["Sequence", /^(?:slice|array|Vec|VecDeque|LinkedList|BinaryHeap|SmallVec|ArrayVec)$/],
  ["Set", /^(?:\w*Hash|BTree|Index)Set$/],
  ["Map", /^(?:\w*Hash|BTree|Index)Map$/],
  ["Entry", /^Entry$/],
  ["Iterator", /^(?:\w*Iterator|Range\w*)$/],
  ["Text", /^(?:str|String)$/],
  ["Cell", /^(?:RefCell|Cell|OnceCell|OnceLock)$/],
  ["Lock", /^(?:Mutex|RwLock)$/],
  ["Pointer", /^(?:Box|Rc|Arc|Cow|Pin)$/],
  ["Conversion", /^(?:Into|AsRef|AsMut|Borrow)$/],
  ["Weak", /^Weak$/],
];

const option = (inner: Values): Values => of("Option", inner);
const iterator = (item: Values): Values => of("Iterator", item);
const pair = (first: Values, second: Values): Values => of("tuple", first, second);
const inside = ([type]: Values): Values => (containerOf(type) ? argumentOf(type, 0) : unknown);
const same: Result = ({ self }) => self;
const first: Result = ({ a }) => a;
const maybeFirst: Result = ({ a }) => option(a);
const overFirst: Result = ({ a }) => iterator(a);
const isRange = (values: Values): boolean => values.some((one) => containerOf(one) === "Iterator");

/** As much of the standard library as carries the repository's types from one call to the next. */
const written: Readonly<Record<string, Readonly<Record<string, Result>>>> = {
  Option: {
    "unwrap expect unwrap_or unwrap_or_else unwrap_or_default unwrap_unchecked insert get_or_insert get_or_insert_with":
      first,
    "as_ref as_mut take replace cloned copied filter or or_else xor inspect take_if": same,
    "as_deref as_deref_mut": ({ a: [a] }) => option((a?.kind === "external" && targetOf(a)) || unknown),
    "ok_or ok_or_else context with_context": ({ a }) => of("Result", a, unknown),
    "iter iter_mut into_iter": overFirst,
    map: ({ returned }) => option(returned(0)),
    and_then: ({ returned }) => returned(0),
    "map_or map_or_else": ({ returned }) => returned(1),
    flatten: first,
    transpose: ({ a }) => of("Result", option(inside(a)), unknown),
  },
  Result: {
    "unwrap expect unwrap_or unwrap_or_else unwrap_or_default": first,
    "as_ref as_mut cloned copied inspect inspect_err": same,
    "unwrap_err expect_err": ({ b }) => b,
    "map_err or or_else context with_context": ({ a }) => of("Result", a, unknown),
    ok: maybeFirst,
    err: ({ b }) => option(b),
    "iter into_iter": overFirst,
    map: ({ returned, b }) => of("Result", returned(0), b),
    and_then: ({ returned }) => returned(0),
    "map_or map_or_else": ({ returned }) => returned(1),
  },
  Sequence: {
    "iter iter_mut into_iter drain": overFirst,
    "first last first_mut last_mut pop pop_front pop_back front back front_mut back_mut peek": maybeFirst,
    "get get_mut": ({ a, argument }) => option(isRange(argument(0)) ? of("slice", a) : a),
    swap_remove: first,
    "as_slice as_mut_slice": ({ a }) => of("slice", a),
    "to_vec to_owned split_off": ({ a }) => of("Vec", a),
    "chunks chunks_mut chunks_exact chunks_exact_mut windows": ({ a }) => iterator(of("slice", a)),
    "split_at split_at_mut": ({ a }) => pair(of("slice", a), of("slice", a)),
    "split_first split_last": ({ a }) => option(pair(a, of("slice", a))),
    remove: ({ a, self: [self] }) => (self?.kind === "external" && self.name === "VecDeque" ? option(a) : a),
  },
  Set: { "iter into_iter drain union intersection difference": overFirst, "get take first last": maybeFirst },
  Map: {
    "get get_mut remove insert shift_remove swap_remove": ({ b }) => option(b),
    "iter iter_mut into_iter drain range": ({ a, b }) => iterator(pair(a, b)),
    "keys into_keys": overFirst,
    "values values_mut into_values": ({ b }) => iterator(b),
    entry: ({ a, b }) => of("Entry", a, b),
  },
  Entry: { "or_insert or_insert_with or_default": ({ b }) => b, and_modify: same },
  Iterator: {
    "next next_back last nth find rfind peek peek_mut next_if max min max_by min_by max_by_key min_by_key reduce":
      maybeFirst,
    "into_iter rev skip take step_by filter skip_while take_while peekable cloned copied by_ref fuse inspect chain cycle":
      overFirst,
    enumerate: ({ a }) => iterator(pair(of("usize"), a)),
    zip: ({ a, argument, elementOf }) => iterator(pair(a, elementOf(argument(0)))),
    map: ({ returned }) => iterator(returned(0)),
    "filter_map map_while flat_map": ({ returned, elementOf }) => iterator(elementOf(returned(0))),
    flatten: ({ a, elementOf }) => iterator(elementOf(a)),
    find_map: ({ returned }) => returned(0),
    fold: ({ argument }) => argument(0),
    "position rposition": () => option(of("usize")),
    count: () => of("usize"),
    collect: ({ a, written: [to] }) => {
      if (!isKnown(to)) return unknown;
      const isOpen = /^(?:Sequence|Set)$/.test(containerOf(to) ?? "") && argumentOf(to, 0)[0]?.kind === "unknown";
      return [isOpen ? { ...to, args: [a] } : to];
    },
  },
  Text: {
    parse: ({ written }) => of("Result", written, unknown),
    "as_str trim trim_start trim_end trim_matches trim_start_matches trim_end_matches": () => of("str"),
    "to_owned to_lowercase to_uppercase replace repeat": () => of("String"),
    "strip_prefix strip_suffix get": () => option(of("str")),
    "lines split splitn rsplit split_whitespace": () => iterator(of("str")),
    chars: () => iterator(of("char")),
    char_indices: () => iterator(pair(of("usize"), of("char"))),
    bytes: () => iterator(of("u8")),
    as_bytes: () => of("slice", of("u8")),
  },
  Cell: {
    "borrow borrow_mut": ({ a }) => of("Ref", a),
    "into_inner get_or_init": first,
    "get get_mut take replace": ({ a, self: [self] }) =>
      self?.kind === "external" && /Once/.test(self.name) ? option(a) : a,
  },
  // The standard library's locks can be poisoned, and other libraries' give their guards at once, or in a future.
  Lock: {
    "lock read write": ({ a, self }) => (self.every(isStandard) ? of("Result", of("MutexGuard", a), unknown) : unknown),
  },
  Pointer: { "as_ref as_mut deref deref_mut": first },
  Conversion: { "into as_ref as_mut borrow": first },
  Weak: { upgrade: ({ a }) => option(of("Rc", a)) },
};

const results = new Map(
  Object.entries(written).flatMap(([family, methods]) =>
    Object.entries(methods).flatMap(([names, result]) =>
      names.split(" ").map((name) => [`${family}.${name}`, result] as const),
    ),
  ),
);

const noArguments: Arguments = { argument: () => unknown, returned: () => unknown, elementOf: () => unknown };

export function standardResult({ name, receiver, args }: External, given: Arguments = noArguments): Values {
  const method = /\w*$/.exec(name)?.[0] ?? "";
  if (method === "Some") return option(given.argument(0));
  if (method === "Ok") return of("Result", given.argument(0), unknown);
  if (method === "Err") return of("Result", unknown, given.argument(0));
  if (/^(?:std|core)::mem::(?:take|replace)$/.test(name)) return given.argument(0);
  if (!isKnown(receiver)) return unknown;
  const self: Values = [receiver.kind === "external" ? { ...receiver, instance: true } : receiver];
  if (/^(?:default|from|from_iter)$/.test(method)) return isTrait(receiver) ? unknown : self;
  if (method === "try_from") return isTrait(receiver) ? unknown : of("Result", self, unknown);
  if (receiver.kind === "external" && !receiver.instance) return constructed(receiver, method, given);
  const [a, b, written = unknown] = [argumentOf(receiver, 0), argumentOf(receiver, 1), args[0]];
  const result = results.get(`${containerOf(receiver)}.${method}`);
  if (result) return result({ ...given, self, a, b, written });
  if (method === "clone" || (method === "to_owned" && receiver.kind === "instance")) return self;
  if (method === "to_string") return of("String");
  if (receiver.kind !== "external") return unknown;
  if (method === "len") return of("usize");
  if (receiver.name === "bool" && method === "then") return option(given.returned(0));
  if (!isNumber(receiver)) return unknown;
  if (method.startsWith("checked_")) return option(self);
  return /^(?:(?:wrapping|saturating)_\w+|min|max|clamp|abs|pow[if]?|sqrt|floor|ceil|round)$/.test(method)
    ? self
    : unknown;
}

export function isModelled(type: Value, method: string): boolean {
  return results.has(`${containerOf(type)}.${method}`);
}

/** What a method of the standard library passes to its closure, in one of that one's parameters. */
export function standardGiven(type: Value, method: string, position: number, index: number): Values | undefined {
  const [family, a, b] = [containerOf(type), argumentOf(type, 0), argumentOf(type, 1)];
  if (family === "Result" && /^(?:map_err|or_else|unwrap_or_else|inspect_err|is_err_and)$/.test(method)) return b;
  if (family === "Result" && method === "map_or_else") return position === 0 ? b : a;
  if (family === "Map" && method === "retain") return index === 0 ? a : b;
  if (family === "Iterator" && /^(?:try_)?r?fold$|^scan$/.test(method)) return index === 1 ? a : unknown;
  if (!/^(?:Option|Result|Iterator|Sequence|Set)$/.test(family ?? "")) return undefined;
  const takesItem =
    /^(?:map|map_or|map_or_else|and_then|filter|filter_map|flat_map|inspect|is_(?:some|ok)_and|is_none_or|(?:try_)?for_each|all|any|r?find|find_map|r?position|(?:map|take|skip)_while|reduce|partition\w*|retain\w*|next_if|\w+_by(?:_key)?)$/;
  return takesItem.test(method) ? a : unknown;
}

const known = new Map<string, string | undefined>();

export function containerOf(type: Value | undefined): string | undefined {
  if (type?.kind !== "external") return undefined;
  if (!known.has(type.name)) known.set(type.name, families.find(([, names]) => names.test(shortName(type)))?.[0]);
  return known.get(type.name);
}

function constructed(type: External, method: string, { argument }: Arguments): Values {
  const family = containerOf(type);
  if (method === "clone") return argument(0);
  if (method !== "new" && method !== "with_capacity") return unknown;
  const wraps = (family === "Pointer" || family === "Cell" || family === "Lock") && type.args.length === 0;
  if (wraps) return of(type.name, argument(0));
  return family ? [{ ...type, instance: true }] : unknown;
}

function isTrait(type: Value): boolean {
  return type.kind === "external" && /^(?:Default|From|TryFrom|FromIterator)$/.test(type.name);
}
