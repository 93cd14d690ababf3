import { isOutside, relative } from "../disk/paths.ts";
import type { ScanContext } from "./context.ts";
import { isSetting, type Scan } from "./scan.ts";

/** The share of a repository's layout that belongs to no backend. */
export interface FileLayout extends Pick<Scan, "links" | "pages" | "foreign" | "allFiles"> {
  /** Absolute and real, with `/`. */
  readonly root: string;
  /** The tracked files that a sparse checkout keeps off the disk. */
  readonly outsideCone: ReadonlySet<string>;
  readonly problems: readonly string[];
  /** Covers what every backend has made of the files. It holds no absolute path. */
  readonly key: string;
  /** Whether the disk has changed in a way that calls for a new layout. */
  isOutdated(): boolean;
  /** Whether a file could change the layout by its text, or if it is no source, by being there. */
  dependsOn(file: string): boolean;
  /** The layout as it would be with some files rewritten, added or gone. */
  withUnsaved(texts: ReadonlyMap<string, string | undefined>): Promise<this>;
}

/** Call it once the backends have read their settings, since those add to the problems. */
export function fileLayout(
  { root, disk, problems }: ScanContext,
  found: Scan,
): Omit<FileLayout, "key" | "withUnsaved"> {
  const denied = [...disk.denied].map((path) => relative(root, path)).filter((file) => !isOutside(file));
  const { links, pages, foreign, allFiles, git } = found;
  return {
    root,
    links,
    pages,
    foreign,
    allFiles,
    outsideCone: new Set(git.outsideCone),
    problems: [...problems, ...denied.map((file) => `${file} may not be read, so it is left out.`)],
    isOutdated: () => disk.changed() || git.changed(),
    dependsOn: (file) => isSetting(file) || disk.hasRead(`${root}/${file}`),
  };
}
