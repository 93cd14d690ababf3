import { traitsOf } from "@rie/indexer";
import { commentLines } from "@rie/languages";
import { groupBy, isFunctionKind, LineMap, type SymbolFact } from "@rie/model";
import type { IndexStore, SearchedFile } from "@rie/store";
import { termsIn } from "../terms/terms.ts";

/** The lines that belong to one symbol, or without one, to the top level of the file. */
export interface Passage {
  readonly symbol: SymbolFact | undefined;
  /** In order, with the comment above the declaration. A type's members have passages of their own. */
  readonly lines: readonly number[];
}

/** A file cut into passages. It needs only spans and comment marks, so it serves every language. */
export interface Passages {
  readonly lineMap: LineMap;
  /** By line number, so the first entry is empty. */
  readonly text: readonly string[];
  readonly isComment: readonly boolean[];
  readonly byKey: ReadonlyMap<string, Passage>;
  termsAt(line: number): readonly string[];
}

/** A longer line is data. */
export const longestLine = 1000;
const importStart =
  /^\s*(?:import\b(?!\s*\()|export\s*(?:type\s*)?[*{]|from\s+\S+\s+import\b|(?:pub\s+)?use\s|package\s)/;

/** `source` is given for a file that the index does not hold. */
export function passagesOf(store: IndexStore, file: string, source: SearchedFile["source"]): Passages {
  const lineMap = new LineMap(source?.text ?? store.files.text(file) ?? "", traitsOf(file));
  const symbols = source?.symbols ?? store.symbols.inFile(file);
  const text = ["", ...Array.from({ length: lineMap.count }, (_, at) => lineMap.contentOf(at + 1))];
  const isComment = commentLines(file, text);
  const spans = new Map(symbols.map((symbol) => [symbol, linesOf(symbol, isComment)]));
  const members = groupBy(symbols, ({ parent }) => parent ?? "");
  const takenBy = new Array<string | undefined>(text.length);
  const without = (lines: readonly number[], key: string, kept?: number): readonly number[] => {
    // A member may stand apart from its owner, as one that is assigned to a prototype does.
    const inner = key === "" ? symbols : members.get(key);
    if (!inner) return lines;
    for (const member of inner) for (const line of spans.get(member) ?? []) takenBy[line] = key;
    return lines.filter((line) => line === kept || takenBy[line] !== key);
  };
  const byKey = new Map<string, Passage>();
  for (const [symbol, lines] of spans)
    byKey.set(symbol.key, {
      symbol,
      lines: isFunctionKind(symbol.kind) ? lines : without(lines, symbol.key, symbol.line),
    });
  byKey.set("", { symbol: undefined, lines: without(topLevel(text, isComment), "") });
  const terms = new Array<readonly string[] | undefined>(text.length);
  const termsAt = (line: number): readonly string[] => {
    terms[line] ??= termsIn(text[line]?.slice(0, longestLine) ?? "");
    return terms[line];
  };
  return { lineMap, text, isComment, byKey, termsAt };
}

function linesOf({ spans }: SymbolFact, isComment: readonly boolean[]): number[] {
  const lines: number[] = [];
  for (const [first, last] of spans) {
    let line = first;
    while (isComment[line - 1]) line--;
    for (line = Math.max(line, (lines.at(-1) ?? 0) + 1); line <= last; line++) lines.push(line);
  }
  return lines;
}

/** All lines but imports and a licence, which would make every file match. */
function topLevel(text: readonly string[], isComment: readonly boolean[]): number[] {
  let line = 1;
  while (isComment[line]) line++;
  if (!/copyright|licen[cs]e/i.test(text.slice(1, line).join())) line = 1;
  const lines: number[] = [];
  for (; line < text.length; line++) {
    if (!importStart.test(text[line] as string)) lines.push(line);
    else if (/[{(][^})]*$/.test(text[line] as string)) while (!/[})]/.test(text[line] ?? ")")) line++;
  }
  return lines;
}
