import type { Journal } from "@rie/edit";
import type { Call, FreshIndex, Index } from "@rie/indexer";
import type { Stage } from "@rie/model";
import type { Embeddings } from "@rie/search";
import type { Config } from "./settings/config.ts";
import type { StateDirectory } from "./storage/state-directory.ts";

/** What an operation works with, for the length of one call. */
export interface Session extends Call {
  readonly root: string;
  /** The user's settings, without a look at the rest of the repository. */
  config(): Config;
  /**
   * The index, with every file current up to a stage. What the operation asks beyond that is indexed on demand, and
   * the operation is then run again. At `none`, it must add the index's notes itself.
   */
  index(stage: Stage): Promise<Index>;
  /** For what builds the index anew, or needs its servers without it. */
  readonly indexer: FreshIndex;
  /** Nothing unless they are asked for. When they cannot be had, a note says why. */
  embeddings(): Promise<Embeddings | undefined>;
  /** Where RIE keeps its files. */
  readonly stateDirectory: StateDirectory;
  /** The journal, and with it the edit lock until the call ends. Ask for it before the index. */
  journal(): Promise<Journal>;
  /** The ways in which the index that this call read is partial. */
  readonly notes: Set<string>;
}
