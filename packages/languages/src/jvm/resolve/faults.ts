import { countFault, type Faults, type Lack } from "../../resolve/faults.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isType, named, type Value, type Values } from "../../resolve/value.ts";
import { headOf, type Use } from "../../syntax/expression.ts";
import { constructorsOf } from "./constructors.ts";
import { has, isJava } from "./declared.ts";
import { ancestorsOf, isOpaque, ownInstance, standardDeclares } from "./hierarchy.ts";
import { argumentOf, assign, signatureOf } from "./signature.ts";
import { isGenerated } from "./statuses.ts";

/** A build with one of these writes classes that no source declares. */
const generator = /processor|generat|android|protobuf|kapt|ksp|antlr|dagger|auto-?value|immutables|mapstruct/i;

export function faults(resolver: Resolver): Faults {
  const generates = [...resolver.sources.manifests.values()].some((text) => generator.test(text));

  /** What `this(…)` or `super(…)` chooses from. */
  const delegates = ({ name, scope }: Use, unit: Unit): Values => {
    const type = unit.around(scope, (_, { kind }) => kind === "type");
    const target = type && ancestorsOf(resolver, ownInstance(resolver, type))[name === "this" ? 0 : 1];
    const isPlain = target?.kind === "instance" && target.type.kind !== "interface" && !has(target.type, "record");
    return isPlain && !isGenerated(resolver, target.type) ? named([target.type]) : [];
  };

  /** Whether a library's class is among those above a type. In Kotlin, its interfaces may have bodies too. */
  const hasUnseenBase = (type: Declared, line: readonly Declared[]): boolean =>
    isJava(type.unit) && type.name !== "<anonymous>"
      ? line.some(
          ({ kind, bases = [], unit }) =>
            kind === "class" &&
            bases.some((base) => headOf(base)?.role !== "implements" && !resolver.typeOf(base, unit).every(isOwn)),
        )
      : isOpaque(resolver, ownInstance(resolver, type));

  const isAllOwn = (type: Declared): boolean => ancestorsOf(resolver, ownInstance(resolver, type)).every(isOwn);

  const lackedBy = (type: Declared): Declared[] => {
    const own = ownInstance(resolver, type);
    const ancestors = ancestorsOf(resolver, own);
    const line = ancestors.flatMap((one) => (one.kind === "instance" ? one.type : []));
    const members = line.flatMap((one) => resolver.members.own(one));
    const isMixed = new Set(line.map(({ unit }) => isJava(unit))).size > 1;
    const answers = (member: Declared) => (one: Declared) =>
      one.name === member.name &&
      !isAbstract(one) &&
      (has(one, "component") || (one.kind === "method" && one.parameters?.length === member.parameters?.length));
    const lacked = members.filter(
      (member) =>
        isAbstract(member) &&
        !members.some(answers(member)) &&
        !/^(?:equals|hashCode|toString|component\d+)$/.test(member.name) &&
        !standardDeclares(resolver, own, member.name) &&
        // A property of the one language is a getter in the other.
        !(isMixed && /^(?:get|set|is)[A-Z]/.test(member.name)),
    );
    const isOpen = (one: Declared): boolean => has(one, "delegating") || isGenerated(resolver, one);
    return lacked.length === 0 || line.some(isOpen) || hasUnseenBase(type, line) ? [] : lacked;
  };

  return {
    ofCall(use, bound, unit) {
      const isDelegation = use.name === "this" || use.name === "super";
      // A call that some overload takes, or that a library's may, is not looked at again.
      const status = isDelegation ? "misfit" : statusOf(use, bound, unit);
      if (status !== "misfit") return undefined;
      const callees = (isDelegation ? delegates(use, unit) : bound).flatMap((one) =>
        one.kind === "declared" && isType(one.declaration) ? constructorsOf(one.declaration) : one,
      );
      const forms = callees.map((one) =>
        one.kind === "declared" && isJava(one.declaration.unit) === isJava(unit)
          ? signatureOf(resolver, one).parameters
          : undefined,
      );
      const args = (use.args ?? []).map(argumentOf);
      if (forms.length === 0 || forms.some((form) => !form || assign(form, args))) return undefined;
      const [form = [], other] = forms;
      const isCounted = !other && !form.some(({ optional, rest }) => optional || rest);
      const counted = isCounted ? countFault(use.name, args.length, form.length) : undefined;
      return counted ?? `No declaration of "${use.name}" takes these arguments.`;
    },
    isUndefined(use, holders, unit) {
      // Kotlin's standard library has more bare names and extensions than RIE lists.
      if (!isJava(unit)) return false;
      // Every annotation inherits it.
      if (use?.name === "annotationType") return false;
      // The result of an overloaded call is known only roughly.
      if (use?.kind === "member" && holders.every(({ kind }) => kind !== "module")) return use.of.kind !== "call";
      if (use?.kind !== "name") return !generates;
      // What stands before a dot may be a library's package.
      if (use.space !== "type" && !/^[A-Z]/.test(use.name)) return use.detail !== "receiver";
      const inherits = unit.around(use.scope, (one, { kind }) => kind === "type" && !isAllOwn(one));
      return /^[A-Z]/.test(use.name) && !generates && !inherits;
    },
    lacksIn: (unit) =>
      unit.declarations.flatMap((type): Lack[] => {
        const isConcrete = type.kind === "class" && !["abstract", "sealed", "expect"].some((mark) => has(type, mark));
        if (!isConcrete || !type.bases?.length) return [];
        return lackedBy(type).map((member) => ({ at: type.at, type: type.name, member }));
      }),
  };

  function statusOf(use: Use, bound: Values, unit: Unit): string | undefined {
    if (!bound.every(({ kind }) => kind === "declared")) return undefined;
    const holders = use.kind === "member" ? resolver.evaluate(use.of, unit) : [];
    return resolver.rules.statuses?.ofUse(use, "own", { bound, holders, unit });
  }
}

function isOwn({ kind }: Value): boolean {
  return kind === "instance";
}

/** The readers mark every function without a body as abstract. */
function isAbstract(member: Declared): boolean {
  const owner = member.unit.ownerOf(member.scope);
  const isElsewhere = ["native", "external", "expect"].some((mark) => has(member, mark) || (owner && has(owner, mark)));
  return member.kind === "method" && has(member, "abstract") && !isElsewhere;
}
