// The text of import statements.
import { groupBy, indentAt, insertion, lineEndAt, type TextEdit } from "@rie/model";
import { endOfLine, linesAround, withoutItems } from "../../refactor/move/lines.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";

/** A name of `from a import b as c`, with its alias. */
export interface ImportItem extends Range {
  /** Where it comes from now. Empty for a top-level module. */
  readonly from: string;
  readonly text?: string;
}

/** Where `import a.b as c, d` names each module. */
export function modulesIn(text: string, { start, end }: Import): Range[] {
  const names = /(?<=(?:^import|,)[\s\\]*)[\p{ID_Continue}]+(?:\s*\.\s*\p{ID_Continue}+)*/gu;
  return [...text.slice(start, end).matchAll(names)].map(({ 0: name, index }) => ({
    start: start + index,
    end: start + index + name.length,
  }));
}

/** The names that come from another module than the first get statements of their own. */
export function rewrittenFrom(text: string, statement: Import, items: readonly ImportItem[]): TextEdit[] {
  const { start, end, specifier } = statement;
  if (items.every((item) => item.from === specifier && item.text === undefined)) return [];
  const groups = groupBy(items, ({ from }) => from);
  const statementOf = (from: string): string => {
    const names = groups.get(from)?.map((item) => item.text ?? text.slice(item.start, item.end));
    return `${from && `from ${from} `}import ${names?.join(", ")}`;
  };
  const sources = [...groups.keys()];
  const kept = groups.has(specifier) ? specifier : sources.find(Boolean);
  if (kept === undefined) return [{ start, end, text: statementOf("") }];
  const [, lead = "", written = ""] = /^(from[\s\\]*)([\s\S]*?)[\s\\]*\bimport\b/.exec(text.slice(start, end)) ?? [];
  const separator = separatorOf(text, statement);
  const position = sources.indexOf(kept);
  const [earlier, later] = [sources.slice(0, position), sources.slice(position + 1)];
  return [
    ...earlier.map((from) => insertion(start, statementOf(from) + separator)),
    ...(kept === specifier
      ? []
      : [{ start: start + lead.length, end: start + lead.length + written.length, text: kept }]),
    ...items.flatMap(({ from, text: own, ...range }) => (from === kept && own ? { ...range, text: own } : [])),
    ...withoutItems(text, items, ({ from }) => from !== kept),
    ...(later.length > 0 ? [importsAfter(text, statement, later.map(statementOf))] : []),
  ];
}

export function importsAfter(text: string, statement: Range, added: readonly string[]): TextEdit {
  const separator = separatorOf(text, statement);
  const at = linesAround(text, statement) ? endOfLine(text, statement.end) : statement.end;
  return insertion(at, added.map((one) => separator + one).join(""));
}

function separatorOf(text: string, statement: Range): string {
  return linesAround(text, statement) ? lineEndAt(text, statement.end) + indentAt(text, statement.start) : "; ";
}
