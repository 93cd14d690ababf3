import { isMiss, resolveToFile } from "@rie/indexer";
import { type Link, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { file, flag, paging, text } from "../../operation/inputs.ts";
import { assetList, packageList, unresolvedList } from "../../text/lines.ts";
import type { List, Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { findTask } from "../memory/tasks.ts";
import { linkList, type WithLinks, withLinks } from "./link-list.ts";
import { packageImporters } from "./package-importers.ts";
import { rankedFiles } from "./ranked-files.ts";
import { recentChanges } from "./recent-changes.ts";
import { type RelatedFile, type RelatedFiles, relatedFiles } from "./related-files.ts";

export const findRelatedFiles = defineOperation({
  name: "find_related_files",
  command: "related [file]",
  description: "What a file imports and who imports it, directly or transitively, each as runtime, lazy or erased.",
  effect: "read",
  input: z.strictObject({
    file: file.optional(),
    package: text("Instead of a file: who imports this package").optional(),
    direction: z.enum(["imports", "imported_by", "both"]).default("both").describe("Which way to look"),
    depth: z.int().min(0).optional().describe("1 by default, 2 when ranked, 0 for all"),
    ranked: flag("Most relevant first, each with a reason"),
    task: text("Rank for this task").optional(),
    imported_name: text("Only imports of this name").optional(),
    ...paging,
  }),
  examples: [{ file: "src/app.ts" }, { file: "src/db.ts", direction: "imported_by", depth: 0 }, { package: "react" }],
  async run(session, { task, ...given }, { state }) {
    const ranked = given.ranked || task !== undefined;
    const input = { ...given, depth: given.depth ?? (ranked ? 2 : 1) };
    if ((input.file === undefined) === (input.package === undefined)) {
      throw new RieError(
        "bad_input",
        'find_related_files needs either "file" or "package".',
        'For example: {"file":"src/app.ts"}',
      );
    }
    const marks = task === undefined ? [] : state.read((tables) => tables.tasks.marks(findTask(tables, task).id));
    const index = await session.index("imports");
    if (input.package !== undefined) {
      const importers = packageImporters(index, input.package, input);
      return isMiss(importers) ? importers : { ...importers, links: [], totals: { ...importers.totals, links: 0 } };
    }
    const found = resolveToFile(index, input.file ?? "");
    if (isMiss(found)) return found;
    const isOwn = ({ from, to, name }: Link): boolean =>
      ((from === found && input.direction !== "imported_by") || (to === found && input.direction !== "imports")) &&
      (input.imported_name ?? name) === name;
    if (!ranked) return withLinks(index, relatedFiles(index, found, input), isOwn, input);
    const isRecent = recentChanges(index);
    const explored = new Set(marks.map((mark) => mark.file).filter((marked) => index.graph.has(marked)));
    const ranking = rankedFiles(index, [found], { ...input, isRecent, explored });
    return withLinks(index, relatedFiles(index, found, input, ranking), isOwn, input);
  },
  restsOn({ file, totals }: RelatedFiles & WithLinks, { direction, depth = 1, ranked, task }) {
    // Any import that is not followed may be the missing one, or lie further along the way.
    const isOpen = depth !== 1 || ranked || task !== undefined || (direction !== "imports" && totals.imported_by === 0);
    if (file === undefined || isOpen) return { wholeGraph: true };
    return { importsOf: direction === "imported_by" ? [] : [file], importersOf: direction === "imports" ? [] : [file] };
  },
  render: renderRelated,
});

function renderRelated(
  result: RelatedFiles & WithLinks,
  { direction, imported_name }: { direction: string; imported_name?: string | undefined },
  style: Style,
): Page {
  const { totals, ranked } = result;
  if (ranked?.length) {
    const items = ranked.map(({ file, reason }) => `  ${style.strong(file)}  ${style.faint(`[${reason}]`)}`);
    return [
      { title: `Related to ${result.file}, most relevant first (${totals.ranked}):`, items, total: totals.ranked },
      linkList(result),
    ];
  }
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
    style.strong(result.file ?? result.package ?? ""),
    direction !== "imported_by" && !result.package && list("Imports", result.imports, totals.imports),
    (direction !== "imports" || result.package !== undefined) &&
      list("Imported by", result.imported_by, totals.imported_by),
    linkList(result),
    packageList(result.packages, totals.packages),
    assetList(result.assets, totals.assets),
    unresolvedList(result.unresolved, totals.unresolved),
  ];
}
