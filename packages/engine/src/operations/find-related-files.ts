import * as z from "zod";
import { isMiss } from "../queries/miss.ts";
import { type RelatedFile, type RelatedFiles, relatedFiles } from "../queries/related-files.ts";
import { resolveToFile } from "../queries/symbol-target.ts";
import { assetList, packageList, unresolvedList } from "../text/lines.ts";
import type { List, Page } from "../text/page.ts";
import type { Style } from "../text/style.ts";
import { defineOperation } from "./define.ts";
import { depth, file, paging, text } from "./inputs.ts";

export const findRelatedFiles = defineOperation({
  name: "find_related_files",
  command: "related <file>",
  description: "What a file imports and who imports it, directly or transitively, each as runtime, lazy or erased.",
  effect: "read",
  input: z.strictObject({
    file,
    direction: z.enum(["imports", "imported_by", "both"]).default("both").describe("Which way to look"),
    depth,
    imported_name: text("Only imports of this name").optional(),
    ...paging,
  }),
  examples: [{ file: "src/app.ts" }, { file: "src/db.ts", direction: "imported_by", depth: 0 }],
  async run(session, input) {
    const index = await session.index("imports");
    const found = resolveToFile(index, input.file);
    return isMiss(found) ? found : relatedFiles(index, found, input);
  },
  render: renderRelated,
});

function renderRelated(
  result: RelatedFiles,
  { direction, imported_name }: { direction: string; imported_name?: string | undefined },
  style: Style,
): Page {
  const { totals } = result;
  const item = ({ file, load, depth, from, line, statement }: RelatedFile): string => {
    const evidence = from === file ? `${style.strong(file)}:${line}` : style.strong(file);
    if (depth > 1)
      return `  ${evidence}  ${style.faint(`[${load}, depth ${depth}${from === file ? "" : `, from ${from}:${line}`}]`)}`;
    return `  ${evidence}  ${style.faint(`[${load}]`)}  ${from === file ? "" : `${line}: `}${statement}`;
  };
  const list = (title: string, files: readonly RelatedFile[], total: number): List | string =>
    total === 0
      ? `${title}: no indexed file${imported_name ? ` by the name ${imported_name}` : ""}.`
      : { title: `${title} (${total}):`, items: files.map(item), total };
  return [
    style.strong(result.file),
    direction !== "imported_by" && list("Imports", result.imports, totals.imports),
    direction !== "imports" && list("Imported by", result.imported_by, totals.imported_by),
    packageList(result.packages, totals.packages),
    assetList(result.assets, totals.assets),
    unresolvedList(result.unresolved, totals.unresolved),
  ];
}
