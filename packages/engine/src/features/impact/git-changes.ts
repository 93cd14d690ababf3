import { asOnDisk, contentsOf, decodeText, differencesFrom } from "@rie/files";
import type { FileChange } from "./change-seeds.ts";
import type { Hunk } from "./hunk-seeds.ts";

/** How the files under `root` differ from where the present branch left `ref`, by line where git can tell. */
export function changesSince(root: string, ref: string): FileChange[] {
  return differencesFrom(root, ref, "patch").map(({ file: inGit, status, patch, old }): FileChange => {
    const file = asOnDisk(root, inGit);
    const before = old && ((): string => decodeText(contentsOf([old]).get(old.file) ?? Buffer.of()));
    if (status === "modified" && patch !== undefined) return { file, status, hunks: hunksOf(patch), before };
    return { file, status: status === "deleted" ? status : "added", hunks: [] };
  });
}

function hunksOf(section: string): Hunk[] {
  return section
    .split(/^(?=@@ )/m)
    .slice(1)
    .map((hunk) => {
      const [, start, length = "1"] = /\+(\d+)(?:,(\d+))?/.exec(hunk) ?? [];
      const written = Number(length);
      const removed = hunk.split("\n").flatMap((line) => (line.startsWith("-") ? [line.slice(1)] : []));
      // Git names the first line that was written, or with none, the line before.
      return { after: Number(start) - (written > 0 ? 1 : 0), written, removed };
    });
}
