import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, symbol } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { type Implementation, type Implementations, findImplementations as query } from "./implementations.ts";
import { basisOfUses, indexFor } from "./index-for.ts";

export const findImplementations = defineOperation({
  name: "find_implementations",
  command: "impls <symbol>",
  description:
    "The classes and typed objects that implement or extend an interface or class, or the overrides of a member. Transitive.",
  effect: "read",
  input: z.strictObject({ symbol, ...paging }),
  examples: [{ symbol: "Driver" }, { symbol: "Driver.connect" }],
  run: async (session, input) => query(await indexFor(session, input.symbol), input),
  restsOn: basisOfUses,
  render: renderImplementations,
});

function renderImplementations(
  { symbol, implementations, extended_by, total, totals }: Implementations,
  _input: unknown,
  style: Style,
): Page {
  const item = ({ symbol: name, line, signature, resolution }: Implementation): string =>
    `${style.strong(name)} ${style.faint(`(line ${line}${resolution === "resolved" ? "" : ", ambiguous"})`)}\n  ${signature}`;
  return [
    `${style.strong(symbol)}: ${total === 0 ? "no implementations" : count(total, "implementation")}`,
    { items: implementations.map(item), total },
    {
      title: `Interfaces that extend it (${totals.extended_by}):`,
      items: extended_by.map((entry) => `  ${entry.symbol}`),
      total: totals.extended_by,
    },
  ];
}
