import { decodeText, encodeText, encodingOf, isValidText } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import { LineMap, type Refusal, type TextEdit } from "@rie/model";
import { keptCharacters } from "./kept-characters.ts";
import type { TextFile } from "./text-file.ts";

/** The bytes of `text`, which `edits` made of `origin`, in that file's encoding. A new file is in UTF-8. */
export function editedBytes(
  file: string,
  text: string,
  origin: TextFile | undefined,
  edits: readonly TextEdit[],
): Buffer | Refusal {
  if (text === origin?.text) return origin.bytes;
  if (origin?.binary) return { refused: `${file} is a binary file, which can be moved or deleted, but not edited.` };
  const old = origin?.bytes ?? Buffer.alloc(0);
  const { encoding, markLength } = encodingOf(old);
  const mark = old.subarray(0, markLength);
  const name = encoding.toUpperCase();
  if (!origin || isValidText(old)) {
    const half = /\p{Surrogate}/u.exec(text);
    return half
      ? { refused: `${file}: ${name} cannot hold ${describe(file, text, half.index)}, which is half a character.` }
      : Buffer.concat([mark, encodeText(text, encoding)]);
  }

  // Nobody knows the file's true encoding, so only ASCII and the bytes that were there are sure to be right in it.
  const kept = keptCharacters(origin, edits);
  const remedy = "Convert the file to UTF-8 first, for example with iconv";
  const parts = [mark];
  let end = 0;
  for (const { 0: character, index } of text.matchAll(/\P{ASCII}/gu)) {
    const bytes = kept.get(index);
    if (!bytes) {
      const other =
        character === "\uFFFD"
          ? "use replace_text on the text around the unreadable characters"
          : "write the character as an escape";
      return {
        refused: `${file} is not valid ${name}, so only ASCII text can be added to it, and the edit adds ${describe(file, text, index)}. ${remedy}, or ${other}.`,
      };
    }
    parts.push(encodeText(text.slice(end, index), encoding), bytes);
    end = index + character.length;
  }
  const bytes = Buffer.concat([...parts, encodeText(text.slice(end), encoding)]);
  return decodeText(bytes) === text
    ? bytes
    : { refused: `${file} is not valid ${name}, and the edit would change how its unreadable bytes read. ${remedy}.` };
}

function describe(file: string, text: string, offset: number): string {
  const point = text.codePointAt(offset) ?? 0;
  const hex = point.toString(16).toUpperCase().padStart(4, "0");
  return `${JSON.stringify(String.fromCodePoint(point))} (U+${hex}, line ${new LineMap(text, traitsOf(file)).lineAt(offset)})`;
}
