import type { World } from "@rie/typescript";
import type { Splice } from "../plan/splice.ts";

export interface Version {
  readonly file: string;
  readonly text: string;
}

/** A file that was added, deleted, moved or rewritten. */
export interface FileChange {
  readonly before: Version | undefined;
  readonly after: Version | undefined;
  /** What leads from the one text to the other, each made on the result of the last. */
  readonly splices: readonly Splice[];
}

/** A symbolic link that was moved or, without `to`, deleted. */
export interface LinkChange {
  readonly from: string;
  readonly to: string | undefined;
  /** What it held at `from`. */
  readonly target: Buffer;
}

/** Two states of the repository, one of which is on disk, and how they differ. */
export interface Transition {
  readonly before: World;
  readonly after: World;
  readonly changes: readonly FileChange[];
  readonly links?: readonly LinkChange[];
}
