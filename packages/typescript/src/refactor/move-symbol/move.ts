import type { ImportGraph } from "@rie/model";
import type { Offer } from "./exports.ts";
import type { Module } from "./module.ts";
import type { Routes } from "./routes.ts";
import type { Selection } from "./selection.ts";

/** All that is known of one move before anything is written. */
export interface Move {
  readonly source: Module;
  readonly target: Module;
  /** Whether the target is yet to be created. */
  readonly isNew: boolean;
  readonly selection: Selection;
  readonly offer: Offer;
  readonly routes: Routes;
  readonly graph: ImportGraph;
  /** Whether decorators make values of the types that they stand on. */
  readonly hasMetadata: boolean;
}
