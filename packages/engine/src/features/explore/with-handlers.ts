import type { Route, RouteCode } from "@rie/frameworks/routes";
import { covers } from "@rie/model";
import type { Corpus, Ranking } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { linksOf } from "./links.ts";
import type { Selection } from "./select.ts";

const mostCallees = 3;
const mostAnswers = 8;
const mostOthers = 6;
const asksWhich =
  /\b(?:which|what|where|who)\b.*\b(?:handle[sdr]?|serve[sd]?|answers?|implement\w*|defined|controller|view)\b/i;

/** Puts the handlers of some routes first, then what they call. A question that asks for more keeps its other answers. */
export function withHandlers(
  corpus: Corpus,
  { query }: Ranking,
  routes: readonly Route[],
  selection: Selection,
): Selection {
  if (routes.length === 0) return selection;
  const rowOf = ({ file, key = "" }: RouteCode): SearchRow[] => {
    const row = file === undefined ? undefined : (corpus.row({ file, key }) ?? corpus.row({ file, key: "" }));
    return row ? [row] : [];
  };
  const handlers = routes.flatMap(({ handler }) => rowOf(handler));
  const callees = routes.flatMap(({ handler }) =>
    rowOf(handler)
      .flatMap((row) => linksOf(corpus).from(row))
      .filter(({ line }) => !handler.lines || covers([handler.lines], line))
      .map(({ to }) => to),
  );
  const rest = asksWhich.test(query.title) ? [] : selection.answers.map(({ row }) => row);
  const answers = [...new Set([...handlers, ...callees.slice(0, mostCallees), ...rest])].slice(0, mostAnswers);
  const others = [...routes.flatMap(({ middleware }) => middleware.flatMap(rowOf)), ...callees, ...selection.others];
  return {
    answers: answers.map((row) => ({ row, score: 1 })),
    inFull: new Set(handlers),
    others: [...new Set(others)].filter((row) => !answers.includes(row)).slice(0, mostOthers),
    chains: rest.length > 0 ? selection.chains : [],
  };
}
