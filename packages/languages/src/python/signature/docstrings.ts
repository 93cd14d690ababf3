import { type Piece, type Rewrite, type Span, tagRewrites } from "@rie/model";
import type { Parameter } from "./parameters.ts";

/** The styles of Sphinx, Google and NumPy. `entry` matches a parameter's first line, and `tag` writes one. */
const styles = [
  { entry: /^:(?:param|arg|key|keyword|type) (?:[^:]* )?[\\*]*(\w+):/, tag: (name: string) => `:param ${name}:` },
  {
    heading: /^[ \t]*(?:Args|Arguments|Parameters):[ \t]*\r?\n/m,
    entry: /^\**(\w+) ?(?:\(.*\))?:/,
    tag: (name: string) => `${name}:`,
  },
  {
    heading: /^[ \t]*Parameters[ \t]*\r?\n[ \t]*-+[ \t]*\r?\n/m,
    entry: /^\**(\w+)(?: ?:.*)?$/,
    tag: (name: string) => name,
  },
];

/** Brings the entries of a docstring into the order of the new parameters, if it has any. */
export function docstringRewrites(
  text: string,
  doc: Span,
  old: readonly Parameter[],
  list: readonly Parameter[],
): Rewrite[] {
  const content = text.slice(doc.start, doc.end).replace(/["']{3}$/, "");
  for (const { heading, entry, tag } of styles) {
    const opening = heading?.exec(content);
    if (heading && !opening) continue;
    const from = opening ? opening.index + opening[0].length : 0;
    const tags = entriesIn(content.slice(from), doc.start + from, entry, heading !== undefined);
    if (tags.length === 0) continue;
    const entries = list.flatMap(({ name, code }): Piece[] =>
      code !== undefined && /\w/.test(name) ? [tag(name)] : tags.filter((one) => one.name === name),
    );
    const others = tags.filter((one) => !old.some(({ name }) => name === one.name));
    return tagRewrites(text, tags, [...entries, ...others]);
  }
  return [];
}

/** An entry goes on over the lines that are indented further. A section ends at the first line that is none of them. */
function entriesIn(content: string, offset: number, entry: RegExp, isSection: boolean): (Span & { name: string })[] {
  const entries: { name: string; start: number; end: number; depth: number }[] = [];
  for (const { 0: line, 1: indent = "", 2: code = "", index } of content.matchAll(/^([ \t]*)(\S(?:.*\S)?)/gm)) {
    const [last, start, end] = [entries.at(-1), offset + index + indent.length, offset + index + line.length];
    const isHeading = /^\s*\n\s*-{3}/.test(content.slice(index + line.length, index + line.length + 80));
    const name = isHeading || indent.length < (last?.depth ?? 0) ? undefined : entry.exec(code)?.[1];
    const goesOn = last && indent.length > last.depth && content.slice(last.end - offset, index).trim() === "";
    if (goesOn) last.end = end;
    else if (name !== undefined) entries.push({ name, start, end, depth: indent.length });
    else if (isSection) break;
  }
  return entries;
}
