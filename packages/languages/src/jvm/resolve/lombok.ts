// The members that Lombok writes. A use of one is a use of the field that it is made from.
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { externalInstance, type Instance, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { isJava } from "./declared.ts";
import { ancestorsOf, ownInstance } from "./hierarchy.ts";

/** Stands for any generated builder. Its argument is what it builds. */
const builder = "lombok.Builder";

/** For a name that no declared member has. The code compiles, so the annotations' options need not be read. */
export function generatedMember(resolver: Resolver, receiver: Value, use: Use): Values | undefined {
  const isBuilder = receiver.kind === "external" && receiver.name === builder;
  const own = receiver.kind === "declared" ? ownInstance(resolver, receiver.declaration) : receiver;
  const type = isBuilder ? receiver.args[0]?.[0] : own;
  if (type?.kind !== "instance") return isBuilder ? unknown : undefined;
  if (use.space === "type")
    return use.name === `${type.type.name}Builder` && hasBuilder(type.type)
      ? [{ kind: "external", name: builder, args: [[type]] }]
      : undefined;
  if (use.space !== "call") return undefined;
  if (/^(?:b|toB)uilder$/.test(use.name) && hasBuilder(type.type))
    return [{ kind: "external", name: builder, args: [[type]], receiver }];
  const holders = ancestorsOf(resolver, type).filter((one): one is Instance => one.kind === "instance");
  for (const holder of holders.filter(({ type }) => usesLombok(type))) {
    const declaration = holder.type.unit
      .declaredIn(holder.type.inner)
      .find(
        (one) =>
          one.kind === "property" &&
          (isBuilder || hasAccessors(one)) &&
          [one.name, ...accessorNames(one.name, isFlag(one))].includes(use.name),
      );
    if (declaration) return [{ kind: "declared", declaration, receiver, holder }];
  }
  return undefined;
}

/** Nothing for a getter, which gives its field. A setter whose result is used gives its receiver. */
export function generatedResult(callee: Value, { args }: Use): Values | undefined {
  if (callee.kind === "external" && callee.name === builder) return externalInstance(builder, ...callee.args);
  if (callee.kind === "external" && callee.receiver?.kind === "external" && callee.receiver.name === builder)
    return callee.name === `${builder}.build` ? callee.receiver.args[0] : [callee.receiver];
  if (callee.kind !== "declared" || !callee.receiver || !args?.length) return undefined;
  return callee.declaration.kind === "property" && isJava(callee.declaration.unit) ? [callee.receiver] : undefined;
}

/** Its getter's, its setter's and its wither's. */
export function accessorNames(field: string, isBoolean: boolean): string[] {
  const base = isBoolean ? field.replace(/^is(?=\p{Lu})/u, "") : field;
  const stem = base.charAt(0).toUpperCase() + base.slice(1);
  return [isBoolean ? "is" : "get", "set", "with"].map((verb) => verb + stem);
}

export function isFlag({ type }: Declared): boolean {
  return type?.kind === "builtin" && type.name === "boolean";
}

export function hasAccessors(field: Declared): boolean {
  const type = field.unit.ownerOf(field.scope);
  if (isAnnotated(field, /^(?:[GS]etter|With)$/)) return true;
  return !field.static && type !== undefined && isAnnotated(type, /^(?:[GS]etter|With|Data|Value)$/);
}

export function hasBuilder(type: Declared): boolean {
  return isAnnotated(type, /^(?:Super)?Builder$/);
}

export function isAnnotated(one: Declared, name: RegExp): boolean {
  const isAmong = one.marks?.some((mark) => mark.startsWith("@") && name.test(mark.replace(/.*[@.]/, "")));
  return isAmong === true && usesLombok(one);
}

function usesLombok({ unit, inner, marks }: Declared): boolean {
  const isQualified = (mark: string): boolean => mark.startsWith("@lombok.");
  return (
    unit.imports.some(({ specifier }) => /^lombok\b/.test(specifier)) ||
    marks?.some(isQualified) ||
    unit.declaredIn(inner).some((member) => member.marks?.some(isQualified))
  );
}
