import type { Language } from "@rie/model";
import type { Observations } from "../disk/observations.ts";

/** What every step of reading a layout works with. */
export interface ScanContext {
  /** Absolute and real, with `/`. */
  readonly root: string;
  readonly disk: Observations;
  readonly languages: readonly Language[];
  /** What is wrong with the repository's set-up, in whole sentences. */
  readonly problems: Set<string>;
}
