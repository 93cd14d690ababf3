import type { NewSearchRow } from "@rie/store";
import { identifier, remembered, termOf, termsIn, termsOf, wordsOf } from "../terms/terms.ts";
import { longestLine, type Passage, type Passages } from "./passages.ts";

/** More repeats of a term change no ranking, and would only take time to store. */
const mostRepeats = 6;
const mostPurposeLines = 4;
const directive = /^\W*(?:[et]slint[:-]|biome-ignore|prettier-ignore|istanbul |noqa|nolint|go:)/;

/** What the full-text index holds of a file. */
export function rowsOf(file: string, passages: Passages): NewSearchRow[] {
  const path = [
    ...new Set(termsIn(file.replace(/(?:\.d)?\.\w+$/, "").replace(/(?:^|\/)(?:src|lib|index)\b/g, ""))),
  ].join(" ");
  const { text, isComment } = passages;
  return Array.from(passages.byKey, ([key, passage]) => {
    const purpose = purposeLines(passages, passage);
    const parts = { purpose: "", comments: "", code: "" };
    for (const line of passage.lines) {
      const written = `${text[line]?.slice(0, longestLine)}\n`;
      if (!isComment[line]) parts.code += written;
      else if (purpose.includes(line)) parts.purpose += written;
      else parts.comments += written;
    }
    const [code, comments] = [counted(parts.code), counted(parts.comments)];
    const { name = "", owner = "", kind = "file" } = passage.symbol ?? {};
    const terms = {
      name: nameField(name),
      owner: counted(owner).terms,
      path,
      purpose: counted(parts.purpose).terms,
      comments: comments.terms,
      code: code.terms,
    };
    return { key, kind, name, code: code.length, comments: comments.length, terms };
  });
}

/** The opening paragraph of the comment that describes a symbol or a file. */
export function purposeLines({ text, isComment }: Passages, { lines, symbol }: Passage): number[] {
  const hasWords = (line: number): boolean =>
    isComment[line] === true &&
    !directive.test(text[line] ?? "") &&
    /^[\s/*#!"'=-]*[^\s/*#!"'=@-]/.test(text[line] ?? "");
  const describes = (line: number): boolean =>
    !symbol || line < symbol.line || /^\s*(?:\/\*\*|\*|r?"""|r?''')/.test(text[line] ?? "");
  const start = lines.findIndex((line) => hasWords(line) && describes(line));
  const paragraph = start < 0 ? [] : lines.slice(start, start + mostPurposeLines);
  const end = paragraph.findIndex((line) => !hasWords(line));
  return end < 0 ? paragraph : paragraph.slice(0, end);
}

/** `signIn` is also `signin`, since its second word alone would not count. */
const nameField = remembered((name): string => {
  const words = wordsOf(name);
  const joined = words.flatMap((word, at) =>
    at > 0 && /^(?:in|out|up|off)$/.test(word) ? [words[at - 1] + word] : [],
  );
  return [...words, ...joined].map(termOf).join(" ");
});

/** Each term has one tally, which belongs to the text that last met it. That spares a map for every text. */
const tallyOf = remembered((term) => ({ term, round: 0, count: 0 }));
const talliesOf = remembered((name) => termsOf(name).map(tallyOf));
let round = 0;

function counted(text: string): { terms: string; length: number } {
  const kept: string[] = [];
  let length = 0;
  round++;
  for (const name of text.match(identifier) ?? []) {
    for (const tally of talliesOf(name)) {
      length++;
      tally.count = tally.round === round ? tally.count + 1 : 1;
      tally.round = round;
      if (tally.count <= mostRepeats) kept.push(tally.term);
    }
  }
  return { terms: kept.join(" "), length };
}
