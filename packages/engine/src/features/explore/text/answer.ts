import type { Route } from "@rie/frameworks/routes";
import { range } from "@rie/model";
import { type Corpus, type Ranking, rowName } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { layOut } from "../../../text/page.ts";
import { printable } from "../../../text/printable.ts";
import { plainStyle } from "../../../text/style.ts";
import { routeEntry } from "../../routes/route-entry.ts";
import { flowsAmong } from "../flows.ts";
import { linksOf } from "../links.ts";
import { type Selection, select } from "../select.ts";
import { withHandlers } from "../with-handlers.ts";
import { type Excerpt, excerptOf, type Source } from "./excerpt.ts";
import { type Exploration, explorationPage } from "./page.ts";

/** With less room, a symbol shows too little to be worth its heading. */
const leastRoom = 330;
/** A surface may word its hints at more length. */
const margin = 80;

/** A symbol that is not itself asked for needs only the statements that bear on the question. By rank, in characters. */
const enough = [1200, 500, 400, 300, 250, 220];

/** Answers a question, with text of at most `budget` characters. With `wantsAll`, bodies are cut only for lack of room. */
export function explorer(
  corpus: Corpus,
  ranking: Ranking,
  routes: readonly Route[],
  wantsAll: boolean,
): (budget: number) => Exploration {
  const selection = withHandlers(corpus, ranking, routes, select(corpus, ranking));
  const mostFor = (row: SearchRow, rank: number): number =>
    wantsAll || selection.inFull.has(row) ? Number.POSITIVE_INFINITY : ((enough[rank] ?? enough.at(-1)) as number);
  return (budget) => answerOf(corpus, ranking, routes, selection, { budget, mostFor });
}

interface Room {
  readonly budget: number;
  mostFor(row: SearchRow, rank: number): number;
}

function answerOf(
  corpus: Corpus,
  ranking: Ranking,
  routes: readonly Route[],
  { answers, others, chains }: Selection,
  { budget, mostFor }: Room,
): Exploration {
  const placeOf = (row: SearchRow): { symbol: string; line: number } => ({
    symbol: rowName(row),
    line: corpus.symbol(row)?.line ?? 1,
  });
  const handlerLinesIn = ({ file, key }: SearchRow): number[] =>
    routes.flatMap(({ handler }) =>
      handler.lines && handler.file === file && (handler.key ?? "") === key ? range(...handler.lines) : [],
    );
  for (let count = answers.length; ; count--) {
    const rows = answers.slice(0, count).map(({ row }) => row);
    const flows = flowsAmong(rows, chains, linksOf(corpus));
    const callsOf = (row: SearchRow): number[] =>
      flows.flat().flatMap(({ from, line }) => (from === row ? [line] : []));
    const excerpts = rows.map((row) => excerptOf(corpus, ranking, row, [...handlerLinesIn(row), ...callsOf(row)]));
    const next = [...answers.slice(count).map(({ row }) => row), ...others];
    const withSources = (sources: readonly Source[]): Exploration => ({
      ...(routes.length > 0 && { routes: routes.map(routeEntry) }),
      symbols: rows.map((row, at) => {
        const { lines } = excerpts[at] as Excerpt;
        return {
          ...placeOf(row),
          file: row.file,
          kind: row.kind,
          lines,
          ...(corpus.foreign.has(row.file) ? { reader: "regex" } : {}),
          source: "",
          whole: false,
          ...sources[at],
        };
      }),
      flows: flows.map((links) => ({
        symbols: [links[0]?.from, ...links.map(({ to }) => to)].map((row) => rowName(row as SearchRow)),
        hops: links.map(({ from, to, line, kind }) => ({
          from: rowName(from),
          to: rowName(to),
          file: from.file,
          line,
          resolution: kind === "call" ? "resolved" : "ambiguous",
          ...(kind === "call" ? {} : { by: kind }),
        })),
      })),
      next: next.slice(0, Math.min(6, Math.floor(budget / 2000))).map(placeOf),
    });
    const frame = layOut(explorationPage(printable(withSources([])), plainStyle), {}, true, plainStyle);
    const room = budget - frame.length - margin;
    const needed = excerpts.reduce((sum, { whole }) => sum + Math.min(leastRoom, whole.length), 0);
    if (count > 1 && room < needed) continue;
    const sources = shareOut(excerpts, room, rows.map(mostFor));
    if (count <= 1 || sources.map(({ source }) => source).join("").length <= room) return withSources(sources);
  }
}

/** The better a symbol ranks, the more room it gets. What a short one does not need goes to the others. */
function shareOut(excerpts: readonly Excerpt[], room: number, most: readonly number[]): Source[] {
  const claims = excerpts.map((excerpt, rank) => ({ excerpt, rank, claim: 1 + 4 / (rank + 1) ** 1.2 }));
  const sources: Source[] = [];
  let left = room;
  let claimed = claims.reduce((sum, { claim }) => sum + claim, 0);
  const wish = ({ excerpt, rank, claim }: (typeof claims)[number]): number =>
    Math.min(excerpt.whole.length, most[rank] as number) / claim;
  for (const { excerpt, rank, claim } of claims.sort((a, b) => wish(a) - wish(b))) {
    const share = Math.min(most[rank] as number, (left * claim) / claimed);
    sources[rank] = excerpt.whole.length <= share ? { source: excerpt.whole, whole: true } : excerpt.fit(share);
    left -= sources[rank].source.length;
    claimed -= claim;
  }
  return sources;
}
