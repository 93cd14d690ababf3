import type { CorpusName } from "../corpora/lay-out.ts";
import type { Target } from "../report/target.ts";
import type { Peers } from "../tools/peers.ts";

export interface Suite {
  readonly title: string;
  /** What it runs on when no corpus is named. */
  readonly corpora: readonly CorpusName[];
  readonly measure: (run: Run, corpora: readonly CorpusName[]) => Promise<Findings>;
}

/** What the suites of one invocation share. */
export interface Run {
  readonly corporaDir: string;
  readonly peers: Peers;
  readonly runs: number;
  /** The median of a cold `rie index`, for the corpora on which it has been timed so far. */
  readonly coldSeconds: Map<CorpusName, number>;
}

export interface Findings {
  /** Markdown paragraphs, tables and lists. */
  readonly blocks: readonly string[];
  readonly targets: readonly Target[];
}
