import type { FileBuilder } from "../../syntax/file-builder.ts";

const changing = /\b(?:sys\.path(?:\.(?:insert|append|extend)\(|\s*(?:\[[^\]]*\]\s*)?\+?=(?!=))|site\.addsitedir\()/g;

/**
 * Notes the names of the folders that a file may add to `sys.path`. The path is rarely a literal, so those are the
 * words of all strings in the statement, and in the assignments of the variables that lead to it.
 */
export function markSearchPath(file: FileBuilder): void {
  const { text } = file;
  const statementAt = (start: number): string =>
    /^.*(?:\r?\n(?<=[,([/]\s*).*)*/.exec(text.slice(start, start + 400))?.[0] ?? "";
  const statements = new Set([...text.matchAll(changing)].map(({ index }) => statementAt(index)));
  if (statements.size === 0) return;
  const assigned = [...text.matchAll(/^[ \t]*(?:for )?(\w+)(?:: \w+)?(?: ?= ?| in )/gm)];
  for (const statement of statements) {
    const names = new Set(statement.match(/\w+/g));
    for (const { 1: name = "", index } of assigned) if (names.has(name)) statements.add(statementAt(index));
  }
  const strings = [...statements].flatMap((statement) => statement.match(/"[^"\n]*"|'[^'\n]*'/g) ?? []);
  file.facts.searched = [...new Set(strings.flatMap((one) => one.match(/[\w.-]+/g) ?? []))];
}
