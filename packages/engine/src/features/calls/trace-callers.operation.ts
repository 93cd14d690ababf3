import { splitTarget, traitsOf } from "@rie/indexer";
import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { depth, paging, symbol } from "../../operation/inputs.ts";
import { callItem, totalsLine } from "../../text/lines.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { basisOfUses, indexFor } from "../symbols/index-for.ts";
import { resolutions } from "./call-trace.ts";
import { type Callers, traceCallers as query } from "./callers.ts";

export const traceCallers = defineOperation({
  name: "trace_callers",
  command: "callers <symbol>",
  description:
    "Who calls a function, method or class, to any depth. Calls through an interface or base class are marked ambiguous.",
  effect: "read",
  input: z.strictObject({ symbol, depth, ...paging }),
  examples: [{ symbol: "Loader.load" }, { symbol: "src/db.ts#connect", depth: 3 }],
  run: async (session, input) => query(await indexFor(session, input.symbol), input),
  restsOn: basisOfUses,
  render: renderCallers,
});

function renderCallers(
  { symbol, callers, passed_as_value, total, totals, by_directory }: Callers,
  _input: unknown,
  style: Style,
): Page {
  const none = traitsOf(splitTarget(symbol)?.path ?? "").matchesByName ? "no call of its name found" : "no callers";
  return [
    `${style.strong(symbol)}: ${total === 0 ? none : `${count(total, "caller")} (${totalsLine(totals, resolutions)})`}`,
    by_directory && `Most are in ${by_directory.map(({ directory, count }) => `${directory} (${count})`).join(", ")}.`,
    { items: callers.map((entry) => callItem(entry, style)), total },
    {
      title: `Passed as a value (${totals.passed_as_value}), so others may call it:`,
      items: passed_as_value.map(({ file, line, text }) => `  ${file}:${line}: ${text}`),
      total: totals.passed_as_value,
    },
  ];
}
