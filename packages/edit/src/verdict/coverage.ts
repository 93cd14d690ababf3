import {
  type Check,
  type CheckerRun,
  type CheckMode,
  type Delegations,
  type Fallback,
  groupBy,
  listed,
  type Warning,
} from "@rie/model";
import type { Checks, Verdict } from "./judge.ts";

/** What was checked, and by whom. The first three are those of the strongest checker that had a file. */
export interface Coverage {
  readonly mode: CheckMode;
  readonly files: number;
  readonly compiler: string;
  /** Those that ran, each with how many files it looked at. */
  readonly checkers: CheckerRun[];
  /** The checkers that gave no answer, so that only RIE's own rules judged their languages. */
  readonly fallbacks?: Fallback[];
  /** The languages among the changed files in which nothing else is checked, as "C and Ruby". */
  readonly syntax_only?: string;
  /** Set when the repository's main language has no parser, and a changed file is in it. */
  readonly unparsed?: true;
}

/** `filesOf` counts a checker's files, and `withFaults` also the others in which it has found an error. */
export function coverageOf(
  checks: Checks,
  mode: CheckMode,
  filesOf: (check: Check, withFaults: boolean) => number = () => 0,
  reports: readonly Delegations[] = [],
): Coverage {
  const ranked = strongestFirst(checks);
  const [backend, main] = ranked.find(([, check]) => filesOf(check, false) > 0) ?? (ranked[0] as (typeof ranked)[0]);
  const checkers = ranked.map(([, one]) => ({ name: one.name, version: one.version, files: filesOf(one, true) }));
  const runs = reports.flatMap((report) => report.runs ?? []).filter(({ files }) => files > 0);
  const fallbacks = reports.flatMap((report) => report.fallbacks ?? []);
  const syntax_only = reports.find(({ syntaxOnly }) => syntaxOnly)?.syntaxOnly;
  const [run] = backend.hasCompiler && filesOf(main, false) > 0 ? [] : runs;
  const own = {
    mode: backend.hasCompiler ? mode : "syntax",
    files: filesOf(main, false),
    compiler: main.compiler,
  } as const;
  return {
    ...(run
      ? { mode: mode === "file" ? mode : "project", files: run.files, compiler: `${run.name} ${run.version}` }
      : own),
    checkers: [...checkers.filter(({ files }) => files > 0), ...runs],
    ...(fallbacks.length > 0 && { fallbacks }),
    ...(syntax_only && { syntax_only }),
  };
}

export function strongestFirst(checks: Checks): [{ readonly hasCompiler: boolean }, Check][] {
  return [...checks].sort(([a], [b]) => Number(b.hasCompiler) - Number(a.hasCompiler));
}

/** What a verdict does not cover. */
export function uncheckedWarnings({ changeSet, mode, reports }: Verdict): Warning[] {
  const covered = new Map(reports.flatMap((report) => [...report.covered]));
  const unread = mode === "syntax" ? undefined : "It was not checked, as it is no indexed source file.";
  const files = changeSet.changes.flatMap(({ after }) => after?.file ?? []);
  return [
    ...reports.flatMap(({ limits }) => limits).map((message): Warning => ({ kind: "unchecked", message })),
    ...files.flatMap((file): Warning[] => {
      const message = covered.has(file) ? covered.get(file) : unread;
      return message ? [{ kind: "unchecked", file, message }] : [];
    }),
  ];
}

/** One warning for each cause of doubt. */
export function doubtWarnings({ doubts }: Verdict): Warning[] {
  return [...groupBy(doubts, ({ message }) => message)].map(([cause, own]) => {
    const places = [...new Set(own.map(({ file, line }) => `${file}:${line}`))];
    return { kind: "unchecked", message: `${cause}: ${listed(places)}.`, places };
  });
}
