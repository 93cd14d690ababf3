import type { Moves, Refusal } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import type { Mention } from "../rules.ts";

/** How one family of languages mends what names a moved file. */
export interface MoveRules {
  /** The files that must go along, with their new paths. */
  companionsOf?(moves: Moves, before: UnsavedFamily): Moves;
  plan(move: Move): MovePlan | Refusal;
}

export interface Move {
  readonly moves: Moves;
  readonly before: UnsavedFamily;
  /** With the files at their new paths, and no text changed yet. */
  readonly after: UnsavedFamily;
  /** The new path of any file. */
  moved(file: string): string;
}

export interface MovePlan {
  /** In the files as they are before. */
  readonly edits: readonly Mention[];
  /** The texts of new files. */
  readonly created?: ReadonlyMap<string, string>;
  /** Further edits, which are easier to tell once those are made. They name the new paths. */
  finish?(family: UnsavedFamily): readonly Mention[] | Refusal;
  /** The top-level symbols that take their new file's name. */
  readonly renames?: readonly { readonly file: string; readonly key: string; readonly name: string }[];
  readonly warnings?: readonly string[];
}
