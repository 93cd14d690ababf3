import type { Edit } from "@rie/edit/ops";
import type { EditInput, EditResult } from "../../editing/run-edit.ts";
import { editedPath } from "../disk-file.ts";

/** An edit, as the guard rails see it. */
export interface Attempt {
  /** A dry run, an edit with `allow_errors` and one that changes nothing count neither way. */
  readonly outcome: "clean" | "blocked" | "refused" | "neutral";
  /** The files that it aimed at, as far as they are known. */
  readonly files: readonly string[];
  /** The symbols that it named without a file. A refused edit is known by nothing else. */
  readonly symbols: readonly string[];
  /** Without their places, which shift from one try to the next. */
  readonly errors: readonly string[];
}

export function attemptOf(root: string, input: EditInput, result: EditResult): Attempt {
  const named = input.edits.map((edit) => fileOf(root, edit));
  const known = named.filter((file) => file !== undefined);
  const isKnown = known.length === named.length;
  const errors = result.errors.map(({ code, message }) => `${code ? `TS${code}: ` : ""}${message.split("\n")[0]}`);
  return {
    outcome: outcomeOf(input, result),
    // A rename writes many files, and only its declaration's is at fault.
    files: [...new Set(isKnown || result.files.length === 0 ? known : result.files)],
    symbols: input.edits.flatMap((edit, at) => ("symbol" in edit && !named[at] ? edit.symbol : [])),
    errors: result.reason === undefined ? [...new Set(errors)] : [result.reason],
  };
}

function outcomeOf({ dry_run, allow_errors }: EditInput, { status, files }: EditResult): Attempt["outcome"] {
  if (dry_run || allow_errors) return "neutral";
  if (status === "blocked" || status === "refused") return status;
  return files.length > 0 ? "clean" : "neutral";
}

function fileOf(root: string, edit: Edit): string | undefined {
  const file = "file" in edit ? edit.file : /^(.+?\.\w+)(?:#.|:\d+$)/.exec(edit.symbol)?.[1];
  return file === undefined ? undefined : editedPath(root, file);
}
