import { backendOf } from "@rie/indexer";
import {
  anyOf,
  isRefusal,
  lineEndAt,
  type Refusal,
  type Span,
  some,
  type TextEdit,
  type WorkspaceEdit,
  withLineEnds,
} from "@rie/model";
import type { Batch } from "../batch.ts";
import { looseMatches, type Match, withoutLineNumbers } from "./loose-matches.ts";
import { nearestLines } from "./nearest-lines.ts";
import { rewritten } from "./rewrite.ts";

interface Input {
  readonly file: string;
  readonly old: string;
  readonly new: string;
  readonly all?: boolean | undefined;
}

export async function replaceText(batch: Batch, input: Input): Promise<WorkspaceEdit | Refusal> {
  const file = batch.copy.existing(input.file);
  if (isRefusal(file)) return file;
  const text = batch.copy.text(file) ?? "";
  const pattern = anyOf([input.old]).replace(/\r?\n/g, "(?:\\r\\n|\\r(?!\\n)|(?<!\\r)\\n)");
  // A look-ahead also finds matches that overlap.
  const exact = [...text.matchAll(new RegExp(`(?=(${pattern}))`, "g"))].map(({ index, 1: found = "" }) => ({
    start: index,
    end: index + found.length,
  }));
  if (exact.length === 0) return replaceLoosely(batch, file, input);
  const chosen = choose(batch, file, exact, input);
  if (isRefusal(chosen)) return chosen;
  const edits = chosen.map((span) => ({ ...span, text: withLineEnds(input.new, lineEndAt(text, span.start)) }));
  return { changes: [{ kind: "edit", file, edits }] };
}

/** For code as `read` and `explore` show it: numbered, with less indentation, joined, and without some comments. */
async function replaceLoosely(batch: Batch, file: string, input: Input): Promise<WorkspaceEdit | Refusal> {
  const { copy, index } = batch;
  const text = copy.text(file) ?? "";
  const [old, replacement] = withoutLineNumbers(input.old, input.new);
  const backend = backendOf(file);
  const comments = (await backend?.outline(index.servers, file, text))?.comments ?? [];
  const matches = looseMatches(text, old, comments);
  if (matches.length === 0) {
    const candidates = nearestLines(copy.lines(file), old);
    const remedy = candidates.length > 0 ? "These lines are nearest." : "Copy it from the file as it is now.";
    return { refused: `${file} does not hold the text to replace. ${remedy}`, candidates };
  }
  const chosen = choose(batch, file, matches, input);
  if (isRefusal(chosen)) return chosen;
  const rewrite = async (match: Match): Promise<TextEdit | undefined> => {
    const verbatim = backend && (await batch.refactorOf(file)).verbatimRanges;
    return rewritten(text, match, old, replacement, verbatim && ((...range) => verbatim(file, ...range)));
  };
  const edits: TextEdit[] = [];
  for (const match of chosen) {
    const edit = await rewrite(match);
    if (!edit)
      return {
        refused: `The text to replace leaves out a comment of ${file}, which would be lost. Copy these lines whole.`,
        candidates: nearestLines(copy.lines(file), text.slice(match.start, match.end).split("\n")),
      };
    edits.push(edit);
  }
  const note = `The text to replace was in ${file} with other spacing, at ${linesOf(batch, file, chosen)}. The new text has the file's.`;
  return { changes: [{ kind: "edit", file, edits }], notes: [note] };
}

/** The only match, or with `all`, each that overlaps no earlier one. */
function choose<T extends Span>(batch: Batch, file: string, matches: readonly T[], { all }: Input): T[] | Refusal {
  if (matches.length > 1 && !all)
    return {
      refused: `The text to replace is in ${file} ${matches.length} times, at ${linesOf(batch, file, matches)}. Include more of what is around it, or set "all".`,
    };
  const chosen: T[] = [];
  for (const match of matches) if (match.start >= (chosen.at(-1)?.end ?? 0)) chosen.push(match);
  return chosen;
}

function linesOf({ copy }: Batch, file: string, spans: readonly Span[]): string {
  const lines = copy.lines(file);
  const numbers = spans.map(({ start }) => String(lines.lineAt(start)));
  return `${spans.length > 1 ? "lines" : "line"} ${some(numbers, 8)}`;
}
