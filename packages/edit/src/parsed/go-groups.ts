// Go declares several constants, variables or types in one pair of brackets, where they have no keyword of their own.
import type { DeclarationSpan } from "@rie/typescript";

export interface Group {
  readonly keyword: string;
  readonly span: DeclarationSpan;
  /** Whether some code is a declaration that cannot stand in the group. */
  excludes(code: string): boolean;
}

const opening = /^(?:\s*\/\/.*\n)*\s*/.source;

/** The top-level group, laid out as gofmt does, that a declaration is an entry of. */
export function groupAround(file: string, text: string, { start, end }: DeclarationSpan): Group | undefined {
  if (!file.endsWith(".go")) return undefined;
  const heads = [...text.slice(0, start).matchAll(/^((?:\/\/.*\r?\n)*)(const|var|type|func|\))( ?\()?/gm)];
  const [, doc = "", keyword = "", bracket] = heads.at(-1) ?? [];
  const index = heads.at(-1)?.index ?? 0;
  const closing = /^\)/m.exec(text.slice(end));
  const isEntry = /\n(?:\t| {1,4})$/.test(text.slice(Math.max(0, start - 5), start));
  if (!bracket || !closing || !isEntry || !/^(?:const|var|type)$/.test(keyword)) return undefined;
  return {
    keyword,
    span: { start: index + doc.length, end: end + closing.index + 1, docStart: index, commentStart: index, kind: 0 },
    excludes: (code) => new RegExp(`${opening}(?!${keyword}\\s+[^\\s(])(?:const|var|type|func)\\b`).test(code),
  };
}

/** A whole declaration, as an entry of the group. */
export function withoutKeyword(code: string, group: Group | undefined): string {
  return group ? code.replace(new RegExp(`(${opening})${group.keyword}\\s+(?!\\()`), "$1") : code;
}
