import { isFunctionKind } from "@rie/model";
import { byScore, type Corpus, type Evidence, type Hit, type Ranking } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { isQuestion, placesToChange, withBestFile, withLeadingFiles } from "./by-file.ts";
import { bestChains, type Chain } from "./chains.ts";
import { neighbourGains } from "./neighbours.ts";
import { Scores } from "./scores.ts";

export interface Selection {
  /** The rows that answer the question, best first. */
  readonly answers: readonly Hit[];
  /** Those that are asked for themselves, and not only for a statement of theirs. */
  readonly inFull: ReadonlySet<SearchRow>;
  /** Those that come after them. */
  readonly others: readonly SearchRow[];
  readonly chains: readonly Chain[];
}

const mostAnswers = 10;
const mostOthers = 6;
const mostChains = 3;
/** A row with less of the best score is no part of the answer, and a question that none matches this much of has none. */
const leastShare = 0.4;
const leastCoverage = 0.3;
/** The words of a question about a whole file are spread over its symbols. */
const leastFileCoverage = 0.6;
/** For a flow, and for any other question. */
const mostHops = { way: 8, other: 4 };
/** Ten drivers may each have a method of one name, and one or two will do. */
const namesakeShare = 0.85;
/** What is left to a row that no chain joins to the symbol from which a way is asked. */
const offTheWay = 0.7;

const asksForWay =
  /\b(?:trace|flows?|ends? up|until|between|reach(?:es)?|leads? to|gets? to|down to|calls|called|callers?)\b|->|→/i;
const asksHow = /\b(?:how (?:does|do|is|are)|gets? \w+e[dn]|becomes?)\b/i;

/** Picks the few rows that answer a question, by their own words and by their place in the call graph. */
export function select(corpus: Corpus, ranking: Ranking): Selection {
  const scores = new Scores(corpus, ranking);
  const { title: text, isLong } = ranking.query;
  const inFull = new Set<SearchRow>();
  if (!isAnswered(ranking, scores)) return { answers: [], inFull, others: scores.order.slice(0, 3), chains: [] };
  // A question about a flow stays one, however much its writer goes on to explain.
  if (isLong && !(isQuestion.test(text) && asksForWay.test(text)))
    return { ...placesToChange(ranking, scores), inFull, chains: [] };

  const gains = neighbourGains(scores);
  const rows = [...new Set([...scores.order, ...gains.keys()])].filter((row) => scores.outermost(row) === row);
  const hits = new Map(rows.map((row) => [row, { row, score: scores.of(row) + (gains.get(row) ?? 0) }]));
  const order = [...hits.values()].sort(byScore);
  const anchors = asksForWay.test(text) ? [] : anchorsOf(ranking, scores, order);
  if (anchors.length > 0) {
    const answers = withBestFile(ranking, scores, anchors);
    const others = order.map(({ row }) => row).filter((row) => !answers.some((hit) => hit.row === row));
    const near = new Set(
      anchors.flatMap(({ row }) => [...scores.links.from(row).map(({ to }) => to), ...scores.links.callersOf(row)]),
    );
    return {
      answers,
      inFull: new Set(anchors.map(({ row }) => row)),
      others: others.filter((row, at) => at < 2 || near.has(row)).slice(0, mostOthers),
      chains: [],
    };
  }

  const leaders = order.slice(0, 10).map(({ row }) => row);
  const callers = leaders
    .slice(0, 3)
    .flatMap((row) => scores.links.callersOf(row).map((caller) => scores.outermost(caller)));
  const found = bestChains(scores, [...leaders, ...callers], asksForWay.test(text) ? mostHops.way : mostHops.other);
  const chains = distinct(found);
  if (asksForWay.test(text) && chains[0]?.rows.some((row) => scores.named.has(row))) {
    const onAWay = new Set(
      found.filter(({ rows }) => rows.some((row) => scores.named.has(row))).flatMap(({ rows }) => rows),
    );
    for (const hit of order) if (!onAWay.has(hit.row) && !scores.named.has(hit.row)) hit.score *= offTheWay;
  }
  const top = (order.find(({ row }) => !scores.named.has(row)) ?? order[0])?.score ?? 0;
  const share = asksForWay.test(text) || asksHow.test(text) ? 0.85 : 0.7;
  for (const [position, chain] of chains.entries()) {
    const floor = (top * share * 0.85 ** position * chain.score) / (chains[0] as Chain).score;
    for (const row of chain.rows) hits.set(row, { row, score: Math.max(floor, hits.get(row)?.score ?? 0) });
  }
  const varied = withFewNamesakes([...hits.values()], chains[0]?.rows ?? []);
  const strong = varied.filter(({ score }) => score >= top * leastShare);
  const flow = asksForWay.test(text) ? (chains[0]?.rows ?? []) : [];
  const answers = withLeadingFiles(ranking, scores, strong, flow, mostAnswers);
  const others = varied.map(({ row }) => row).filter((row) => !answers.some((hit) => hit.row === row));
  return { answers, inFull, others: others.slice(0, mostOthers), chains };
}

