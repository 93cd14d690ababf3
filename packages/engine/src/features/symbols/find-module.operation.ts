import { type Index, isMiss, languages, type Miss, resolveFile } from "@rie/indexer";
import { count, RieError, symbolKinds } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, text } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import type { FoundInLibrary } from "../libraries/find-in-library.ts";
import { libraryPage } from "../libraries/library-page.ts";
import { definedAs, lookUp } from "./definitions.ts";
import { type FoundSymbols, findSymbols } from "./find-symbols.ts";
import { indexFor } from "./index-for.ts";

export const findModule = defineOperation({
  name: "find_module",
  command: "find [name]",
  description: "Where a symbol is declared, with its kind and signature.",
  effect: "read",
  input: z.strictObject({
    name: text("A name, Owner.name, or a pattern").optional(),
    package: text("An installed library. Alone: its exports").optional(),
    match: z.enum(["exact", "substring", "regex"]).default("exact").describe("How to match the name"),
    kind: z.enum(symbolKinds).optional().describe("Only this kind"),
    owner: text("Only members of this").optional(),
    language: z
      .enum(languages.map(({ name }) => name))
      .optional()
      .describe("Only this language"),
    from_file: text("As this file means the name").optional(),
    ...paging,
  }),
  examples: [
    { name: "Loader.load" },
    { name: "^use[A-Z]", match: "regex", kind: "function" },
    { name: "object", package: "zod" },
  ],
  async run(session, { name, package: library, ...input }): Promise<FoundSymbols | FoundInLibrary | Miss> {
    if (library !== undefined)
      return (await import("../libraries/find-in-library.ts")).findInLibrary(session, { ...input, name, library });
    if (name === undefined)
      throw new RieError(
        "bad_input",
        'find_module needs "name".',
        'Give a name, or "package" for what a library exports. To list the members of a class here, read it.',
      );
    const { from_file, match } = input;
    if (match !== "exact") {
      if (from_file === undefined) return findSymbols(await session.index("imports"), { ...input, name });
      throw new RieError("bad_input", '"from_file" looks up one name, not a pattern.', 'Leave out "match".');
    }
    const index = await indexFor(session, from_file ?? name);
    const found =
      from_file === undefined ? findSymbols(index, { ...input, name }) : await findFrom(index, from_file, name);
    if (!isMiss(found) || found.symbol_indexed !== false || index.demand.isOpen) return found;
    const packages = await (await import("../libraries/dependencies-with.ts")).dependenciesWith(index, name);
    return packages.length > 0 ? { ...found, packages } : found;
  },
  multiline: ["doc"],
  restsOn: (_found, { name }) => ({ name }),
  render: (found: FoundSymbols | FoundInLibrary, input, style) =>
    "libraries" in found ? libraryPage(found, input, style) : symbolsPage(found, style),
});

async function findFrom(index: Index, target: string, name: string): Promise<FoundSymbols | Miss> {
  const file = resolveFile(index, target);
  if (isMiss(file)) return file;
  const found = await lookUp(index, { file, name });
  return definedAs(index, file, name, found?.definitions ?? []);
}

function symbolsPage({ symbols, total }: FoundSymbols, style: Style): Page {
  return [
    total > 1 && `${count(total, "symbol")}:`,
    {
      total,
      items: symbols.map(
        ({ symbol, kind, line, signature }) =>
          `${style.strong(symbol)} ${style.faint(`(${kind}, line ${line})`)}\n  ${signature}`,
      ),
    },
  ];
}
