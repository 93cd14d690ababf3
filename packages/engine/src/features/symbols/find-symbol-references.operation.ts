import { traitsOf } from "@rie/indexer";
import { count, referenceKinds } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, symbol } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { basisOfUses, indexFor } from "./index-for.ts";
import { type ReferenceEntry, type SymbolReferences, symbolReferences } from "./symbol-references.ts";

export const findSymbolReferences = defineOperation({
  name: "find_symbol_references",
  command: "refs <symbol>",
  description:
    "Every use of a symbol as the type checker binds it, through aliases and barrels. Namesakes are kept apart.",
  effect: "read",
  input: z.strictObject({
    symbol,
    kind: z.enum(referenceKinds).optional().describe("Only this kind of use"),
    ...paging,
  }),
  examples: [{ symbol: "Loader.load" }, { symbol: "src/user.ts#User", kind: "type" }],
  run: async (session, input) => symbolReferences(await indexFor(session, input.symbol), input),
  restsOn: basisOfUses,
  render: renderReferences,
});

function renderReferences(
  { symbol, declaration, references, re_exported_by, total, totals }: SymbolReferences,
  _input: unknown,
  style: Style,
): Page {
  const item = ({ file, line, kind, usage, resolution, text }: ReferenceEntry, position: number): string => {
    const marks = [
      kind,
      ...(usage && usage !== "other" ? [usage] : []),
      ...(resolution === "ambiguous" ? [resolution] : []),
    ];
    const heading = references[position - 1]?.file === file ? "" : `${style.strong(file)}\n`;
    return `${heading}  ${line} ${style.faint(marks.join(", "))}: ${text}`;
  };
  const none = traitsOf(declaration.file).matchesByName ? "no use of its name found" : "no references";
  const found = total === 0 ? none : `${count(total, "reference")} in ${count(totals.files, "file")}`;
  return [
    `${style.strong(symbol)} (${declaration.kind}, line ${declaration.line}): ${found}`,
    { items: references.map(item), total },
    {
      title: `Re-exported by (${totals.re_exported_by}):`,
      items: re_exported_by.map((file) => `  ${file}`),
      total: totals.re_exported_by,
    },
  ];
}
