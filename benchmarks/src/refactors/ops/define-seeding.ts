import type { InputOf } from "@rie/engine";
import type { Texts } from "../../projects/seeding.ts";

export type Edit = InputOf<"edit">["edits"][number];

/** The uses of one op that some sources allow. RIE is not asked, or what it overlooks would never be tried. */
export type Seeding = (sources: Texts, turn: Turn) => Use[];

export interface Turn {
  /** Counts the uses of the op from 0, so that new names can differ. */
  readonly number: number;
  readonly seed: string;
}

export interface Use {
  /** What it is drawn by and shown as. No target is drawn twice while there are others. */
  readonly target: string;
  readonly edit: Edit;
}
