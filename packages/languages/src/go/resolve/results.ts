import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  type External,
  expand,
  externalInstance,
  instancesOf,
  isType,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import type { Expression } from "../../syntax/expression.ts";
import { underlying } from "./embedding.ts";
import { genericResult } from "./inference.ts";
import { partOfLibrary, resultOfLibrary } from "./libraries.ts";
import { operate } from "./operations.ts";
import { basicTypes, containers } from "./standard.ts";

/** The result of a call or a conversion. Nothing, where the declared result says it all. */
export function resultOf(
  resolver: Resolver,
  callee: Value,
  args: readonly Expression[],
  unit: Unit,
): Values | undefined {
  const values = (): Values[] => args.map((one) => resolver.evaluate(one, unit));
  if (callee.kind === "declared") {
    const { declaration } = callee;
    return declaration.typeParameters && !isType(declaration) ? genericResult(resolver, callee, values()) : undefined;
  }
  if (callee.kind === "external" && !callee.instance) {
    if (/^(?:min|max|cmp\.Or)$/.test(callee.name)) return operate(resolver, "arithmetic", values());
    const first = (): Values => (args[0] ? resolver.evaluate(args[0], unit) : unknown);
    return builtInResult(resolver, callee, first) ?? resultOfLibrary(callee, values);
  }
  return expand(underlying(resolver, [callee]), (type) => {
    if (type.kind !== "external") return unknown;
    return type.name === "func" ? (type.args[0] ?? unknown) : partOfLibrary(type);
  });
}

function builtInResult(resolver: Resolver, callee: External, first: () => Values): Values | undefined {
  const { name } = callee;
  const from = (operator: string): Values => operate(resolver, operator, [first()]);
  if (basicTypes.has(name) || containers.has(name) || name === "error" || name === "any") return instancesOf([callee]);
  if (name === "new" || name === "make")
    return expand(first(), (one) =>
      one.kind === "instance" || (one.kind === "external" && one.instance) ? [one] : instancesOf([one]),
    );
  if (name === "len" || name === "cap" || name === "copy") return externalInstance("int");
  if (/^(?:append|maps\.Clone|slices\.(?:Cl(?:one|ip)|Compact\w*|Concat|Delete\w*|Grow|Insert|Replace))$/.test(name))
    return first();
  if (/^slices\.(?:Min|Max)(?:Func)?$/.test(name)) return from("element");
  if (/^slices\.(?:Collect|Sorted\w*)$/.test(name)) return externalInstance("slice", from("range 0"));
  if (/^(?:slices|maps)\.Values$/.test(name)) return externalInstance("iter.Seq", from("element"));
  if (/^(?:slices|maps)\.(?:All|Backward)$/.test(name))
    return externalInstance("iter.Seq2", from("range 0"), from("range 1"));
  if (name === "maps.Keys") return externalInstance("iter.Seq", from("key"));
  return name === "errors.New" || name === "fmt.Errorf" ? externalInstance("error") : undefined;
}
