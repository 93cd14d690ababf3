import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { type External, expand, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { chooseByArguments } from "./choice.ts";
import { held, membersIn, through } from "./found.ts";
import type { Impl, Impls } from "./impls.ts";
import { externalMember, shortName } from "./standard-names.ts";
import { argumentOf, asValues, isAbstract, isKnown, type Type } from "./types.ts";

/** A path that names a trait's member means one impl's, where the type is known. */
export class TraitPaths {
  readonly #resolver: Resolver;
  readonly #impls: Impls;

  constructor(resolver: Resolver, impls: Impls) {
    this.#resolver = resolver;
    this.#impls = impls;
  }

  /** `Trait::method(value)`, given the trait's own member. */
  dispatched(trait: Type, found: Values, use: Use, unit: Unit): Values {
    const [first] = found;
    const isOnTrait = trait.kind === "instance" && trait.type.kind === "interface" && !trait.self;
    if (!isOnTrait || first?.kind !== "declared" || first.declaration.static) return found;
    const exact = expand(this.#receivers(use, unit), (type) => this.#as(type, trait, use, unit));
    return exact.length > 0 ? exact : found;
  }

  /** `Debug::fmt(value, f)` or `Default::default()`, where the repository has impls of that trait with that member. */
  ofLibrary(trait: External, use: Use, unit: Unit): Values | undefined {
    const { memo, members } = this.#resolver;
    const written = memo.get(`impls ${shortName(trait)} ${use.name}`, [], () =>
      members.named(use.name).filter((one) => isSame(this.#impls.traitOf(one.unit.ownerOf(one.scope)), trait)),
    );
    if (written.length === 0) return undefined;
    const library = externalMember(trait, use.name);
    return expand(written[0]?.static ? unknown : this.#receivers(use, unit), (type) => {
      if (!isKnown(type)) return [...held(written, type, undefined), library];
      const exact = this.#as(type, trait, use, unit);
      return exact.length > 0 ? exact : [library];
    });
  }

  /** `<Type as Trait>::member` */
  qualified(both: Type, use: Use, unit: Unit): Values {
    const [[type], [trait]] = [argumentOf(both, 0), argumentOf(both, 1)];
    if (!type || !isKnown(trait)) return unknown;
    const exact = this.#as(type, trait, use, unit);
    if (exact.length > 0) return exact;
    return trait.kind === "external"
      ? [externalMember(trait, use.name)]
      : held(membersIn(trait.type, use), type, trait);
  }

  #receivers({ args: [first] = [] }: Use, unit: Unit): Values {
    return first ? asValues(this.#resolver.evaluate(first, unit)) : unknown;
  }

  #as(type: Value, trait: Type, use: Use, unit: Unit): Values {
    if (!isKnown(type) || (type.kind === "instance" && isAbstract(type.type))) return [];
    const impls = this.#impls.of(type, use.name).filter((impl) => isSame(impl.trait, trait));
    return chooseByArguments(
      this.#resolver,
      impls.flatMap((impl) => through(impl, type, use)),
      use,
      unit,
    ).chosen;
  }
}

function isSame(one: Impl["trait"], trait: Type): boolean {
  if (trait.kind === "instance") return one?.kind === "instance" && one.type === trait.type;
  return one?.kind === "external" && shortName(one) === shortName(trait);
}
