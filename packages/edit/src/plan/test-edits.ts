// Edits of a test block, which is no symbol. A target names it as `path#title`, or by its first line.
import { backendOf, splitTarget } from "@rie/indexer";
import {
  type DeclarationSpan,
  indentAt,
  isRefusal,
  opensLine,
  type Refusal,
  removal,
  type Side,
  testBlocksOf,
  testBlocksTitled,
  type WorkspaceEdit,
} from "@rie/model";
import type { Batch } from "./batch.ts";
import { insertAt, place, type Source, sourceOf } from "./symbol-edits.ts";

type TestEdit = { readonly side: Side; readonly code: string } | { readonly code: string } | "delete";

/** `miss` is the refusal that the target got as a symbol. It stands unless a test is meant. */
export async function editTest(
  batch: Batch,
  target: string,
  miss: Refusal,
  edit: TestEdit,
): Promise<WorkspaceEdit | Refusal> {
  const found = miss.candidates ? undefined : await findTest(batch, target);
  if (!found || isRefusal(found)) return found ?? miss;
  const { source, span } = found;
  const { file, text } = source;
  if (edit === "delete") return { changes: [{ kind: "edit", file, edits: [removal(text, span)] }] };
  if ("side" in edit) return insertAt(source, span, edit.code, edit.side);
  const { start, end } = span;
  const placed = await place(source, { start, end, indent: indentAt(text, start), code: edit.code });
  return { changes: [{ kind: "edit", file, edits: [placed] }] };
}

async function findTest(
  batch: Batch,
  target: string,
): Promise<{ source: Source; span: DeclarationSpan } | Refusal | undefined> {
  const { path = "", key, line } = splitTarget(target) ?? {};
  const backend = backendOf(path);
  const file = backend && batch.copy.existing(path);
  if (!backend || typeof file !== "string") return undefined;
  const source = await sourceOf(batch, { file });
  const { text } = source;
  const outline = await backend.outline(batch.index.servers, file, text);
  if (!outline || outline.brokenAt !== undefined) return undefined;
  const blocks =
    key === undefined
      ? testBlocksOf(outline.steps).filter(({ span }) => span[0] === line)
      : testBlocksTitled(outline.steps, key);
  if (blocks.length > 1) {
    const candidates = blocks.map(({ path, span }) => `${file}:${span[0]} (${path.join(" > ")})`);
    return { refused: `"${target}" matches ${blocks.length} tests.`, candidates };
  }
  if (!blocks[0]) return undefined;
  const [start, end] = blocks[0].range;
  // The comments on the lines right above it are about it.
  const commentStart = outline.comments.reduceRight(
    (at, [from, to]) => (to <= at && /^\r?\n[ \t]*$/.test(text.slice(to, at)) && opensLine(text, from) ? from : at),
    start,
  );
  return { source, span: { start, end, docStart: commentStart, commentStart } };
}
