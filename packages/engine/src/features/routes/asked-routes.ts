import { matchRoutes, pathOfUrl, type Route, unknownPart } from "@rie/frameworks/routes";
import { type Index, routesOf } from "@rie/indexer";

const request =
  /(?:\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\s+(?:requests?\s+)?(?:(?:to|on|for)\s+)?|^|[\s(])["'`]?((?:https?:\/\/[^\s/]+)?\/[^\s"'`,]*)/gi;
const mostRoutes = 4;

/** The routes that serve the requests which a question spells, such as `PUT /api/user`. */
export async function askedRoutes(index: Index, question: string, notes: Set<string>): Promise<Route[]> {
  const asked = new Set<Route>();
  for (const [, written, url = ""] of [...question.matchAll(request)].slice(0, mostRoutes)) {
    const method = written?.toUpperCase();
    const path = pathOfUrl(url.replace(/(?<![.?!:;)])[.?!:;)]+$/, ""));
    // Without a method, a lone slash is punctuation, and an extension marks a file, as in a stack trace.
    if (method === undefined && (path === "/" || /\.\w+(?::\d+)*$/.test(path))) continue;
    const { routes } = await routesOf(index);
    const spelled = matchRoutes(
      routes.filter((route) => route.path === path),
      undefined,
      method,
    );
    const found = /[:<{[]/.test(path) && spelled.length > 0 ? spelled : matchRoutes(routes, path, method);
    const [first] = found;
    for (const route of found)
      if (route === first || (method === undefined && route.pattern === first?.pattern)) asked.add(route);
    // A catch-all fits for certain, and must not hide a route that spells the path behind an unknown prefix.
    const likely = found.find((route) => route.pattern.startsWith(unknownPart) && spells(route, path));
    if (likely && first && !spells(first, path)) asked.add(likely);
    if (!first && method !== undefined && routes.length > 0)
      notes.add(`No route that RIE knows serves ${method} ${path}.`);
  }
  return [...asked].slice(0, mostRoutes);
}

function spells(route: Route, path: string): boolean {
  return route.path.split("/").some((segment) => segment !== "" && path.split("/").includes(segment));
}
