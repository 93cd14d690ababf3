import path from "node:path";
import { groupBy, some } from "@rie/model";
import { fieldsOf, runGit } from "../run-git.ts";

/** A note on the files, just written, that git would not add. A file that was moved there would silently leave the next commit. */
export function ignoredFilesNote(root: string, files: readonly string[]): string | undefined {
  // Asked in each file's own folder, which may belong to a submodule.
  const ignored = [...groupBy(files, (file) => path.posix.dirname(file))].flatMap(([folder, group]) => {
    const input = group.map((file) => `./${path.posix.basename(file)}\0`).join("");
    const names = fieldsOf(runGit(`${root}/${folder}`, ["check-ignore", "-z", "--stdin"], input));
    return names.map((name) => path.posix.join(folder, name));
  });
  if (ignored.length === 0) return undefined;
  return `Git ignores ${some(ignored)}. A new file there is neither indexed nor committed until \`git add -f\` names it.`;
}
