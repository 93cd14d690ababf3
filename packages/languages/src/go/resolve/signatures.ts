import { directoryOf } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Expression } from "../../syntax/expression.ts";
import { aliases } from "./standard.ts";

/**
 * A text that is equal for methods of one type, as `(string,*T)tuple<int,error>`. A type parameter stands as `{id}`,
 * and what cannot be known as `?`.
 */
export function signatureOf(resolver: Resolver, method: Declared): string {
  const { unit, id, parameters = [], type } = method;
  return resolver.memo.get(`signature ${id} ${unit.file}`, "?", () => {
    const spell = (one: Expression | undefined): string => (one ? spelling(resolver, one, unit) : "?");
    return `(${parameters.map((one) => spell(one.type))})${spell(type)}`;
  });
}

/** Whether `text` is `pattern` with one type in the place of each type parameter, and any in the place of a `?`. */
export function fits(pattern: string, text: string): boolean {
  if (pattern === text) return true;
  if (!/[{?]/.test(pattern)) return false;
  const parameters: string[] = [];
  const source = pattern.replace(/\{[^}]+\}|\?|[$()*+.[\\\]^{|}]/g, (part) => {
    if (part.length === 1) return part === "?" ? anyType : `\\${part}`;
    if (parameters.includes(part)) return `\\${parameters.indexOf(part) + 1}(?:)`;
    parameters.push(part);
    return `(${anyType})`;
  });
  return new RegExp(`^${source}$`).test(text);
}

const plain = "[^,<>()\\n]";
const anyType = `${plain}+(?:<[^()\\n]*>)?`;

function spelling(resolver: Resolver, type: Expression, unit: Unit): string {
  const list = (parts: readonly Expression[]): string =>
    parts.length > 0 ? `<${parts.map((one) => spelling(resolver, one, unit))}>` : "";
  if (type.kind === "builtin") return `${type.name}${list(type.args)}`;
  if (type.kind === "apply") return `${spelling(resolver, type.of, unit)}${list(type.args)}`;
  if (type.kind === "operation" && !type.operator.startsWith("parameter"))
    return `${type.operator.replace("<-", "←")}${spelling(resolver, type.operands[0] ?? { kind: "unknown" }, unit)}`;
  const isUse = type.kind === "name" || type.kind === "member";
  const [value] = isUse ? resolver.bind(type, unit) : resolver.evaluate(type, unit);
  if (value?.kind === "external") return aliases.get(value.name) ?? value.name;
  if (value?.kind !== "declared") return "?";
  const { isTypeParameter, value: meant, marks, unit: home, id, name, scope } = value.declaration;
  if (isTypeParameter) return `{${id}@${encodeURIComponent(home.file)}}`;
  if (meant) return resolver.memo.get(`alias ${id} ${home.file}`, "?", () => spelling(resolver, meant, home));
  if (marks?.includes("unnamed")) return "?";
  // Twins for different builds are one type.
  return `${scope === 0 ? `${directoryOf(home.file)}:${home.facts.package}` : `${home.file}:${id}`}.${name}`;
}
