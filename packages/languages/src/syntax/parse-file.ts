import { withLineFeeds } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import { FileBuilder } from "./file-builder.ts";
import { type FlatTree, parseFlat, unflatten } from "./flat-tree.ts";
import type { ParsedFile } from "./parsed-file.ts";
import type { Tree } from "./tree.ts";

/** All that one file's text tells, with no index. The text is parsed, unless its tree is given. */
export async function parseFile(file: string, written: string, flat?: FlatTree): Promise<ParsedFile> {
  const language = treeSitterLanguageOf(file);
  // The grammars know no lone CR.
  const text = withLineFeeds(written, language.traits);
  const [{ reader }, grammar] = await Promise.all([
    language.reader(),
    import("./grammar.ts").then(({ grammarOf }) => grammarOf(language.grammar)),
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
  for (const { parameters, at } of reader.endsWithRest ? builder.declarations : [])
    if (parameters?.slice(0, -1).some(({ rest }) => rest))
      tree.errors.push({ at, message: "Only the last parameter can have three dots." });
  return builder.finish(tree);
}

/** The tree itself, for what needs more than a reader keeps of it. */
export async function parseTree(file: string, written: string): Promise<Tree> {
  const language = treeSitterLanguageOf(file);
  const text = withLineFeeds(written, language.traits);
  const [{ reader }, { grammarOf }] = await Promise.all([language.reader(), import("./grammar.ts")]);
  const grammar = await grammarOf(language.grammar);
  return unflatten(parseFlat(grammar, reader.prepare?.(text) ?? text), grammar);
}
