import { withLineFeeds } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import { FileBuilder } from "./file-builder.ts";
import { parseFlat, unflatten } from "./flat-tree.ts";
import type { Parsed } from "./parse-text.ts";
import type { ParsedFile, Range } from "./parsed-file.ts";
import type { Captures, ParseRequest } from "./reader.ts";
import type { Tree } from "./tree.ts";

/** All that one file's text tells, with no index. The text is parsed, unless its tree is given. */
export async function parseFile(
  file: string,
  written: string,
  given?: Parsed,
  { wholeSignatures = false } = {},
): Promise<ParsedFile> {
  const language = treeSitterLanguageOf(file);
  // The grammars know no lone CR.
  const text = withLineFeeds(written, language.traits);
  const [{ reader }, { parseText, grammarOf }] = await Promise.all([language.reader(), import("./parse-text.ts")]);
  const parsed = given ?? (await parseText(await requestFor(file, written)));
  if ("readCaptures" in reader) return reader.readCaptures(parsed as Captures, file, text);
  const grammar = await grammarOf(language.grammar);
  const tree = unflatten(parsed, grammar);
  if (tree.errors.length === 0) tree.errors.push(...(reader.faults?.(tree.root, text) ?? []));
  const builder = new FileBuilder(file, text, (part, offset) => unflatten(parseFlat(grammar, part), grammar, offset));
  if (wholeSignatures) builder.code = blanked(text, tree.comments);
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
  const [{ grammar: name, text }, { grammarOf }] = await Promise.all([
    requestFor(file, written),
    import("./grammar.ts"),
  ]);
  const grammar = await grammarOf(name);
  return unflatten(parseFlat(grammar, text), grammar);
}

export async function requestFor(file: string, written: string): Promise<ParseRequest> {
  const { grammar, traits, reader: load } = treeSitterLanguageOf(file);
  const text = withLineFeeds(written, traits);
  const { reader } = await load();
  return "readCaptures" in reader ? reader.requestFor(file, text) : { grammar, text: reader.prepare?.(text) ?? text };
}

function blanked(text: string, ranges: readonly Range[]): string {
  const characters = text.split("");
  for (const { start, end } of ranges) characters.fill(" ", start, end);
  return characters.join("");
}
