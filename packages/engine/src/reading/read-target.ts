import { type FileOutline, isSourceFile, type LineSpan } from "@rie/model";
import { isMiss, type Miss } from "../queries/miss.ts";
import { some } from "../queries/words.ts";
import { spanText } from "../text/numbered-lines.ts";
import type { Session } from "../workspace/workspace.ts";
import { type Fitted, firstPage, fit } from "./fit.ts";
import { inIndex, type Located, locate } from "./locate.ts";
import { type Outlined, outlineOf } from "./outline-reader.ts";
import { covers } from "./rows/row.ts";
import { tierRows, type View } from "./rows/tier-rows.ts";
import { select, selectLines, similarSymbols, spansWithDocs, symbolsNamed } from "./selection.ts";
import { loadFile, type OpaqueFile, type TextFile } from "./text-file.ts";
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

export interface ReadRequest {
  readonly target: string;
  readonly tier: Tier | undefined;
  readonly focus: readonly string[];
  /** The characters to leave free for what is remembered about a file. */
  reserved(file: string): number;
}

const budget = 7500;
const longestLine = 2000;
const noOutline: FileOutline = { symbols: [], imports: [], exports: [], comments: [], steps: [] };

export async function readTarget(session: Session, request: ReadRequest): Promise<Reading | Miss> {
  const place = await locate(session, request.target);
  if (isMiss(place)) return place;
  const reading = await readPlace(session, place, request);
  if (!isMiss(reading) || reading.candidates || place.key === undefined || !isSourceFile(place.file)) return reading;
  // The file may pass the name on, or export a symbol under it.
  const elsewhere = await inIndex(session, `${place.file}#${place.key}`);
  return isMiss(elsewhere) ? { ...elsewhere, target: request.target } : readPlace(session, elsewhere, request);
}

async function readPlace(session: Session, place: Located, request: ReadRequest): Promise<Reading | Miss> {
  const source = loadFile(session, place.file);
  const { file, lineCount: lines } = source;
  if ("kind" in source)
    return { file, spans: [], tier: 6, text: source.description, kind: source.kind, lines, characters: 0, notes: [] };
  const { target, tier, focus } = request;
  const bounds = { source, longestLine: tier === undefined ? longestLine : Number.POSITIVE_INFINITY };
  // The path stands in the title and in the hints.
  const roomBeside = (notes: readonly string[]): number =>
    Math.max(
      1000,
      budget - 4 * file.length - request.reserved(file) - [...notes, ...session.notes].join("\nNote: ").length,
    );

  // Text as it is written needs no parser, whose start would be most of the time.
  if (place.key === undefined && place.line === undefined && focus.length === 0 && (tier ?? 1) === 1) {
    const selection = selectLines(source, place, target);
    if (isMiss(selection)) return selection;
    const view = { ...bounds, selection, outline: noOutline, focus: [] };
    const whole = { tier: 1 as const, rows: tierRows(view, 1) };
    const page = tier ? whole : firstPage(whole, roomBeside([]));
    if (page.rows.length === whole.rows.length || selection.kind === "range") return readingOf(view, page, []);
  }

  const outline = await outlineOf(session, source);
  const selection = select(source, outline, place, target);
  if (isMiss(selection)) return selection;
  const inside = {
    ...outline,
    symbols: outline.symbols.filter(({ spans }) => spans.some(([first]) => covers(selection.spans, first))),
  };
  const focused = [...new Set(focus.flatMap((name) => symbolsNamed(inside, name.replace(`${file}#`, ""))))];
  const notes = focus.flatMap((name) =>
    symbolsNamed(inside, name.replace(`${file}#`, "")).length > 0 ? [] : [unknown(name, inside)],
  );
  const view = { ...bounds, selection, outline, focus: focused.flatMap((one) => spansWithDocs(source, outline, one)) };
  const caveat = caveatOf(source, outline);
  const fitted = tier ? { tier, rows: tierRows(view, tier) } : fit(view, roomBeside([...notes, ...caveat]));
  const reading = readingOf(view, fitted, fitted.tier === 1 && !selection.symbol ? notes : [...notes, ...caveat]);
  return focused.length > 0 ? { ...reading, focused: focused.map(({ key }) => key) } : reading;
}

function readingOf({ source, selection, longestLine }: View, { tier, rows, next }: Fitted, notes: string[]): Reading {
  const { file, lines } = source;
  const { spans, symbol } = selection;
  const rest = next === undefined ? undefined : `${file}:${next}-${spans.at(-1)?.[1]}`;
  const how = tier === 2 ? "" : " Read path#name or path:from-to for the code.";
  const cut = rows.find(({ line, text }) => text.length > longestLine && lines.textOf(line).length > longestLine);
  const marks = [
    tier > 1 && `… Tier ${tier}: ${tierContents[tier]}.${how}`,
    rest && `… Stopped before line ${next}. Read ${rest}${tier > 1 ? ` at tier ${tier}` : ""} to go on.`,
    cut && `… Long lines are cut. Level full shows them, as in ${file}:${spanText([cut.line, cut.line])}-${cut.line}.`,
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
    notes,
  };
}

function unknown(name: string, outline: FileOutline): string {
  const similar = similarSymbols(outline, name).map(({ key }) => key);
  return `No symbol here is named "${name}", so focus ignores it.${similar.length > 0 ? ` Similar: ${some(similar)}.` : ""}`;
}

function caveatOf({ file }: TextFile, { reader, brokenAt, symbols }: Outlined): string[] {
  if (reader === "ast" || (brokenAt === undefined && symbols.every(({ kind }) => kind === "section"))) return [];
  const why = brokenAt === undefined ? "no parser reads it" : `it has a syntax error near line ${brokenAt}`;
  return [`${file} is outlined by regex, as ${why}. Symbols may be missing, and their ends wrong.`];
}
