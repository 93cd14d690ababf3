import type { CorpusName } from "../corpora/lay-out.ts";
import type { Part } from "../projects/trial.ts";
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
  /** Holds the applications of `projects`, and the tools that they need. */
  readonly dir: string;
  readonly peers: Peers;
  readonly runs: number;
  readonly steps: number;
  readonly symbols: number;
  /** How many exports `impact` removes for real, and for how many it compares its two checks. */
  readonly exports: number;
  readonly narrowed: number;
  /** How many edits `verdicts` makes in a project, and how many of those TypeScript 5 checks. */
  readonly edits: number;
  readonly olderEdits: number;
  /** Whether the suites on search ask with embeddings too. */
  readonly embeddings: boolean;
  /** The folder that `retrieval` reads. */
  readonly labels?: string | undefined;
  /** The languages that `languages` measures, in lower case. All by default. */
  readonly language?: readonly string[] | undefined;
  /** The applications that `projects` measures, and the parts of it and of `components`. All by default. */
  readonly application?: readonly string[] | undefined;
  readonly part?: readonly Part[] | undefined;
  /** What `projects` and `components` draw with, and how many trials of each kind `projects` makes in an application. */
  readonly seed: string;
  readonly trials: number;
  /** The folders that `components` and `unused` measure, and how many edits the first makes in each. */
  readonly codeBase?: readonly string[] | undefined;
  readonly componentEdits: number;
  /** The ops that `refactors` tries, how often in each project, and how many uses it makes before the judge runs. */
  readonly op?: readonly string[] | undefined;
  readonly uses: number;
  readonly round: number;
  /** The commands that judge the code bases of `refactors`. */
  readonly types?: string | undefined;
  readonly tests?: string | undefined;
  readonly isCorpusNamed: boolean;
  /** The median of a cold `rie index`, for the corpora on which it has been timed so far. */
  readonly coldSeconds: Map<CorpusName, number>;
}

export interface Findings {
  /** Markdown paragraphs, tables and lists. */
  readonly blocks: readonly string[];
  readonly targets: readonly Target[];
}

/** For a suite whose corpora have nothing to do with each other. */
export function eachCorpus(measure: (run: Run, name: CorpusName) => Promise<Findings>): Suite["measure"] {
  return async (run, corpora) => {
    const parts: Findings[] = [];
    for (const name of corpora) parts.push(await measure(run, name));
    return joined(parts);
  };
}

export function joined(parts: readonly Findings[]): Findings {
  return { blocks: parts.flatMap(({ blocks }) => blocks), targets: parts.flatMap(({ targets }) => targets) };
}
