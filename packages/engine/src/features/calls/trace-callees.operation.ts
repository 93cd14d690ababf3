import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { depth, paging, symbol, text } from "../../operation/inputs.ts";
import { callItem, totalsLine } from "../../text/lines.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { indexFor } from "../symbols/index-for.ts";
import { resolutions } from "./call-trace.ts";
import { type Callees, type CallHop, traceCallees as query } from "./callees.ts";

export const traceCallees = defineOperation({
  name: "trace_callees",
  command: "callees <symbol>",
  description:
    "What a function calls, to any depth. With `to`, the shortest call chain to another symbol, or a proved no.",
  effect: "read",
  input: z.strictObject({
    symbol,
    depth,
    to: text("Find a chain to this symbol, of any length").optional(),
    ...paging,
  }),
  examples: [
    { symbol: "Server.start", depth: 2 },
    { symbol: "main", to: "Database.query" },
  ],
  run: async (session, input) => query(await indexFor(session, input.symbol), input),
  render: (result: Callees, _input, style) =>
    result.to === undefined ? renderCallees(result, style) : renderChain(result, style),
});

function renderCallees({ symbol, callees, total, totals }: Callees, style: Style): Page {
  const home = symbol.replace(/#.*/, "");
  // Library calls are many and say little, so each gets a short line.
  const item = (entry: Callees["callees"][number]): string =>
    entry.resolution === "external"
      ? `${entry.symbol} ${style.faint(`[external, ${count(entry.sites.length, "site")}]`)}`
      : callItem(entry, style, home);
  return [
    `${style.strong(symbol)}: ${total === 0 ? "calls nothing" : `${count(total, "callee")} (${totalsLine(totals, resolutions)})`}`,
    { items: callees.map(item), total },
  ];
}

function renderChain({ symbol, to, found, hops = [] }: Callees, style: Style): Page {
  if (!found) return [`No call chain from ${symbol} to ${to}.`];
  const item = ({ from, line, text, resolution, via }: CallHop): string =>
    `${style.strong(from)}\n  ${line}: ${text}${resolution === "resolved" ? "" : style.faint(`  [${resolution}${via ? `, via ${via}` : ""}]`)}`;
  return [`Shortest call chain, ${count(hops.length, "call")}:`, { items: hops.map(item) }, style.strong(to ?? "")];
}
