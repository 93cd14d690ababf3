import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Expression } from "../../syntax/expression.ts";

const longestChain = 8;

/** Whether Kotlin code gives a value that is declared nullable. A test before it may have ruled null out. */
export function mayBeNull(resolver: Resolver, expression: Expression, unit: Unit, steps = 0): boolean {
  if (isNull(expression)) return true;
  // The readers write a call as an operation on its callee.
  const use = expression.kind === "call" ? expression.args[0] : expression;
  if ((use?.kind !== "name" && use?.kind !== "member") || steps > longestChain) return false;
  if (use.kind === "member" && use.of.kind === "operation" && use.of.operator === "safely") return true;
  return resolver.bind(use, unit).some((one) => {
    if (one.kind !== "declared") return false;
    const { type, value, unit: home } = one.declaration;
    const given = type?.kind === "meta" ? type.of : value;
    return given ? mayBeNull(resolver, given, home, steps + 1) : isNullable(type);
  });
}

export function isNull(expression: Expression): boolean {
  return expression.kind === "either" && expression.options.length === 0;
}

export function isNullable(type: Expression | undefined): boolean {
  return type?.kind === "either";
}
