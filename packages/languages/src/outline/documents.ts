import type { Found } from "./outline-by-regex.ts";

interface Mark {
  readonly line: number;
  readonly level: number;
  readonly name: string;
  readonly signature: string;
}

/** The headings of a Markdown file. */
export function documentSections(lines: readonly string[]): Found[] {
  const marks: Mark[] = [];
  let fence: string | undefined;
  for (const [position, text] of lines.entries()) {
    const marker = /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
    if (marker && (fence === undefined || marker.startsWith(fence))) fence = fence ? undefined : marker;
    const [, hashes, name] = (fence === undefined && /^(#{1,6}) +(\S.{0,200})/.exec(text.trimEnd())) || [];
    if (hashes && name) marks.push({ line: position + 1, level: hashes.length, name, signature: `${hashes} ${name}` });
  }
  return spanned(marks, lines, "section");
}

/** The top-level keys of JSON and YAML, and the tables of TOML and INI. */
export function settingKeys(file: string, lines: readonly string[]): Found[] {
  const key = /\.(?:toml|ini|cfg)$/i.test(file) ? /^()\[+([^\]]+)\]+\s*$/ : /^([ \t]*)["']?([\w$@./-]+)["']?\s*:/;
  const found = lines.map((text) => key.exec(text));
  const indent = found.find(Boolean)?.[1];
  // The keys of a list's items are data.
  if (/^\s*[[-]\s*[{\w]?/.test(lines.find((text) => /\w|\[|\{/.test(text)) ?? "") && indent !== "") return [];
  const marks = found.flatMap((match, position) =>
    match?.[2] && match[1] === indent ? [{ line: position + 1, level: 1, name: match[2], signature: match[2] }] : [],
  );
  return spanned(marks, lines, "property");
}

/** Each runs up to the next of its level or above. */
function spanned(marks: readonly Mark[], lines: readonly string[], kind: Found["kind"]): Found[] {
  return marks.map(({ line, level, name, signature }, position) => {
    let next = position + 1;
    while ((marks[next]?.level ?? 0) > level) next++;
    let last = (marks[next]?.line ?? lines.length + 1) - 1;
    while (last > line && /^\}?\s*$/.test(lines[last - 1] ?? "")) last--;
    return { name, kind, exported: false, first: line, line, last, signature };
  });
}
