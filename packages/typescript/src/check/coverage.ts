// What a check of some changes leaves out.
import { type CheckMode, groupBy, isComponentFile, isTsFile } from "@rie/model";
import type { World } from "../compiler/world.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { isTypeChecked } from "./check-world.ts";
import { isJson } from "./json-errors.ts";

/** Whether the compiler gives a file's type errors, in a world that `checkWorld` has made. */
export function typeChecked(world: World): (file: string) => boolean {
  const projects = world.programs.filter(isTypeChecked);
  const options = new Map(projects.flatMap(({ files, options }) => files.map((file) => [file, options] as const)));
  return (file) => {
    if (!options.has(file)) return false;
    const pragma = /^\s*\/\/\s*@ts-(no)?check\b/m.exec(textIn(world, file));
    return pragma ? !pragma[1] : options.get(file)?.checkJs === true || isTsFile(file);
  };
}

export function coveredFiles(
  world: World,
  written: readonly string[],
  isChecked: (file: string) => boolean,
): Map<string, string | undefined> {
  const leftOut = (file: string): string | undefined => {
    if (isJson(file) || isChecked(file)) return undefined;
    return isComponentFile(file)
      ? "Only its imports were checked."
      : "Only its syntax was checked, and that no name is lost, as no project checks its types.";
  };
  const own = written.filter((file) => world.files.has(file) || isComponentFile(file) || isJson(file));
  return new Map(own.map((file) => [file, leftOut(file)]));
}

const weakModes: Partial<Record<CheckMode, string>> = {
  syntax: "Only syntax was checked: no types, and no other file.",
  file: "Only the changed files were checked, not the files that use them.",
};

export function limitsOf(world: World, files: readonly string[], mode: CheckMode): string[] {
  const projects = new Set(files.map((file) => world.files.get(file)?.project ?? ""));
  const settings = [...projects].flatMap((id) =>
    (world.layout.projects.get(id)?.unenforced ?? []).map((option) => ({ id, option })),
  );
  const options = [...groupBy(settings, ({ option }) => option)].map(([option, [{ id }, ...others]]) => {
    const place = others.length > 0 ? `${id} and ${others.length} more` : id;
    return `${place}: TypeScript 7 cannot enforce ${option}.`;
  });
  const weakness = files.length > 0 ? weakModes[mode] : undefined;
  return [...(weakness ? [weakness] : []), ...(mode === "syntax" ? [] : options)];
}
