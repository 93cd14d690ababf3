import type { FileOutline, TextRange } from "@rie/model";
import type { TextFile } from "./text-file.ts";

/** The comments that stand on their own lines right above a line, as one range. */
export function commentAbove(
  { text, lines }: TextFile,
  { comments, imports, symbols }: FileOutline,
  line: number,
): TextRange | undefined {
  let start = lines.startOf(line);
  let end: number | undefined;
  const firstCode = Math.min(imports[0]?.span[0] ?? line, symbols[0]?.line ?? line);
  for (let next = comments.findLastIndex(([, to]) => to <= start); next >= 0; next--) {
    const [from, to] = comments[next] as TextRange;
    const standsAlone = text.slice(lines.startOf(lines.lineAt(from)), from).trim() === "";
    // Some styles leave a blank line under a doc comment. Before any code, such a comment is the file's.
    const mayStandApart = end === undefined && text.startsWith("/**", from) && firstCode < lines.lineAt(from);
    const distance = lines.lineAt(start) - lines.lineAt(to);
    if (!standsAlone || text.slice(to, start).trim() !== "" || distance < 1 || distance > (mayStandApart ? 2 : 1))
      break;
    end ??= to;
    start = from;
  }
  return end === undefined ? undefined : [start, end];
}
