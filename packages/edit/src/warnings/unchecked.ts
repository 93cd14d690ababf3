import { isParsedFile } from "@rie/languages";
import { groupBy, isComponentFile } from "@rie/model";
import type { World } from "@rie/typescript";
import type { Transition } from "../verdict/file-change.ts";
import type { Verdict } from "../verdict/judge.ts";
import type { Warning } from "./warning.ts";

const weakModes: Partial<Record<Verdict["mode"], string>> = {
  syntax: "Only syntax was checked: no types, and no other file.",
  file: "Only the changed files were checked, not the files that use them.",
};

/** What a verdict does not cover. */
export function uncheckedWarnings({ after }: Transition, { mode, unchecked, files }: Verdict): Warning[] {
  const projects = new Set(files.map((file) => after.files.get(file)?.project ?? ""));
  const settings = [...projects].flatMap((id) =>
    (after.layout.projects.get(id)?.unenforced ?? []).map((option) => ({ id, option })),
  );
  const options = [...groupBy(settings, ({ option }) => option)].map(([option, [{ id }, ...others]]) => {
    const place = others.length > 0 ? `${id} and ${others.length} more` : id;
    return `${place}: TypeScript 7 cannot enforce ${option}.`;
  });
  const weakness = files.length > 0 ? weakModes[mode] : undefined;
  const general = [...(weakness ? [weakness] : []), ...(mode === "syntax" ? [] : options)];
  return [
    ...general.map((message): Warning => ({ kind: "unchecked", message })),
    ...unchecked.map((file): Warning => ({ kind: "unchecked", file, message: whyUnchecked(after, file) })),
  ];
}

function whyUnchecked({ files }: World, file: string): string {
  if (isParsedFile(file)) return "Only its syntax was checked, and that no name is lost, but not its types.";
  if (isComponentFile(file)) return "Only its imports were checked.";
  return files.has(file)
    ? "Only its syntax was checked, and that no name is lost, as no project checks its types."
    : "It was not checked, as it is no indexed source file.";
}
