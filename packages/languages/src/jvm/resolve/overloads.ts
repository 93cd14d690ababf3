import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  externalInstance,
  identify,
  isFunction,
  isType,
  type Named,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { isJava } from "./declared.ts";
import { maybe, no, subtype, yes } from "./hierarchy.ts";
import { isNull, mayBeNull } from "./nullability.ts";
import { inBox, type Passing, passInJava, passInKotlin, passLambda, passReceiver } from "./passing.ts";
import { type Argument, argumentOf, assign, type Signature, type Slot, signatureOf } from "./signature.ts";
import { nameOf } from "./standard.ts";
import { valuesOf } from "./values.ts";

/** One way in which a use may mean a declaration. */
interface Entry {
  readonly value: Named;
  /** Compared in order before any types are: the level at which it was found, then the conversions that it needs. */
  readonly level: number;
  readonly phase: number;
  /** For the receiver and each argument: the parameter's type, and whether it takes what is given. */
  readonly types: readonly (Values | undefined)[];
  readonly passings: readonly Passing[];
  /** The parameter that each argument goes to. */
  readonly slots: readonly Slot[];
  /** Decides between equal types: a variable arity, type parameters and default values all lose. */
  readonly cost: number;
}

/** Chooses among the declarations that a use may mean. One is dropped only when another surely takes its place. */
export class Overloads {
  readonly #resolver: Resolver;
  readonly #unit: Unit;
  readonly #args: readonly Argument[] | undefined;
  readonly #entries: Entry[] = [];
  #level = 0;
  /** Those that do not take these arguments. They may still be meant, in code that is half changed. */
  readonly misfits: Value[] = [];

  constructor(resolver: Resolver, use: Use, unit: Unit) {
    this.#resolver = resolver;
    this.#unit = unit;
    this.#args = use.role === "call" ? use.args?.map(argumentOf) : undefined;
  }

  /** Adds candidates that lose to all earlier ones. Returns whether one surely applies, which ends a search. */
  offer(candidates: Values): boolean {
    if (candidates.length === 0) return false;
    this.#level++;
    for (const value of candidates) if (value.kind === "declared") this.#enter(value);
    return this.isSure;
  }

  get isSure(): boolean {
    return this.#entries.some(({ passings }) => passings.every(({ fit }) => fit === yes));
  }

  /** Whether an overload that a library declares could fit better. None can name a type of the repository's. */
  get mayBeOutdone(): boolean {
    const isLoose = ({ isExact }: Passing, type: Values | undefined): boolean =>
      !isExact && nameOf(type?.[0]) !== undefined;
    return (
      !this.isSure || this.#best().some(({ passings, types }) => passings.some((one, at) => isLoose(one, types[at])))
    );
  }

  /** Whether an extension is left that the receiver may not fit. */
  get doubtsReceiver(): boolean {
    return this.#best().some(({ passings }) => passings[0]?.fit === maybe);
  }

  /** Whether all that are left need an argument converted. */
  get converts(): boolean {
    return this.#best().every(({ phase }) => phase > 0);
  }

  winners(): Values {
    const values = this.#best().map(({ value }) => value);
    return values.length < 2 ? values : [...new Set(values)];
  }

