import { backendOf, traitsOf } from "@rie/indexer";
import type { LineSpan } from "@rie/model";
import { kindOf } from "../summary/file-kind.ts";
import type { Fitted } from "./fit.ts";
import type { View } from "./rows/tier-rows.ts";
import type { OpaqueFile } from "./text-file.ts";
import { type Level, levels, type Tier, tierContents } from "./tiers.ts";

export interface Reading {
  readonly file: string;
  /** `path#Owner.name`, when the target names a symbol. */
  readonly symbol?: string | undefined;
  /** The lines that were asked for. */
  readonly spans: readonly LineSpan[];
  readonly tier: Tier;
  readonly level?: Level | undefined;
  /** Each row starts with its line, or lines, in the file. The last says what is left out, if anything is. */
  readonly text: string;
  /** The target that goes on, when the text stops short. */
  readonly next?: string | undefined;
  /** The keys of the symbols that `focus` kept whole. */
  readonly focused?: readonly string[] | undefined;
  /** Set when `text` only describes the file. */
  readonly kind?: OpaqueFile["kind"] | undefined;
  /** Of the whole file. */
  readonly lines: number;
  readonly characters: number;
  readonly notes: string[];
}

/** The rows as one text, which ends with what they leave out and how to get it. */
export function readingOf(
  { source, selection, longestLine }: View,
  { tier, rows, next }: Fitted,
  notes: string[],
): Reading {
  const { file, lines } = source;
  const { spans, symbol } = selection;
  const rest = next === undefined ? undefined : `${file}:${next}-${spans.at(-1)?.[1]}`;
  const isCode =
    tier === 2 ||
    ["source", "test"].includes(kindOf(file)) ||
    (backendOf(file) !== undefined && !traitsOf(file).isDocument);
  const how = tier === 2 ? "" : ` Read path#name or path:from-to for the ${isCode ? "code" : "text"}.`;
  const cut = rows.find(({ line, text }) => text.length > longestLine && lines.textOf(line).length > longestLine);
  const marks = [
    tier > 1 && `… Tier ${tier}: ${isCode ? tierContents[tier] : "headings or keys alone"}.${how}`,
    rest && `… Stopped before line ${next}. Read ${rest}${tier > 1 ? ` at tier ${tier}` : ""} to go on.`,
    cut && `… Long lines are cut. Level full shows them, as in ${file}:${cut.line}-${cut.line}.`,
  ];
  return {
    file,
    ...(symbol && { symbol: `${file}#${symbol.key}` }),
    spans: source.lineCount === 0 ? [] : spans,
    tier,
    ...(tier <= levels.length && { level: levels[tier - 1] }),
    text: [...rows.map(({ text }) => text), ...marks.filter(Boolean)].join("\n"),
    ...(rest && { next: rest }),
    lines: source.lineCount,
    characters: source.text.length,
    notes: source.unreadable ? [...notes, source.unreadable] : notes,
  };
}
