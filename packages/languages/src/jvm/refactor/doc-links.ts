import { anyOf } from "@rie/model";
import type { Mention, Rename } from "../../refactor/rules.ts";
import { packageOf } from "../resolve/declared.ts";

/** A top-level class's full name in a comment or a string, and its simple one in a Javadoc link where it is in scope. */
export function classMentions({ symbol, name, uses, files }: Rename): Mention[] {
  const home = files.get(symbol.file)?.unit;
  if (!home || symbol.owner !== undefined || !["class", "interface", "enum"].includes(symbol.kind)) return [];
  const full = packageOf(home) && String.raw`(?<![\w.])${anyOf([`${packageOf(home)}.`])}`;
  const link = String.raw`(?:\{@(?:link\w*|value)|@see|@throws)\s+`;
  return [...files].flatMap(([file, { text, unit }]) => {
    const isNear = packageOf(unit) === packageOf(home) && unit.named(0, symbol.name).length === 0;
    const isInScope = isNear || unit === home || uses.some((use) => use.file === file);
    const leads = [full, isInScope && link].filter(Boolean).join("|");
    const found = leads ? text.matchAll(new RegExp(`(?<=${leads})${anyOf([symbol.name])}(?!\\w)`, "g")) : [];
    return [...found].map(({ index }) => ({ file, start: index, end: index + symbol.name.length, text: name }));
  });
}