  #best(): readonly Entry[] {
    const entries = this.#entries;
    if (entries.length < 2) return entries;
    return entries.filter((entry) => !entries.some((other) => other !== entry && this.#beats(other, entry)));
  }

  #enter(value: Named): void {
    const resolver = this.#resolver;
    const { declaration } = value;
    const { receiver, parameters } = signatureOf(resolver, value);
    const inJava = isJava(this.#unit);
    const extended = inJava ? undefined : receiver;
    const own = extended ? passReceiver(resolver, value.receiver, extended) : { fit: yes };
    if (own.fit === no) return;
    const base: Entry = { value, level: this.#level, phase: 0, types: [extended], passings: [own], slots: [], cost: 0 };
    const args = this.#args;
    const before = this.#entries.length;
    const constructors = args && isType(declaration) ? (resolver.rules.constructorsOf?.(declaration) ?? []) : [];
    // An annotation processor may give a Java class constructors.
    const takesNone = declaration.kind === "class" && constructors.length === 0 && !isJava(declaration.unit);
    if (args && takesNone) this.#apply(base, [], args);
    else if (!args || (!isFunction(declaration) && constructors.length === 0)) this.#entries.push(base);
    else if (isFunction(declaration))
      for (const form of inJava ? formsInJava({ receiver, parameters }) : [parameters]) this.#apply(base, form, args);
    else
      for (const one of constructors)
        if (one.kind === "declared") this.#apply(base, signatureOf(resolver, one).parameters, args);
    if (this.#entries.length === before) this.misfits.push(value);
  }

  #apply(base: Entry, parameters: readonly Slot[], args: readonly Argument[]): void {
    const slots = assign(parameters, args);
    if (!slots) return;
    const passings = slots.map((slot, position) => this.#pass(args[position] as Argument, slot));
    if (passings.some(({ fit }) => fit === no)) return;
    const isVariable = parameters.some(({ rest }) => rest);
    const defaults = parameters.filter((slot) => !slots.includes(slot)).length;
    this.#entries.push({
      value: base.value,
      level: base.level,
      phase: isVariable && isJava(this.#unit) ? 2 : Number(passings.some(({ converts }) => converts)),
      types: [...base.types, ...slots.map(({ type }) => type)],
      passings: [...base.passings, ...passings],
      slots,
      cost: (base.value.declaration.typeParameters ? 1000 : 0) + (isVariable ? 100 : 0) + defaults,
    });
  }

  #pass({ value, how, lambda }: Argument, { type, rest, refusesNull }: Slot): Passing {
    const resolver = this.#resolver;
    const inJava = isJava(this.#unit);
    if (lambda) return passLambda(resolver, lambda.counts, type, inJava);
    if (refusesNull && !inJava && isNull(value)) return { fit: no };
    if (how === "spread" || (how && rest)) return { fit: rest ? yes : no };
    return (inJava ? passInJava : passInKotlin)(resolver, valuesOf(resolver, value, this.#unit), type);
  }

  #beats(one: Entry, other: Entry): boolean {
    const isSame = (a: Values | undefined, b: Values | undefined): boolean => !!a && !!b && keyOf(a) === keyOf(b);
    // Where it is not known what is passed, equal parameters still take the same.
    if (!one.passings.every(({ fit }, at) => fit === yes || isSame(one.types[at], other.types[at]))) return false;
    if (this.#mayLoseToNull(one, other)) return false;
    if (one.level !== other.level) return one.level < other.level;
    if (one.phase !== other.phase) return one.phase < other.phase;
    if (!this.#args && isFunction(one.value.declaration)) return false;
    return this.#isAsSpecific(one, other) && (!this.#isAsSpecific(other, one) || one.cost < other.cost);
  }

  #mayLoseToNull(one: Entry, other: Entry): boolean {
    if (isJava(this.#unit) || !this.#args) return false;
    return this.#args.some(
      ({ value }, at) =>
        one.slots[at]?.refusesNull && !other.slots[at]?.refusesNull && mayBeNull(this.#resolver, value, this.#unit),
    );
  }

  #isAsSpecific(one: Entry, other: Entry): boolean {
    const plain = (types: Values): Values => (isJava(this.#unit) ? types : types.map(inBox));
    return one.types.every((type, at) => {
      const wider = other.types[at];
      // Whatever else takes a value is at least as wide as its own type.
      if (!type || !wider || one.passings[at]?.isExact || keyOf(type) === keyOf(wider)) return true;
      return subtype(this.#resolver, plain(type), plain(wider)) === yes;
    });
  }
}

/** Java passes an extension's receiver as the first argument, and an array in place of any number of its elements. */
function formsInJava({ receiver, parameters }: Signature): (readonly Slot[])[] {
  const all = receiver ? [{ name: "", type: receiver, optional: false, rest: false }, ...parameters] : parameters;
  const last = all.at(-1);
  return last?.rest ? [all, all.with(-1, { ...last, rest: false, type: externalInstance("Array", last.type) })] : [all];
}

function keyOf(types: Values): string {
  return types.map((one) => identify(one)).join("|");
}
