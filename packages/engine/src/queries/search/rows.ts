import type { NewSearchRow } from "@rie/store";
import type { Passage, Passages } from "./passages.ts";
import { nameTerms, termOf, termsIn, wordsOf } from "./terms.ts";

/** More repeats of a term change no ranking, and would only take time to store. */
const mostRepeats = 6;
const mostPurposeLines = 4;

/** What the full-text index holds of a file. */
export function rowsOf(file: string, passages: Passages): NewSearchRow[] {
  const path = [...new Set(termsIn(file.replace(/(?:\.d)?\.\w+$/, "").replace(/(?:^|\/)(?:src|lib|index)\b/g, "")))];
  return Array.from(passages.byKey, ([key, passage]) => {
    const { symbol, lines } = passage;
    const { isComment } = passages;
    const purpose = purposeLines(passages, passage);
    const code = counted(
      passages,
      lines.filter((line) => !isComment[line]),
    );
    const comments = counted(
      passages,
      lines.filter((line) => isComment[line] && !purpose.includes(line)),
    );
    const name = symbol?.name ?? "";
    const terms = {
      name: [...nameTerms(name), ...joinedTerms(name)].join(" "),
      owner: termsIn(symbol?.owner ?? "").join(" "),
      path: path.join(" "),
      purpose: counted(passages, purpose).terms,
      comments: comments.terms,
      code: code.terms,
    };
    return { key, kind: symbol?.kind ?? "file", name, code: code.length, comments: comments.length, terms };
  });
}

/** The opening paragraph of the comment that describes a symbol or a file. */
export function purposeLines({ text, isComment }: Passages, { lines, symbol }: Passage): number[] {
  const hasWords = (line: number): boolean => isComment[line] === true && /^[^@\p{L}]*\p{L}/u.test(text[line] ?? "");
  const describes = (line: number): boolean =>
    !symbol || line < symbol.line || /^\s*(?:\/\*\*|\*|r?"""|r?''')/.test(text[line] ?? "");
  const start = lines.findIndex((line) => hasWords(line) && describes(line));
  const paragraph = start < 0 ? [] : lines.slice(start, start + mostPurposeLines);
  const end = paragraph.findIndex((line) => !hasWords(line));
  return end < 0 ? paragraph : paragraph.slice(0, end);
}

/** `signIn` is also `signin`, since its second word alone would not count. */
function joinedTerms(name: string): string[] {
  const words = wordsOf(name);
  return words.flatMap((word, at) =>
    at > 0 && /^(?:in|out|up|off)$/.test(word) ? [termOf(words[at - 1] + word)] : [],
  );
}

export function isGenerated(file: string, { text }: Passages): boolean {
  const byName = /(?:^|[/._-])(?:generated|gen|pb2?|vendor(?:ed)?|third[_-]party)[/._]/i.test(file);
  return byName || /@generated|auto-?generated|code generated|do not (?:edit|modify)/i.test(text.slice(1, 12).join());
}

function counted({ termsAt }: Passages, lines: readonly number[]): { terms: string; length: number } {
  const counts = new Map<string, number>();
  let terms = "";
  let length = 0;
  for (const line of lines) {
    for (const term of termsAt(line)) {
      const count = counts.get(term) ?? 0;
      length++;
      if (count === mostRepeats) continue;
      counts.set(term, count + 1);
      terms += ` ${term}`;
    }
  }
  return { terms, length };
}
