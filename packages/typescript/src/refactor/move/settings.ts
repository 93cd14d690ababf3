import path from "node:path";
import { namesIn } from "@rie/files";
import {
  ancestorsOf,
  directoryOf,
  type FileEdit,
  isInside,
  isRefusal,
  isTsOrJsFile,
  type WorkingCopy,
} from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { settingPathsIn } from "../../projects/setting-paths.ts";
import { formsOf, isRelative, relativeSpecifier } from "../specifiers/forms.ts";

/** Points the entries of manifests and configs that name a file outright at its new place. */
export function moveInSettings(copy: WorkingCopy, state: CompilerState, file: string, to: string): FileEdit[] {
  const changes = new Map<string, FileEdit>();
  for (const candidate of settingsAround(state, file)) {
    const setting = copy.open(candidate);
    const isManifest = path.posix.basename(candidate) === "package.json";
    // A package cannot offer what lies outside it.
    if (isRefusal(setting) || setting === file || (isManifest && !isInside(to, directoryOf(setting)))) continue;
    const edits = settingPathsIn(copy.text(setting) ?? "", isManifest).flatMap(
      ({ start, end, text, base, isModule }) => {
        const named = path.posix.join(directoryOf(setting), base, text);
        const target = named === file ? to : isModule && shortened(state, named, file, to);
        if (typeof target !== "string") return [];
        const route = relativeSpecifier(path.posix.join(directoryOf(setting), base, "_"), target);
        return { start, end, text: JSON.stringify(isRelative(text) ? route : route.replace(/^\.\//, "")).slice(1, -1) };
      },
    );
    if (edits.length > 0) changes.set(setting, { kind: "edit", file: setting, edits });
  }
  return [...changes.values()];
}

/** The new place without its ending, if that is how `named` stands for the old one. */
function shortened({ files }: CompilerState, named: string, file: string, to: string): string | undefined {
  if (!isTsOrJsFile(file) || files.has(named)) return undefined;
  const [old, now] = [formsOf(file), formsOf(to)];
  if (named === old.stem) return now.stem;
  return old.folder.includes(named) ? (now.folder[0] ?? now.stem) : undefined;
}

/** Every project's config, and the manifests and shared configs in the folders above a file. */
function settingsAround({ layout }: CompilerState, file: string): Set<string> {
  const above = ancestorsOf(file).flatMap((folder) =>
    namesIn(path.join(layout.root, folder))
      .filter((name) => /^(?:package|[jt]sconfig.*)\.json$/.test(name))
      .map((name) => path.posix.join(folder, name)),
  );
  return new Set([...above, ...layout.projects.keys()].filter((setting) => setting !== ""));
}
