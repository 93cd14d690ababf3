import type { TextEdit } from "./text-edit.ts";

/** How the repository on disk differs from another state: that after a batch of edits, or that at a git ref. */
export interface ChangeSet {
  readonly changes: readonly FileChange[];
  readonly links: readonly LinkChange[];
  /** The files that have left and are in no change, because no check reads them. */
  readonly gone?: readonly string[];
  /** The side that the disk and the index show. */
  readonly onDisk: Side;
  /** What makes the other side of the disk. */
  readonly unsaved: UnsavedFiles;
}

export type Side = "before" | "after";

/** Texts by path. Nothing stands for a deleted file. */
export type UnsavedFiles = ReadonlyMap<string, string | undefined>;

/** A file that was added, deleted, moved or rewritten. */
export interface FileChange {
  readonly before: FileVersion | undefined;
  readonly after: FileVersion | undefined;
  /** What leads from the one text to the other, each made on the result of the last. */
  readonly edits: readonly TextEdit[];
  /** The files on disk that some of its code has come from, with the errors that it had there. */
  readonly takesFrom?: readonly string[] | undefined;
}

export interface FileVersion {
  readonly file: string;
  readonly text: string;
}

/** A symbolic link that was moved or, without `to`, deleted. */
export interface LinkChange {
  readonly from: string;
  readonly to: string | undefined;
  /** The path that it holds afterwards. */
  readonly target: string;
}

export function unsavedOn({ onDisk, unsaved }: ChangeSet, side: Side): UnsavedFiles {
  return side === onDisk ? new Map() : unsaved;
}

/** Both paths of a move. */
export function pathsOf(changes: readonly FileChange[]): string[] {
  return changes.flatMap(({ before, after }) => [before?.file ?? [], after?.file ?? []].flat());
}

/** Tells where a file was before some changes. Nothing, for a new one. */
export function originsIn(changes: readonly FileChange[]): (file: string) => string | undefined {
  const origins = new Map(changes.map(({ before, after }) => [after?.file, before?.file]));
  return (file) => (origins.has(file) ? origins.get(file) : file);
}
