import type { Resolver } from "../resolve/resolver.ts";
import type { Declared, Unit } from "../resolve/unit.ts";

/** What a family of languages decides of its libraries' public API. */
export interface ApiRules {
  offers(resolver: Resolver): Iterable<Offer>;
  /** Why a new member breaks the users of a type that had these `others`, if it does. */
  demand(member: Item, type: Item, others: readonly Item[]): string | undefined;
  /** What a declaration lets its users count on beyond its signature and its bases, such as a derived trait. */
  promises?(declared: Declared): readonly string[];
  /** Whether callers can name a function's parameters. */
  namesArguments?(declared: Declared): boolean;
  /** Whether a value of one written type is sure to be one of another. By default, when they are spelt alike. */
  fits?(narrow: string, wide: string): boolean;
  /** The alias of a type that a name in a signature means, where the language has aliases without a keyword. */
  aliasAt?(name: string, unit: Unit, resolver: Resolver): Declared | undefined;
  /** Whether a declaration's text up to its end is its signature. By default it ends before a body or a value. */
  isWhole?(declared: Declared): boolean;
  /** A signature without what users cannot see of it. */
  publicPart?(signature: string, declared: Declared): string;
}

/** A name that a library's users can import. */
export interface Offer {
  readonly library: string;
  readonly entry: string;
  readonly name: string;
  /** What stays of `entry` in a new major version, where that has another import path. */
  readonly unversioned?: string;
  /** Several are overloads, or stand for several builds. */
  readonly declared: readonly Declared[];
  /** It is no part of the API, but still serves those who import it from here. */
  readonly isQuiet?: boolean;
}

/** A declaration with all that is compared of it. */
export interface Item {
  readonly declared: Declared;
  /** On one line, whole, and without comments. */
  readonly signature: string;
  /** Its public part, with what each alias stands for in its place. */
  readonly expanded: string;
  /** What stands before its name, attributes included. */
  readonly prelude: string;
  /** Whether it is given a value where it is declared. */
  readonly hasValue: boolean;
}
