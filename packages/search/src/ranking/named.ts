import { isMiss, resolveTarget } from "@rie/indexer";
import { groupBy, memoizeWeak, toSlashes } from "@rie/model";
import type { SearchRow } from "@rie/store";
import { distance } from "fastest-levenshtein";
import type { Corpus } from "../corpus/corpus.ts";
import { nameTerms, slipsAllowed, wordsOf } from "../terms/terms.ts";

/** A symbol that a query names outright. */
export interface Mention {
  /** As the query spells it. */
  readonly text: string;
  /** Whether that is only a near spelling. */
  readonly misspelt: boolean;
  readonly rows: readonly SearchRow[];
}

const dottedName = /(`?)([\p{L}_$#][\p{L}\p{N}_$]*(?:(?:\.|::|#)[\p{L}_$#][\p{L}\p{N}_$]*)*)(\(|`)?/gu;
const place = /[\w@./\\-]+\.\w+(?::|\(|", line )\d+/g;
const mostMentions = 8;

const rowsByFold = memoizeWeak(
  (corpus: Corpus): ReadonlyMap<string, readonly SearchRow[]> => groupBy(corpus.rows, (row) => fold(row.name)),
);

/** The symbols that a query names, in its order: by a name that is plainly code, or by a file and line, as in a stack trace. */
export function mentionsIn(corpus: Corpus, text: string): Mention[] {
  const isAllName = /^\s*\S+\s*$/.test(text);
  const names = [...text.replace(place, " ").matchAll(dottedName)].flatMap(([, tick, name = "", after]) =>
    isAllName || tick || after === "(" || /[._:#]/.test(name) || wordsOf(name).length > 1 ? [name] : [],
  );
  const places = text.match(place) ?? [];
  return [
    ...places.slice(0, mostMentions).flatMap((found) => atPlace(corpus, found)),
    ...[...new Set(names)].slice(0, mostMentions).flatMap((name) => byName(corpus, name)),
  ];
}

function atPlace(corpus: Corpus, text: string): Mention[] {
  const [, path = "", line] = /^(.*?)(?::|\(|", line )(\d+)$/.exec(toSlashes(text)) ?? [];
  // The trace may come from another machine, or another checkout.
  const tails = path.split("/").map((_, start, parts) => parts.slice(start).join("/"));
  const file = tails.find((tail) => corpus.index.graph.has(tail)) ?? (path.includes("node_modules/") ? "" : path);
  const found = file ? resolveTarget(corpus.index, `${file}:${line}`) : undefined;
  const row = found && !isMiss(found) && corpus.row({ file: found.file, key: found.symbol?.key ?? "" });
  return row ? [{ text, misspelt: false, rows: [row] }] : [];
}

function byName(corpus: Corpus, text: string): Mention[] {
  const [name = "", owner] = text.split(/\.|::|(?<!\.)#/).reverse();
  const byFold = rowsByFold(corpus);
  const wanted = fold(name);
  if (wanted === "") return [];
  const isOwned = ({ key, file }: SearchRow): boolean =>
    owner !== undefined &&
    [key.split(".")[0], /([^/.]+)[^/]*$/.exec(file)?.[1]].some((own) => fold(own ?? "") === fold(owner));
  const exact = byFold.get(wanted) ?? [];
  const near = exact.some(isOwned) || (exact.length > 0 && !owner) ? [] : nearNames(name, byFold);
  const rows = [exact.filter(isOwned), near.filter(isOwned), exact, near].find(({ length }) => length > 0);
  // `example.org` names no symbol `org`.
  if (!rows || (owner && !rows.some(isOwned) && wordsOf(name).length < 2)) return [];
  return [{ text, misspelt: !exact.includes(rows[0] as SearchRow), rows }];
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
