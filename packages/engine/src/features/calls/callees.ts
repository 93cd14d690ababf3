import { byNameNotes, type Index, isMiss, type Miss, resolveSymbol, resolveTarget } from "@rie/indexer";
import { count, type Digraph, groupBy, type Resolution, shortestWay, symbolName } from "@rie/model";
import { type Paging, page } from "../../text/paging.ts";
import {
  type CallEntry,
  type Direction,
  inOrder,
  type Reached,
  type Site,
  sitesOf,
  toCallEntry,
  totalsOf,
  trace,
} from "./call-trace.ts";
import { type Call, type Code, callsFrom, codeName, partsOfConstruction } from "./calls.ts";

export interface Callees {
  readonly symbol_indexed: true;
  readonly symbol: string;
  /** With `to`, the symbols along the chain, in order. */
  readonly callees: CallEntry[];
  readonly total: number;
  readonly totals: Record<Resolution, number>;
  readonly to?: string;
  readonly found?: boolean;
  readonly hops?: CallHop[];
  readonly symbols_searched?: number;
  readonly files_searched?: number;
  readonly notes?: string[];
}

export interface CallHop extends Site {
  readonly from: string;
  readonly to: string;
  readonly resolution: Resolution;
  readonly via?: string;
}

interface Input extends Paging {
  readonly symbol: string;
  readonly depth: number;
  readonly to?: string | undefined;
}

const near: Direction["near"] = ({ caller }) => codeName(caller);
const far: Direction["far"] = ({ callee }) => callee && { file: callee.file, symbol: callee };

/** A file as the start means its top-level code. */
export function traceCallees(index: Index, input: Input): Callees | Miss {
  const start = resolveTarget(index, input.symbol);
  if (isMiss(start)) return start.file_indexed === false ? { ...start, symbol_indexed: false } : start;
  if (input.to !== undefined) return chain(index, start, input.to);
  const { reached, visited } = trace(start, input.depth, { callsAt: (code) => callsFrom(index, code), far, near });
  const depths = new Map(reached.map(({ symbol, depth }) => [symbol, depth])).set(codeName(start), 0);
  const untargeted = [...visited.values()].flat().filter(({ callee }) => !callee);
  const leaves = [...groupBy(untargeted, ({ site, resolution }) => `${resolution} ${site.name}`).values()].map(
    (calls): Reached => {
      const depth =
        1 + calls.reduce((least, call) => Math.min(least, depths.get(near(call)) ?? 0), Number.POSITIVE_INFINITY);
      const nearest = calls.filter((call) => (depths.get(near(call)) ?? 0) === depth - 1);
      return { symbol: calls[0].site.name, depth, resolution: calls[0].resolution, calls: nearest, further: [] };
    },
  );
  const all = inOrder([...reached, ...leaves]);
  const callees = page(all, input).map((entry) => toCallEntry(index, entry, near));
  return { symbol_indexed: true, symbol: codeName(start), callees, total: all.length, totals: totalsOf(all) };
}

/** A shortest chain of resolved calls, or failing that, one that needs dispatch. */
function chain(index: Index, start: Code, target: string): Callees | Miss {
  const goal = resolveSymbol(index, target);
  if (isMiss(goal)) return goal;
  const end = symbolName(goal);
  // A constructor is run by calling its class, or one that inherits it.
  const runsGoal = ({ callee }: Call): boolean =>
    goal.kind === "constructor" &&
    callee?.kind === "class" &&
    partsOfConstruction(index, callee).map(symbolName).includes(end);
  const codes = new Map([[codeName(start), start]]);
  const calls = new Map<string, Call[]>();
  const graph = (isUsable: (call: Call) => boolean): Digraph<Call> => ({
    edgesOf(node) {
      if (!calls.has(node)) calls.set(node, callsFrom(index, codes.get(node) as Code));
      return calls.get(node)?.filter((call) => call.callee && isUsable(call)) ?? [];
    },
    endOf(call) {
      const code = far(call) as Code;
      codes.set(codeName(code), code);
      return runsGoal(call) ? end : codeName(code);
    },
  });
  const search = (isUsable: (call: Call) => boolean): Call[] | undefined =>
    shortestWay(graph(isUsable), codeName(start), end).edges;
  const way = search(({ resolution }) => resolution === "resolved") ?? search(() => true);
  const steps = (way ?? []).map(
    (call, position): Reached => ({
      symbol: codeName(far(call) as Code),
      depth: position + 1,
      resolution: call.resolution,
      calls: [call],
      further: [],
    }),
  );
  const blind = [...calls.values()].flat().filter(({ resolution }) => resolution === "unresolved").length;
  const byName = byNameNotes(index.layout, start.file);
  const limits = `It does not follow functions passed as values${blind > 0 ? `, nor the ${count(blind, "unresolved call")} that it met` : ""}.`;
  return {
    symbol_indexed: true,
    symbol: codeName(start),
    to: symbolName(goal),
    found: way !== undefined,
    hops: (way ?? []).map((call) => ({
      from: near(call),
      to: codeName(far(call) as Code),
      resolution: call.resolution,
      ...(call.via ? { via: symbolName(call.via) } : {}),
      ...(sitesOf(index, [call])[0] as Site),
    })),
    callees: steps.map((step) => toCallEntry(index, step, near)),
    total: steps.length,
    totals: totalsOf(steps),
    symbols_searched: codes.size,
    files_searched: new Set([...codes.values()].map(({ file }) => file)).size,
    notes:
      way || byName.length > 0
        ? byName
        : [`The search was exhaustive: it covered ${count(codes.size, "symbol")}, through dispatch too. ${limits}`],
  };
}
