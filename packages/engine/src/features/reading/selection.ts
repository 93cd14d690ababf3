import { ambiguous, type Miss, nearSpellings, type Outlined } from "@rie/indexer";
import {
  baseKey,
  count,
  covers,
  type FileOutline,
  type LineSpan,
  type OutlineSymbol,
  RieError,
  testBlocksOf,
  testBlocksTitled,
} from "@rie/model";
import { spanText } from "../../text/numbered-lines.ts";
import { commentAbove } from "./doc-comments.ts";
import type { Located } from "./locate.ts";
import type { TextFile } from "./text-file.ts";

/** The part of a file that a target names. */
export interface Selection {
  readonly kind: "file" | "symbol" | "range";
  readonly spans: readonly LineSpan[];
  readonly symbol?: OutlineSymbol | undefined;
}

/** Shown on either side of a line that no symbol spans. */
const linesAround = 20;

export function select(source: TextFile, outline: Outlined, place: Located, target: string): Selection | Miss {
  const { key, line, indexed } = place;
  const { file } = source;
  const around = line === undefined ? [] : (symbolAt(outline, line) ?? []);
  // The index has a parser's spans, where the outline may have only a guess.
  const known = indexed && { ...indexed, exported: false, declarations: [] };
  const named = outline.reader === "regex" && known ? [known] : symbolsNamed(outline, key ?? "");
  const matches = key === undefined ? [around].flat() : named;
  const [symbol] = matches;
  const names = (symbols: readonly OutlineSymbol[]): string[] => symbols.map(({ key }) => `${file}#${key}`);
  if (matches.length > 1) return ambiguous(target, names(matches), "symbols");
  if (symbol) return { kind: "symbol", symbol, spans: spansWithDocs(source, outline, symbol) };
  if (key === undefined) {
    const block = testBlocksOf(outline.steps).find(({ span }) => span[0] === line);
    return block ? { kind: "range", spans: [block.span] } : selectLines(source, place, target);
  }
  const blocks = testBlocksTitled(outline.steps, key);
  const ranges = blocks.map(({ span }) => `${file}:${spanText(span)}`);
  if (blocks.length > 1) return ambiguous(target, ranges, "tests");
  if (blocks[0]) return { kind: "range", spans: [blocks[0].span] };
  const titles = testBlocksOf(outline.steps).map(({ title }) => title);
  const alike = new Set([...nearSpellings(key, titles), ...titles.filter((title) => title.includes(key))]);
  const similar_names = [
    ...names(similarSymbols(outline, key)),
    ...[...alike].slice(0, 5).map((title) => `${file}#${title}`),
  ];
  return { target, symbol_indexed: false, similar_names, reason: `${file} declares no "${key}".` };
}

/** A whole file or a range, which take no outline. */
export function selectLines({ file, lineCount }: TextFile, { range, line }: Located, target: string): Selection | Miss {
  const [first, last] = range ?? (line === undefined ? [] : [line, line]);
  if (first === undefined || last === undefined) return { kind: "file", spans: [[1, lineCount]] };
  if (first < 1 || last < first)
    throw new RieError("bad_input", `"${target}" is no range of lines.`, `Count from 1, as in ${file}:10-40.`);
  if (first > lineCount) {
    const reason = `${file} has no line ${first}: it has ${count(lineCount, "line")}.`;
    return { target, symbol_indexed: false, similar_names: [], reason };
  }
  const margin = range ? 0 : linesAround;
  return { kind: "range", spans: [[Math.max(1, first - margin), Math.min(last + margin, lineCount)]] };
}

export function symbolsNamed({ symbols }: FileOutline, name: string): OutlineSymbol[] {
  const key = name.replace(/\(\)$|\.prototype(?=\.)/g, "");
  const exact = symbols.filter((symbol) => symbol.key === key);
  return exact.length > 0 ? exact : symbols.filter((one) => one.name === key || baseKey(one.key) === key);
}

export function similarSymbols({ symbols }: FileOutline, name: string): OutlineSymbol[] {
  const near = new Set(nearSpellings(name, new Set(symbols.flatMap(({ key, name }) => [key, name]))));
  return symbols.filter(({ key, name }) => near.has(key) || near.has(name)).slice(0, 8);
}

export function spansWithDocs(source: TextFile, outline: FileOutline, { spans }: OutlineSymbol): LineSpan[] {
  return spans.map(([first, last]) => {
    const doc = commentAbove(source, outline, first);
    return [doc ? source.lines.lineAt(doc[0]) : first, last];
  });
}

/** The outermost symbol that is declared on the line, or else the innermost around it. */
function symbolAt({ symbols }: FileOutline, line: number): OutlineSymbol | undefined {
  const around = symbols.filter(({ spans }) => covers(spans, line));
  return around.find((symbol) => symbol.line === line) ?? around.at(-1);
}
