import { type Bindings, bindArguments } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  expand,
  type Instance,
  isFunction,
  isType,
  type Named,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import type { Expression } from "../../syntax/expression.ts";
import type { Impls } from "./impls.ts";
import { containerOf, standardResult } from "./standard-results.ts";
import { argumentOf, asValues, fill, isAbstract, isKnown, type Type, unify } from "./types.ts";

export interface Types {
  readonly resolver: Resolver;
  readonly impls: Impls;
}

export function callResult(types: Types, callee: Value, args: readonly Expression[], unit: Unit): Values {
  const { resolver } = types;
  const argument = (position: number): Values => {
    const written = args[position];
    return written ? asValues(resolver.evaluate(written, unit)) : unknown;
  };
  const unwraps =
    callee.kind === "declared"
      ? callee.declaration.marks?.includes("unwraps")
      : callee.kind === "external" && callee.name === "try";
  if (unwraps) return unwrapped(argument(0));
  if (callee.kind === "external" && !callee.instance) {
    const returned = (position: number): Values => {
      const written = args[position];
      return written ? expand(resolver.evaluate(written, unit), (one) => callResult(types, one, [], unit)) : unknown;
    };
    return standardResult(callee, { argument, returned, elementOf: (values) => elementsOf(types, values) });
  }
  // A variant reads as its enum.
  if (callee.kind === "instance" && callee.type.kind === "enum") return [callee];
  if (callee.kind !== "declared") return argumentOf(signatureOf(types, callee), 0);
  const { declaration } = callee;
  const bindings = bindingsOf(types, callee);
  if (isType(declaration)) {
    const { inner, unit: home, typeParameters = [] } = declaration;
    for (const position of typeParameters.length > 0 ? args.keys() : []) {
      const type = home.named(inner, `${position}`)[0]?.type;
      if (type) unify(resolver.typeOf(type, home), argument(position), bindings);
    }
    const own = typeParameters.map((one) => fill(resolver.typeOf(one, home), bindings));
    return [{ kind: "instance", type: declaration, args: own }];
  }
  if (!isFunction(declaration) || !declaration.type) return unknown;
  const result = resolver.typeOf(declaration.type, declaration.unit);
  const parameters = declaration.parameters ?? [];
  const skipped = args.length - parameters.length;
  for (const [position, { type }] of parameters.entries()) {
    if (!type || !isOpen(result, bindings)) break;
    const wanted = resolver.typeOf(type, declaration.unit);
    if (isOpen(wanted, bindings)) unify(wanted, argument(position + skipped), bindings);
  }
  return inCall(types, result, callee, bindings);
}

/** What a function of the repository passes to the closure that it is given. */
export function givenBy(types: Types, callee: Named, position: number, index: number, isMethodCall: boolean): Values {
  const { parameters, unit, kind, static: isStatic } = callee.declaration;
  const type = parameters?.[position - (kind === "method" && !isStatic && !isMethodCall ? 1 : 0)]?.type;
  const [wanted] = type ? types.resolver.typeOf(type, unit) : [];
  return inCall(types, argumentOf(wanted && signatureOf(types, wanted), index + 1), callee, bindingsOf(types, callee));
}

/** What `?` leaves. */
export function unwrapped(values: Values): Values {
  return expand(values, (type) =>
    /^(?:Option|Result)$/.test(containerOf(type) ?? "") ? argumentOf(type, 0) : unknown,
  );
}

/** What a `for` loop takes from a value. */
export function elementsOf(types: Types, values: Values, depth = 0): Values {
  return expand(values, (type): Values => {
    if (!isKnown(type) || depth > 4) return unknown;
    const item = types.impls.associated(
      type,
      "Item",
      "Iterator",
      "IntoIterator",
      "DoubleEndedIterator",
      "ExactSizeIterator",
    );
    if (item) return item;
    const [iterator] =
      type.kind === "external"
        ? standardResult({ kind: "external", name: ".into_iter", args: [], receiver: type })
        : [];
    if (iterator?.kind === "external") return argumentOf(iterator, 0);
    const target = types.impls.target(type);
    return target ? elementsOf(types, target, depth + 1) : unknown;
  });
}

/** The `Fn` type of something callable. */
function signatureOf({ impls }: Types, value: Value): Type | undefined {
  if (!isKnown(value)) return undefined;
  const [inner] = impls.target(value) ?? [];
  const all = [value, ...(isKnown(inner) ? [inner] : [])].flatMap((one) => [one, ...impls.boundsOf(one)]);
  return all.find((one) => one.kind === "external" && one.name === "Fn");
}

/** The type parameters that the receiver and the written arguments settle. */
function bindingsOf({ resolver }: Types, { declaration, receiver, holder, args = [] }: Named): Bindings {
  const bindings: Bindings = new Map();
  const home = declaration.unit.ownerOf(declaration.scope);
  if (home?.kind === "attachment" && home.type && receiver)
    unify(resolver.typeOf(home.type, home.unit), [receiver], bindings);
  else if (holder) bindArguments(resolver, holder.type, holder.args, bindings);
  bindArguments(resolver, declaration, args, bindings);
  for (const [parameter, given] of bindings)
    if (given.every(({ kind }) => kind === "unknown")) bindings.delete(parameter);
  return bindings;
}

/** In a trait's method, `Self` and the associated types are the receiver's. */
function inCall({ impls }: Types, type: Values, { declaration, receiver }: Named, bindings: Bindings): Values {
  const isInTrait = declaration.unit.ownerOf(declaration.scope)?.kind === "interface";
  const special = ({ type, self }: Instance): Values | undefined => {
    if (self && type.kind === "interface") return isInTrait && receiver ? [receiver] : unknown;
    if (type.kind !== "type") return undefined;
    if (!isInTrait || !isKnown(receiver)) return unknown;
    if (receiver.kind === "instance" && isAbstract(receiver.type)) return undefined;
    return impls.associated(receiver, type.name) ?? unknown;
  };
  return fill(type, bindings, special);
}

function isOpen(values: Values, bindings: Bindings): boolean {
  return values.some(
    (value) =>
      isKnown(value) &&
      ((value.kind === "instance" && value.type.isTypeParameter && !bindings.has(value.type)) ||
        value.args.some((one) => isOpen(one, bindings))),
  );
}
