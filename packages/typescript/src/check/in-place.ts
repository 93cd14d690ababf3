import { hashOf } from "@rie/files";
import type { Diagnostic, RemovalError, UnsavedFiles } from "@rie/model";
import { templateErrorsInPlace } from "../angular/check-templates.ts";
import type { CompilerState } from "../compiler/state.ts";
import { memo } from "../resolve/memo.ts";
import type { Checker } from "./checker.ts";
import { stateForCheck } from "./state-for-check.ts";

/** A state in which some sources are rewritten or gone, with the same projects. */
export function withUnsaved(state: CompilerState, unsaved: UnsavedFiles): CompilerState {
  const files = new Map(state.files);
  for (const [file, text] of unsaved) {
    const record = files.get(file);
    if (text === undefined) files.delete(file);
    else if (record) files.set(file, { ...record, hash: hashOf(text) });
  }
  const programs =
    files.size === state.files.size
      ? state.programs
      : state.programs.map((plan) => ({ ...plan, files: plan.files.filter((file) => files.has(file)) }));
  return { ...state, files, programs, unsaved };
}

const oldErrors = new WeakMap<CompilerState, Map<string, Set<string>>>();

/** The errors that `files` have after a change that leaves all other characters at their offsets, and had not before. */
export async function newErrorsInPlace(
  checker: Checker,
  state: CompilerState,
  change: UnsavedFiles,
  files: readonly string[],
): Promise<RemovalError[]> {
  const after = await checker.errors(stateForCheck(withUnsaved(state, change)), files);
  const known = memo(oldErrors, state, () => new Map<string, Set<string>>());
  // Only a file with errors now needs its old ones, and they hold for every change of this state.
  const unknown = [...new Set(after.map(({ file }) => file))].filter((file) => !known.has(file));
  const before = await checker.errors(stateForCheck(state), unknown);
  for (const file of unknown) known.set(file, new Set(before.filter((error) => error.file === file).map(identity)));
  const added = after.filter((error) => !known.get(error.file)?.has(identity(error)));
  const inTemplates = await templateErrorsInPlace(checker, state, withUnsaved(state, change), files);
  return [...added, ...inTemplates].map(({ file, line, code, message }) => ({
    file,
    line,
    code: Number(code) || 0,
    message,
  }));
}

/** An old error may be worded anew when a type that it mentions changes. */
function identity({ code, start }: Diagnostic): string {
  return `${code} ${start}`;
}
