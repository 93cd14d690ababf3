import { type Leftover, lineStart, type SweptFile } from "@rie/model";
import { rulesOf } from "./rules.ts";

/** The first import of a deleted symbol: its entry in a list, or its whole statement. */
export async function staleImport({ file, text, stale, hasEffects }: SweptFile): Promise<Leftover | undefined> {
  const [at] = stale;
  if (at === undefined) return undefined;
  const [entry = "", name] = /^([\p{L}\p{N}_$]+)(?:[ \t]+as[ \t]+\w+)?/u.exec(text.slice(at)) ?? [];
  if (!name) return undefined;
  const description = `Removed the import of ${name}.`;
  const start = at - (/(?:\w+::)*$/.exec(text.slice(lineStart(text, at), at))?.[0].length ?? 0);
  const end = at + entry.length;
  const before = text.slice(0, start).trimEnd();
  const previousEnd = before.endsWith(",") ? before.length - 1 : undefined;
  if (previousEnd !== undefined || /^\s*,(?!\s*[)}])/.test(text.slice(end)))
    return { span: { start, end, docStart: start, commentStart: start, listed: { previousEnd } }, description };

  const opener = before.endsWith("(") || before.endsWith("{") ? before.length - 1 : start;
  const first = lineStart(text, opener) + text.slice(lineStart(text, opener)).search(/\S/);
  const rest = (opener === start ? /^;?/ : /^\s*,?\s*[)}];?/).exec(text.slice(end))?.[0] ?? "";
  const specifier = /^from\s+(\S+)/.exec(text.slice(first, start))?.[1];
  const code = specifier && hasEffects(specifier) ? (await rulesOf(file)).bareImport?.(specifier) : undefined;
  return { span: { start: first, end: end + rest.length, docStart: first, commentStart: first }, code, description };
}
