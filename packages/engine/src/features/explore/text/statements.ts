import type { Passages } from "@rie/search";

/** Lines that read as one: a statement that a formatter has wrapped, the head of a block, or a comment. */
export interface Statement {
  readonly first: number;
  readonly last: number;
  readonly indent: number;
  /** The lines without their indentation, joined. */
  readonly text: string;
}

const longest = 220;
const goesOn = /(?:[([,=+&|?<]|=>)$/;
const continues = /^(?:[.)\]?:>+]|&&|\|\|)/;

/** Judged by how lines end and begin, so it serves every language. A wrong guess only changes where a line breaks. */
export function statementsOf({ text, isComment }: Passages, lines: readonly number[]): Statement[] {
  const statements: Statement[] = [];
  for (const line of lines) {
    const written = text[line] ?? "";
    const own = written.trim();
    const open = statements.at(-1);
    const joins =
      open?.last === line - 1 &&
      !isComment[line] &&
      !/\/\/|\s#\s|^#\s|^\/?\*/.test(open.text) &&
      (goesOn.test(open.text) || continues.test(own)) &&
      open.text.length + own.length < longest;
    if (!open || !joins) statements.push({ first: line, last: line, indent: written.search(/\S|$/), text: own });
    else {
      const space = /[([]$/.test(open.text) || /^[.)\]]/.test(own) ? "" : " ";
      const before = /^[)\]]/.test(own) ? open.text.replace(/,$/, "") : open.text;
      statements[statements.length - 1] = { ...open, last: line, text: before + space + own };
    }
  }
  return statements;
}
