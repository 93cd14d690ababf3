import { hashOf } from "@rie/files";
import { type CheckMode, type Diagnostic, isCompilerSource } from "@rie/model";
import type { IndexStore } from "@rie/store";
import type { CompilerState } from "../compiler/state.ts";

/** Gives the errors that some files had before. It may remember them. */
export type Baseline = (
  files: readonly string[],
  find: (files: readonly string[]) => Promise<Diagnostic[]>,
) => Promise<Diagnostic[]>;

/** A git ref's errors stay the same from one check to the next, so the index keeps them. */
export function storedBaseline(store: IndexStore, before: CompilerState, mode: CheckMode | undefined): Baseline {
  const others = [...(before.unsaved ?? [])].filter(([file]) => !before.files.has(file) && !isCompilerSource(file));
  const key = hashOf(
    JSON.stringify([
      mode,
      before.environment,
      before.layout.key,
      others,
      [...before.files].map(([file, { hash }]) => file + hash).sort(),
    ]),
  );
  return async (files, find) => {
    const stored = JSON.parse(store.setting("baseline") ?? "{}") as {
      key?: string;
      files?: string[];
      errors?: Diagnostic[];
    };
    const { files: known = [], errors = [] } = stored.key === key ? stored : {};
    const missing = files.filter((file) => !known.includes(file));
    // The errors that a project has in no file come with any request, so they are kept only from the last.
    const all = missing.length === 0 ? errors : [...errors.filter(({ start }) => start >= 0), ...(await find(missing))];
    if (missing.length > 0)
      store.putSetting("baseline", JSON.stringify({ key, files: [...known, ...missing], errors: all }));
    const wanted = new Set(files);
    return all.filter(({ file, start }) => start < 0 || wanted.has(file));
  };
}
