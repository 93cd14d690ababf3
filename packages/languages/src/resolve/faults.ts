import { count, series } from "@rie/model";
import type { Use } from "../syntax/expression.ts";
import type { Declared, Unit } from "./unit.ts";
import type { Values } from "./value.ts";

/** What is surely wrong by a language's rules. Where anything unseen could make the code right, a hook is silent. */
export interface Faults {
  /** Why the arguments of a call do not fit. `bound` is what its name means. */
  ofCall(use: Use, bound: Values, unit: Unit): string | undefined;
  /** Whether nothing can provide a use or an import that is missing, so that it is an error in new code too. */
  isUndefined(use: Use | undefined, holders: Values, unit: Unit): boolean;
  /** The required members that a file's types lack, or the types that it uses as if they had them. */
  lacksIn(unit: Unit, uses: () => readonly Use[]): Lack[];
}

type Required = Declared | { readonly name: string; readonly owner: string };

export interface Lack {
  readonly at: number;
  readonly type: string;
  /** The member, and the type that requires it. */
  readonly member: Required;
  /** The language lets such a type be abstract, so this is a fault only in one that was complete before. */
  readonly mayBeAbstract?: boolean;
}

/** Nothing, when `given` arguments are within the limits. */
export function countFault(name: string, given: number, least: number, most = least): string | undefined {
  if (least <= given && given <= most) return undefined;
  const limit = given < least ? `at least ${count(least, "argument")}` : `at most ${count(most, "argument")}`;
  return `"${name}" takes ${least === most ? count(least, "argument") : limit}, and this call gives ${given}.`;
}

/** A call is wrong only if it is so for everything that its name may mean. */
export function ofAll<T>(callees: readonly T[], faultOf: (callee: T) => string | undefined): string | undefined {
  const faults = callees.map(faultOf);
  return faults.includes(undefined) ? undefined : faults[0];
}

export function quoted(names: readonly string[]): string {
  return series(
    names.map((name) => `"${name}"`),
    "and",
  );
}
