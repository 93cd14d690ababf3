import type { Range } from "../../syntax/parsed-file.ts";

/** The comment lines right above the line that `at` opens. */
export function docAbove(text: string, at: number): Range | undefined {
  const lineStart = (offset: number): number => (offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0);
  let next = lineStart(at);
  if (text.slice(next, at).trim()) return undefined;
  let doc: Range | undefined;
  while (next > 0) {
    const start = lineStart(next - 1);
    const line = text.slice(start, next).trimEnd();
    const end = doc?.end ?? start + line.length;
    next = start;
    if (line.trimStart().startsWith("//")) doc = { start: start + line.indexOf("//"), end };
    else if (doc || !line.endsWith("*/")) break;
    else {
      const open = text.lastIndexOf("/*", end - 2);
      return open < 0 || text.slice(lineStart(open), open).trim() ? undefined : { start: open, end };
    }
  }
  return doc;
}

/** The conditions in a file's head that must all hold, each in the syntax of `//go:build`. */
export function buildConstraint(head: string): string[] {
  const modern = /^\uFEFF?\/\/go:build[ \t]+(.*\S)/m.exec(head)?.[1];
  if (modern) return [modern];
  return [...head.matchAll(/^\/\/[ \t]*\+build[ \t]+(.*\S)/gm)].map(([, line = ""]) =>
    line.replace(/\s+/g, " || ").replaceAll(",", " && "),
  );
}
