import { bindArguments, ownArguments, substitute } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { expand, type Instance, unknown, type Value, type Values } from "../../resolve/value.ts";
import { has } from "./declared.ts";
import { boxed, declaredBy, isPrimitive, isStandard, lineageOf, nameOf } from "./standard.ts";

/** Whether a value has a type. They are ordered, so that the least of several is the verdict on all. */
export const no = 0;
export const maybe = 1;
export const yes = 2;

const widening = ["byte", "short", "int", "long", "float", "double"];
const finalTypes =
  /^(?:String|StringBuilder|Array|Class|Boolean|Character|Byte|Short|Integer|Long|Float|Double|Optional|Pair|Regex|Pattern)$/;

/** A type and all its supertypes: classes before interfaces, and each before those that it extends. */
export function ancestorsOf(resolver: Resolver, value: Value): Values {
  if (value.kind !== "instance" || !value.type.bases?.length) return [value];
  const { type, args } = value;
  const above = resolver.memo.get(type.bases, unknown, () => {
    const bases = resolver.members.basesOf({ kind: "instance", type, args: ownArguments(resolver, type) });
    const all = expand(bases, (base) => ancestorsOf(resolver, base));
    const each = all.filter(
      (one, at) => one.kind !== "instance" || all.findLastIndex((other) => isOf(other, one.type)) === at,
    );
    return [...each.filter((one) => !isInterface(one)), ...each.filter(isInterface)];
  });
  return [value, ...(type.typeParameters ? substitute(above, bindArguments(resolver, type, args, new Map())) : above)];
}

export function ownInstance(resolver: Resolver, type: Declared): Instance {
  return { kind: "instance", type, args: ownArguments(resolver, type) };
}

/** Whether a value may have members that neither the repository nor the standard tables list. */
export function isOpaque(resolver: Resolver, value: Value): boolean {
  return ancestorsOf(resolver, value).some(
    (one) => one.kind !== "instance" && !lineageOf(boxed(nameOf(one) ?? "")).every(declaredBy),
  );
}

/** Whether a standard type among a value's has a member of the name, which no extension can take the place of. */
export function standardDeclares(resolver: Resolver, value: Value, name: string): boolean {
  // Kotlin's `Any` hides these.
  if (/^(?:wait|notify|notifyAll)$/.test(name)) return value.kind === "external" && /(?:^|\.)Object$/.test(value.name);
  return ancestorsOf(resolver, value).some(
    (one) => one.kind === "external" && lineageOf(boxed(nameOf(one) ?? "")).some((type) => declaredBy(type)?.has(name)),
  );
}

/** A value as one of its supertypes, with the arguments that it has there. */
export function viewAs(resolver: Resolver, value: Value, type: Value): Value | undefined {
  const name = nameOf(type);
  return ancestorsOf(resolver, value).find((one) =>
    type.kind === "instance" ? isOf(one, type.type) : name !== undefined && lineageOf(nameOf(one) ?? "").includes(name),
  );
}

/** Subtyping, with Java's widening of numbers. Of type arguments, only an array's count. */
export function subtype(resolver: Resolver, from: Values, to: Values): number {
  const [target, other] = to;
  if (!target || other) return maybe;
  let verdict = yes;
  for (const value of from) verdict = Math.min(verdict, isSubtype(resolver, value, target));
  return verdict;
}

function isSubtype(resolver: Resolver, from: Value, to: Value): number {
  const [source, target] = [nameOf(from), nameOf(to)];
  if (target === "Object") return source && isPrimitive(source) ? no : yes;
  if (to.kind === "instance" && to.type.isTypeParameter) {
    if (source && isPrimitive(source)) return no;
    const bounds = resolver.members
      .basesOf(to)
      .filter((bound) => bound.kind !== "instance" || !bound.type.isTypeParameter);
    return Math.min(yes, ...bounds.map((bound) => isSubtype(resolver, from, bound)));
  }
  if (to.kind !== "instance" && !target) return maybe;
  if (from.kind === "instance") {
    const verdictOn = (ancestor: Value): number => {
      if (ancestor.kind !== "instance") return isSubtype(resolver, ancestor, to);
      return isOf(to, ancestor.type) ? yes : no;
    };
    return Math.max(...ancestorsOf(resolver, from).map(verdictOn));
  }
  if (!source || from.kind !== "external") return maybe;
  // No library's type extends one of the repository's.
  if (!target || to.kind !== "external") return no;
  if (source === "Array" && target === "Array") {
    const [given = unknown, wanted = unknown] = [from.args[0], to.args[0]];
    const [element, expected] = [nameOf(given[0]), nameOf(wanted[0])];
    if (element && expected && isPrimitive(element)) return element === expected ? yes : no;
    return subtype(resolver, given, wanted);
  }
  return isLibrarySubtype(source, target);
}

function isLibrarySubtype(source: string, target: string): number {
  if (lineageOf(source).includes(target)) return yes;
  if (isPrimitive(source) || isPrimitive(target)) {
    const from = widening.indexOf(source === "char" ? "short" : source);
    return from >= 0 && from < widening.indexOf(target) ? yes : no;
  }
  if (finalTypes.test(target) || source === "Object") return no;
  const isForeign = /^[a-z].*\./.test(target);
  return isStandard(source) && (isStandard(target) || isForeign || finalTypes.test(source)) ? no : maybe;
}

/** The type of an expression that is one of several: their nearest common supertype. */
export function join(resolver: Resolver, options: Values): Values {
  const [first] = options;
  if (!first || options.length === 1) return options;
  if (options.some((one) => one.kind !== "instance" && !nameOf(one))) return unknown;
  const isCommon = (type: Value): boolean =>
    !(type.kind === "instance" && type.type.isTypeParameter && options.some((one) => !isOf(one, type.type))) &&
    subtype(resolver, options, [type]) === yes;
  const common = options.find(isCommon) ?? ancestorsOf(resolver, first).find(isCommon);
  return common ? [common] : unknown;
}

/** An `expect` class and its `actual` ones are one type. */
function isOf(value: Value, type: Declared): boolean {
  if (value.kind !== "instance") return false;
  return value.type === type || (value.type.name === type.name && (has(type, "expect") || has(value.type, "expect")));
}

function isInterface(value: Value): boolean {
  return value.kind === "instance" && value.type.kind === "interface";
}
