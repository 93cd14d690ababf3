import type { Value } from "../../resolve/value.ts";

export interface StandardTrait {
  readonly name: string;
  /** The one method that it requires, and its number of parameters with the receiver. */
  readonly method: string;
  readonly count: number;
  /** Whether it has no other. */
  readonly isClosed: boolean;
}

/** Those that are implemented most. */
const closed = `Default default 0, Drop drop 1, From from 1, TryFrom try_from 1, AsRef as_ref 1, AsMut as_mut 1,
  IntoIterator into_iter 1, FromIterator from_iter 1, Display fmt 2, Debug fmt 2, FromStr from_str 1,
  Deref deref 1, DerefMut deref_mut 1, Index index 2`;
const open = "Clone clone 1, PartialEq eq 2, PartialOrd partial_cmp 2, Ord cmp 2, Iterator next 1, Hash hash 2";

const traits = new Map(
  [closed, open].flatMap((list) =>
    list.split(/,\s+/).map((entry): [string, StandardTrait] => {
      const [name = "", method = "", count] = entry.split(" ");
      return [name, { name, method, count: Number(count), isClosed: list === closed }];
    }),
  ),
);

export function standardTrait(value: Value | undefined): StandardTrait | undefined {
  return value?.kind === "external" ? traits.get(value.name) : undefined;
}
