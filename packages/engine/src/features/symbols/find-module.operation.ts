import { isMiss, languages, resolveFile } from "@rie/indexer";
import { count, RieError, symbolKinds } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, text } from "../../operation/inputs.ts";
import { definedAs, lookUp } from "./definitions.ts";
import { type FoundSymbols, findSymbols } from "./find-symbols.ts";
import { indexFor } from "./index-for.ts";

export const findModule = defineOperation({
  name: "find_module",
  command: "find <name>",
  description: "Where a symbol is declared, with its kind and signature.",
  effect: "read",
  input: z.strictObject({
    name: text("A name, Owner.name, or a pattern"),
    match: z.enum(["exact", "substring", "regex"]).default("exact").describe("How to match the name"),
    kind: z.enum(symbolKinds).optional().describe("Only this kind"),
    owner: text("Only members of this").optional(),
    language: z
      .enum(languages.map(({ name }) => name))
      .optional()
      .describe("Only this language"),
    from_file: text("The definition that the name has in this file").optional(),
    ...paging,
  }),
  examples: [{ name: "Loader.load" }, { name: "^use[A-Z]", match: "regex", kind: "function" }],
  async run(session, { from_file, ...input }) {
    const index = await (input.match === "exact"
      ? indexFor(session, from_file ?? input.name)
      : session.index("imports"));
    if (from_file === undefined) return findSymbols(index, input);
    if (input.match !== "exact")
      throw new RieError("bad_input", '"from_file" looks up one name, not a pattern.', 'Leave out "match".');
    const file = resolveFile(index, from_file);
    if (isMiss(file)) return file;
    const found = await lookUp(index, { file, name: input.name });
    return definedAs(index, file, input.name, found?.definitions ?? []);
  },
  render: ({ symbols, total }: FoundSymbols, _input, style) => [
    total > 1 && `${count(total, "symbol")}:`,
    {
      total,
      items: symbols.map(
        ({ symbol, kind, line, signature }) =>
          `${style.strong(symbol)} ${style.faint(`(${kind}, line ${line})`)}\n  ${signature}`,
      ),
    },
  ],
});
