// Reorders the items of lists, such as arguments, which may lie inside each other.
import { indentAt, lineEndAt, lineStart } from "./indentation.ts";
import type { TextEdit } from "./text-edit.ts";

export type Span = Omit<TextEdit, "text">;

/** New text, or a span of the file with the rewrites that lie in it. */
export type Piece = string | Span;

export interface Rewrite extends Span {
  readonly pieces: readonly Piece[];
}

/** An item of a new list. It takes along the comments of the old item `from`. */
export interface ListEntry {
  readonly from?: number;
  readonly pieces: readonly Piece[];
}

/** The edits for rewrites of which any two lie apart, or one inside a piece of the other. */
export function editsOfRewrites(text: string, rewrites: readonly Rewrite[]): TextEdit[] {
  const inner = new Map<Rewrite | undefined, Rewrite[]>();
  const open: Rewrite[] = [];
  for (const rewrite of rewrites.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    while ((open.at(-1)?.end ?? rewrite.end) < rewrite.end) open.pop();
    if (!inner.get(open.at(-1))?.push(rewrite)) inner.set(open.at(-1), [rewrite]);
    open.push(rewrite);
  }
  const spanText = ({ start, end }: Span, around: Rewrite): string => {
    const own = (inner.get(around) ?? []).filter((one) => start <= one.start && one.end <= end);
    const parts = own.map((one, at) => text.slice(own[at - 1]?.end ?? start, one.start) + textOf(one));
    return parts.join("") + text.slice(own.at(-1)?.end ?? start, end);
  };
  const textOf = (rewrite: Rewrite): string =>
    rewrite.pieces.map((piece) => (typeof piece === "string" ? piece : spanText(piece, rewrite))).join("");
  return (inner.get(undefined) ?? []).map((one) => ({ start: one.start, end: one.end, text: textOf(one) }));
}

/** Puts other entries between a pair of brackets, in the layout of the items that are there. */
export function listRewrite(
  text: string,
  inside: Span,
  items: readonly Span[],
  entries: readonly ListEntry[],
): Rewrite {
  const gaps = [...items, undefined].map((item, at) =>
    gapOf(text.slice(items[at - 1]?.end ?? inside.start, item?.start ?? inside.end), at > 0, !item),
  );
  const [first, last] = [gaps[0] as Gap, gaps.at(-1) as Gap];
  if (items.length === 0) {
    const pieces = entries.flatMap((entry, at) => [at > 0 ? ", " : "", ...entry.pieces]);
    return { ...inside, pieces: [...pieces, text.slice(inside.start, inside.end)] };
  }
  const isBroken = (space: string): boolean => /[\r\n]/.test(space);
  const between = items.length > 1 ? (gaps.at(-2) as Gap).space : (isBroken(first.space) && first.space) || " ";
  const pieces = entries.flatMap(({ from = -2, pieces }, at) => {
    const isLast = at === entries.length - 1;
    const { near = "", trail = "" } = gaps[from + 1] ?? {};
    const usual = at + 1 < items.length ? (gaps[at + 1] as Gap).space : between;
    const space = isLast ? last.space : usual;
    const lineEnd = trail && !isBroken(space) ? lineEndAt(text, inside.start) + indentAt(text, inside.start) : space;
    // JavaScript allows no comma after a rest parameter.
    const hasComma = !isLast || (last.hasComma && !String(pieces[0]).startsWith("..."));
    return [gaps[from]?.lead ?? "", ...pieces, near, hasComma ? "," : "", trail, lineEnd];
  });
  const opening = entries.length > 0 || last.lead ? first.trail + first.space : "";
  return { ...inside, pieces: [opening, ...pieces, last.lead] };
}

/** What stands between two items. The comments `near` and `trail` are the first's, on either side of its comma. */
interface Gap {
  readonly near: string;
  readonly hasComma: boolean;
  readonly trail: string;
  readonly space: string;
  readonly lead: string;
}

const comment = String.raw`/\*(?:(?!\*/)[^])*\*/|(?://|#)[^\r\n]*`;
const gapParts = new RegExp(String.raw`^((?:[ \t]*(?:${comment}))+(?=[ \t]*[\r\n]))?(\s*)([^]*)$`);

function gapOf(gap: string, followsItem: boolean, isLast: boolean): Gap {
  const comma = [...gap.matchAll(new RegExp(`${comment}|,`, "g"))].find(([token]) => token === ",")?.index;
  const before = gap.slice(0, comma ?? (isLast && followsItem ? undefined : 0));
  const near = /[\r\n]/.test(before) ? "" : before.trimEnd();
  const rest = comma === undefined ? gap.slice(near.length) : gap.slice(near.length, comma) + gap.slice(comma + 1);
  const [, trail = "", space = "", lead = ""] = gapParts.exec(rest) ?? [];
  return { near, hasComma: comma !== undefined, trail, space, lead };
}

/** Fills the places of a doc comment's tags with other tags. What stands between them stays. */
export function tagRewrites(text: string, tags: readonly Span[], entries: readonly Piece[]): Rewrite[] {
  const separatorOf = ({ start }: Span): string => {
    const prefix = text.slice(lineStart(text, start), start);
    if (!/^[\s*]*$/.test(prefix)) return /[ \t]*$/.exec(prefix)?.[0] ?? "";
    return lineEndAt(text, start - prefix.length - 2) + prefix;
  };
  const [first, last] = [tags[0], tags.at(-1)];
  if (!first || !last) return [];
  const pieces = entries.flatMap((entry, at): Piece[] => {
    const [previous, tag] = [tags[at - 1], tags[at]];
    return [
      previous && tag ? { start: previous.end, end: tag.start } : separatorOf(tag ?? last) || (at > 0 ? " " : ""),
      entry,
    ];
  });
  const kept = tags.flatMap((tag, at) =>
    at > 0 && at >= entries.length
      ? { start: (tags[at - 1] as Span).end, end: tag.start - separatorOf(tag).length }
      : [],
  );
  return [{ start: first.start - separatorOf(first).length, end: last.end, pieces: [...pieces, ...kept] }];
}
