import type { Journal } from "@rie/edit";
import type { Index, UpdateContext } from "@rie/indexer";
import type { Stage } from "@rie/model";
import type { Embeddings } from "@rie/search";
import type { IndexStore } from "@rie/store";
import type { Drafts, Layout, World } from "@rie/typescript";
import type { Compiler } from "@rie/typescript/compiler";
import type { Config } from "./settings/config.ts";
import type { Setup } from "./settings/setup-source.ts";
import type { StateDirectory } from "./storage/state-directory.ts";

/** What an operation works with, for the length of one call. */
export interface Session {
  readonly root: string;
  /** The user's settings, without a look at the rest of the repository. */
  config(): Config;
  /** The index, current up to a stage. */
  index(stage: Exclude<Stage, "none">): Promise<Index>;
  /** The compiler, and the state of the repository that the index describes. */
  compiler(index: Index): Promise<{ compiler: Compiler; world: World }>;
  /** The compiler, only to parse texts with. It takes no lock, and no look at the repository. */
  parser(): Promise<Compiler>;
  /** Nothing unless they are asked for. When they cannot be had, a note says why. */
  embeddings(): Promise<Embeddings | undefined>;
  /** Where RIE keeps its files. */
  readonly stateDirectory: StateDirectory;
  /** The layout as it would be with some files rewritten, added or gone. */
  layoutWith(drafts: Drafts): Promise<Layout>;
  /** What it takes to index into a store of one's own. It takes no lock. */
  indexingTools(): Promise<IndexingTools>;
  /** The journal, and with it the edit lock until the call ends. Ask for it before the index. */
  journal(): Promise<Journal>;
  /** Empties the index, and returns it. */
  discard(): Promise<IndexStore>;
  /** The files that this call has indexed. */
  readonly redone: ReadonlySet<string>;
  /** The ways in which the index that this call read is partial. */
  readonly notes: Set<string>;
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface IndexingTools extends Setup, Pick<UpdateContext, "compiler" | "onProgress"> {}

export interface Progress {
  /** `waiting` is for another process that is using the index, or editing. */
  readonly phase: "waiting" | "imports" | "references" | "embeddings";
  readonly done: number;
  readonly total: number;
}
