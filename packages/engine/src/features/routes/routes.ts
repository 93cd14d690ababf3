import { hasMatcher, matchRoutes, pathOfUrl, type Route } from "@rie/frameworks/routes";
import { type Index, isMiss, languageTitles, type Miss, resolveScope, routesOf, traitsOf } from "@rie/indexer";
import { count, RieError } from "@rie/model";
import { page } from "../../text/paging.ts";
import type { RoutesInput } from "./find-routes.operation.ts";
import { type RouteEntry, routeEntry } from "./route-entry.ts";

export interface Routes {
  readonly routes: RouteEntry[];
  readonly total: number;
  /** How many lie in the scope. */
  readonly routes_searched: number;
  /** When none serves the `url`: those that take it with another method, or else those that share most of its segments. */
  readonly similar_routes: RouteEntry[];
  readonly notes: string[];
}

const mostSimilar = 5;
const mostGaps = 5;

export async function listRoutes(index: Index, input: RoutesInput): Promise<Routes | Miss> {
  const inScope = resolveScope(index, input.scope);
  if (isMiss(inScope)) return inScope;
  const [, written, url = input.url] = /^\s*([A-Za-z]+)\s+(\S*\/.*)$/.exec(input.url ?? "") ?? [];
  const method = (input.method ?? written)?.trim().toUpperCase();
  if (method !== undefined && !/^[A-Z][A-Z-]*$/.test(method))
    throw new RieError(
      "bad_input",
      `"${input.method}" is no HTTP method.`,
      'Give one such as "GET", and the path as "url".',
    );
  const table = await routesOf(index);
  const all = table.routes.filter(
    ({ file, handler }) => inScope(file) || (handler.file !== undefined && inScope(handler.file)),
  );
  // A path as the list shows it asks for that route, though its parameters fit no constraint.
  const spelled = matchRoutes(
    all.filter(({ path }) => path === url && /[:<{[]/.test(path)),
    undefined,
    method,
  );
  const path = url === undefined ? undefined : pathOfUrl(url);
  const found = spelled.length > 0 ? spelled : matchRoutes(all, path, method);
  const unknown = found.filter(({ isUnknown }) => isUnknown).length;
  const unread = languageTitles(index.graph.files.filter((file) => traitsOf(file).matchesByName && inScope(file)));
  const more = table.gaps.length - mostGaps;
  return {
    routes: page(found, input).map(routeEntry),
    total: found.length,
    routes_searched: all.length,
    similar_routes: found.length === 0 && path !== undefined ? similarRoutes(all, path).map(routeEntry) : [],
    notes: [
      ...(found.length === 0 && unread
        ? [`Routes that are declared in ${unread} are not read. Search for the path.`]
        : []),
      ...(unknown > 0
        ? [
            `<unknown>, in ${count(unknown, "route")}, is a part that RIE cannot read: a computed text, a library's routes, or the prefix of a router whose mount it did not find.`,
          ]
        : []),
      ...found
        .slice(0, path === undefined ? 0 : 1)
        .filter(hasMatcher)
        .map((route) => `${route.path} has a matcher of the application's own, which may refuse this address.`),
      ...table.gaps.slice(0, mostGaps),
      ...(more > 0 ? [`Routes may be missing at ${count(more, "more place")}.`] : []),
    ],
  };
}

function similarRoutes(routes: readonly Route[], path: string): Route[] {
  const withOtherMethod = matchRoutes(routes, path);
  if (withOtherMethod.length > 0) return withOtherMethod.slice(0, mostSimilar);
  const segments = new Set(path.split("/").filter(Boolean));
  const scored = routes.map((route) => ({
    route,
    shared: route.path.split("/").filter((part) => segments.has(part)).length,
  }));
  return scored
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared || a.route.path.length - b.route.path.length)
    .slice(0, mostSimilar)
    .map(({ route }) => route);
}
