import { addTo } from "@rie/model";
import { type Bindings, bindArguments } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { distinct, expand, externalInstance, unknown, type Values } from "../../resolve/value.ts";
import { isNumber, shortName, targetOf } from "./standard-names.ts";
import { fill, isAbstract, isKnown, type Type, unify } from "./types.ts";

/** An impl as it applies to one type. */
export interface Impl {
  readonly block: Declared;
  readonly bindings: Bindings;
  /** Absent for an inherent impl. */
  readonly trait: Values[number] | undefined;
}

/** Which traits a type has, by its bounds or by impls. */
export class Impls {
  readonly #resolver: Resolver;

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  /** Those written for the type by name. With a member's name, only those that have or inherit one. */
  of(type: Type, name?: string): Impl[] {
    if (type.kind === "external") return this.#applying(this.#foreign().get(groupOf(type)) ?? [], type, name);
    return type.type.isTypeParameter
      ? []
      : this.#applying(this.#resolver.members.partsOf(type.type).slice(1), type, name);
  }

  /** `impl<T: A> B for T` */
  blanket(type: Type, name?: string): Impl[] {
    return this.#applying(this.#foreign().get("") ?? [], type, name);
  }

  /** False where a type surely lacks one of the repository's traits that the impl asks of it. */
  meetsBounds({ bindings }: Impl): boolean {
    return [...bindings].every(([parameter, [type]]) =>
      this.#basesOf(parameter, []).every(
        (bound) => bound.kind !== "instance" || !isKnown(type) || this.#mayHave(type, bound.type),
      ),
    );
  }

  traitOf(block: Declared | undefined): Impl["trait"] {
    const [written] = block?.kind === "attachment" ? (block.bases ?? []) : [];
    if (!block || !written) return undefined;
    return this.#resolver.memo.get(block.bases, unknown, () => this.#resolver.typeOf(written, block.unit))[0];
  }

  /** An abstract type itself, then its bounds and theirs. Nothing for a concrete type. */
  boundsOf(type: Type): Type[] {
    const isOpen = type.kind === "instance" ? isAbstract(type.type) : type.name === "dyn";
    const all = isOpen ? [type] : [];
    for (const one of all) {
      if (one.kind !== "instance" && one.name !== "dyn") continue;
      const above = one.kind === "instance" ? this.#basesOf(one.type, one.args) : one.args.flat();
      for (const base of above.filter(isKnown))
        if (base.kind === "external" || !all.some((seen) => seen.kind === "instance" && seen.type === base.type))
          all.push(base);
    }
    return all;
  }

  /** What a type gives for `Item`, `Target` or `Output`, in its impls of some of the standard library's traits. */
  associated(type: Type, name: string, ...traits: string[]): Values | undefined {
    const isMeant = (trait: Impl["trait"]): boolean =>
      traits.length === 0 || (trait?.kind === "external" && traits.includes(shortName(trait)));
    const bound = traits.length > 0 ? this.boundsOf(type).find(isMeant) : undefined;
    if (bound) return bound.args.at(-1) ?? unknown;
    const found = expand(this.of(type, name), ({ block, bindings, trait }) => {
      const [alias] = isMeant(trait) ? block.unit.named(block.inner, name) : [];
      return alias?.value ? fill(this.#resolver.typeOf(alias.value, alias.unit), bindings) : [];
    });
    return found.length > 0 ? distinct(found) : undefined;
  }

  /** What `*` and a method call lead on to. */
  target(type: Type): Values | undefined {
    return (type.kind === "external" ? targetOf(type) : undefined) ?? this.associated(type, "Target", "Deref");
  }

  /** A type of the repository as the iterator that it is. */
  asIterator(type: Type): Type | undefined {
    const item = this.associated(type, "Item", "Iterator", "DoubleEndedIterator", "ExactSizeIterator");
    return item && (externalInstance("Iterator", item)[0] as Type);
  }

  /** Whether a macro or a derive may implement a trait where no impl shows. */
  isGenerated(trait: string, type?: Type): boolean {
    const { memo, sources } = this.#resolver;
    const all = memo.get(
      "generated",
      undefined,
      () => new Set([...sources.units.values()].flatMap(({ facts }) => facts.generated ?? [])),
    );
    const marks = type?.kind === "instance" ? (type.type.marks ?? []) : [];
    return all?.has(trait) || marks.includes(`derive ${trait}`) || (trait === "From" && marks.includes("derive Error"));
  }

  #mayHave(type: Type, trait: Declared): boolean {
    const isTrait = (one: Impl["trait"]): boolean => one?.kind === "instance" && one.type === trait;
    return (
      this.boundsOf(type).some(isTrait) ||
      [...this.of(type), ...this.blanket(type)].some((one) => isTrait(one.trait)) ||
      this.isGenerated(trait.name, type)
    );
  }

  #basesOf(type: Declared, args: readonly Values[]): Values {
    const bases = expand(type.bases ?? [], (base) => this.#resolver.typeOf(base, type.unit));
    return type.kind === "interface" ? fill(bases, bindArguments(this.#resolver, type, args, new Map())) : bases;
  }

  #applying(blocks: readonly Declared[], type: Type, name: string | undefined): Impl[] {
    const impls: Impl[] = [];
    for (const block of blocks) {
      const trait = this.traitOf(block);
      if (name !== undefined && !declares(block, name) && !(trait?.kind === "instance" && declares(trait.type, name)))
        continue;
      const bindings: Bindings = new Map();
      if (unify(this.#selfOf(block), [type], bindings) === "no") continue;
      impls.push({ block, bindings, trait: trait && fill([trait], bindings)[0] });
    }
    return impls;
  }

  #selfOf(block: Declared): Values {
    return this.#resolver.memo.get(block, unknown, () =>
      block.type ? this.#resolver.typeOf(block.type, block.unit) : unknown,
    );
  }

  /** The impls for libraries' types by name, and under no name those for every type. Those for `&T` only forward. */
  #foreign(): ReadonlyMap<string, readonly Declared[]> {
    return this.#resolver.memo.get("foreign impls", new Map(), () => {
      const groups = new Map<string, Declared[]>();
      for (const { declarations } of this.#resolver.sources.units.values()) {
        for (const block of declarations) {
          const [self] = block.kind === "attachment" ? this.#selfOf(block) : [];
          const isBlanket =
            self?.kind === "instance" && self.type.isTypeParameter && !block.marks?.includes("reference");
          if (self?.kind !== "external" && !isBlanket) continue;
          const name = self?.kind === "external" ? groupOf(self) : "";
          addTo(groups, name, block);
        }
      }
      return groups;
    });
  }
}

function declares({ unit, inner }: Declared, name: string): boolean {
  return unit.named(inner, name).length > 0;
}

function groupOf(type: Extract<Type, { kind: "external" }>): string {
  return isNumber(type) ? "number" : shortName(type);
}
