import type { Claim } from "./claims.ts";
import type { Truth } from "./library.ts";
import type { Places } from "./places.ts";

export interface Score {
  /** How many the truth has. */
  readonly all: number;
  readonly precision: number;
  readonly recall: number;
  readonly wrong: readonly string[];
  readonly missed: readonly string[];
}

export interface CallScore extends Score {
  /** The recall when candidates of ambiguous calls count too. */
  readonly found: number;
  /** Resolved calls of which the truth knows nothing. */
  readonly unjudged: number;
}

export function judgeEdges(truth: Truth, edges: Truth["edges"]): Score {
  const files = new Set(truth.files);
  const pairs = (some: Truth["edges"]): Set<string> =>
    new Set(
      some.filter(([from, to]) => from !== to && files.has(from) && files.has(to)).map((pair) => pair.join(" → ")),
    );
  return scoreOf(pairs(truth.edges), pairs(edges));
}

/** A call is a pair of a line and a callee. A claim is judged where the truth knows a call of that name on that line. */
export function judgeCalls(truth: Truth, places: Places, claims: readonly Claim[]): CallScore {
  const sites = new Set(truth.calls.map(({ file, line, name }) => `${file}:${line} ${name}`));
  const expected = new Set(
    truth.calls.flatMap(({ file, line, name, target }) =>
      target === "external"
        ? []
        : `${file}:${line} → ${places.at(target.file, target.line, name) ?? `${target.file}:${target.line}`}`,
    ),
  );
  const pairOf = ({ file, line, target }: Claim): string => `${file}:${line} → ${target}`;
  const isJudged = (claim: Claim): boolean =>
    sites.has(`${claim.file}:${claim.line} ${claim.name}`) || expected.has(pairOf(claim));
  const placed = claims.filter(({ target }) => target !== undefined);
  const certain = placed.filter((claim) => claim.certain);
  const any = scoreOf(expected, new Set(placed.map(pairOf)));
  return {
    ...scoreOf(expected, new Set(certain.filter(isJudged).map(pairOf))),
    missed: any.missed,
    found: any.recall,
    unjudged: new Set(certain.filter((claim) => truth.files.includes(claim.file) && !isJudged(claim)).map(pairOf)).size,
  };
}

function scoreOf(expected: ReadonlySet<string>, given: ReadonlySet<string>): Score {
  const wrong = [...given].filter((pair) => !expected.has(pair));
  const right = given.size - wrong.length;
  return {
    all: expected.size,
    precision: given.size > 0 ? right / given.size : 0,
    recall: expected.size > 0 ? right / expected.size : 0,
    wrong,
    missed: [...expected].filter((pair) => !given.has(pair)),
  };
}
