import type { CompilerError } from "@rie/indexer";
import { compareText, symbolName } from "@rie/model";
import { busiestDirectories } from "../directories.ts";
import { isOfferedBy, isTestFile, publicFiles } from "../entry-points.ts";
import { groupBy } from "../group-by.ts";
import { ownerOf } from "../hierarchy.ts";
import type { Index } from "../index-view.ts";
import { type Paging, page, pageAll } from "../paging.ts";
import { chainOf, type Hit } from "./spread.ts";

export interface Impact {
  /** What was taken as changed. */
  readonly changed: string[];
  /** Files that depend on it by resolved references, nearest first. With `change`, the files that stop compiling. */
  readonly confirmed: string[];
  /** The further files that dispatch, untyped calls or load-time effects may add. */
  readonly possible: string[];
  /** Why, for each file of those two pages. */
  readonly details: AffectedFile[];
  readonly tests: AffectedTest[];
  /** Affected symbols that a package offers to the outside, whose users cannot be seen from here. */
  readonly public_exports: string[];
  readonly by_directory: { readonly directory: string; readonly count: number }[];
  readonly errors?: (CompilerError & { readonly text: string })[];
  readonly checked?: { readonly files: number; readonly compiler: string };
  /** Of `confirmed` and `possible` together. */
  readonly total: number;
  readonly totals: Record<"changed" | "confirmed" | "possible" | "tests" | "public_exports", number> & {
    readonly errors?: number;
  };
  readonly files_searched: number;
  readonly notes: string[];
}

export interface AffectedFile {
  readonly file: string;
  readonly depth: number;
  readonly line?: number;
  readonly reason: string;
  /** Whether the file holds one of `public_exports`. */
  readonly public: boolean;
}

export interface AffectedTest {
  readonly file: string;
  readonly reason: string;
  readonly depth: number;
  readonly resolution: "resolved" | "ambiguous";
}

export interface Verdict {
  readonly errors: readonly CompilerError[];
  readonly checked: NonNullable<Impact["checked"]>;
}

const blindSpots =
  "Static analysis does not see code reached by reflection, a computed name, a subprocess or a network call.";

/** `home` is the changed file, which is not its own impact unless other code in it is affected. */
export function reportImpact(
  index: Index,
  changed: readonly string[],
  hits: readonly Hit[],
  paging: Paging,
  verdict?: Verdict,
): Impact {
  const isSeedFile = (group: readonly Hit[]): boolean =>
    group.every(({ depth }) => depth === 0) && changed.some((name) => `${name}#`.startsWith(`${group[0]?.code.file}#`));
  const byFile = [...groupBy(hits, ({ code }) => code.file)].map(([file, group]) => {
    // A use says more than the import that it needs.
    const best =
      group.find(({ effect, certain, depth }) => effect !== "named" && certain === group[0].certain && depth > 0) ??
      group[0];
    return { file, group, best, certain: group[0].certain };
  });
  byFile.sort(
    (a, b) =>
      Number(b.certain) - Number(a.certain) ||
      a.best.depth - b.best.depth ||
      b.group.length - a.group.length ||
      compareText(a.file, b.file),
  );
  const affected = byFile.filter(
    ({ group }) =>
      !isSeedFile(group.filter(({ effect, depth }) => effect !== "named" || depth === 0)) || group.length === 0,
  );

  const offered = publicFiles(index);
  const symbols = hits.flatMap(({ code, effect, certain }) =>
    code.symbol && certain && effect !== "named" ? [code.symbol] : [],
  );
  const publics = [...new Map(symbols.map((symbol) => [symbolName(symbol), symbol])).values()].filter(
    (symbol) =>
      offered.size > 0 &&
      isOfferedBy(index, ownerOf(index, symbol) ?? symbol, offered) &&
      !/^private |^#/.test(symbol.signature),
  );
  const tests = byFile
    .filter(({ file }) => isTestFile(index, file))
    .map(
      ({ file, best, group }): AffectedTest => ({
        file,
        reason: group[0].depth === 0 ? "changed itself, or imports what did" : chainOf(best),
        depth: group[0].depth === 0 ? 0 : best.depth,
        resolution: group[0].certain ? "resolved" : "ambiguous",
      }),
    );
  tests.sort((a, b) => a.depth - b.depth);

  const broken = verdict && groupBy(verdict.errors, ({ file }) => file);
  // The compiler has the last word on the files that it checks.
  const isUnchecked = (file: string): boolean => !/\.[cm]?tsx?$/.test(file) && !broken?.has(file);
  const lists = {
    changed,
    confirmed: broken
      ? [...broken]
          .sort(([a, first], [b, second]) => second.length - first.length || compareText(a, b))
          .map(([file]) => file)
      : affected.filter(({ certain }) => certain).map(({ file }) => file),
    possible: affected
      .filter(({ file, certain, group }) => (broken ? isUnchecked(file) && group[0].depth <= 1 : !certain))
      .map(({ file }) => file),
    tests,
    public_exports: publics.map(symbolName),
  };
  const paged = pageAll(lists, paging);
  const reasons = new Map(byFile.map(({ file, best }) => [file, best]));
  const detail = (file: string): AffectedFile => {
    const hit = reasons.get(file);
    const error = broken?.get(file)?.[0];
    const line = error?.line ?? hit?.line;
    const reason = error ? `TS${error.code}: ${error.message}` : hit?.cause ? chainOf(hit) : "imports what changed";
    return {
      file,
      depth: Math.max(1, hit?.depth ?? 1),
      ...(line === undefined ? {} : { line }),
      reason,
      public: publics.some((symbol) => symbol.file === file),
    };
  };
  return {
    ...paged,
    details: [...paged.confirmed, ...paged.possible].map(detail),
    by_directory: busiestDirectories([...lists.confirmed, ...lists.possible]),
    ...(verdict
      ? {
          errors: page(verdict.errors, paging).map((error) => ({
            ...error,
            text: index.lines(error.file).excerpt(error.line),
          })),
          checked: verdict.checked,
        }
      : {}),
    total: lists.confirmed.length + lists.possible.length,
    totals: { ...paged.totals, ...(verdict ? { errors: verdict.errors.length } : {}) },
    files_searched: index.graph.files.length,
    notes: [blindSpots],
  };
}
