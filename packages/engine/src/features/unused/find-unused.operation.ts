import { isMiss, languageTitles, traitsOf } from "@rie/indexer";
import { count, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { file, paging, scope } from "../../operation/inputs.ts";
import type { List, Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import type { SymbolEntry } from "../symbols/find-symbols.ts";
import type { Unused } from "./unused.ts";

export const findUnused = defineOperation({
  name: "find_unused",
  command: "unused",
  description:
    "Files, exports, members and dependencies that no entry point or test uses, and imports that no manifest lists.",
  effect: "read",
  input: z.strictObject({ scope, entry: z.array(file).optional().describe("More entry points"), ...paging }),
  examples: [{}, { scope: "src/legacy", entry: ["src/worker.ts"] }],
  async run(session, input) {
    const [index, query] = await Promise.all([session.index("references"), import("./unused.ts")]);
    const result = await query.findUnused(index, input);
    if (isMiss(result) || result.files_searched > 0) return result;
    const titles = languageTitles(index.graph.files.filter((file) => traitsOf(file).matchesByName));
    throw new RieError(
      "bad_input",
      `RIE cannot tell what is unused in ${titles || "files that it does not parse"}, where a name proves nothing.`,
      "Use that language's own compiler or linter.",
    );
  },
  // What is listed could be used after all, through an import that was not followed.
  restsOn: ({ files, symbols, members }: Unused) => ({
    importersOf: [...files, ...[...symbols, ...members].map(({ file }) => file)],
  }),
  render: renderUnused,
});

function renderUnused(result: Unused, _input: unknown, style: Style): Page {
  const { symbols, files, members, dependencies, unlisted, used_only_locally, total, totals } = result;
  const item = ({ symbol, kind, line }: SymbolEntry): string => `${symbol} ${style.faint(`(${kind}, line ${line})`)}`;
  const list = (title: string, all: number, items: readonly string[]): List => ({
    title: style.strong(`${title} (${all}):`),
    items: items.map((text) => `  ${text}`),
    total: all,
  });
  return [
    total + totals.members + totals.dependencies === 0 &&
      `Nothing is unused in ${count(result.files_searched, "file")}.`,
    list("Unused files", totals.files, files),
    list("Unused exports", totals.symbols, symbols.map(item)),
    list("Unused members", totals.members, members.map(item)),
    list(
      "Unused dependencies",
      totals.dependencies,
      dependencies.map(({ name, manifest, line }) => `${name} ${style.faint(`(${manifest}:${line})`)}`),
    ),
    list(
      "Imported, but not listed",
      totals.unlisted,
      unlisted.map((one) => `${one.name} ${style.faint(`(in ${one.manifest}, for ${one.file}:${one.line})`)}`),
    ),
    list("Exported, but used only in their own file", totals.used_only_locally, used_only_locally.map(item)),
  ];
}
