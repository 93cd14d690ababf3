import { indentAt, lineEndAt, withLineEnds } from "./indentation.ts";
import type { FileEdit, Leftover } from "./refactor.ts";
import { removal } from "./removal.ts";
import { applyEdit, insertion, mapOffset, type TextEdit } from "./text-edit.ts";

/** Changes one file step by step, in its own line ends. All but `apply` take offsets of the text as it was at first. */
export class TextEditor {
  readonly file: string;
  readonly #lineEnd: string;
  readonly #edits: TextEdit[] = [];
  #text: string;

  /** A file that has no line yet takes the line ends of `example`. */
  constructor(file: string, text: string, example = "") {
    this.file = file;
    this.#lineEnd = lineEndAt(/[\r\n]/.test(text) ? text : example, 0);
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  changes(takesFrom?: string): FileEdit[] {
    return this.#edits.map((edit) => ({ kind: "edit", file: this.file, edits: [edit], takesFrom }));
  }

  /** Where a character of the first text stands now. */
  now(offset: number): number {
    return mapOffset(offset, this.#edits).offset;
  }

  apply(edit: TextEdit): void {
    const own = { ...edit, text: withLineEnds(edit.text, this.#lineEnd) };
    this.#edits.push(own);
    this.#text = applyEdit(this.#text, own);
  }

  /** By the text as it is now. */
  remove({ span, code }: Pick<Leftover, "span" | "code">): void {
    this.apply(code === undefined ? removal(this.#text, span) : { start: span.start, end: span.end, text: code });
  }

  replace(start: number, end: number, text: string): void {
    this.apply({ start: this.now(start), end: this.now(start) + end - start, text });
  }

  /** Adds a line below a statement, at its indentation. */
  addBelow({ start, end }: Pick<TextEdit, "start" | "end">, line: string): void {
    this.apply(insertion(this.endOfLine(end), `\n${indentAt(this.#text, this.now(start))}${line}`));
  }

  append(code: string, blankLines = 1): void {
    const [kept, end] = [this.#text.trimEnd().length, this.#text.length];
    this.apply({ start: kept, end, text: `${"\n".repeat(kept > 0 ? blankLines + 1 : 0)}${code}\n` });
  }

  /** Where a statement ends now, with the comment on its line. */
  endOfLine(end: number): number {
    const at = this.now(end - 1) + 1;
    return at + (/^[ \t]*(?:\/\/|#)[^\r\n]*/.exec(this.#text.slice(at))?.[0].length ?? 0);
  }
}
