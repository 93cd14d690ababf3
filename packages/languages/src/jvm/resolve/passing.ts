// Whether a value can be passed for a parameter.
import type { Resolver } from "../../resolve/resolver.ts";
import { externalInstance, unknown, type Value, type Values } from "../../resolve/value.ts";
import { maybe, no, subtype, viewAs, yes } from "./hierarchy.ts";
import { functionOf, variableOf } from "./signature.ts";
import { boxed, isPrimitive, isStandard, nameOf } from "./standard.ts";
import { boxes } from "./standard-types.ts";
import { asValues } from "./values.ts";

export interface Passing {
  readonly fit: number;
  /** Whether it takes a conversion, so that an overload that needs none is preferred. */
  readonly converts?: boolean;
  /** Whether the value has the very type of the parameter. */
  readonly isExact?: boolean;
}

const primitives = new Map(Object.entries(boxes).map(([primitive, box]) => [box, primitive]));

export function passInJava(resolver: Resolver, given: Values, wanted: Values): Passing {
  if (given.length === 0) return { fit: isPrimitive(nameOf(wanted[0]) ?? "") ? no : yes };
  const fit = subtype(resolver, given, wanted);
  const name = nameOf(given[0]) ?? "";
  const converted = fit === no && (isPrimitive(name) ? boxed(name) : primitives.get(name));
  return converted
    ? { fit: subtype(resolver, externalInstance(converted), wanted), converts: true }
    : { fit, isExact: isExact(given, wanted) };
}

/** Kotlin has no primitives and widens nothing, but a literal `1` is also a `Long`, and a function a `fun interface`. */
export function passInKotlin(resolver: Resolver, given: Values, wanted: Values): Passing {
  const [from, to] = [given.map(inBox), wanted.map(inBox)];
  const fit = subtype(resolver, from, to);
  if (fit !== no) return { fit: Math.min(fit, argumentsFit(resolver, from[0], to[0])), isExact: isExact(from, to) };
  const [source = "", target = ""] = [nameOf(from[0]), nameOf(to[0])];
  const isLiteral = nameOf(given[0]) === "int" && /^(?:Long|Short|Byte)$/.test(target);
  const isFunction = /^(?:function|extension)$/.test(source) && functionOf(resolver, to[0]) !== undefined;
  return { fit: isLiteral || isFunction ? yes : no, converts: true };
}

/** A receiver is never converted, and one of unknown type may have a member that comes first. */
export function passReceiver(resolver: Resolver, receiver: Value | undefined, wanted: Values): Passing {
  const given = receiver ? asValues(resolver, [receiver]) : unknown;
  const passing = passInKotlin(resolver, given, wanted);
  if (given[0]?.kind === "unknown") return { fit: maybe };
  return passing.converts ? { fit: no } : passing;
}

export function passLambda(resolver: Resolver, counts: readonly number[], [wanted]: Values, inJava: boolean): Passing {
  const shape = functionOf(resolver, wanted);
  const name = nameOf(wanted);
  if (shape) {
    const count = shape.args.length - (shape.name === "extension" ? 2 : 1);
    const isConverted = !inJava && name !== shape.name;
    const fit = counts.includes(count) ? yes : no;
    return { fit: counts.length === 0 ? maybe : fit, converts: isConverted };
  }
  if (name === "Object" || variableOf(wanted)) return { fit: inJava && name ? no : maybe };
  const isRuledOut = wanted?.kind === "instance" ? wanted.type.kind !== "interface" : isStandard(name ?? "");
  return { fit: isRuledOut ? no : maybe };
}

/** Kotlin can overload on type arguments, as on `List<A>` and `List<B>`. Only unrelated ones rule a call out. */
function argumentsFit(resolver: Resolver, from: Value | undefined, to: Value | undefined): number {
  const view = from && to && "args" in to && to.args?.length === 1 ? viewAs(resolver, from, to) : undefined;
  const [given, wanted] = [view, to].map((one) => (one && "args" in one ? one.args?.[0]?.map(inBox) : undefined));
  if (!given || !wanted || nameOf(to) === "function") return yes;
  return subtype(resolver, given, wanted) === no && subtype(resolver, wanted, given) === no ? no : yes;
}

function isExact([given, other]: Values, [wanted]: Values): boolean {
  if (other || variableOf(wanted)) return false;
  if (given?.kind === "instance") return wanted?.kind === "instance" && given.type === wanted.type;
  const name = nameOf(given);
  return name !== undefined && name === nameOf(wanted) && !/^(?:Array|function|extension)$/.test(name);
}

export function inBox(value: Value): Value {
  return value.kind === "external" && isPrimitive(value.name) ? { ...value, name: boxed(value.name) } : value;
}
