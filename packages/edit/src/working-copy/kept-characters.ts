import { encodingOf } from "@rie/files";
import { applyEdit, groupBy, type TextEdit } from "@rie/model";
import type { TextFile } from "./text-file.ts";

/** The bytes of a text's non-ASCII characters, by offset. */
type Characters = Map<number, Buffer>;

/**
 * Where a file's non-ASCII characters stand after some edits, each made on the result of the last. The text alone
 * cannot tell, since all unreadable characters look the same in it.
 */
export function keptCharacters(origin: TextFile, edits: readonly TextEdit[]): Characters {
  let { text } = origin;
  let characters = charactersOf(origin);
  for (const edit of edits) {
    const { start, end } = edit;
    const [inside, next]: [Characters, Characters] = [new Map(), new Map()];
    for (const [at, bytes] of characters) {
      if (at < start) next.set(at, bytes);
      else if (at < end) inside.set(at - start, bytes);
      else next.set(at + edit.text.length - (end - start), bytes);
    }
    for (const [at, bytes] of repeated(text.slice(start, end), edit.text, inside)) next.set(start + at, bytes);
    [text, characters] = [applyEdit(text, edit), next];
  }
  return characters;
}

function charactersOf({ bytes, text }: TextFile): Characters {
  const { encoding, markLength } = encodingOf(bytes);
  const characters: Characters = new Map();
  let [offset, start] = [0, markLength];
  for (const character of text) {
    const length = encoding === "utf-8" ? utf8Length(bytes, start) : 2 * character.length;
    if (character >= "\x80") characters.set(offset, bytes.subarray(start, start + length));
    offset += character.length;
    start += length;
  }
  return characters;
}

/** The most bytes that decode to one character, be it U+FFFD. */
function utf8Length(bytes: Buffer, start: number): number {
  if ((bytes[start] ?? 0) < 0x80) return 1;
  let length = 1;
  while (start + length < bytes.length && /^.$/su.test(bytes.toString("utf8", start, start + length + 1))) length++;
  return length;
}

/**
 * The characters of a replaced text that its replacement repeats: in an equal line, else in an equal word, else in
 * what the two start or end with. Each is kept once at most, and none where it is open which one is meant.
 */
function repeated(old: string, now: string, characters: Characters): Characters {
  const kept: Characters = new Map();
  if (characters.size === 0) return kept;
  const unused = new Map(characters);
  const keep = (from: number, to: number, length: number): void => {
    for (let at = 0; at < length; at++) {
      const bytes = unused.get(from + at);
      if (!bytes || kept.has(to + at)) continue;
      kept.set(to + at, bytes);
      unused.delete(from + at);
    }
  };
  const [line, word] = [/\S(?:[^\r\n]*\S)?/g, /[\w\P{ASCII}]+/gu];
  for (const unit of [line, word]) {
    const parts = (text: string, isOpen: (at: number) => boolean): Map<string, RegExpExecArray[]> =>
      groupBy(
        [...text.matchAll(unit)].filter(
          (part) => /\P{ASCII}/u.test(part[0]) && isOpen(part.index + part[0].search(/\P{ASCII}/u)),
        ),
        ([part]) => part,
      );
    const sources = parts(old, (at) => unused.has(at));
    for (const [part, places] of parts(now, (at) => !kept.has(at))) {
      const found = sources.get(part) ?? [];
      const spellings = found.map(({ index }) =>
        Array.from(part.split(""), (_, at) => characters.get(index + at)?.toString("hex")).join(),
      );
      if (new Set(spellings).size > 1 && (unit === word || found.length !== places.length)) continue;
      for (const [nth, { index }] of found.entries()) if (places[nth]) keep(index, places[nth].index, part.length);
    }
  }
  // Where the equal start and the equal end overlap, a character could belong to either.
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  [head, tail] = [Math.min(head, most - tail), Math.min(tail, most - head)];
  keep(0, 0, head);
  keep(old.length - tail, now.length - tail, tail);
  return kept;
}
