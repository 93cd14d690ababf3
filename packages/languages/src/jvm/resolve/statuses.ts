import type { Resolver } from "../../resolve/resolver.ts";
import type { Statuses } from "../../resolve/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isFunction, isType, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { constructorsOf } from "./constructors.ts";
import { companionOf, has, isJava, packageOf } from "./declared.ts";
import { ancestorsOf, isOpaque, ownInstance, standardDeclares } from "./hierarchy.ts";
import { standardMember } from "./library.ts";
import { Overloads } from "./overloads.ts";
import type { Packages } from "./packages.ts";
import { isStandard, templateOf } from "./standard.ts";
import { implicitNames, javaLang } from "./standard-names.ts";

/** Annotations from which Lombok or a compiler plugin writes members. */
const generating =
  /^@(?:[\w.]+\.)?(?:Data|Value|[GS]etter|With|\w*Builder|\w+ArgsConstructor|Slf4j|\w*Log\w*|Delegate|Serializable)$/;

const implicitPackage =
  /^(?:java\.lang|kotlin(?:\.(?:annotation|collections|comparisons|io|ranges|sequences|text|jvm))?)$/;

/** A name that no declaration has is resolved as a library's, so here it is asked whether one can have it. */
export function statuses(resolver: Resolver, packages: Packages): Statuses {
  const wildcardsOf = (unit: Unit): string[] =>
    unit.imports.flatMap(({ name, specifier }) =>
      name === "*" && !packages.isPackage(specifier, unit) ? specifier : [],
    );
  const isNeedless = ({ specifier }: Import, unit: Unit): boolean => {
    const home = specifier.replace(/\.[^.]*$/, "");
    return implicitPackage.test(home) || [packageOf(unit), ...wildcardsOf(unit)].includes(home);
  };
  const asInstance = (holder: Value): Value =>
    holder.kind === "declared" ? ownInstance(resolver, holder.declaration) : holder;
  const mayGenerate = (holder: Value): boolean =>
    ancestorsOf(resolver, asInstance(holder)).some((one) => one.kind === "instance" && isGenerated(resolver, one.type));
  const mayHave = (holder: Value, use: Use, unit: Unit): boolean =>
    holder.kind !== "module" &&
    (holder.kind === "external" ||
      // No library adds a constant to an enum.
      (isOpaque(resolver, asInstance(holder)) && !(holder.kind === "declared" && holder.declaration.kind === "enum")) ||
      standardDeclares(resolver, asInstance(holder), use.name) ||
      standardMember(resolver, holder, use, unit) !== undefined ||
      mayGenerate(holder));
  const typesAround = ({ scope }: Use, unit: Unit): Values => {
    const types: Value[] = [];
    unit.around(scope, (declaration, { kind }) => kind === "type" && !types.push({ kind: "declared", declaration }));
    return types;
  };
  const mayBeProvided = (use: Use, holders: Values, unit: Unit): boolean => {
    if (use.kind === "member") return holders.some((one) => mayHave(one, use, unit));
    const { name } = use;
    const isImplicit = isJava(unit) ? javaLang.has(name) : isStandard(name) || implicitNames.has(name);
    if (isImplicit || templateOf("static", name)) return true;
    // Libraries' classes seldom pass a nested type on, as `Map` does.
    const isTypeName = (use.space === "type" || /^[A-Z].*[a-z]/.test(use.name)) && use.name !== "Entry";
    return typesAround(use, unit).some((one) => (isTypeName ? mayGenerate(one) : mayHave(one, use, unit)));
  };
  const fitsNone = (bound: Values, use: Use, unit: Unit): boolean => {
    const callees = bound.flatMap((one) => (one.kind === "declared" ? one.declaration : []));
    if (use.role !== "call" || !use.args || !callees.every((one) => isFunction(one) || one.kind === "class"))
      return false;
    const types = callees.flatMap((one) => (isType(one) ? one : (one.unit.ownerOf(one.scope) ?? [])));
    if (
      types.some((type) => isGenerated(resolver, type)) ||
      callees.some((one) => has(one, "record") || has(one, "object") || (isType(one) && companionOf(one)))
    )
      return false;
    if (callees.every((one) => isType(one) && isJava(one.unit) && constructorsOf(one).length === 0))
      return use.args.length > 0 && isJava(unit);
    const overloads = new Overloads(resolver, use, unit);
    overloads.offer(bound);
    return overloads.winners().length === 0;
  };

  return {
    wildcards: (unit) => wildcardsOf(unit).sort().join(),
    ofImport(entry, status, [target], unit) {
      if (target?.kind === "package") return /^(?:java|kotlin)x?\./.test(entry.specifier) ? "library" : "foreign";
      const path = entry.specifier.split(".").slice(0, -1).join(".");
      const holders = status === "missing" ? resolver.rules.imported({ ...entry, specifier: path }, unit) : [];
      const isOpen = (one: Value): boolean =>
        one.kind === "declared" && (mayGenerate(one) || isOpaque(resolver, asInstance(one)));
      return holders.some(isOpen) ? "unsure" : status;
    },
    ofUse(use, status, { bound, holders, unit }) {
      if (use.name === "this" || use.name === "super" || use.role === "import") return "untyped";
      // A named argument is only a use where it names a property.
      if (use.detail === "key") return status === "own" ? status : "untyped";
      const isOpen = (): boolean => mayBeProvided(use, holders, unit);
      const [imported] = unit.named(0, use.name).flatMap(({ entry }) => unit.imports[entry ?? -1] ?? []);
      if (status === "own") {
        if (!fitsNone(bound, use, unit)) return status;
        return isOpen() || (imported && !isJava(unit)) ? "unsure" : "misfit";
      }
      if (imported && (use.kind === "name" || !isJava(unit))) return isNeedless(imported, unit) ? "untyped" : "library";
      if (!isOpen()) return "missing";
      return status === "missing" || use.kind === "name" ? "unsure" : "assumed";
    },
    ofOverride(member) {
      const { unit, scope, name, at } = member;
      const type = has(member, "@Override") || has(member, "override") ? unit.ownerOf(scope) : undefined;
      if (!type) return undefined;
      const own = ownInstance(resolver, type);
      const isDeclared = (one: Value): boolean =>
        one.kind === "instance" && resolver.members.own(one.type, name).length > 0;
      if (ancestorsOf(resolver, own).slice(1).some(isDeclared)) return "own";
      const use: Use = { kind: "name", name, at, scope, within: undefined, role: "read" };
      return name === "invoke" || mayHave(own, use, unit) ? "untyped" : "missing";
    },
  };
}

export function isGenerated(resolver: Resolver, type: Declared): boolean {
  return [type, ...resolver.members.own(type)].some(({ marks }) => marks?.some((mark) => generating.test(mark)));
}
