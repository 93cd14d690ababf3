import { byPlace, type Index, traitsOf } from "@rie/indexer";
import { compareText, groupBy, type Resolution, symbolName } from "@rie/model";
import { type Call, type Code, codeName } from "./calls.ts";
import { testTitleOf } from "./test-title.ts";

export interface Site {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** The title of the test that it stands in. */
  readonly test?: string;
}

export interface CallEntry {
  /** `path#Owner.name`, a path for top-level code, or just the called name when it is external or unresolved. */
  readonly symbol: string;
  readonly depth: number;
  /** That of the weakest call on the way. */
  readonly resolution: Resolution;
  readonly sites: Site[];
  /** Beyond depth 1: the symbols of the depth before that the sites connect it with. */
  readonly through?: string[];
  /** For an ambiguous call: the members that the sites name. */
  readonly via?: string[];
  /** Beside resolved sites: those that only may reach the same symbol. */
  readonly ambiguous_sites?: Site[];
  /** For an unresolved call: why. */
  readonly reason?: string;
}

/** An entry before its evidence is read, which is done only for the page that is shown. */
export interface Reached {
  readonly symbol: string;
  readonly depth: number;
  readonly resolution: Resolution;
  readonly calls: readonly Call[];
  readonly further: readonly Call[];
}

export interface Direction {
  readonly callsAt: (code: Code) => Call[];
  /** The end of a call that the trace moves to, and the one that it came from. */
  readonly far: (call: Call) => Code | undefined;
  readonly near: (call: Call) => string;
}

export const resolutions: readonly Resolution[] = ["resolved", "ambiguous", "unresolved", "external"];

/** Each symbol once: by resolved calls alone where those reach it, and at its least depth. */
export function trace(
  start: Code,
  maxDepth: number,
  { callsAt, far }: Direction,
): { reached: Reached[]; visited: Map<string, Call[]> } {
  const visited = new Map<string, Call[]>();
  const found = new Map<string, Reached>();
  for (const resolution of ["resolved", "ambiguous"] as const) {
    const seen = new Set([codeName(start)]);
    let frontier = [start];
    for (let depth = 1; frontier.length > 0 && (maxDepth === 0 || depth <= maxDepth); depth++) {
      const calls = frontier.flatMap((code) => {
        if (!visited.has(codeName(code))) visited.set(codeName(code), callsAt(code));
        return visited.get(codeName(code))?.filter(far) ?? [];
      });
      frontier = [];
      for (const [symbol, group] of groupBy(calls, (call) => codeName(far(call) as Code))) {
        const usable = group.filter((call) => resolution === "ambiguous" || call.resolution === "resolved");
        if (usable.length === 0) continue;
        const further = group.filter(({ site }) => !usable.some((call) => byPlace(call.site, site) === 0));
        if (!found.has(symbol)) found.set(symbol, { symbol, depth, resolution, calls: usable, further });
        if (!seen.has(symbol) && seen.add(symbol)) frontier.push(far(group[0]) as Code);
      }
    }
  }
  return { reached: [...found.values()], visited };
}

export function inOrder(reached: readonly Reached[]): Reached[] {
  const rank = ({ resolution }: Reached): number => resolutions.indexOf(resolution);
  return reached.toSorted((a, b) => rank(a) - rank(b) || a.depth - b.depth || compareText(a.symbol, b.symbol));
}

export function totalsOf(reached: readonly Reached[]): Record<Resolution, number> {
  const totals = { resolved: 0, ambiguous: 0, external: 0, unresolved: 0 };
  for (const { resolution } of reached) totals[resolution]++;
  return totals;
}

export function toCallEntry(
  index: Index,
  { symbol, depth, resolution, calls, further }: Reached,
  near: Direction["near"],
): CallEntry {
  const distinct = (names: readonly string[]): string[] => [...new Set(names)].sort();
  const via = distinct(calls.flatMap((call) => membersNamed(index, call)));
  const reason =
    calls[0]?.site.detail === "local" ? "it calls a parameter or a local value" : "its type is unknown or any";
  return {
    symbol,
    depth,
    resolution,
    sites: sitesOf(index, calls),
    ...(depth > 1 && { through: distinct(calls.map(near)) }),
    ...(via.length > 0 && { via }),
    ...(further.length > 0 && { ambiguous_sites: sitesOf(index, further) }),
    ...(resolution === "unresolved" && { reason }),
  };
}

/** One site for each line. */
export function sitesOf(index: Index, calls: readonly Pick<Call, "site">[]): Site[] {
  const lines = groupBy(calls.map(({ site }) => site).sort(byPlace), ({ file, line }) => `${file}:${line}`);
  return [...lines.values()].map(([first]) => {
    const { file, line } = first;
    const test = testTitleOf(index, { file }, line);
    return { file, line, text: index.excerpt(first), ...(test !== undefined && { test }) };
  });
}

/** What an ambiguous call names: the member that it is dispatched through, or those of a union. */
function membersNamed(index: Index, { via, resolution, site }: Call): string[] {
  if (via) return [symbolName(via)];
  if (resolution !== "ambiguous") return [];
  const twins = index.referencesBy(site.file, site.caller).filter((other) => byPlace(other, site) === 0);
  const names = twins.flatMap(({ target }) => (target ? [target] : []));
  // A function and its prototypes are no alternatives.
  if (traitsOf(site.file).matchesByName && names.every(({ key }) => key === names[0]?.key)) return [];
  return names.map(symbolName);
}
