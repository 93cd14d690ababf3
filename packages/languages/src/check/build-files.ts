import { posix } from "node:path";
import { textAt } from "@rie/files";
import {
  anyOf,
  baseNameOf,
  type ChangeSet,
  type Diagnostic,
  directoryOf,
  groupBy,
  LineMap,
  unsavedOn,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { matchesByName } from "../languages.ts";

const buildFile =
  /(?:^|\/)(?:CMakeLists\.txt|(?:GNUm|[Mm])akefile(?:\.\w+)?|meson\.build|BUILD|Rakefile|setup\.py|build\.rs|composer\.json|phpunit\.xml[.\w]*)$|\.(?:cmake|mk|bazel|gni?|gypi?|pro|\w+proj|projitems|gemspec|podspec)$/;

/** The lines of build files that still name a source which a change has moved or deleted. No import shows those. */
export function staleBuildEntries({ layout }: TreeSitterIndex, changeSet: ChangeSet): Diagnostic[] {
  const kept = new Set(changeSet.changes.map(({ after }) => after?.file));
  const gone = changeSet.changes
    .flatMap(({ before }) => before?.file ?? [])
    .filter((one) => matchesByName(one) && !kept.has(one));
  if (gone.length === 0) return [];
  const byName = groupBy(gone, baseNameOf);
  const path = new RegExp(String.raw`(?<![\w./\\-])(?:[\w.-]*[/\\])*${anyOf([...byName.keys()])}(?![\w.-])`, "g");
  const unsaved = unsavedOn(changeSet, "after");
  const all = new Set([...layout.allFiles(), ...unsaved.keys()]);
  const exists = (file: string): boolean => (unsaved.has(file) ? unsaved.get(file) !== undefined : all.has(file));
  const sources = groupBy(
    [...all].filter((one) => byName.has(baseNameOf(one)) && exists(one)),
    baseNameOf,
  );
  return [...all]
    .filter((file) => buildFile.test(file))
    .flatMap((file) => {
      const lines = new LineMap(textAt(layout.root, file, unsaved));
      return [...lines.text.matchAll(path)].flatMap(({ 0: written, index: start }): Diagnostic | [] => {
        const named = written.replaceAll("\\", "/");
        const beside = posix.join(directoryOf(file) || ".", named);
        // After a variable, as in `${SRC}/a.c`, only the end of the path is known.
        const endsSo = (one: string): boolean => `/${one}`.endsWith(`/${named.replace(/^(?:\.{0,2}\/)+/, "")}`);
        const [lost, left] = [byName.get(baseNameOf(named)) ?? [], sources.get(baseNameOf(named)) ?? []];
        const meant = lost.find((one) => one === beside) ?? (left.some(endsSo) ? undefined : lost.find(endsSo));
        const line = lines.lineAt(start);
        if (meant === undefined || /^\s*(?:#|\/\/)/.test(lines.textOf(line))) return [];
        const message = `It names ${meant}, which is no longer there.`;
        return {
          file,
          line,
          source: "rie",
          code: "dangling-path",
          message,
          start,
          end: start + written.length,
          syntactic: false,
        };
      });
    });
}
