import type { Value } from "../../resolve/value.ts";

export interface StandardTrait {
  readonly name: string;
  /** The one method that it requires, and its number of parameters with the receiver. */
  readonly method: string;
  readonly count: number;
  /** Whether it has no other. */
  readonly isClosed: boolean;
}

/** Those that are implemented most. A trait outside the prelude has its module before it. */
const closed = `Default default 0, Drop drop 1, From from 1, TryFrom try_from 1, AsRef as_ref 1, AsMut as_mut 1,
  IntoIterator into_iter 1, FromIterator from_iter 1, fmt.Display fmt 2, fmt.Debug fmt 2, str.FromStr from_str 1,
  ops.Deref deref 1, ops.DerefMut deref_mut 1, ops.Index index 2`;
const open = "Clone clone 1, PartialEq eq 2, PartialOrd partial_cmp 2, Ord cmp 2, Iterator next 1, hash.Hash hash 2";

const traits = new Map(
  [closed, open].flatMap((list) =>
    list.split(/,\s+/).map((entry): [string, StandardTrait] => {
      const [path = "", method = "", count] = entry.split(" ");
      return [path, { name: path.replace(/.*\./, ""), method, count: Number(count), isClosed: list === closed }];
    }),
  ),
);

export function standardTrait(value: Value | undefined): StandardTrait | undefined {
  if (value?.kind !== "external") return undefined;
  const [crate = "", module, name] = value.name.split(/\W+/);
  if (module === undefined) return traits.get(crate);
  return /^(?:std|core|alloc)$/.test(crate) ? (traits.get(`${module}.${name}`) ?? traits.get(`${name}`)) : undefined;
}
