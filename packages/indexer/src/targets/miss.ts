/** The answer when a target names nothing, or more than one thing. */
export interface Miss {
  /** The target as it was given. */
  readonly target: string;
  readonly file_indexed?: boolean;
  readonly symbol_indexed?: boolean;
  readonly similar_names?: string[];
  /** The dependencies that have the name. */
  readonly packages?: string[];
  /** Each is a target that names one thing. */
  readonly candidates?: string[];
  readonly total_candidates?: number;
  readonly reason: string;
}

const mostCandidates = 50;

export function isMiss(value: unknown): value is Miss {
  if (typeof value !== "object" || value === null) return false;
  const { file_indexed, symbol_indexed, candidates } = value as Miss;
  return file_indexed === false || symbol_indexed === false || candidates !== undefined;
}

export function ambiguous(
  target: string,
  candidates: readonly string[],
  noun: "files" | "symbols" | "folders" | "tests",
): Miss {
  const reason = `"${target}" matches ${candidates.length} ${noun}.`;
  return { target, candidates: candidates.slice(0, mostCandidates), total_candidates: candidates.length, reason };
}
