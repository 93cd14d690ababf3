import { type Index, isMiss, type Miss, resolveSymbol } from "@rie/indexer";
import { groupBy, type Resolution, type SymbolFact, symbolName } from "@rie/model";
import { busiestDirectories } from "../../text/directories.ts";
import { type Paging, page } from "../../text/paging.ts";
import { coverageNotes } from "../symbols/coverage-notes.ts";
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
import { type Call, callerAt, callsOf, callsOfSubclasses, codeName, untypedCalls } from "./calls.ts";

export interface Callers {
  readonly symbol_indexed: true;
  readonly symbol: string;
  /** Resolved, then ambiguous, then the unresolved calls that merely have the symbol's name. */
  readonly callers: CallEntry[];
  /** Where the function is handed on and not called. Whoever gets it may call it. */
  readonly passed_as_value: (Site & { readonly symbol: string })[];
  /** Of `callers`. */
  readonly total: number;
  readonly totals: Record<Resolution | "passed_as_value", number>;
  /** For a symbol with many callers: the folders that hold most. */
  readonly by_directory?: { readonly directory: string; readonly count: number }[];
  readonly files_searched: number;
  readonly notes: string[];
}

/** With more callers than this, the answer also says where they cluster. */
const hubSize = 40;

export function traceCallers(
  index: Index,
  input: Paging & { readonly symbol: string; readonly depth: number },
): Callers | Miss {
  const symbol = resolveSymbol(index, input.symbol);
  if (isMiss(symbol)) return symbol;
  const direction: Direction = {
    callsAt: (code) =>
      code.symbol
        ? [...callsOf(index, code.symbol), ...(code.symbol === symbol ? [] : callsOfSubclasses(index, code.symbol))]
        : [],
    far: ({ caller }) => caller,
    near: ({ callee }) => symbolName(callee as SymbolFact),
  };
  const reached = inOrder([
    ...trace({ file: symbol.file, symbol }, input.depth, direction).reached,
    ...namesakeCalls(index, symbol),
  ]);
  const isFunction = symbol.kind === "function" || symbol.kind === "method";
  const values = isFunction
    ? index.referencesTo(symbol).filter(({ kind, detail }) => kind === "read" && detail !== "receiver")
    : [];
  const isHub = reached.length > hubSize;
  return {
    symbol_indexed: true,
    symbol: symbolName(symbol),
    callers: page(reached, input).map((entry) => toCallEntry(index, entry, direction.near)),
    passed_as_value: page(values, input).map((use) => ({
      symbol: codeName(callerAt(index, use)),
      ...(sitesOf(index, [{ site: use }])[0] as Site),
    })),
    total: reached.length,
    totals: { ...totalsOf(reached), passed_as_value: values.length },
    ...(isHub ? { by_directory: busiestDirectories(reached.map(({ calls }) => (calls[0] as Call).caller.file)) } : {}),
    files_searched: index.graph.files.length,
    notes: coverageNotes(index, symbol, reached.length),
  };
}

function namesakeCalls(index: Index, symbol: SymbolFact): Reached[] {
  const calls = untypedCalls(index, symbol).map(
    (site): Call => ({ caller: callerAt(index, site), callee: undefined, site, resolution: "unresolved" }),
  );
  return [...groupBy(calls, ({ caller }) => codeName(caller))].map(([name, group]) => ({
    symbol: name,
    depth: 1,
    resolution: "unresolved",
    calls: group,
    further: [],
  }));
}
