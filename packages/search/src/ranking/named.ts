import { covers, groupBy, isFunctionKind, memoizeWeak } from "@rie/model";
import type { SearchRow } from "@rie/store";
import { distance } from "fastest-levenshtein";
import type { Corpus } from "../corpus/corpus.ts";
import type { Frame } from "../terms/frames.ts";
import type { Report } from "../terms/report.ts";
import { nameTerms, slipsAllowed, wordsOf } from "../terms/terms.ts";
import { filesAt, stemOf } from "./paths.ts";
import { holdsValue } from "./priors.ts";

/** Code that a query names outright. */
export interface Mention {
  /** As the query spells it. */
  readonly text: string;
  /** Whether that is only a near spelling. */
  readonly misspelt: boolean;
  readonly rows: readonly SearchRow[];
  /** Whether the query is about it. A long text names much in passing. */
  readonly isAsked: boolean;
  /** How much it says for a file, where 1 is a name that is asked about. */
  readonly weight: number;
}

type Found = Pick<Mention, "text" | "misspelt" | "rows">;

/** `alone` is a query of nothing but the name, or a place in a short one. */
const weights = { alone: 3, cited: 0.5, inPassing: 0.2 };
const dottedName =
  /(`?)(?<![\p{L}\p{N}_$])([\p{L}_$#][\p{L}\p{N}_$]*(?:(?:\.|::|#)[\p{L}_$#][\p{L}\p{N}_$]*)*)(\(|`)?/gu;
