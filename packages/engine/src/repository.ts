import type { Progress } from "@rie/indexer";
import type { Adoption, ExportedPart } from "@rie/indexer/parts";
import type { InputOf, OperationName, ResultOf } from "./catalogue/catalogue.ts";
import type { Answer } from "./catalogue/perform.ts";
import type { ExportedScip } from "./features/scip/export-scip.ts";
import type { Style } from "./text/style.ts";

export interface RepositoryOptions {
  /** Index only this project, those it references, and what they import. Relative to the root. */
  readonly tsconfig?: string | undefined;
  /** Where RIE keeps its files, instead of `.rie` and the git directory. Relative to the root. */
  readonly stateDir?: string | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** How long an unused compiler is kept, which makes the next change cheap. Five minutes by default. */
  readonly idleMs?: number | undefined;
  /** Whether to search by meaning too, whatever the setting `embeddings` says. That may download a model, once. */
  readonly embeddings?: boolean | undefined;
  /** Lets a checker start that the repository can make run its programs: rust-analyzer, and gopls with cgo. */
  readonly trust?: boolean | undefined;
}

export interface CallOptions {
  /** Stops the call's work. It then fails with the code `cancelled`. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface AnswerOptions extends CallOptions {
  readonly style?: Partial<Style> | undefined;
}

export interface Repository {
  /** Absolute, with symbolic links resolved. */
  readonly root: string;
  /** Indexes what the operation needs, and sees every change made before the call began. Calls take effect in turn. */
  call<Name extends OperationName>(name: Name, input?: InputOf<Name>, options?: CallOptions): Promise<ResultOf<Name>>;
  /** The same, with the result's text. The report then counts that text as served, instead of the result's JSON. */
  answer<Name extends OperationName>(
    name: Name,
    input?: InputOf<Name>,
    options?: AnswerOptions,
  ): Promise<Answer<ResultOf<Name>>>;
  // These three take paths of the caller's choice, so they are no operations, and no MCP client can reach them.
  /** Indexes one project, and writes its part of the index to `out`. Paths are relative to the root. */
  exportPart(tsconfig: string, out: string, options?: CallOptions): Promise<ExportedPart>;
  /** Builds the index anew from the parts whose key still matches, and redoes the rest. */
  adoptParts(files: readonly string[], options?: CallOptions): Promise<Adoption>;
  /** Writes the whole index to `out` in the SCIP format. */
  exportScip(out: string, options?: CallOptions): Promise<ExportedScip>;
  /** Stops what is running, and leaves no process or handle. */
  close(): Promise<void>;
}
