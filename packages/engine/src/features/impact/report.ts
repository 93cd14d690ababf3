import type { Coverage } from "@rie/edit";
import { type Index, traitsOf } from "@rie/indexer";
import { compareText, groupBy, type RemovalError, symbolName } from "@rie/model";
import { busiestDirectories } from "../../text/directories.ts";
import { type Paging, page, pageAll } from "../../text/paging.ts";
import { type RouteEntry, routeEntry } from "../routes/route-entry.ts";
import { type FileHits, isOnlyChanged, rankFiles } from "./affected-files.ts";
import { blindSpots } from "./blind-spots.ts";
import { chainOf, type Hit } from "./hit.ts";
import { publicExports } from "./public-exports.ts";
import type { ReachedRoute } from "./reached-routes.ts";
import type { AffectedTest } from "./tests/affected-tests.ts";

export interface Impact {
  /** What was taken as changed. */
  readonly changed: string[];
  /** Files that depend on it by resolved references, nearest first. With `change`, the files that stop compiling. */
  readonly confirmed: string[];
  /** The further files that dispatch, untyped calls or load-time effects may add. */
  readonly possible: string[];
  /** The same two without the files of `tests`. */
  readonly confirmed_sources: string[];
  readonly possible_sources: string[];
  /** Why, for each file of those pages. */
  readonly details: AffectedFile[];
  readonly tests: AffectedTest[];
  /** Those whose handler, middleware or registration is affected. */
  readonly routes: RouteEntry[];
  /** Affected symbols that a package offers to the outside, whose users cannot be seen from here. */
  readonly public_exports: string[];
  readonly by_directory: { readonly directory: string; readonly count: number }[];
  readonly errors?: (RemovalError & { readonly text: string })[];
  readonly checked?: Pick<Coverage, "files" | "compiler"> &
    Partial<Pick<Coverage, "checkers" | "fallbacks" | "syntax_only">>;
  /** Of `confirmed` and `possible` together. */
  readonly total: number;
  readonly totals: Record<Listed, number> & { readonly errors?: number };
  readonly files_searched: number;
  readonly notes: string[];
}

type Listed = "changed" | "tests" | "routes" | "public_exports" | `${"confirmed" | "possible"}${"" | "_sources"}`;

export interface AffectedFile {
  readonly file: string;
  readonly depth: number;
  readonly line?: number;
  readonly reason: string;
  /** Whether the file holds one of `public_exports`. */
  readonly public: boolean;
}

export interface Verdict {
  readonly errors: readonly RemovalError[];
  readonly checked: NonNullable<Impact["checked"]>;
  /** Whether a user may break though it has no error. By default, one whose language has no type check. */
  readonly isUnchecked?: (file: string) => boolean;
}

export function reportImpact(
  index: Index,
  changed: readonly string[],
  hits: readonly Hit[],
  tests: readonly AffectedTest[],
  reached: readonly ReachedRoute[],
  paging: Paging,
  verdict?: Verdict,
): Impact {
  const files = rankFiles(hits);
  const affected = files.filter((file) => !isOnlyChanged(file, changed));
  const errors = groupBy(verdict?.errors ?? [], ({ file }) => file);
  const { confirmed, possible } = verdict ? splitByErrors(affected, errors, verdict) : splitByCertainty(affected);
  const publics = publicExports(index, hits);
  const routes = reached.map(({ route }) => routeEntry(route));
  const testFiles = new Set(tests.map(({ file }) => file));
  // Where tests lie among other code, as in Rust, the file is both.
  const isSource = (file: string): boolean => !(testFiles.has(file) && index.hasRole(file, "test"));
  const sources = { confirmed_sources: confirmed.filter(isSource), possible_sources: possible.filter(isSource) };
  const paged = pageAll(
    { changed, confirmed, possible, ...sources, tests, routes, public_exports: publics.map(symbolName) },
    paging,
  );
  const listed = new Set([
    ...paged.confirmed,
    ...paged.possible,
    ...paged.confirmed_sources,
    ...paged.possible_sources,
  ]);

  const reasons = new Map(files.map(({ file, best }) => [file, best]));
  const publicHomes = new Set(publics.map(({ file }) => file));
  const withText = (error: RemovalError) => ({ ...error, text: index.lines(error.file).excerpt(error.line) });
  return {
    ...paged,
    details: [...listed].map((file) => ({
      file,
      ...explain(index, reasons.get(file), errors.get(file)?.[0]),
      public: publicHomes.has(file),
    })),
    by_directory: busiestDirectories([...confirmed, ...possible]),
    ...(verdict && { errors: page(verdict.errors, paging).map(withText), checked: verdict.checked }),
    total: confirmed.length + possible.length,
    totals: { ...paged.totals, ...(verdict && { errors: verdict.errors.length }) },
    files_searched: index.graph.files.length,
    notes: [blindSpots],
  };
}

type Split = Pick<Impact, "confirmed" | "possible">;

function splitByCertainty(affected: readonly FileHits[]): Split {
  return {
    confirmed: affected.filter(({ first }) => first.certain).map(({ file }) => file),
    possible: affected.filter(({ first }) => !first.certain).map(({ file }) => file),
  };
}

/** The compiler has the last word on the files that it checks, which leaves the direct users in JavaScript. */
function splitByErrors(
  affected: readonly FileHits[],
  errors: ReadonlyMap<string, readonly RemovalError[]>,
  { isUnchecked }: Verdict,
): Split {
  const mostFirst = [...errors].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  const unchecked = affected.filter(
    ({ file, first }) =>
      (isUnchecked?.(file) ?? !traitsOf(file).isTypeChecked?.(file)) && !errors.has(file) && first.depth <= 1,
  );
  return { confirmed: mostFirst.map(([file]) => file), possible: unchecked.map(({ file }) => file) };
}

function explain(
  index: Index,
  hit: Hit | undefined,
  error: RemovalError | undefined,
): Pick<AffectedFile, "depth" | "line" | "reason"> {
  const depth = Math.max(1, hit?.depth ?? 1);
  if (error)
    return {
      depth,
      line: error.line,
      reason: typeof error.code === "number" && error.code ? `TS${error.code}: ${error.message}` : error.message,
    };
  if (hit?.line === undefined) return { depth, reason: "imports what changed" };
  return { depth, line: hit.line, reason: chainOf(index, hit) };
}