const place = /(?<![\w@./\\-])([\w@./\\-]+\.[a-z]\w*)(?:(?::|\(|", line |#L)(\d+))?/gi;
/** These scripts put no space between a name and the words around it. */
const unspaced = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]+/gu;
const longestName = 200;
const mostAsked = 8;
const mostInPassing = 100;

const rowsByFold = memoizeWeak(
  (corpus: Corpus): ReadonlyMap<string, readonly SearchRow[]> => groupBy(corpus.rows, (row) => fold(row.name)),
);

/** What a query names: by a frame of a stack trace, by a path, or by a name that is plainly code. */
export function mentionsIn(corpus: Corpus, text: string, report: Report): Mention[] {
  const { title, body, declared } = report;
  const isLong = body.length > 0;
  const inTitle = namesIn(title).slice(0, mostAsked);
  const inBody = namesIn(body.map(({ text }) => text).join("\n"))
    .filter((name) => !inTitle.includes(name) && !declared.has(name))
    .slice(0, mostInPassing);
  // A word with a capital may be a type's name, or only start a sentence.
  const capitalised = [...new Set(title.match(/\b[A-Z][a-z]+\b/g))].filter((name) => !inTitle.includes(name));
  const types = capitalised.map((name) => ({
    text: name,
    misspelt: false,
    rows:
      rowsByFold(corpus)
        .get(fold(name))
        ?.filter(({ key }) => key === name) ?? [],
  }));
  const asked = inTitle.flatMap((name) => byName(corpus, name, !isLong));
  const weightOf = ({ text: name, rows }: Found): number => {
    if (isLong) return weights.cited;
    // `ToString` may be a library's type, and is then not the method `to_string`.
    if (/^[A-Z]/.test(name) && !/[.:#]/.test(name) && rows.every((row) => /^[a-z]/.test(row.name)))
      return weights.cited;
    return name === text.trim() && (wordsOf(name).length > 1 || rows.some(isMainDeclaration)) ? weights.alone : 1;
  };
  return [
    ...placesIn(corpus, text, report, isLong),
    ...asked.map((found) => ({ ...found, isAsked: !isLong, weight: weightOf(found) })),
    ...types.map((found) => ({ ...found, isAsked: false, weight: weights.cited })),
    ...inBody.flatMap((name) =>
      byName(corpus, name, false).map((found) => ({ ...found, isAsked: false, weight: weights.inPassing })),
    ),
  ].filter(({ rows }) => rows.length > 0);
}

/** The rows that a query is about by name. */
export function askedRows({ mentions }: { readonly mentions: readonly Mention[] }): Set<SearchRow> {
  return new Set(mentions.flatMap(({ rows, isAsked }) => (isAsked ? rows : [])));
}

function placesIn(corpus: Corpus, text: string, { frames }: Report, isLong: boolean): Mention[] {
  const traced = frames
    .slice(0, mostInPassing)
    .map((frame) => ({ text: frame.path, misspelt: false, rows: atPlace(corpus, frame) }))
    .filter(({ rows }) => rows.length > 0)
    .map((found, depth) => ({
      ...found,
      isAsked: !isLong && depth < mostAsked,
      weight: (isLong ? 1 : weights.alone) / (1 + depth),
    }));
  const paths = new Set(frames.map(({ path }) => path));
  const cited = [...new Map(Array.from(text.matchAll(place), (found) => [found[0], found])).values()]
    .filter(([, path = ""]) => !paths.has(path))
    .slice(0, mostInPassing)
    .map(([written, path = "", line]) => ({
      text: written,
      misspelt: false,
      rows: atPlace(corpus, { path, line: Number(line ?? 0), name: undefined }),
      isAsked: !isLong && line !== undefined,
      weight: !isLong && (line !== undefined || written === text.trim()) ? weights.alone : weights.cited,
    }));
  return [...traced, ...cited];
}

function namesIn(text: string): string[] {
  const isAllName = /^\S+$/.test(text.trim());
  const bare = text.replace(place, (written, _path, line) => (line || written.includes("/") ? " " : written));
  // A name may itself be in such a script, so the text is read both ways.
  const names = [...new Set([bare.replace(unspaced, " "), bare])].flatMap((reading) =>
    [...reading.matchAll(dottedName)].flatMap(([, tick, name = "", after]) => {
      const isCode = tick || after === "(" || /[._:#]/.test(name) || wordsOf(name).length > 1;
      return isCode || (isAllName && reading === bare) ? [name] : [];
    }),
  );
  return [...new Set(names)].filter(({ length }) => length <= longestName);
}

/** A type, or a function that belongs to no other symbol. */
function isMainDeclaration({ key, name, kind }: SearchRow): boolean {
  return isFunctionKind(kind) ? key === name : !holdsValue(kind);
}

/** The trace may come from another version, so its function's name is believed before its line. */
function atPlace(corpus: Corpus, { path, line, name }: Pick<Frame, "path" | "line" | "name">): SearchRow[] {
  return filesAt(corpus, path).flatMap((file) => {
    const symbols = line > 0 ? [...corpus.passagesIn(file).byKey.values()].flatMap(({ symbol }) => symbol ?? []) : [];
    const named = symbols.filter((symbol) => symbol.name === name);
    const around = (named.length > 0 ? named : symbols).filter(({ spans }) => covers(spans, line));
    const symbol = around.sort((a, b) => b.line - a.line)[0] ?? named[0];
    return corpus.row({ file, key: symbol?.key ?? "" }) ?? [];
  });
}

function byName(corpus: Corpus, text: string, mayBeMisspelt: boolean): Found[] {
  const [name = "", owner] = text.split(/\.|::|(?<!\.)#/).reverse();
  const byFold = rowsByFold(corpus);
  const wanted = fold(name);
  if (wanted === "") return [];
  const isOwned = ({ key, file }: SearchRow): boolean =>
    owner !== undefined &&
    [key.split(".").at(-2), key.split(".")[0], stemOf(file)].some((own) => fold(own ?? "") === fold(owner));
  const exact = byFold.get(wanted) ?? [];
  const isFound = exact.some(isOwned) || (exact.length > 0 && !owner);
  const near = isFound || !mayBeMisspelt ? [] : nearNames(name, byFold);
  const rows = [exact.filter(isOwned), near.filter(isOwned), exact, near].find(({ length }) => length > 0);
  // `example.org` names no symbol `org`.
  if (!rows || (owner && !rows.some(isOwned) && wordsOf(name).length < 2 && !/^[A-Z]/.test(name))) return [];
  // `Cart` means the type, and neither its constructor nor a field `cart`.
  const asWritten = rows.filter((row) => row.name === name);
  const types = asWritten.filter((row) => !isFunctionKind(row.kind) && isMainDeclaration(row));
  const meant = [types, asWritten].find(({ length }) => length > 0) ?? rows;
  return [{ text, misspelt: !exact.includes(rows[0] as SearchRow), rows: meant }];
}

/** The rows with the nearest name: a slip or two away, or with the same words in another form. */
function nearNames(name: string, byFold: ReadonlyMap<string, readonly SearchRow[]>): SearchRow[] {
  const wanted = fold(name);
  const stems = nameTerms(name).join();
  const tolerance = slipsAllowed(wanted, 12);
  let best = { slips: tolerance, rows: [] as SearchRow[] };
  for (const [other, rows] of byFold) {
    if (other === wanted || Math.abs(other.length - wanted.length) > 6) continue;
    const inflected = other.startsWith(wanted.slice(0, 3)) && nameTerms(rows[0]?.name ?? "").join() === stems;
    if (!inflected && Math.abs(other.length - wanted.length) > tolerance) continue;
    const slips = inflected ? 0 : distance(wanted, other);
    if (slips < best.slips) best = { slips, rows: [] };
    if (slips === best.slips) best.rows.push(...rows);
  }
  return best.rows;
}

/** `parse_url` and `parseURL` are one name. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[_$#-]/g, "");
}
