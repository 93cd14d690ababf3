import { matchRoutes, pathOfUrl } from "@rie/frameworks/routes";
import type { Index } from "@rie/indexer";
import { memoize } from "@rie/model";
import { chainOf } from "../hit.ts";
import type { ReachedRoute } from "../reached-routes.ts";

/** An address in quotes, after a word that makes it a request. It may start with a computed host. */
const request =
  /(get|post|put|patch|delete|head|options|fetch|request|goto|visit|open|url|uri|path)(?:\w{0,12}["']?\s*[(:=,]\s*)(?:[\w.]+\s*\+\s*)?f?["'`](?:\$?\{[^}\n]*\}|https?:\/\/[^/\s"'`]+)?(\/[^\s"'`]*)["'`](\s*\+)?/gi;

/** The tests that spell a request to a route which a change reaches, whatever they send it with. */
export function routeTests(
  index: Index,
  tests: Iterable<string>,
  reached: readonly ReachedRoute[],
): { file: string; reason: string; depth: number }[] {
  if (reached.length === 0) return [];
  const hits = new Map(reached.map(({ route, hit }) => [route, hit]));
  const routes = [...hits.keys()];
  const routesAt = memoize((path: string) => matchRoutes(routes, path));
  return [...tests].flatMap((file) => {
    for (const [, word = "", url = "", goesOn] of (index.store.files.text(file) ?? "").matchAll(request)) {
      const method = /^(?:get|post|put|patch|delete|head|options)$/i.test(word) ? word.toUpperCase() : undefined;
      // A number fits most parameters.
      const path = pathOfUrl(url.replace(/\$?\{[^}]*\}|%[sdv]/g, "1") + (goesOn && url.endsWith("/") ? "1" : ""));
      const [route] = matchRoutes(routesAt(path), undefined, method);
      const hit = route && hits.get(route);
      if (!hit) continue;
      const chain = hit.code.symbol || hit.cause ? chainOf(index, hit) : hit.code.file;
      return [{ file, reason: `requests ${route.method} ${route.path} → ${chain}`, depth: hit.depth }];
    }
    return [];
  });
}
