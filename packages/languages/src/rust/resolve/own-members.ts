import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Value, Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { isVisible } from "./candidates.ts";
import { chooseByArguments, isTraitInScope } from "./choice.ts";
import { type Found, held, membersIn, through } from "./found.ts";
import type { Impls } from "./impls.ts";
import type { Names } from "./names.ts";
import { externalMember, mayHaveMethod, shortName } from "./standard-names.ts";
import { isKnown, type Type } from "./types.ts";

/** The methods of `Iterator` that take `self`, and whose names a type may well use for its own. */
const consuming = /^(?:count|last|max|min|sum|product|skip|take|rev|map|filter|chain|collect|flatten)$/;

/** The members that the repository gives one type, before any dereferencing. */
export class OwnMembers {
  readonly #resolver: Resolver;
  readonly #names: Names;
  readonly #impls: Impls;

  constructor(resolver: Resolver, names: Names, impls: Impls) {
    this.#resolver = resolver;
    this.#names = names;
    this.#impls = impls;
  }

  /** By its bounds, as a variant, by an inherent impl, by a trait's impl, and by an impl for every type. */
  on(type: Type, use: Use, unit: Unit): Values | undefined {
    const impls = this.#impls;
    if (this.#resolver.members.named(use.name).length === 0 && use.space !== "type") return undefined;
    const bounds = impls.boundsOf(type).filter((bound) => bound.kind === "instance");
    const bounded = bounds.flatMap((trait) => held(membersIn(trait.type, use), type, trait));
    if (bounded.length > 0) return bounded;
    const variants = type.kind === "instance" && type.type.kind === "enum" ? membersIn(type.type, use) : [];
    if (type.kind === "instance" && variants.length > 0) return held(variants, type, type);
    const written = impls.of(type, use.name).flatMap((impl) => through(impl, type, use));
    const inherent = written.filter(({ impl }) => !impl?.trait);
    if (inherent.length === 0) return this.#inTraits(type, written, use, unit);
    if (use.space !== "method") return inherent;
    if (this.isPassedOver(inherent, type, use, unit)) return undefined;
    return [...inherent, ...this.#rivals(type, inherent, written, use, unit)];
  }

  /** A member that is private to another module gives way to that of the type's target. */
  isPassedOver(members: readonly Found[], type: Type, use: Use, unit: Unit): boolean {
    // The visibility of a tuple's parts is not recorded.
    const isHidden = ({ declaration }: Found): boolean =>
      declaration.marks !== undefined && !isVisible(this.#names.modules, declaration, use, unit);
    return members.every(isHidden) && this.#impls.target(type) !== undefined;
  }

  /** A trait's method that takes `self` in another way comes first for some receivers, and references are not tracked. */
  #rivals(type: Type, inherent: readonly Found[], all: readonly Found[], use: Use, unit: Unit): Values {
    const isIterators = consuming.test(use.name) && this.#impls.asIterator(type) !== undefined;
    if (all.length === inherent.length && !isIterators) return [];
    const forms = inherent.map(receiverFormOf);
    const rivals = all.filter(
      (one) =>
        !forms.includes(receiverFormOf(one)) &&
        !one.impl?.block.marks?.includes("reference") &&
        this.#isInScope(one, use, unit),
    );
    return isIterators && !forms.includes("takes value") ? [...rivals, standardMember(use)] : rivals;
  }

  /** `written` are those of the impls that name the type. */
  #inTraits(type: Type, written: readonly Found[], use: Use, unit: Unit): Values | undefined {
    const impls = this.#impls;
    const isBlanket = written.length === 0;
    const offered = isBlanket ? impls.blanket(type, use.name).flatMap((impl) => through(impl, type, use)) : written;
    // Only a type that forwards, or an impl for every type, leaves something else to be meant.
    const isOptional = isBlanket || impls.target(type) !== undefined;
    const all = isOptional ? offered.filter(({ impl }) => impl && impls.meetsBounds(impl)) : offered;
    if (all.length === 0) return undefined;
    const home = unit.around(use.scope, ({ kind }) => kind === "attachment");
    const own = use.space === "type" ? all.filter(({ impl }) => impl?.block === home) : [];
    if (own.length > 0) return own;
    const visible = all.filter((one) => this.#isInScope(one, use, unit));
    const mayBeLibrary = mayHaveMethod(type, use.name);
    const kept = visible.length > 0 || mayBeLibrary || isBlanket ? visible : all;
    if (kept.length === 0) return undefined;
    const { chosen, isCertain } = chooseByArguments(this.#resolver, kept, use, unit);
    if (chosen.length === 0) return undefined;
    const hasUnseenRival = ({ impl }: Found): boolean => {
      const trait = impl?.trait;
      if (!isKnown(trait)) return true;
      if (trait.kind === "instance") return mayBeLibrary && (type.kind === "external" || isBlanket);
      if (isCertain) return false;
      const mayHaveSeveral = trait.args.length > 0 || shortName(trait) === "PartialEq";
      return type.kind === "external" || (mayHaveSeveral && impls.isGenerated(shortName(trait), type));
    };
    return chosen.some(hasUnseenRival) ? [...chosen, standardMember(use)] : chosen;
  }

  #isInScope({ impl }: Found, use: Use, unit: Unit): boolean {
    return isTraitInScope(this.#resolver, this.#names, impl?.trait, use, unit);
  }
}

function receiverFormOf({ declaration }: Found): string | undefined {
  return declaration.marks?.find((mark) => mark.startsWith("takes "));
}

function standardMember({ name }: Use): Value {
  return externalMember({ kind: "external", name: "std", args: [] }, name);
}
