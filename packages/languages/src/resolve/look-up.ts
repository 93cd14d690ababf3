import type { LineMap, Meaning, NameQuery } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import type { Name, Use } from "../syntax/expression.ts";
import { symbolsAmong } from "./reference-list.ts";
import type { Resolver } from "./resolver.ts";
import type { Declared } from "./unit.ts";
import { describe, named, type Values } from "./value.ts";

/** The first place with a name within some lines, or without them, the name at the end of the file. */
export function meaningOf(
  resolver: Resolver,
  { file, name, lines: span }: NameQuery,
  uses: readonly Use[],
  linesOf: (file: string) => LineMap,
): (Meaning & { readonly at: number; readonly values: Values }) | undefined {
  const unit = resolver.unitOf(file);
  const lines = linesOf(file);
  const brackets = treeSitterLanguageOf(file).typeBrackets ?? "<>";
  const meaning = (at: number, values: Values): ReturnType<typeof meaningOf> => ({
    at,
    values,
    line: lines.lineAt(at),
    type: describe(
      values.flatMap((value) => (value.kind === "external" ? [value] : resolver.read(value))),
      brackets,
    ),
    declarations: declarationsAmong(values, linesOf),
  });
  if (!span) {
    const at = lines.startOf(lines.count + 1);
    const [first = "", ...rest] = name.split(".");
    const site = { at, scope: 0, within: undefined, role: "read" } as const;
    const start: Name = { ...site, kind: "name", name: first };
    const path = rest.reduce<Use>((of, name) => ({ ...site, kind: "member", of, name }), start);
    return meaning(at, resolver.bind(path, unit));
  }
  const [found] = [...unit.declarations, ...uses]
    .filter((one) => one.name === name && one.kind !== "attachment")
    .filter(({ at }) => lines.startOf(span[0]) <= at && at < lines.startOf(span[1] + 1))
    .sort((a, b) => a.at - b.at) as (Declared | Use)[];
  if (!found) return undefined;
  if (!("unit" in found)) return meaning(found.at, resolver.bind(found, unit));
  return meaning(found.at, found.kind === "import" ? resolver.follow([found]) : named([found]));
}

export function declarationsAmong(values: Values, linesOf: (file: string) => LineMap): Meaning["declarations"] {
  return values.flatMap((value) => {
    if (value.kind !== "declared") return [];
    const { unit, key, at } = symbolsAmong([value])[0] ?? value.declaration;
    const { file } = unit;
    return { file, line: linesOf(file).lineAt(at), symbols: key === undefined ? [] : [{ file, key }] };
  });
}
