import { symbolKinds } from "@rie/model";
import * as z from "zod";
import { type FoundSymbols, findSymbols } from "../queries/find-symbols.ts";
import { count } from "../queries/words.ts";
import { defineOperation } from "./define.ts";
import { paging, text } from "./inputs.ts";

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
    language: z.enum(["typescript", "javascript"]).optional().describe("Only this language"),
    ...paging,
  }),
  examples: [{ name: "Loader.load" }, { name: "^use[A-Z]", match: "regex", kind: "function" }],
  run: async (session, input) => findSymbols(await session.index("imports"), input),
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
