import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { expand, instancesOf, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { hasForm } from "./candidates.ts";
import { held, membersIn } from "./found.ts";
import type { Impls } from "./impls.ts";
import type { Names } from "./names.ts";
import { OwnMembers } from "./own-members.ts";
import { externalMember, isLibraryModule, isStandard, mayHaveMethod, pointerMethods } from "./standard-names.ts";
import { isModelled } from "./standard-results.ts";
import { TraitPaths } from "./trait-paths.ts";
import { argumentOf, asValues, isKnown, type Type } from "./types.ts";

const deepestDeref = 8;

/** What follows a dot, or `::` after a type. */
export class Methods {
  readonly #resolver: Resolver;
  readonly #names: Names;
  readonly #impls: Impls;
  readonly #own: OwnMembers;
  readonly #paths: TraitPaths;

  constructor(resolver: Resolver, names: Names, impls: Impls) {
    this.#resolver = resolver;
    this.#names = names;
    this.#impls = impls;
    this.#own = new OwnMembers(resolver, names, impls);
    this.#paths = new TraitPaths(resolver, impls);
  }

  member(receiver: Value, use: Use, unit: Unit): Values {
    const module = this.#names.modules.of(receiver);
    if (module) return this.#names.inModule(module, use.name, use.space) ?? unknown;
    if (receiver.kind === "declared" && receiver.declaration.kind === "enum_member")
      return membersIn(receiver.declaration, use).map((declaration) => ({ ...receiver, declaration }));
    if (use.space === "field") return this.#field(asValues([receiver]), use, unit, 0);
    if (use.space === "method") return this.#method(asValues([receiver]), use, unit, 0);
    if (receiver.kind === "external" && receiver.name === "as") return this.#paths.qualified(receiver, use, unit);
    if (receiver.kind === "external" && isLibraryModule(receiver)) return [externalMember(receiver, use.name)];
    const [type] =
      isKnown(receiver) && (receiver.kind === "instance" || receiver.instance) ? [receiver] : instancesOf([receiver]);
    if (!isKnown(type)) return unknown;
    const found = this.#own.on(type, use, unit);
    if (found) return this.#paths.dispatched(type, found, use, unit);
    const implemented = type.kind === "external" ? this.#paths.ofLibrary(type, use, unit) : undefined;
    if (implemented) return implemented;
    return this.#elsewhere(type, use, unit, type.kind === "external" ? { ...type, instance: false } : type);
  }

  #field(types: Values, use: Use, unit: Unit, depth: number): Values {
    return expand(types, (type): Values => {
      if (!isKnown(type) || depth > deepestDeref) return unknown;
      if (type.kind === "external" && type.name === "tuple") return argumentOf(type, Number(use.name));
      const own = type.kind === "instance" ? held(membersIn(type.type, use), type, type) : [];
      if (own.length > 0 && !this.#own.isPassedOver(own, type, use, unit)) return own;
      const target = this.#impls.target(type);
      if (target) return this.#field(target, use, unit, depth + 1);
      return type.kind === "external" && type.instance
        ? [{ ...externalMember(type, use.name), receiver: type }]
        : unknown;
    });
  }

  /** Each type that dereferencing leads to is asked in turn. */
  #method(types: Values, use: Use, unit: Unit, depth: number): Values {
    return expand(types, (type): Values => {
      if (!isKnown(type) || depth > deepestDeref || (type.kind === "external" && !type.instance)) return unknown;
      const found = this.#own.on(type, use, unit);
      if (found) return found;
      const target = this.#impls.target(type);
      const isOwn =
        type.kind === "external"
          ? pointerMethods.has(use.name) || isModelled(type, use.name)
          : use.name === "clone" && type.type.marks?.includes("derive Clone");
      return target && !isOwn ? this.#method(target, use, unit, depth + 1) : this.#elsewhere(type, use, unit, type);
    });
  }

  /** No impl that can be seen has the member. It is a library's, unless a macro may have written it. */
  #elsewhere(type: Type, use: Use, unit: Unit, receiver: Type): Values {
    const impls = this.#impls;
    const namesakes = this.#resolver.members.named(use.name).filter((one) => hasForm(one, use));
    const mayBeGenerated = namesakes.some((one) => {
      const trait = one.unit.ownerOf(one.scope);
      return trait?.kind === "interface" && impls.isGenerated(trait.name, type);
    });
    const bounds = impls.boundsOf(type).filter((bound) => bound.kind === "external" && bound.name !== "dyn");
    const isLibrary =
      type.kind === "external" || mayHaveMethod(type, use.name) || (bounds.length > 0 && namesakes.length === 0);
    if (!isLibrary || (mayBeGenerated && !(mayHaveMethod(type, use.name) && isStandard(type)))) return unknown;
    const like =
      use.space === "method"
        ? [...bounds, impls.asIterator(type)].find((one) => one && isModelled(one, use.name))
        : undefined;
    const name = type.kind === "external" ? type.name : type.type.name;
    const library: Value = { kind: "external", name: `${name}.${use.name}`, args: [], receiver: like ?? receiver };
    // Another library's type may be a pointer to its argument.
    const [inner] = use.space === "method" && type.kind === "external" && !isStandard(type) ? argumentOf(type, 0) : [];
    return [...((inner?.kind === "instance" && this.#own.on(inner, use, unit)) || []), library];
  }
}
