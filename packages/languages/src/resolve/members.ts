import { addTo } from "@rie/model";
import type { Use } from "../syntax/expression.ts";
import { bindArguments, substitute } from "./generics.ts";
import type { Resolver } from "./resolver.ts";
import type { Declared } from "./unit.ts";
import { expand, type Instance, instancesOf, isType, unknown, type Value, type Values } from "./value.ts";

/** The members of types: their own, those attached from elsewhere, and the inherited or promoted ones. */
export class Members {
  readonly #resolver: Resolver;
  /** Of the types that have attachments. */
  readonly #parts = new Map<Declared, readonly Declared[]>();
  readonly #byName = new Map<string, Declared[]>();

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  /** Finds the type of every attachment. What was resolved on the way did not see them all, so it is forgotten. */
  attach(): void {
    const resolver = this.#resolver;
    for (const unit of resolver.sources.units.values()) {
      for (const declaration of unit.declarations) {
        const { kind, type, key, scope, name } = declaration;
        if (key !== undefined && unit.scopes[scope]?.kind === "type") addTo(this.#byName, name, declaration);
        if (kind !== "attachment" || !type) continue;
        for (const value of resolver.typeOf(type, unit))
          if (value.kind === "instance") this.#parts.set(value.type, [...this.partsOf(value.type), declaration]);
      }
    }
    resolver.memo.clear();
  }

  /** Every member of the family with a name. */
  named(name: string): readonly Declared[] {
    return this.#byName.get(name) ?? [];
  }

  /** A type's declaration and its attachments. */
  partsOf(type: Declared): readonly Declared[] {
    return this.#parts.get(type) ?? [type];
  }

  /** Those that a type declares itself, or all of them without a name. */
  own(type: Declared, name?: string): readonly Declared[] {
    if (name !== undefined && !type.typeParameters && !this.#parts.has(type)) return type.unit.named(type.inner, name);
    const members: Declared[] = [];
    for (const { unit, inner } of this.partsOf(type)) {
      for (const member of name === undefined ? unit.declaredIn(inner) : unit.named(inner, name))
        if (!member.isTypeParameter) members.push(member);
    }
    return members;
  }

  /** The nearest members with a name. A base that cannot be seen into may have one too, and stays among the values. */
  of(receiver: Value, { name, space }: Pick<Use, "name" | "space">): Values | undefined {
    if (receiver.kind === "external")
      return [{ kind: "external", name: `${receiver.name}.${name}`, args: [], receiver }];
    const [type] = receiver.kind === "declared" && isType(receiver.declaration) ? instancesOf([receiver]) : [receiver];
    if (type?.kind !== "instance") return undefined;
    const unseen: Value[] = [];
    for (const level of this.ancestry(type).slice(type.above ? 1 : 0)) {
      const found = expand(level, (holder): Values => {
        if (holder.kind !== "instance") return [];
        const members = this.own(holder.type, name).filter((one) => !space || !one.space || one.space === space);
        return this.#resolver.follow(members).map((value) => ({ ...value, receiver, holder }));
      });
      if (found.length > 0) return [...found, ...unseen];
      for (const base of level) if (base.kind !== "instance") unseen.push(...(this.of(base, { name }) ?? [base]));
    }
    return unseen.length > 0 ? unseen : undefined;
  }

  /** By default a type, then its bases, then theirs. */
  ancestry(type: Instance): readonly Values[] {
    if (type.args.length > 0) return this.#ancestry(type);
    const above = this.#resolver.memo.get(`ancestry ${type.type.id} ${type.type.unit.file}`, [unknown], () =>
      this.#ancestry(type).slice(1),
    );
    return [[type], ...above];
  }

  #ancestry(type: Instance): readonly Values[] {
    const { rules } = this.#resolver;
    if (rules.ancestry) return rules.ancestry(type);
    const seen = new Set([type.type]);
    const levels: Values[] = [[type]];
    for (const level of levels) {
      const bases = level.flatMap((one) => (one.kind === "instance" ? this.basesOf(one) : []));
      const fresh = bases.filter((base) => base.kind !== "instance" || (!seen.has(base.type) && seen.add(base.type)));
      if (fresh.length > 0) levels.push(fresh);
    }
    return levels;
  }

  /** The direct ones, with the arguments that the type gives them. */
  basesOf({ type, args }: Instance): Values {
    const resolver = this.#resolver;
    return this.partsOf(type).flatMap((part) => {
      const bases = part.bases?.flatMap((base) => resolver.typeOf(base, part.unit)) ?? [];
      return type.isTypeParameter ? bases : substitute(bases, bindArguments(resolver, part, args, new Map()));
    });
  }
}
