import { groupBy, some } from "@rie/model";
import type { RouteEntry } from "../routes/route-entry.ts";
import type { ChangedRoute } from "./result.ts";

/** Removed ones first, since they break clients. */
export function routeChanges(
  before: readonly RouteEntry[],
  after: readonly RouteEntry[],
  reached: readonly RouteEntry[],
): ChangedRoute[] {
  const [old, now] = [groupBy(before, addressOf), groupBy(after, addressOf)];
  // Several applications in a repository can serve one address.
  const surplus = (side: typeof old, other: typeof old): RouteEntry[] =>
    [...side].flatMap(([address, routes]) => {
      const rivals = other.get(address) ?? [];
      const isMatched = (route: RouteEntry): number => Number(rivals.some(({ file }) => file === route.file));
      return routes.toSorted((a, b) => isMatched(b) - isMatched(a)).slice(rivals.length);
    });
  const changed = [...now].flatMap(([address, [route, twin]]): ChangedRoute[] => {
    const [was, other] = old.get(address) ?? [];
    const reason = was && !twin && !other && differenceOf(was, route);
    return reason ? [{ ...route, change: "changed", reason }] : [];
  });
  const listed: ChangedRoute[] = [
    ...surplus(old, now).map((route) => ({ ...route, change: "removed" as const })),
    ...changed,
    ...surplus(now, old).map((route) => ({ ...route, change: "added" as const })),
  ];
  const known = new Set(listed.map((route) => `${addressOf(route)} ${route.file}`));
  const others = reached.filter((route) => !known.has(`${addressOf(route)} ${route.file}`));
  return [...listed, ...others.map((route) => ({ ...route, change: "reached" as const }))];
}

/** Clients never see the name of a parameter. */
function addressOf({ method, path }: RouteEntry): string {
  return `${method} ${path.replace(/(?<=\/:|[{[]|<\w+:|\/<)(?!unknown>)\w+(?!:\w+>|\w)/g, "")}`;
}

/** By name, so that a move changes nothing. */
function differenceOf(was: RouteEntry, is: RouteEntry): string {
  const nameOf = (symbol: string): string => symbol.slice(symbol.indexOf("#") + 1).replace(/@\d+/g, "");
  const namedIn = ({ middleware, file }: RouteEntry): string[] => middleware.filter((one) => one !== file).map(nameOf);
  const [old, now] = [namedIn(was), namedIn(is)];
  const [lost, gained] = [old.filter((one) => !now.includes(one)), now.filter((one) => !old.includes(one))];
  const isNamed = was.handler.includes("#") && is.handler.includes("#");
  return [
    lost.length > 0 && `no longer after ${some(lost)}`,
    gained.length > 0 && `now after ${some(gained)}`,
    isNamed && nameOf(was.handler) !== nameOf(is.handler) && `its handler was ${nameOf(was.handler)}`,
  ]
    .filter(Boolean)
    .join("; ");
}
