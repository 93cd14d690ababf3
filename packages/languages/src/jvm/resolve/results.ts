// The type of a call, and the types that it expects of its arguments.

import { bindingsOfType, ownArguments } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  distinct,
  expand,
  externalInstance,
  isFunction,
  isType,
  type Named,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import type { Expression, Use } from "../../syntax/expression.ts";
import { has, isJava } from "./declared.ts";
import { join, ownInstance } from "./hierarchy.ts";
import { type Callable, infer, mentions } from "./inference.ts";
import { invokedBy } from "./invocations.ts";
import { standardMember } from "./library.ts";
import { generatedResult } from "./lombok.ts";
import { type Argument, argumentOf, assign, fill, functionOf, signatureOf, variableOf } from "./signature.ts";
import { isStandard, libraryLambda, nameOf, standardName, type Template, templateOf } from "./standard.ts";
import { asValues } from "./values.ts";

/** Without a position, the result of a call. With one, the type that it expects of that argument. */
export function typeAtCall(
  resolver: Resolver,
  use: Use,
  written: readonly Expression[],
  unit: Unit,
  position?: number,
): Values {
  const args = (use.args ?? []).map(argumentOf);
  const typeArguments = written.map((one) => resolver.typeOf(one, unit));
  const callees = expand(resolver.bind(use, unit), (one) => {
    if (one.kind === "declared" && one.declaration.kind === "type") return resolver.read(one);
    const invoked = invokedBy(resolver, one, use, unit);
    return invoked.length > 0 ? invoked : [one];
  });
  const all = expand(callees, (callee): Values => {
    const callable = callableOf(resolver, callee, use, args, typeArguments, unit);
    if (!callable) return position === undefined ? unknown : askedBy(resolver, callee, use);
    const type = position === undefined ? callable.result() : (callable.wanted[position] ?? externalInstance("Object"));
    if (!mentions(type, callable.variables)) return type;
    return fill(type, infer(resolver, callable, args, typeArguments, unit, position === undefined ? type : []));
  });
  return all.length > 1 && position === undefined ? join(resolver, distinct(all)) : all;
}

/** What a library asks of a lambda is not known, but that differs from not knowing what is called. */
function askedBy(resolver: Resolver, callee: Value, use: Use): Values {
  if (callee.kind !== "external")
    return callee.kind === "unknown" && resolver.members.named(use.name).length === 0 ? libraryLambda : unknown;
  // The standard types' functions that give a lambda a receiver are all in the tables.
  return isStandard(nameOf(callee.receiver) ?? "") ? externalInstance("Object") : libraryLambda;
}

function callableOf(
  resolver: Resolver,
  callee: Value,
  use: Use,
  args: readonly Argument[],
  typeArguments: readonly Values[],
  unit: Unit,
): Callable | undefined {
  const generated = generatedResult(callee, use);
  if (generated) return { variables: [], wanted: args.map(() => unknown), result: () => generated };
  if (callee.kind === "unknown") return fromTemplate(standardMember(resolver, callee, use, unit), args);
  if (callee.kind === "external") {
    const { receiver, name } = callee;
    const template = receiver
      ? standardMember(resolver, receiver, use, unit)
      : templateOf("static", standardName(callee));
    const isCreated =
      use.space === "type" || (!nameOf(receiver) && /(?:^|\.)\p{Lu}\w*[a-z]\w*$|(?:^|\.)UR[LI]$/u.test(name));
    if (template || !isCreated) return fromTemplate(template, args);
    return { variables: [], wanted: [], result: () => resolver.rules.operate(`new ${name}`, typeArguments, unit) };
  }
  if (callee.kind !== "declared") return undefined;
  const { declaration } = callee;
  const variables = ownArguments(resolver, declaration).flatMap(([one]) => variableOf(one) ?? []);
  const slotsOf = (target: Named) =>
    assign(signatureOf(resolver, target).parameters, args)?.map(({ type }) => type) ?? [];
  if (isType(declaration)) {
    const created = [ownInstance(resolver, declaration)];
    const all = resolver.rules.constructorsOf?.(declaration) ?? [];
    const [chosen, other] = args.length > 0 ? (resolver.rules.narrow?.(all, use, unit) ?? []) : [];
    const wanted = chosen?.kind === "declared" && !other ? slotsOf(chosen) : args.map(() => unknown);
    return { variables, wanted: declaration.kind === "interface" ? [created] : wanted, result: () => created };
  }
  if (isFunction(declaration)) {
    const { receiver, parameters } = signatureOf(resolver, callee);
    const { type } = declaration;
    return {
      variables,
      ...(receiver && callee.receiver && { receiver: [receiver, asValues(resolver, [callee.receiver])] }),
      wanted: slotsOf(callee),
      endsInRest: parameters.length === args.length && parameters.at(-1)?.rest === true,
      result: () =>
        type ? ofHolder(resolver, callee, asValues(resolver, resolver.typeOf(type, declaration.unit))) : unknown,
    };
  }
  const held = resolver.read(callee);
  // A record's accessor, a Kotlin property that Java calls by its getter, or a reference to a property.
  if (has(declaration, "component") || isJava(unit) || use.role !== "call")
    return { variables, wanted: [], result: () => held };
  const shape = functionOf(resolver, held[0]);
  return shape && { variables, wanted: shape.args.slice(0, -1), result: () => shape.args.at(-1) ?? unknown };
}

/** A raw receiver tells nothing of its type's parameters. */
function ofHolder(resolver: Resolver, member: Named, type: Values): Values {
  const { holder } = member;
  if (!holder?.type.typeParameters) return type;
  const args = holder.type.typeParameters.map((_, position) => holder.args[position] ?? unknown);
  return fill(type, bindingsOfType(resolver, { ...member, holder: { ...holder, args } }));
}

/** The tables hold one signature for all overloads, so a lambda goes to its function type wherever it stands. */
function fromTemplate(template: Template | undefined, args: readonly Argument[]): Callable | undefined {
  if (!template) return undefined;
  const { parameters, rest, result } = template;
  const code = parameters.find(([one]) => /^(?:function|extension)$/.test(nameOf(one) ?? ""));
  const plain = parameters.filter((one) => one !== code);
  const wanted = args.map(({ lambda, how }, at) => {
    if (lambda) return code;
    return how ? unknown : (plain[at] ?? (rest ? plain.at(-1) : undefined));
  });
  return { variables: ["T", "R"], wanted, endsInRest: rest && args.length === plain.length, result: () => result };
}
