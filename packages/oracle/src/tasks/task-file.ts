export const categories = ["cycle", "path", "trap", "impact", "callers"] as const;
export type Category = (typeof categories)[number];

/** What a generated prompt asks, as data. It tells nothing of the answer. */
export type Question =
  | { readonly kind: "cycle"; readonly file: string }
  | { readonly kind: "path" | "trap"; readonly from: string; readonly to: string }
  | { readonly kind: "impact" | "callers"; readonly file: string; readonly symbol: string };

export interface Task {
  readonly id: string;
  /** A `Category`, or any name in a fixed task. */
  readonly category: string;
  readonly prompt: string;
  /** A right reply's JSON block. */
  readonly answer: Readonly<Record<string, unknown>>;
  readonly tags: Readonly<Record<string, string | number | boolean>>;
  /** Absent in a fixed task. */
  readonly question?: Question;
}

/** A fixed task file needs only `tasks`. */
export interface TaskFile {
  readonly tasks: readonly Task[];
  readonly compiler?: string;
  /** By tsconfig, with the defaults that were applied. */
  readonly compiler_flags?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly notes?: readonly string[];
  /** Where the root lies in its git checkout, and the package in the root. Each is empty or ends with `/`. */
  readonly prefixes?: { readonly git: string; readonly package: string };
  /** A hash of the graph's files. */
  readonly fingerprint?: string;
  /** Each file's imports, so that any chain can be graded without a compiler. `other` are erased or lazy. */
  readonly graph?: Readonly<Record<string, { readonly runtime: readonly string[]; readonly other: readonly string[] }>>;
}

/** A task before it has an id and a prompt. */
export interface Draft extends Pick<Task, "answer" | "tags"> {
  readonly question: Question;
}

export interface Settings {
  readonly seed: string;
  /** The most tasks of one category. */
  readonly count: number;
  /** The fewest files that an answer hinges on. */
  readonly minPath: number;
  /** The fewest hops of a path that exists. */
  readonly minHops: number;
  /** The fewest files that a path's start reaches, where no path exists. */
  readonly minClosure: number;
}