function isAnswered(ranking: Ranking, { named, order }: Scores): boolean {
  const { query, quotes, alike, matches, files } = ranking;
  if (named.size + quotes.size + alike > 0 || (query.isLong && order.length > 0)) return true;
  return (
    order.slice(0, 10).some((row) => coverage(ranking, matches.ofRow(row)) >= leastCoverage) ||
    files.slice(0, 1).some(({ row }) => coverage(ranking, matches.ofFile(row.file)) >= leastFileCoverage)
  );
}

/** The answer to a narrow question: functions that it names or quotes, and that hold most of its other words too. */
function anchorsOf(ranking: Ranking, scores: Scores, order: readonly Hit[]): Hit[] {
  const isAnchor = ({ row }: Hit): boolean => scores.named.has(row) || (ranking.quotes.get(row)?.words ?? 0) >= 5;
  const [first] = order;
  if (!first || !isAnchor(first)) return [];
  const isWhole =
    coverage(ranking, ranking.matches.ofRow(first.row)) >=
    (isFunctionKind(first.row.kind) || !scores.named.has(first.row) ? 0.6 : 0.99);
  if (!isWhole) return [];
  const anchors = order
    .filter((hit) => isAnchor(hit) && hit.score >= first.score * (hit.row.name === first.row.name ? 0.55 : 0.7))
    .slice(0, 5);
  const calls = scores.links.from(first.row);
  const wrapped = calls.length === 1 || first.row.code < 25 ? calls.slice(0, 2).map(({ to }) => to) : [];
  return [...anchors, ...order.filter((hit) => wrapped.includes(hit.row) && !anchors.includes(hit))];
}

/** The share of a question's own words that something has, by their weight. */
function coverage({ query }: Ranking, evidence: Evidence): number {
  let all = 0;
  let found = 0;
  for (const [concept, { word, terms, weight, incidental }] of query.concepts.entries()) {
    // That code lacks a word of another script says only that the question is in another language.
    if (incidental || (terms.size === 0 && !/[\p{sc=Latin}\d]/u.test(word))) continue;
    all += weight;
    if ((evidence[concept] ?? 0) > 0.1) found += weight;
  }
  return all > 0 ? found / all : 0;
}

function distinct(chains: readonly Chain[]): Chain[] {
  const seen = new Set<SearchRow>();
  const kept: Chain[] = [];
  for (const chain of chains) {
    if (kept.length === mostChains || chain.score <= 0) break;
    if (chain.rows.every((row) => seen.has(row))) continue;
    for (const row of chain.rows) seen.add(row);
    kept.push(chain);
  }
  return kept;
}

function withFewNamesakes(hits: Hit[], spared: readonly SearchRow[]): Hit[] {
  const seen = new Map<string, number>();
  const marked = hits.sort(byScore).map(({ row, score }) => {
    const earlier = seen.get(row.name) ?? 0;
    seen.set(row.name, earlier + 1);
    return { row, score: spared.includes(row) ? score : score * namesakeShare ** earlier };
  });
  return marked.sort(byScore);
}
