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
import { select } from "../select.ts";
import { withHandlers } from "../with-handlers.ts";
import { type Excerpt, excerptOf, type Source } from "./excerpt.ts";
import { type Exploration, explorationPage } from "./page.ts";

/** With less room, a symbol shows too little to be worth its heading. */
const leastRoom = 330;
/** A surface may word its hints at more length. */
const margin = 80;

/** The answer to a question, with text of at most `budget` characters. */
export function explore(corpus: Corpus, ranking: Ranking, routes: readonly Route[], budget: number): Exploration {
  const { answers, others, chains } = withHandlers(corpus, ranking, routes, select(corpus, ranking));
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
      next: next.slice(0, Math.min(6, Math.floor(budget / 1000))).map(placeOf),
    });
    const frame = layOut(explorationPage(printable(withSources([])), plainStyle), {}, true, plainStyle);
    const room = budget - frame.length - margin;
    const needed = excerpts.reduce((sum, { whole }) => sum + Math.min(leastRoom, whole.length), 0);
    if (count > 1 && room < needed) continue;
    const sources = shareOut(excerpts, room);
    if (count <= 1 || sources.map(({ source }) => source).join("").length <= room) return withSources(sources);
  }
}

/** The better a symbol ranks, the more room it gets. What a short one does not need goes to the others. */
function shareOut(excerpts: readonly Excerpt[], room: number): Source[] {
  const claims = excerpts.map((excerpt, rank) => ({ excerpt, rank, claim: 1 + 4 / (rank + 1) ** 1.2 }));
  const sources: Source[] = [];
  let left = room;
  let claimed = claims.reduce((sum, { claim }) => sum + claim, 0);
  const wish = ({ excerpt, claim }: (typeof claims)[number]): number => excerpt.whole.length / claim;
  for (const { excerpt, rank, claim } of claims.sort((a, b) => wish(a) - wish(b))) {
    const share = (left * claim) / claimed;
    sources[rank] = excerpt.whole.length <= share ? { source: excerpt.whole, whole: true } : excerpt.fit(share);
    left -= sources[rank].source.length;
    claimed -= claim;
  }
  return sources;
}
