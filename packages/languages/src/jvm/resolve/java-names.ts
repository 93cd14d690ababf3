import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { external, isFunction, named, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Name, Use } from "../../syntax/expression.ts";
import { accessorsOf } from "./accessors.ts";
import { companionOf, has, isJava, isReference } from "./declared.ts";
import { ancestorsOf, isOpaque, ownInstance, standardDeclares } from "./hierarchy.ts";
import type { Imports } from "./imports.ts";
import { libraryMember, standardMember } from "./library.ts";
import { generatedMember } from "./lombok.ts";
import { inSpace, membersOf, staticsOf, valueOrType } from "./members.ts";
import { Overloads } from "./overloads.ts";
import { inReach } from "./reach.ts";
import { isStandard, nameOf } from "./standard.ts";
import { valuesOf } from "./values.ts";

const isConstant = ({ kind }: Declared): boolean => kind === "enum_member";

/** What names mean in Java code. */
export class JavaNames {
  readonly #resolver: Resolver;
  readonly #imports: Imports;

  constructor(resolver: Resolver, imports: Imports) {
    this.#resolver = resolver;
    this.#imports = imports;
  }

  lookUp(name: Name, unit: Unit): Values {
    // A `case` label has its switch's subject as its argument.
    const [subject] = name.role === "read" && name.args?.[0] ? valuesOf(this.#resolver, name.args[0], unit) : [];
    if (subject?.kind === "instance") return this.member(subject, name, unit);
    if (subject?.kind === "external" && !isStandard(nameOf(subject) ?? "")) return external(name.name);
    const found =
      this.#search(name, unit) ?? (name.space === "value" ? this.#search({ ...name, space: "type" }, unit) : undefined);
    const constants = subject?.kind === "unknown" ? this.#resolver.members.named(name.name).filter(isConstant) : [];
    if (constants.length > 0) return [...(found ?? []), ...named(constants), ...unknown];
    return found ?? this.#imports.beyond(name.name, unit);
  }

  member(receiver: Value, use: Use, unit: Unit): Values {
    const resolver = this.#resolver;
    if (receiver.kind === "unknown") return unknown;
    if (receiver.kind === "declared" && use.name === "INSTANCE" && has(receiver.declaration, "object"))
      return [receiver];
    const isShared = receiver.kind === "declared" && !isReference(use) && companionOf(receiver.declaration);
    const lookUp = (name: string): Values =>
      inReach(
        resolver,
        isShared ? staticsOf(resolver, receiver, name, unit) : membersOf(resolver, receiver, name, unit),
        use,
        unit,
      );
    const own = valueOrType(lookUp(use.name), use);
    const found = own.length > 0 ? own : accessorsOf(resolver, lookUp, use, unit);
    if (found.length > 0) return this.choose(found, use, unit, receiver);
    const generated = generatedMember(resolver, receiver, use);
    if (generated) return generated;
    const isInherited =
      receiver.kind === "external" || this.#inherits(receiver) || standardMember(resolver, receiver, use, unit);
    return isInherited ? libraryMember(resolver, receiver, use, unit) : unknown;
  }

  /** The overloads that a call may mean. A library's type among the receiver's may add one of its own. */
  choose(all: Values, use: Use, unit: Unit, receiver?: Value): Values {
    if (use.space !== "call" || use.role !== "call" || all.some(({ kind }) => kind !== "declared")) return all;
    const resolver = this.#resolver;
    const isRivalled = receiver && (this.#inherits(receiver) || standardMember(resolver, receiver, use, unit));
    if (all.length === 1 && !isRivalled) return all;
    const methods = all.filter((one) => one.kind === "declared" && isFunction(one.declaration));
    const overloads = new Overloads(resolver, use, unit);
    overloads.offer(
      methods.length > 0 && (methods.length === all.length || use.args?.length) ? methods : all.slice(-1),
    );
    const winners = overloads.winners();
    const inherited = isRivalled ? libraryMember(resolver, receiver, use, unit) : [];
    const hasRival = receiver && this.#hasStandard(receiver, use, unit);
    if (winners.length === 0) return hasRival ? inherited : [...all, ...inherited];
    const isOverride = winners.every((one) => one.kind === "declared" && has(one.declaration, "@Override"));
    return hasRival && !isOverride && overloads.mayBeOutdone ? [...winners, ...inherited] : winners;
  }

  /** The innermost class that has a member of the name ends the search, whatever its parameters. */
  #search(name: Name, unit: Unit): Values | undefined {
    const resolver = this.#resolver;
    let doubt: Values = [];
    for (let scope = name.scope; scope > 0; scope = unit.scopes[scope]?.parent ?? 0) {
      const type = unit.scopes[scope]?.kind === "type" ? unit.ownerOf(scope) : undefined;
      if (!type) {
        const local = name.space === "call" ? undefined : resolver.lexical(name, scope, unit);
        if (local) return local;
        continue;
      }
      const receiver = ownInstance(resolver, type);
      const lookUp = (text: string): Values => membersOf(resolver, receiver, text, unit);
      const own = inSpace(lookUp(name.name), name).filter(
        (one) => name.space !== "type" || (one.kind === "declared" && one.declaration.space),
      );
      const found = own.length > 0 ? own : accessorsOf(resolver, lookUp, name, unit);
      if (found.length > 0) return [...this.choose(found, name, unit, receiver), ...doubt];
      const generated = generatedMember(resolver, receiver, name);
      if (generated) return generated;
      if (name.space !== "call") continue;
      // An enum's `values()` is a member of its type.
      const holder = type.kind === "enum" && /^value(?:s|Of)$/.test(name.name) ? (named([type])[0] as Value) : receiver;
      if (this.#hasStandard(holder, name, unit) || isOpaque(resolver, receiver))
        doubt = libraryMember(resolver, holder, name, unit);
    }
    return this.#imported(name, unit) ?? (doubt.length > 0 ? doubt : undefined);
  }

  #imported(name: Name, unit: Unit): Values | undefined {
    for (const level of this.#imports.levels(name.name, unit)) {
      // A library's static import may be a field or a method, and by convention only a type is in upper camel case.
      const found = inSpace(level, name).filter(
        (one) => one.kind === "declared" || name.space !== "value" || !/^[A-Z].*[a-z]/.test(name.name),
      );
      if (found.length > 0) return this.choose(found, name, unit);
      const properties = level.filter((one) => one.kind === "declared" && !isJava(one.declaration.unit));
      if (name.space === "call" && properties.length > 0) return properties;
    }
    return undefined;
  }

  #hasStandard(receiver: Value, use: Use, unit: Unit): boolean {
    const resolver = this.#resolver;
    return (
      standardDeclares(resolver, receiver, use.name) || standardMember(resolver, receiver, use, unit) !== undefined
    );
  }

  #inherits(receiver: Value): boolean {
    const type = receiver.kind === "declared" ? ownInstance(this.#resolver, receiver.declaration) : receiver;
    return ancestorsOf(this.#resolver, type).some(({ kind }) => kind === "external");
  }
}
