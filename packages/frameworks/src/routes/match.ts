import { groupBy, memoizeWeak } from "@rie/model";
import { compilePath, rank } from "./compile-path.ts";
import { unknownPart } from "./paths.ts";
import type { Route } from "./route.ts";

/** The routes that a request fits, the one that the framework would take first. Those that only may fit come last. */
export function matchRoutes(routes: readonly Route[], path: string | undefined, method?: string): Route[] {
  const serves = (route: Route): boolean => method === undefined || methodRank(route, method) >= 0;
  if (path === undefined) return routes.filter(serves);
  const fitting = routes.flatMap((route) => {
    const doubt = doubtOf(route, path);
    return doubt === undefined ? [] : [{ route, doubt }];
  });
  const byDoubt = [...groupBy(fitting, ({ doubt }) => doubt)].sort(([a], [b]) => a - b);
  return byDoubt.flatMap(([doubt, alike]) =>
    [
      ...groupBy(
        alike.map(({ route }) => route),
        ({ rules }) => rules,
      ),
    ].flatMap(([rules, own]) => {
      const [first] = own;
      const chosen =
        rules.choosesByPath && method !== undefined && doubt === 0 && !hasMatcher(first)
          ? own.filter(({ pattern }) => pattern === first.pattern)
          : own;
      const serving = chosen.filter(serves);
      if (rules.takes !== "first")
        serving.sort((a, b) => bySpecificity(a, b) || methodRank(a, method) - methodRank(b, method));
      // Behind a prefix that is unknown, a short path fits nearly every address.
      return doubt === 2 ? serving.sort((a, b) => knownSegments(b) - knownSegments(a)) : serving;
    }),
  );
}

export function hasMatcher(route: Route): boolean {
  return compiled(route).hasMatcher;
}

/** Of a path or a whole address, without its query and fragment. */
export function pathOfUrl(url: string): string {
  const path = url
    .trim()
    .replace(/^(?:(?:[a-z][\w+.-]*:)?\/\/[^/?#]*|localhost\b[^/]*|[\w.-]+:\d+(?=\/|$))/i, "")
    .replace(/[?#].*/s, "");
  const rooted = path.startsWith("/") ? path : `/${path}`;
  try {
    return decodeURI(rooted);
  } catch {
    return rooted;
  }
}

const compiled = memoizeWeak(({ pattern, rules }: Route) => compilePath(pattern, rules));

/** 0 for a fit, 1 for one after a redirect, and 2 for one through an unknown part. */
function doubtOf(route: Route, path: string): number | undefined {
  const { regex, isDoubtful } = compiled(route);
  const { lastSlash } = route.rules;
  if (regex.test(path)) return isDoubtful ? 2 : 0;
  if (!lastSlash || !regex.test(path.endsWith("/") ? path.slice(0, -1) : `${path}/`)) return undefined;
  if (isDoubtful) return 2;
  return lastSlash === "ignored" ? 0 : 1;
}

function knownSegments({ pattern }: Route): number {
  return pattern.replaceAll(unknownPart, "").split("/").filter(Boolean).length;
}

/** Lower is more exact, and -1 does not serve the method. */
function methodRank({ method: own, rules }: Route, method = own): number {
  if (own === "ALL" || own === "<unknown>") return 2;
  if (own === method) return 0;
  return own === "GET" && method === "HEAD" && !rules.hasOwnHead ? 1 : -1;
}

function bySpecificity(a: Route, b: Route): number {
  const [left, right] = [compiled(a).ranks, compiled(b).ranks];
  if (a.rules.takes === "fewest") {
    const weight = (ranks: readonly number[]): number =>
      ranks.reduce((sum, own) => sum + (own >= rank.rest ? 1000 : Math.min(own, 1)), 0);
    const length = ({ pattern }: Route): number => pattern.replace(/\{[^/]*\}/g, "_").length;
    return weight(left) - weight(right) || length(b) - length(a);
  }
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const difference = (left[at] ?? rank.parameter) - (right[at] ?? rank.parameter);
    if (difference !== 0) return difference;
  }
  return 0;
}
