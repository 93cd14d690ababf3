// What a check of some changes leaves out.
import { type CheckMode, groupBy, isComponentFile, isTsFile } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { componentOf } from "../components/scripts-tree.ts";
import type { LanguageService } from "../language-service.ts";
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
    return pragma ? !pragma[1] : options.get(file)?.checkJs === true || isTyped(state, file);
  };
}

/** Whether a source is TypeScript, or a component's scripts are. */
export function isTyped(state: CompilerState, file: string): boolean {
  if (!isComponentFile(file) || file.endsWith(".astro")) return isTsFile(file) || isComponentFile(file);
  const tags = textIn(state, file).match(/<script\b(?:"[^"]*"|'[^']*'|[^>])*/g) ?? [];
  // Vue's checker takes a template without a script for TypeScript.
  return tags.length === 0 ? file.endsWith(".vue") : tags.some((tag) => /\blang=["']?(?:ts|typescript)/.test(tag));
}

export function coveredFiles(
  state: CompilerState,
  written: readonly string[],
  isChecked: (file: string) => boolean,
  unread: ReadonlyMap<string, string>,
): Map<string, string | undefined> {
  const leftOut = (file: string): string | undefined => {
    if (unread.has(file)) return `It was not checked, because ${unread.get(file)}.`;
    if (isJson(file) || isChecked(file)) return undefined;
    return "Only its syntax was checked, and that no name is lost, as no project checks its types.";
  };
  const own = written.filter((file) => state.files.has(file) || isJson(file));
  return new Map(own.map((file) => [file, leftOut(file)]));
}

/** Of some files, the components that could be read only in part, each with the reason. */
export async function unreadAmong(
  service: LanguageService,
  state: CompilerState,
  files: readonly string[],
  written: readonly string[],
): Promise<Map<string, string>> {
  const unread = new Map<string, string>();
  for (const file of files.filter((one) => isComponentFile(one) && (written.includes(one) || service.isUnread(one)))) {
    const reason = componentOf(await service.parse(file, textIn(state, file)))?.mapping.map.unread?.reason;
    if (reason !== undefined) unread.set(file, reason);
  }
  return unread;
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
