import type { Route, RouteCode } from "@rie/frameworks/routes";
import { type Index, routesOf } from "@rie/indexer";
import { covers, groupBy, memoizeWeak } from "@rie/model";
import { symbolsAround } from "../symbols/symbol-tree.ts";
import type { Hit } from "./hit.ts";
import { mayRun } from "./unseen-steps.ts";

export interface ReachedRoute {
  readonly route: Route;
  readonly hit: Hit;
}

/** The routes whose handler, middleware or registration a change reaches, nearest first. */
export async function reachedRoutes(index: Index, hits: readonly Hit[]): Promise<ReachedRoute[]> {
  const running = hits.filter((hit) => mayRun(index, hit));
  if (running.length === 0) return [];
  const { routes } = await routesOf(index);
  const byFile = groupBy(running, ({ code }) => code.file);
  const hitOn = (file: string, key: string | undefined): Hit | undefined =>
    byFile.get(file)?.find(({ code }) => code.symbol?.key === key);
  const changed = (file: string, key: string | undefined): Hit | undefined =>
    [hitOn(file, key)].find((hit) => hit?.depth === 0);

  const reaching = memoizeWeak(({ file, key, lines, view }: RouteCode): Hit | undefined => {
    if (file === undefined) return undefined;
    // The symbol around an unnamed function holds other routes too, so only the function's own uses count.
    if (lines) {
      const uses = index.referencesFrom(file).filter(({ line }) => covers([lines], line));
      return changed(file, key) ?? uses.map(({ target }) => target && hitOn(target.file, target.key)).find(Boolean);
    }
    const isInside = ({ code: { symbol } }: Hit): boolean =>
      key === undefined || symbol?.key === key || symbol?.key.startsWith(`${key}.`) === true;
    return byFile.get(file)?.find(isInside) ?? (view && hitOn(view.file, view.key));
  });

  return routes
    .flatMap((route) => {
      const registration = byFile.has(route.file)
        ? changed(route.file, symbolsAround(index, route.file, route.line)[0]?.key)
        : undefined;
      const hit = [route.handler, ...route.middleware].map(reaching).find(Boolean) ?? registration;
      return hit ? [{ route, hit }] : [];
    })
    .sort((a, b) => a.hit.depth - b.hit.depth);
}
