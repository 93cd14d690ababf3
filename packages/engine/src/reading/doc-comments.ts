import type { FileOutline, TextRange } from "@rie/model";
import type { TextFile } from "./text-file.ts";

/** The comments that stand on their own lines right above a line, as one range. */
export function commentAbove(
  { text, lines }: TextFile,
  { comments }: FileOutline,
  line: number,
): TextRange | undefined {
  let start = lines.startOf(line);
  let end: number | undefined;
  for (let next = comments.findLastIndex(([, to]) => to <= start); next >= 0; next--) {
    const [from, to] = comments[next] as TextRange;
    const standsAlone = text.slice(lines.startOf(lines.lineAt(from)), from).trim() === "";
    if (!standsAlone || !/^[ \t]*(?:\r\n?|\n)[ \t]*$/.test(text.slice(to, start))) break;
    end ??= to;
    start = from;
  }
  return end === undefined ? undefined : [start, end];
}
