import type { Resolver } from "../../resolve/resolver.ts";
import { instancesOf, type Value, type Values } from "../../resolve/value.ts";

/** What is left of some values where `isinstance` has found them to be of one of the classes. */
export function narrowTo(resolver: Resolver, values: Values, classes: Values): Values {
  const types = instancesOf(classes);
  if (types.length === 0 || types.some(tellsNothing)) return values;
  return types.flatMap((type) => {
    const within = values.filter((value) => isA(resolver, value, type));
    const isWider = (value: Value): boolean => value.kind === "unknown" || isA(resolver, type, value);
    const isBelow = values.some((value) => !within.includes(value) && isWider(value));
    if (within.length > 0 || isBelow) return isBelow ? [...within, type] : within;
    // A mixin or a protocol adds to what the value is. The language's own classes rule the rest out.
    const isFinal = type.kind === "external" && !type.name.includes(".");
    return [type, ...values.filter((value) => value.kind === "instance" && !isFinal)];
  });
}

/** And where it has found them to be of none. */
export function narrowFrom(resolver: Resolver, values: Values, classes: Values): Values {
  const types = instancesOf(classes);
  const rest = values.filter((value) => !types.some((type) => isA(resolver, value, type)));
  return rest.length > 0 ? rest : values;
}

function tellsNothing(type: Value): boolean {
  return type.kind === "unknown" || (type.kind === "external" && /^(?:type|object)$/.test(type.name));
}

function isA(resolver: Resolver, value: Value, type: Value): boolean {
  // `typing.List` and `list` are one.
  const plain = (name: string): string => name.replace(/^(?:typing|collections\.abc)\./, "").toLowerCase();
  const ancestors = value.kind === "instance" ? resolver.members.ancestry(value).flat() : [value];
  return ancestors.some((one) =>
    one.kind === "instance"
      ? type.kind === "instance" && one.type === type.type
      : one.kind === "external" && one.instance && type.kind === "external" && plain(one.name) === plain(type.name),
  );
}
