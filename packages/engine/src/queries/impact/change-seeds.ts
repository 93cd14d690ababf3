import { type ImportFact, isSourceFile } from "@rie/model";
import type { Index } from "../index-view.ts";
import { count, some } from "../words.ts";
import { brokenImporterSeeds } from "./broken-importers.ts";
import type { Seed } from "./hit.ts";
import { type Hunk, hunkSeeds } from "./hunk-seeds.ts";
import { fileSeeds, importerSeeds } from "./seeds.ts";

/** What differs from a git ref in one file. */
export interface FileChange {
  readonly file: string;
  readonly status: "added" | "modified" | "deleted";
  readonly hunks: readonly Hunk[];
}

export function changeSeeds(index: Index, changes: readonly FileChange[]): { seeds: Seed[]; notes: string[] } {
  const outward = index.graph
    .allImports()
    .filter(({ target }) => target.kind !== "source" && target.kind !== "package");
  const unseen: string[] = [];
  const seeds = changes.flatMap((change) => {
    const { file, status } = change;
    if (index.graph.has(file)) return status === "added" ? fileSeeds(index, file) : editSeeds(index, change);
    const imports = outward.filter((fact) => aimsAt(fact, file));
    const isInert = /\.(?:md|txt)$/i.test(file) || (status === "deleted" && isSourceFile(file));
    if (imports.length === 0 && !isInert) unseen.push(file);
    return imports.flatMap(({ from, load }): Seed[] => [
      ...importerSeeds(index, from),
      ...brokenImporterSeeds(index, from),
      // It can no longer be loaded, whatever is wanted of it.
      ...(status === "deleted" && load === "runtime" ? [{ code: { file: from }, effect: "behaviour" } as const] : []),
    ]);
  });
  const note = `${count(unseen.length, "changed file")} that no source imports may affect anything (${some(unseen)}).`;
  return { seeds, notes: unseen.length > 0 ? [note] : [] };
}

function editSeeds(index: Index, { file, hunks }: FileChange): Seed[] {
  return [
    { code: { file }, effect: "named" },
    ...hunks.flatMap((hunk) => hunkSeeds(index, file, hunk)),
    ...(hunks.some(({ removed }) => removed.length > 0) ? brokenImporterSeeds(index, file) : []),
  ];
}

/** Whether an import that leads to no indexed source means `file`, with or without its extension or `/index`. */
function aimsAt({ target }: ImportFact, file: string): boolean {
  if (target.kind === "unindexed") return target.file === file;
  if (target.kind !== "asset" && target.kind !== "unresolved") return false;
  const stem = (path: string): string => path.replace(/(?:\.d)?\.[cm]?[jt]sx?$|\.json$/, "");
  return target.paths.some((path) => [stem(path), `${path}/index`].includes(stem(file)));
}
