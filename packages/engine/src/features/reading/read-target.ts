import { isMiss, type Miss, type Outlined, outlineOf } from "@rie/indexer";
import { covers, type FileOutline, some } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { kindOf } from "../summary/file-kind.ts";
import { firstPage, fit } from "./fit.ts";
import { inIndex, type Located, locate } from "./locate.ts";
import { type Reading, readingOf } from "./reading.ts";
import { tierRows } from "./rows/tier-rows.ts";
import { select, selectLines, similarSymbols, spansWithDocs, symbolsNamed } from "./selection.ts";
import { loadFile, type TextFile } from "./text-file.ts";
import type { Tier } from "./tiers.ts";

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
  if (!isMiss(reading) || reading.candidates || place.key === undefined || place.indexed) return reading;
  if (!["source", "test"].includes(kindOf(place.file))) return reading;
  // The file may pass the name on, or export a symbol under it.
  const elsewhere = await inIndex(session, `${place.file}#${place.key}`);
  if (!isMiss(elsewhere)) return readPlace(session, elsewhere, request);
  if (elsewhere.file_indexed === false) return reading;
  const similar = new Set([...(elsewhere.similar_names ?? []), ...(reading.similar_names ?? [])]);
  return { ...elsewhere, ...(!elsewhere.candidates && { similar_names: [...similar] }), target: request.target };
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
      budget -
        4 * file.length -
        request.reserved(file) -
        [...notes, ...session.notes, source.unreadable ?? []].flat().join("\nNote: ").length,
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

  const outline = await outlineOf(session.indexer, source);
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

function unknown(name: string, outline: FileOutline): string {
  const similar = similarSymbols(outline, name).map(({ key }) => key);
  return `No symbol here is named "${name}", so focus ignores it.${similar.length > 0 ? ` Similar: ${some(similar)}.` : ""}`;
}

function caveatOf({ file }: TextFile, { reader, brokenAt, symbols }: Outlined): string[] {
  if (reader === "ast" || (brokenAt === undefined && symbols.every(({ kind }) => kind === "section"))) return [];
  const why = brokenAt === undefined ? "no parser reads it" : `it has a syntax error near line ${brokenAt}`;
  return [`${file} is outlined by regex, as ${why}. Symbols may be missing, and their ends wrong.`];
}
