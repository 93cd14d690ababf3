import path from "node:path";
import { namesIn } from "@rie/files";
import {
  ancestorsOf,
  directoryOf,
  type FileEdit,
  isInside,
  isRefusal,
  isTsOrJsFile,
  type Moves,
  type WorkingCopy,
} from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { settingPathsIn } from "../../projects/setting-paths.ts";
import { formsOf, isRelative, relativeSpecifier } from "../specifiers/forms.ts";
import { moved } from "./choices.ts";

const settingName = /(?:^|\/)(?:package|[jt]sconfig[^/]*)\.json$/;

/**
 * Points the entries of manifests and configs at the new places of the files and folders that they name. It edits the
 * copy as it is before the moves.
 */
export function moveInSettings(copy: WorkingCopy, state: CompilerState, moves: Moves, folders: Moves): FileEdit[] {
  // A pattern that followed its folder into another would take in the files that are there.
  const whole = new Map([...folders].filter(([, to]) => namesIn(path.join(state.layout.root, to)).length === 0));
  const shortened = shortenedMoves(state, moves);
  const changes = new Map<string, FileEdit>();
  for (const candidate of settingsAround(state, moves)) {
    const setting = copy.open(candidate);
    if (isRefusal(setting)) continue;
    const isManifest = path.posix.basename(candidate) === "package.json";
    const [home, newHome] = [directoryOf(setting), directoryOf(moved(folders, setting))];
    const follow = (place: string): string => moved(home === newHome ? whole : folders, place);
    const edits = settingPathsIn(copy.text(setting) ?? "", isManifest).flatMap(
      ({ start, end, text, base, isModule }) => {
        const [from, named] = [path.posix.join(home, base), path.posix.join(home, base, text)];
        const target = moves.get(named) ?? (isModule ? shortened.get(named) : undefined) ?? follow(named);
        const isSame = path.posix.join(follow(from), text) === target;
        // A package cannot offer what lies outside it.
        if (isSame || (isManifest && !isInside(target, newHome))) return [];
        const route = relativeSpecifier(path.posix.join(follow(from), "_"), target);
        return { start, end, text: JSON.stringify(isRelative(text) ? route : route.replace(/^\.\//, "")).slice(1, -1) };
      },
    );
    if (edits.length > 0) changes.set(setting, { kind: "edit", file: setting, edits });
  }
  return [...changes.values()];
}

/** The moves of sources, by the paths that lack an ending or name a folder for its index. */
function shortenedMoves({ files }: CompilerState, moves: Moves): Moves {
  const pairs = [...moves].flatMap(([file, to]): [string, string][] => {
    if (!isTsOrJsFile(file)) return [];
    const [old, now] = [formsOf(file), formsOf(to)];
    return [[old.stem, now.stem], ...old.folder.map((folder): [string, string] => [folder, now.folder[0] ?? now.stem])];
  });
  return new Map(pairs.filter(([named]) => !files.has(named)));
}

/** Every project's config, and the manifests and shared configs in the folders above the moved files. */
function settingsAround({ layout }: CompilerState, moves: Moves): Set<string> {
  const above = [...new Set([...moves.keys()].flatMap(ancestorsOf))].flatMap((folder) =>
    namesIn(path.join(layout.root, folder))
      .filter((name) => settingName.test(name))
      .map((name) => path.posix.join(folder, name)),
  );
  return new Set([...above, ...layout.projects.keys()].filter((setting) => setting !== ""));
}
