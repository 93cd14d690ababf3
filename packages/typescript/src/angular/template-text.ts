import { wordPattern } from "@rie/model";
import type { Node } from "typescript/ast";

export interface Place {
  readonly file: string;
  readonly start: number;
}

const escapes = /\\(?:u\{\w+\}|u\w{4}|x\w{2}|\r\n|[\s\S])/g;
const controls: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: " ", f: " ", v: " ", 0: " " };

/** A template as Angular reads it, and where each of its characters is written. */
export class TemplateText {
  readonly file: string;
  readonly text: string;
  /** From each offset of `text` on, how far behind it the file's offset lies. */
  readonly #shifts: readonly (readonly [offset: number, shift: number])[];

  constructor(file: string, text: string, shifts: readonly (readonly [number, number])[] = [[0, 0]]) {
    this.file = file;
    this.text = text;
    this.#shifts = shifts;
  }

  /** Of a string in a source. Angular's own lexer can undo escapes, but then misplaces the names behind them. */
  static ofLiteral(file: string, literal: Node): TemplateText {
    const start = literal.getStart() + 1;
    const shifts: [number, number][] = [[0, start]];
    let saved = 0;
    const written = literal.getSourceFile().text.slice(start, literal.end - 1);
    const text = written.replace(escapes, (sequence: string, at: number) => {
      const value = unescaped(sequence.slice(1));
      saved += sequence.length - value.length;
      shifts.push([at + sequence.length - saved, start + saved]);
      return value;
    });
    return new TemplateText(file, text, shifts);
  }

  placeAt(offset: number): Place {
    return { file: this.file, start: offset + (this.#shifts.findLast(([from]) => from <= offset)?.[1] ?? 0) };
  }

  /** After an entity such as `&amp;` in an attribute, Angular gives too small an offset. */
  placeOfName(offset: number, name: string): Place {
    if (this.text.startsWith(name, offset)) return this.placeAt(offset);
    const word = new RegExp(wordPattern([name]), "g");
    word.lastIndex = offset;
    return this.placeAt(word.exec(this.text)?.index ?? offset);
  }
}

function unescaped(sequence: string): string {
  if (/^[\r\n]/.test(sequence)) return "";
  if (sequence.length === 1) return controls[sequence] ?? sequence;
  const code = Number.parseInt(sequence.replace(/[ux{}]/g, ""), 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : " ";
}
