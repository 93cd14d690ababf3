import { ancestorsOf, type Link } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { codeAfter, type Literal } from "./strings.ts";
import {
  any,
  filesBelow,
  folderLinks,
  isPattern,
  isWhole,
  linkTo,
  moduleAt,
  patternLinks,
  placeOf,
  type Written,
} from "./targets.ts";

/**
 * The path that a string starts and the next ones go on with, as in `join(here, "jobs", name + ".js")`. `joint` matches
 * what stands between two parts.
 */
export function joinedFrom(
  text: string,
  strings: readonly Literal[],
  at: number,
  joint: RegExp,
): Pick<Written, "start" | "end" | "text"> {
  const first = strings[at] as Literal;
  const parts = [first.text];
  let last = first;
  for (const next of strings.slice(at + 1, at + 12)) {
    const between = text.slice(last.end + 1, next.start - 1);
    if (joint.exec(between)?.[0].length !== between.length) break;
    parts.push(next.text);
    last = next;
  }
  const after = codeAfter(text, last);
  const rest = after.slice(joint.exec(after)?.[0].length ?? after.length);
  let path = parts.join("/").replace(/\$\{[^}]*\}|\{[\w.]*\}/g, any);
  if (/^\s*\+/.test(after)) path += any + (/^\s*\+[^,"'`\n]*\+\s*["']([\w./-]+)["']\s*[),]/.exec(after)?.[1] ?? "");
  else if (/^[\w`.]/.test(rest)) path += `/${any}`;
  return { start: first.start, end: last.end, text: path };
}

/** A path that code builds may lead to a file, to a file's build output, to the matches of a pattern, or to a folder. */
export function builtPathLinks(facts: Facts, written: Written): Link[] {
  if (written.text.startsWith(any) && !/\.\w+$/.test(written.text)) return [];
  if (isPattern(written.text)) return patternLinks(facts, written, "pattern");
  const place = placeOf(written);
  if (place === undefined) return [];
  const [inside] = filesBelow(facts, place);
  if (inside === undefined) {
    const to = moduleAt(facts, place);
    if (to !== undefined) return [linkTo(facts, written, to, "path")];
    const source = facts.sourceBehind(place);
    return source === undefined ? [] : [{ ...linkTo(facts, written, source, "path"), spelling: undefined }];
  }
  // Nothing says that all of it is loaded, but the path must still lead there after a move.
  if (isWhole(facts, place) || ancestorsOf(written.from).includes(place)) {
    const other = filesBelow(facts, place).find((file) => file !== written.from) ?? inside;
    return [linkTo(facts, written, other, "listing", "pattern")];
  }
  return folderLinks(facts, written, "pattern", () => true);
}
