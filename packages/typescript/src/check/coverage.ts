// What a check of some changes leaves out.
import { type CheckMode, groupBy, isComponentFile, isTsFile } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { isJson } from "./json-errors.ts";
import { isTypeChecked } from "./state-for-check.ts";

/** Whether the compiler gives a file's type errors, in a state that `stateForCheck` has made. */
export function typeChecked(state: CompilerState): (file: string) => boolean {
  const projects = state.programs.filter(isTypeChecked);
  const options = new Map(projects.flatMap(({ files, options }) => files.map((file) => [file, options] as const)));
  return (file) => {
    if (!options.has(file)) return false;
    const pragma = /^\s*\/\/\s*@ts-(no)?check\b/m.exec(textIn(state, file));
    return pragma ? !pragma[1] : options.get(file)?.checkJs === true || isTsFile(file);
  };
}

export function coveredFiles(
  state: CompilerState,
  written: readonly string[],
  isChecked: (file: string) => boolean,
): Map<string, string | undefined> {
  const leftOut = (file: string): string | undefined => {
    if (isJson(file) || isChecked(file)) return undefined;
    return isComponentFile(file)
      ? "Only its imports were checked."
      : "Only its syntax was checked, and that no name is lost, as no project checks its types.";
  };
  const own = written.filter((file) => state.files.has(file) || isComponentFile(file) || isJson(file));
  return new Map(own.map((file) => [file, leftOut(file)]));
}

const weakModes: Partial<Record<CheckMode, string>> = {
  syntax: "Only syntax was checked: no types, and no other file.",
  file: "Only the changed files were checked, not the files that use them.",
};

export function limitsOf(state: CompilerState, files: readonly string[], mode: CheckMode): string[] {
  const projects = new Set(files.map((file) => state.files.get(file)?.project ?? ""));
  const settings = [...projects].flatMap((id) =>
    (state.layout.projects.get(id)?.unenforced ?? []).map((option) => ({ id, option })),
  );
  const options = [...groupBy(settings, ({ option }) => option)].map(([option, [{ id }, ...others]]) => {
    const place = others.length > 0 ? `${id} and ${others.length} more` : id;
    return `${place}: TypeScript 7 cannot enforce ${option}.`;
  });
  const weakness = files.length > 0 ? weakModes[mode] : undefined;
  return [...(weakness ? [weakness] : []), ...(mode === "syntax" ? [] : options)];
}
