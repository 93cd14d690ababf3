import type { Miss } from "@rie/indexer";
import { some } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, paging, texts } from "../../operation/inputs.ts";
import { visibleLength } from "../../text/page.ts";
import type { Summaries } from "./summarize-files.ts";
import { summaryText } from "./summary-text.ts";

const budget = 7000;

/** Lists are cut to the first of these at which all summaries fit. */
const listLengths = [Number.POSITIVE_INFINITY, 150, 80, 40, 20, 10, 5];

export const summarize = defineOperation({
  name: "summarize",
  command: "summary <files...>",
  description: "The purpose, exports, imports and declarations of files, in a few lines each.",
  effect: "read",
  input: z.strictObject({
    files: texts("Paths, or unique ends of them").refine(({ length }) => length > 0, "Name at least one file"),
    force: flag("Do not use the cache"),
    limit: paging.limit.describe("The most names printed in a list. 0 prints all"),
  }),
  examples: [{ files: ["src/loader.ts", "package.json"] }],
  async run(session, { files, force }) {
    return (await import("./summarize-files.ts")).summarizeFiles(session, files, force);
  },
  failed: ({ missing }: Summaries) => missing.length > 0,
  shown: ({ summaries }: Summaries) =>
    summaries.flatMap(({ file, characters, from_cache }) =>
      characters > 0 ? { file, insteadOf: characters, cached: from_cache } : [],
    ),
  restsOn: () => ({}),
  render({ summaries, missing }: Summaries, { limit }, style) {
    const cutTo = (most: number): string[] => summaries.map((summary) => summaryText(summary, most, style));
    const fits = (most: number): boolean => visibleLength(cutTo(most).join("\n")) <= budget;
    const items = cutTo(limit === undefined ? (listLengths.find(fits) ?? 5) : limit || Number.POSITIVE_INFINITY);
    const isCut = items.join() !== cutTo(Number.POSITIVE_INFINITY).join();
    return [
      { items },
      isCut && style.faint(`Lists are cut: ${style.option("limit", 0)} shows all.`),
      { items: missing.map((miss) => style.warning(missLine(miss))) },
    ];
  },
});

function missLine({ reason, candidates, similar_names = [] }: Miss): string {
  if (candidates) return `${reason} Name one of them: ${some(candidates, 10)}`;
  return similar_names.length > 0 ? `${reason} Similar: ${some(similar_names)}` : reason;
}
