import { isParsedFile } from "@rie/languages";
import type { Edit } from "../edit.ts";
import { MoveRun } from "../move/move-run.ts";
import { partedTwins } from "../move/twins.ts";
import { renameParsed } from "../parsed/rename.ts";
import { removalFault } from "../parsed/spans.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { rename } from "../rename/rename.ts";
import { findSymbol } from "./find-symbol.ts";
import { deleteSymbol, insertBeside, replaceSymbol } from "./symbol-edits.ts";
import { deleteFile, replaceText, writeFile } from "./text-edits.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** Makes the edits in order. The first that cannot be made refuses the whole batch. */
export async function plan(copy: WorkingCopy, edits: readonly Edit[]): Promise<Refusal | undefined> {
  const moves = new MoveRun(copy);
  for (const [index, edit] of edits.entries()) {
    let refusal = await make(copy, moves, edit);
    if (edits[index + 1]?.op !== "move_file") refusal ??= await moves.finish();
    if (refusal)
      return edits.length === 1
        ? refusal
        : { ...refusal, refused: `Edit ${index + 1} (${edit.op}): ${refusal.refused}` };
  }
  return partedTwins(copy);
}

async function make(copy: WorkingCopy, moves: MoveRun, edit: Edit): Promise<Refusal | undefined> {
  if (edit.op === "replace_text") return replaceText(copy, edit.file, edit.old, edit.new);
  if (edit.op === "write_file") return writeFile(copy, edit.file, edit.code);
  if (edit.op === "delete_file") return deleteFile(copy, edit.file);
  if (edit.op === "move_file") return moves.add(edit.file, edit.to);
  const symbol = await findSymbol(copy, edit);
  if (isRefusal(symbol)) return symbol;
  const isParsed = isParsedFile(symbol.file);
  if (isParsed && (edit.op === "replace" || edit.op === "delete")) {
    const fault = await removalFault(copy, symbol, edit.op === "replace" ? edit.code : undefined);
    if (fault) return fault;
  }
  switch (edit.op) {
    case "replace":
      return replaceSymbol(copy, symbol, edit.code);
    case "insert_before":
    case "insert_after":
      return insertBeside(copy, symbol, edit.code, edit.op === "insert_before" ? "before" : "after");
    case "delete":
      return deleteSymbol(copy, symbol);
    case "rename":
      return (isParsed ? renameParsed : rename)(copy, symbol, edit.name);
  }
}
