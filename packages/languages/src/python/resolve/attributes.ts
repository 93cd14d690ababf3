// What a class or a decorator makes of the value that the code gives it.
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { identify, instancesOf, unknown, type Value, type Values } from "../../resolve/value.ts";
import { standardModules } from "./standard-names.ts";

/** Reading what a class's body assigns: an enum's member is an instance of the enum, and a descriptor gives its result. */
export function attributeOf(resolver: Resolver, values: Values, classes: Values, unit: Unit): Values {
  const [owner] = instancesOf(classes);
  const isEnum = (one: Value): boolean => one.kind === "external" && /^enum\.\w*(?:Enum|Flag)$/.test(one.name);
  if (owner?.kind === "instance" && resolver.members.ancestry(owner).flat().some(isEnum))
    return [{ ...owner, self: false }];
  return values.flatMap((value) => {
    if (value.kind === "external" && value.instance && isThirdParty(value.name)) return unknown;
    if (value.kind !== "instance") return [value];
    const getters = resolver.members.of(value, { name: "__get__" })?.filter(({ kind }) => kind === "declared") ?? [];
    return getters.length > 0 ? getters.flatMap((getter) => resolver.call(getter, [], unit)) : [value];
  });
}

/** The field of a library's model may be a descriptor that gives an object of the repository. */
function isThirdParty(name: string): boolean {
  return name.includes(".") && !standardModules.has(name.replace(/\..*/, ""));
}

/** These decorators leave a call to give what the function declares. */
const transparent =
  /(?:^|\.)(?:staticmethod|classmethod|abstractmethod|overload|override|final|wraps|lru_cache|cache|(?:async)?contextmanager|deprecated)$/;

/** Whether a decorator is known or declared to keep a function's result. A factory is called to get the decorator. */
export function keepsResult(resolver: Resolver, decorator: Value, isFactory: boolean): boolean {
  if (decorator.kind === "external") return transparent.test(decorator.name);
  if (decorator.kind !== "declared") return false;
  const { type, parameters, unit } = decorator.declaration;
  const [given, result = []] = [parameters?.[0]?.type, type].map((one) => one && resolver.typeOf(one, unit));
  const [input, output] = isFactory ? (argumentsOfCallable(result) ?? []) : [given, result];
  const [before, after] = [input, output].map((one = []) => argumentsOfCallable(one)?.[1] ?? one);
  const [parameter] = before ?? [];
  const isGeneric = parameter?.kind === "instance" && parameter.type.isTypeParameter;
  return isGeneric === true && after?.map((one) => identify(one)).join() === identify(parameter);
}

function argumentsOfCallable([value, other]: Values): readonly Values[] | undefined {
  return !other && value?.kind === "external" && value.name.endsWith(".Callable") ? value.args : undefined;
}
