import { codeOf } from "./code-of.ts";
import { joinPaths, shownPath, unknownPart } from "./paths.ts";
import type { Route } from "./route.ts";
import type { Entry, RouteEntry, Router } from "./router.ts";
import type { Tracer } from "./trace/tracer.ts";
import type { Value } from "./trace/value.ts";

interface Use {
  readonly path: string;
  readonly middleware: readonly Value[];
}

/** Routers that are mounted on each other many times over would multiply without end. */
const mostMounts = 100_000;

/** Every route with all of its prefixes, from the routers that nothing mounts. */
export function joinRoutes(tracer: Tracer): Route[] {
  const routers = tracer.routers.filter(({ trial }) => tracer.stands(trial));
  const entriesOf = ({ entries }: Router): Entry[] => entries.filter(({ trial }) => tracer.stands(trial));
  const mounted = new Set(routers.flatMap(entriesOf).flatMap((entry) => (entry.kind === "mount" ? entry.router : [])));
  const routes = new Map<string, Route>();
  let mounts = 0;

  const walk = (router: Router, prefix: string, outer: readonly Use[], above: readonly Router[]): void => {
    const uses = [...outer];
    for (const entry of entriesOf(router)) {
      const path = joinPaths(prefix, entry.path, router.rules);
      const own = { path, middleware: entry.middleware };
      if (entry.kind === "use") uses.push(own);
      else if (entry.kind === "route") {
        const middleware = [...uses.filter((use) => covers(use.path, path)), own].flatMap((use) => use.middleware);
        for (const route of routesOf(tracer, router, entry, path, middleware)) {
          const key = [route.method, route.pattern, route.handler.name, route.file, route.line].join();
          if (!routes.has(key)) routes.set(key, route);
        }
      } else if (!above.includes(entry.router) && mounts++ < mostMounts) {
        const inner = entry.replacesPrefix ? path : joinPaths(path, entry.router.prefix, router.rules);
        walk(entry.router, inner, [...uses, own], [...above, entry.router]);
      }
    }
  };

  const hasGap = (router: Router, seen = new Set<Router>()): boolean =>
    seen.size < seen.add(router).size &&
    (router.hasGap || entriesOf(router).some((entry) => entry.kind === "mount" && hasGap(entry.router, seen)));
  const withGaps = new Set(routers.filter((router) => router.hasGap).map(({ framework }) => framework));
  // Where something unknown is mounted, a router that seems to stand alone may be that.
  const isApp = (router: Router): boolean =>
    router.role === "app" || (router.role === "either" && (!withGaps.has(router.framework) || hasGap(router)));
  const roots = routers.filter((router) => !mounted.has(router));
  for (const root of roots.filter(isApp)) walk(root, joinPaths("", root.prefix, root.rules), [], [root]);
  for (const root of roots.filter((router) => !isApp(router)))
    walk(root, joinPaths(unknownPart, root.prefix, root.rules), [], [root]);
  if (mounts > mostMounts) tracer.gaps.add(`Only the first ${mostMounts} mounts of routers were followed.`);
  return [...routes.values()];
}

function routesOf(
  tracer: Tracer,
  { framework, rules }: Router,
  { methods, handler, place }: RouteEntry,
  path: string,
  middleware: readonly Value[],
): Route[] {
  const pattern = /^[/\uE000\uE001]/.test(path) ? path : `/${path}`;
  const common = {
    pattern,
    path: shownPath(pattern),
    handler: codeOf(tracer, handler, place, true),
    middleware: middleware.map((one) => codeOf(tracer, one, place, false)),
    file: place.file,
    line: tracer.facts.lines(place.file).lineAt(place.at),
    framework: framework.name,
    rules,
  };
  return methods.map((method) => ({
    ...common,
    method: shownPath(method),
    isUnknown: (method + pattern).includes(unknownPart),
  }));
}

/** Whether middleware under one path runs for a route's. */
function covers(prefix: string, path: string): boolean {
  const own = path.split("/");
  const segments = prefix.replace(/\/?\*?$/, "").split("/");
  return (
    prefix === "" ||
    segments.every(
      (part, at) => part === own[at] || (/^[:*]/.test(part) && at < own.length) || (at === 0 && part === ""),
    )
  );
}
