import { isMiss } from "@rie/indexer";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, scope, words } from "../../operation/inputs.ts";
import type { SearchResults } from "./results.ts";

export const search = defineOperation({
  name: "search",
  command: "search <query>",
  description: "Ranks symbols or files by the words in their names, paths, comments and code.",
  effect: "read",
  input: z.strictObject({
    query: words("Words or names. Nothing in it is syntax"),
    in: z.enum(["symbols", "files"]).default("symbols").describe("What to rank"),
    scope,
    ...paging,
    limit: paging.limit.describe("10 by default, 0 for all"),
  }),
  examples: [{ query: "retry with backoff" }, { query: "session cookie", in: "files", scope: "src/server" }],
  async run(session, input) {
    const [{ ask }, { searchResults }] = await Promise.all([import("./ask.ts"), import("./results.ts")]);
    const asked = await ask(session, { text: input.query, scope: input.scope, stage: "imports" });
    return isMiss(asked) ? asked : searchResults(asked.corpus, asked.ranking, input);
  },
  restsOn: () => ({}),
  render({ results, total }: SearchResults, input, style) {
    const items = results.map(({ file, symbol, kind, line, signature, match, reader }) => {
      const heading =
        input.in === "files"
          ? `${style.strong(file)} ${symbol === file ? "" : style.faint(`(${symbol.slice(file.length + 1)})`)}`
          : `${style.strong(symbol)} ${style.faint(symbol === file ? "(top level)" : `(${kind})`)}`;
      const lines = [...(signature ? [{ line, text: signature }] : []), ...(match ? [match] : [])];
      return [
        heading.trimEnd() + (reader ? style.faint(" [found by regex]") : ""),
        ...lines.map(({ line, text }) => `  ${line}: ${text}`),
      ].join("\n");
    });
    return [total === 0 ? "No indexed code matches." : { items, total }];
  },
});
