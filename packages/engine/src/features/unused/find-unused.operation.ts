import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { file, paging, scope } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import type { SymbolEntry } from "../symbols/find-symbols.ts";
import type { Unused } from "./unused.ts";

export const findUnused = defineOperation({
  name: "find_unused",
  command: "unused",
  description:
    "Exports and files that no entry point or test reaches. Package entries and `export *` chains are understood.",
  effect: "read",
  input: z.strictObject({ scope, entry: z.array(file).optional().describe("More entry points"), ...paging }),
  examples: [{}, { scope: "src/legacy", entry: ["src/worker.ts"] }],
  run: async (session, input) => (await import("./unused.ts")).findUnused(await session.index("references"), input),
  render: renderUnused,
});

function renderUnused(
  { symbols, files, used_only_locally, total, totals, files_searched }: Unused,
  _input: unknown,
  style: Style,
): Page {
  const item = ({ symbol, kind, line }: SymbolEntry): string => `  ${symbol} ${style.faint(`(${kind}, line ${line})`)}`;
  return [
    total === 0 && `Nothing is unused in ${count(files_searched, "file")}.`,
    {
      title: style.strong(`Unused files (${totals.files}):`),
      items: files.map((name) => `  ${name}`),
      total: totals.files,
    },
    { title: style.strong(`Unused exports (${totals.symbols}):`), items: symbols.map(item), total: totals.symbols },
    {
      title: `Exported, but used only in their own file (${totals.used_only_locally}):`,
      items: used_only_locally.map(item),
      total: totals.used_only_locally,
    },
  ];
}
