import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { isFunction, type Named, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { has, isJava } from "./declared.ts";
import { maybe, no, yes } from "./hierarchy.ts";
import { membersOf } from "./members.ts";
import { Overloads } from "./overloads.ts";
import { isStandard, nameOf } from "./standard.ts";
import { asValues } from "./values.ts";

/** One use's way through the levels at which Kotlin looks for a name. It ends at the first that surely applies. */
export class KotlinSearch {
  readonly #resolver: Resolver;
  readonly #use: Use;
  readonly #unit: Unit;
  readonly #overloads: Overloads;
  /** What was passed on the way and may apply: a library's import, or a variable that may hold a function. */
  readonly #others: Value[] = [];

  constructor(resolver: Resolver, use: Use, unit: Unit) {
    this.#resolver = resolver;
    this.#use = use;
    this.#unit = unit;
    this.#overloads = new Overloads(resolver, use, unit);
  }

  /** Takes all that one level has under the name. Returns whether the search is over. */
  offer(level: Values): boolean {
    if (level.length === 0) return false;
    const { space, role, detail } = this.#use;
    if (detail === "operator") return this.#overloads.offer(level.filter(isOperator));
    const declared = level.filter((one) => one.kind === "declared");
    const of = (wanted: string): Named[] =>
      declared.filter(({ declaration }) => (declaration.space ?? (space === "call" ? "call" : "value")) === wanted);
    // A Java getter that stands for a property is marked by its empty arguments.
    const getters = space === "value" ? of("call").filter(({ args }) => args) : [];
    const offer = (values: Values): boolean => this.#overloads.offer(values);
    const ranks =
      space === "call"
        ? [[...of("call"), ...of("type").filter(isCreatable)]]
        : [[...of("value"), ...getters], of("type"), space ? [] : of("call")];
    if (ranks.some(offer)) return true;
    for (const value of space === "call" ? [...of("value"), ...of("type")] : []) {
      const fit = role === "call" ? this.#isCallable(value) : yes;
      const isType = value.declaration.space === "type";
      if (fit === maybe || (fit === yes && isType)) this.#others.push(value);
      if (fit === yes && (isType || offer([value]))) return true;
    }
    const foreign = level.filter(({ kind }) => kind !== "declared");
    this.#others.push(...foreign);
    return foreign.length > 0 && (space !== "call" || /^\p{Lu}/u.test(this.#use.name));
  }

  get isEmpty(): boolean {
    return this.#others.length === 0 && this.#overloads.winners().length === 0;
  }

  /** Whether a standard function of the same name may be meant instead. */
  get isRivalled(): boolean {
    const overloads = this.#overloads;
    const isOverride = overloads.winners().some((one) => one.kind === "declared" && has(one.declaration, "override"));
    return (!overloads.isSure || overloads.converts) && !isOverride;
  }

  found(): Values {
    const doubt: Values = this.#overloads.doubtsReceiver ? [{ kind: "external", name: this.#use.name, args: [] }] : [];
    return [...this.#overloads.winners(), ...this.#others, ...doubt];
  }

  misfits(): Values {
    return this.#overloads.misfits;
  }

  #isCallable(value: Named): number {
    const resolver = this.#resolver;
    const [held] = asValues(resolver, resolver.read(value));
    const name = nameOf(held);
    if (name === "function" || name === "extension") return yes;
    if (name) return isStandard(name) || value.declaration.type ? no : maybe;
    if (held?.kind !== "instance") return value.declaration.space === "type" ? no : maybe;
    const isFunctional = held.type.bases?.some((base) => base.kind === "builtin" && base.name === "function");
    return isFunctional || membersOf(resolver, held, "invoke", this.#unit).length > 0 ? yes : no;
  }
}

/** An override need not repeat `operator`, and any Java method with the right name serves. */
function isOperator(value: Value): boolean {
  if (value.kind !== "declared" || !isFunction(value.declaration)) return false;
  return has(value.declaration, "operator") || has(value.declaration, "override") || isJava(value.declaration.unit);
}

/** An interface is called only to make a lambda its instance. */
function isCreatable({ declaration }: Named): boolean {
  if (declaration.kind === "interface") return has(declaration, "fun") || isJava(declaration.unit);
  return !has(declaration, "object");
}
