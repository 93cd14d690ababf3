import { languageOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { verbatimRanges } from "@rie/typescript/compiler";
import { verbatimIn } from "../parsed/spans.ts";
import { lineEndAt, reindented, withLineEnds } from "./indentation.ts";
import { applied, type Splice } from "./splice.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** Code, with what is to stand before and after it, in place of a range. */
export interface Placement extends Omit<Splice, "text"> {
  readonly code: string;
  readonly indent: string;
  readonly before?: string;
  readonly after?: string;
}

/** Fits code into the file. Only a parse in its new place tells which of its lines are inside a template. */
export async function place(
  copy: WorkingCopy,
  file: string,
  { start, end, code, indent, before = "", after = "" }: Placement,
): Promise<Splice> {
  const text = copy.text(file) ?? "";
  const lead = /([ \t]*)\S/.exec(code)?.[1] ?? "";
  const bare = withLineEnds(code.trim(), lineEndAt(text, start));
  const at = start + before.length;
  let verbatim: readonly (readonly [number, number])[] = [];
  if (isParsedFile(file)) verbatim = verbatimIn(bare).map(([from, to]) => [at + from, at + to]);
  else if (/`|\\[\r\n]/.test(bare)) {
    const tree = await copy.tree(file, applied(text, { start, end, text: before + bare + after }));
    verbatim = verbatimRanges(tree, at, at + bare.length);
  }
  const isVerbatim = (offset: number): boolean => verbatim.some(([from, to]) => from < at + offset && at + offset < to);
  const endsInBracket = languageOf(file)?.name !== "python";
  return { start, end, text: before + reindented(bare, lead, indent, text, isVerbatim, endsInBracket) + after };
}
