import { type ParsedLanguage, parsedLanguageOf, withLineFeeds } from "@rie/model";
import { FileBuilder } from "./file-builder.ts";
import { type FlatTree, parseFlat, unflatten } from "./flat-tree.ts";
import type { ParsedFile } from "./parsed-file.ts";
import { readerOf } from "./readers.ts";

/** All that one file's text tells, with no index. Nothing, for a file of another language. */
export async function parseFile(file: string, text: string): Promise<ParsedFile | undefined> {
  const language = parsedLanguageOf(file);
  return language && readTree(file, withLineFeeds(text, file), language);
}

/** Parses the text, unless its tree is given. It has passed `withLineFeeds`, since the grammars know no lone CR. */
export async function readTree(
  file: string,
  text: string,
  language: ParsedLanguage,
  flat?: FlatTree,
): Promise<ParsedFile> {
  const [reader, grammar] = await Promise.all([
    readerOf(language),
    import("./grammar.ts").then(({ grammarOf }) => grammarOf(language)),
  ]);
  const tree = unflatten(flat ?? parseFlat(grammar, reader.prepare?.(text) ?? text), grammar);
  if (tree.errors.length === 0) tree.errors.push(...(reader.faults?.(tree.root, text) ?? []));
  const builder = new FileBuilder(file, text, (part, offset) => unflatten(parseFlat(grammar, part), grammar, offset));
  try {
    reader.read(tree.root, builder);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    tree.errors.push({ at: builder.uses.at(-1)?.at ?? 0, message: "The code is nested too deeply to read on." });
  }
  return builder.finish(tree);
}
