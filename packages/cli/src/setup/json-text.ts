// Edits of JSON with comments that leave every other byte alone. What goes into an empty object, list or file is written
// on one line, and that tells `withoutEntry` that the empty place was there before.
import { indentAt } from "@rie/model";
import type { Node } from "jsonc-parser";
import { lineEndOf } from "./part.ts";

/** Blank space and comments, up to a comma. */
const toComma = /^(?:\s|\/\*[\s\S]*?\*\/|\/\/[^\n]*\n)*,/;

/** For a file that holds no value yet. */
export function withDocument(text: string | undefined, value: unknown): string {
  if (text === undefined) return `${JSON.stringify(value, null, 2)}\n`;
  return inserted(text, text.startsWith("\uFEFF") ? 1 : 0, JSON.stringify(value));
}

/** It goes in front, since that needs no comma after somebody else's entry. A list's item has no `key`. */
export function withEntry(text: string, container: Node, key: string | undefined, value: unknown): string {
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const oneLine = label + JSON.stringify(value);
  const [first] = container.children ?? [];
  const inside = container.offset + 1;
  const isSpread = text.slice(inside, first?.offset ?? endOf(container)).includes("\n");
  if (!isSpread) return first ? inserted(text, first.offset, `${oneLine}, `) : inserted(text, inside, ` ${oneLine} `);

  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newLine = lineEndOf(text) + (first ? indentAt(text, first.offset) : indentAt(text, container.offset) + unit);
  const entry = first ? `${label}${JSON.stringify(value, null, unit).replaceAll("\n", newLine)},` : oneLine;
  const comment = /^[ \t]*\/\/[^\r\n]*/.exec(text.slice(inside))?.[0] ?? "";
  return inserted(text, inside + comment.length, newLine + entry);
}

/** Without a property or an item, and without what was made to hold it. Nothing, when that is the whole file. */
export function withoutEntry(text: string, entry: Node): string | undefined {
  const container = entry.parent as Node;
  const around = text.slice(container.offset + 1, entry.offset) + text.slice(endOf(entry), endOf(container) - 1);
  const filledEmptyPlace = isOneLine(text, entry) && /\s/.test(text.charAt(entry.offset - 1));
  if (filledEmptyPlace || /[^\s,]/.test(around)) return cut(text, entry);
  if (container.parent) return withoutEntry(text, container.parent);

  const [before, after] = [text.slice(0, container.offset), text.slice(endOf(container))];
  if (isOneLine(text, container)) return before + after;
  return (before + after).trim() === "" ? undefined : `${before}{}${after}`;
}

function cut(text: string, entry: Node): string {
  const [before, after] = [text.slice(0, entry.offset), text.slice(endOf(entry))];
  const comma = toComma.exec(after)?.[0] ?? "";
  const rest = after.slice(comma.length);
  const earlierLines = before.replace(/\r?\n[ \t]*$/, "");
  // What follows on the entry's line must not end up inside a comment.
  const wouldHide = /\/\/.*$/.test(earlierLines) && !/^[ \t]*[\r\n]/.test(rest);
  let [head, tail] = [wouldHide ? before : earlierLines, rest];
  if (earlierLines === before) [head, tail] = [comma ? before : before.replace(/ $/, ""), rest.replace(/^ /, "")];

  const previous = entry.parent?.children?.findLast(({ offset }) => offset < entry.offset);
  if (comma || !previous) return head + tail;
  const afterPrevious = head.slice(endOf(previous)).replace(toComma, (gap) => gap.slice(0, -1));
  return head.slice(0, endOf(previous)) + afterPrevious + tail;
}

function inserted(text: string, at: number, addition: string): string {
  return text.slice(0, at) + addition + text.slice(at);
}

function isOneLine(text: string, node: Node): boolean {
  return !text.slice(node.offset, endOf(node)).includes("\n");
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
