import { compareText, groupBy } from "@rie/model";
import { doubtOf, type Hit } from "./hit.ts";

export interface FileHits {
  readonly file: string;
  /** The first hit in the file, which is the nearest of the most certain. */
  readonly first: Hit;
  /** The hit that best says why. */
  readonly best: Hit;
  readonly hits: readonly Hit[];
  /** That of its least doubtful hit. */
  readonly doubt: number;
}

/** Certain files first, then the nearest, then those with the most affected code. */
export function rankFiles(all: readonly Hit[]): FileHits[] {
  const files = [...groupBy(all, ({ code }) => code.file)].map(([file, hits]): FileHits => {
    const [first] = hits;
    const doubt = hits.reduce((least, hit) => Math.min(least, doubtOf(hit)), 2);
    const surest = hits.filter((hit) => doubtOf(hit) === doubt);
    // A use says more than the import that it needs.
    const isUse = ({ effect, depth }: Hit): boolean => effect !== "named" && depth > 0;
    const use = surest.find(isUse) ?? (first.depth === 0 ? hits.find(isUse) : undefined);
    return { file, first, best: use ?? surest[0] ?? first, hits, doubt };
  });
  return files.sort(
    (a, b) =>
      a.doubt - b.doubt || a.best.depth - b.best.depth || b.hits.length - a.hits.length || compareText(a.file, b.file),
  );
}

/** A changed file is not its own impact, unless other code in it is affected. */
export function isOnlyChanged({ file, hits }: FileHits, changed: readonly string[]): boolean {
  return (
    hits.every(({ effect, depth }) => depth === 0 || effect === "named") &&
    changed.some((name) => name === file || name.startsWith(`${file}#`))
  );
}
