import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { external, isFunction, named, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Name, Use } from "../../syntax/expression.ts";
import { isExtension } from "./declared.ts";
import { isOpaque, standardDeclares } from "./hierarchy.ts";
import { libraryMember, standardMember } from "./library.ts";
import { isStatic } from "./members.ts";
import { ofLambdaReceivers, ofLibraryClasses } from "./standard-names.ts";

/** What a bare name may mean on the receivers that its search has passed, though the repository gives them no such member. */
export class Doubts {
  readonly #resolver: Resolver;
  readonly #name: Name;
  readonly #unit: Unit;
  /** A standard member, or the members by that name that a receiver of unknown type may have. */
  rivals: Values = [];
  /** Whether a library's receiver is likely to have the name, and whether it merely can. */
  #isLikely = false;
  #isPossible = false;

  constructor(resolver: Resolver, name: Name, unit: Unit) {
    this.#resolver = resolver;
    this.#name = name;
    this.#unit = unit;
  }

  pass(receiver: Value): void {
    if (this.rivals.length > 0) return;
    const [resolver, name, unit] = [this.#resolver, this.#name, this.#unit];
    const isForeign = receiver.kind !== "instance";
    const isDeclared = standardDeclares(resolver, receiver, name.name);
    if (isDeclared || standardMember(resolver, receiver, name, unit)) {
      this.rivals = libraryMember(resolver, receiver, name, unit);
      this.#isLikely ||= isDeclared || isForeign;
    } else if (receiver.kind === "unknown") this.rivals = this.#namesakes();
    if (!isOpaque(resolver, receiver)) return;
    this.#isPossible = true;
    this.#isLikely ||= ofLibraryClasses.has(name.name) || (isForeign && name.role === "write");
  }

  /** A lambda that a library takes, and may give a receiver. */
  passLambda(): void {
    this.#isLikely ||= ofLambdaReceivers.has(this.#name.name);
  }

  /** What was found on an outer receiver or at the top level, with all that may come before it. */
  around(found: Values, where: "receiver" | "top level"): Values {
    if (this.rivals.length === 0 && !this.#isPossible && !this.#isLikely) return found;
    const members =
      where === "receiver" ? found.filter((one) => one.kind === "declared").filter((one) => !isExtension(one)) : [];
    const rivals = members.length > 0 ? this.rivals : this.rivals.filter(({ kind }) => kind === "declared");
    const isVeiled = this.#isPossible && members.some(({ declaration }) => isFunction(declaration));
    const isRivalled = this.#isLikely && !found.every(isExtension);
    return [...found, ...rivals, ...(isVeiled || isRivalled ? external(this.#name.name) : [])];
  }

  #namesakes(): Values {
    const { members, rules } = this.#resolver;
    const all = named(members.named(this.#name.name).filter((one) => !isStatic(one)));
    const use: Use = { ...this.#name, kind: "member", of: { kind: "unknown" } };
    const fitting = all.length > 0 ? (rules.narrow?.(all, use, this.#unit) ?? all) : [];
    return fitting.length > 0 ? [...fitting, ...unknown] : [];
  }
}
