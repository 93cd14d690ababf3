import { backendOf, backends, type Index } from "@rie/indexer";
import {
  type ChangeSet,
  type Check,
  type CheckMode,
  type CheckReport,
  type Diagnostic,
  pathsOf,
  type Warning,
} from "@rie/model";
import { type Coverage, coverageOf } from "./coverage.ts";
import { type Dangling, type Doubt, dangling } from "./dangling.ts";
import { importsThroughLinks } from "./linked-imports.ts";
import { lossesOf } from "./wiring/losses.ts";

/** The errors that some changes add. It asks each backend that they touch, and joins the answers. */
export async function judge(
  index: Index,
  checks: Checks,
  changeSet: ChangeSet,
  chosen: CheckMode | undefined,
): Promise<Verdict> {
  const { changes, links } = changeSet;
  const paths = pathsOf(changes);
  const answers = new Map<Check, CheckReport>();
  for (const [backend, check] of checks) {
    const isTouched = (file: string): boolean =>
      (backendOf(file) ?? backend) === backend && (check.concerns(file) || check.seesAssets);
    if (paths.some(isTouched) || (links.length > 0 && check.seesAssets))
      answers.set(check, await check.changes(changeSet, chosen));
  }
  const reports = [...answers.values()];
  const added = reports.flatMap(({ errors }) => errors);
  const unparsable = added.filter(({ syntactic }) => syntactic);
  const broken: Dangling[] = [];
  for (const report of unparsable.length > 0 ? [] : reports)
    for (const sites of await report.useSites()) broken.push(dangling(index.layout.root, changeSet, sites));
  const reported = new Set(added.map(({ file, line }) => `${file}:${line}`));
  const unreported = broken
    .flatMap(({ errors }) => errors)
    .filter(({ file, line }) => !reported.has(`${file}:${line}`));
  const losses = unparsable.length > 0 ? undefined : lossesOf(changeSet);
  const wiring = losses && (await import("./wiring/breaks.ts")).breaksOf(index, changeSet, losses);
  const known = new Set([...added, ...unreported].map(({ file, line }) => `${file}:${line}`));
  const faultedConfigs = new Set(added.flatMap(({ file }) => (backendOf(file) ? [] : file)));
  const unwired = (wiring?.errors ?? []).filter(
    ({ file, line, start }) =>
      !faultedConfigs.has(file) && ((start < 0 && line === 1) || !known.has(`${file}:${line}`)),
  );
  const errors =
    unparsable.length > 0
      ? unparsable
      : [...added, ...unreported, ...unwired, ...importsThroughLinks(index, changeSet)];

  const isAllSources = paths.length > 0 && paths.every(backendOf);
  const mode = reports.find((one) => one.mode !== "syntax")?.mode ?? (isAllSources ? "syntax" : (chosen ?? "project"));
  const faulted = errors.flatMap((error) => (error.source === "rie" && !unwired.includes(error) ? error.file : []));
  return {
    changeSet,
    mode,
    errors,
    warnings: wiring?.warnings ?? [],
    doubts: broken.flatMap(({ doubts }) => doubts),
    tolerated: reports.reduce((sum, { tolerated }) => sum + tolerated, 0),
    coverage: coverageOf(
      checks,
      mode,
      (check, withFaults) => {
        const files = answers.get(check)?.files ?? [];
        return withFaults && check.name === "rie" ? new Set([...files, ...faulted]).size : files.length;
      },
      reports,
    ),
    reports,
  };
}

export interface Verdict {
  readonly changeSet: ChangeSet;
  readonly mode: CheckMode;
  /** New errors only. While a file does not parse, just those of syntax. */
  readonly errors: readonly Diagnostic[];
  /** What a tool or a framework may no longer find. */
  readonly warnings: readonly Warning[];
  /** The uses that the change may have broken, where RIE cannot tell. */
  readonly doubts: readonly Doubt[];
  /** The errors in the checked files that were there before. */
  readonly tolerated: number;
  readonly coverage: Coverage;
  /** Of the backends that were asked. */
  readonly reports: readonly CheckReport[];
}

/** Each backend's checker, for one call. */
export type Checks = ReadonlyMap<(typeof backends)[number], Check>;

export async function checksOf(index: Index): Promise<Checks> {
  return new Map(await Promise.all(backends.map(async (backend) => [backend, await backend.check(index)] as const)));
}
