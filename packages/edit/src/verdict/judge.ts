import { isParsedFile } from "@rie/languages";
import {
  checkedFiles,
  checkWorld,
  configErrors,
  type Focus,
  type FoundError,
  isBuilt,
  type World,
} from "@rie/typescript";
import type { Host } from "../host.ts";
import { newSyntaxErrors } from "../parsed/syntax-errors.ts";
import { affectedBy } from "./affected.ts";
import { type Dangling, type Doubt, dangling } from "./dangling/dangling.ts";
import { scriptSites } from "./dangling/script-sites.ts";
import type { FileChange, Transition } from "./file-change.ts";
import { suitsHologram } from "./hologram.ts";
import { isJson, newJsonErrors } from "./json-errors.ts";
import { newErrors } from "./new-errors.ts";
import { typeChecked } from "./type-checked.ts";
import type { VerdictError } from "./verdict-error.ts";

export type Mode = "syntax" | "file" | "project" | "hologram";

export interface Verdict {
  readonly mode: Mode;
  /** New errors only. While a file does not parse, just those of syntax. */
  readonly errors: readonly VerdictError[];
  /** The uses that the change may have broken, where RIE cannot tell. */
  readonly doubts: readonly Doubt[];
  /** The errors in the checked files that were there before, and that the repository's own type check gives. */
  readonly tolerated: number;
  readonly files: readonly string[];
  /** The files whose imports may resolve or be erased otherwise than before. */
  readonly relinked: readonly string[];
  /** The two states as the check loaded them, for further questions. */
  readonly checked: (world: World) => World;
  /** The changed files that no project type-checks. */
  readonly unchecked: readonly string[];
}

/** To name a type, the compiler searches all loaded files for one that exports it, so these need whole projects. */
const unnameableCodes = [2742, 2883];

/** Gives the errors that some files had before. It may remember them. */
export type Baseline = (
  files: readonly string[],
  find: (files: readonly string[]) => Promise<FoundError[]>,
) => Promise<FoundError[]>;

/** The errors that a change adds. In `project` and `hologram` mode, they are those of a full type check. */
export async function judge(
  host: Host,
  transition: Transition,
  chosen: Mode | undefined,
  baseline: Baseline = (files, find) => find(files),
): Promise<Verdict> {
  const { before, after, changes } = transition;
  const edited = changes.flatMap((change) =>
    change.after && after.files.has(change.after.file) ? [change.after.file] : [],
  );
  const earlier = changes.flatMap((change) => change.before?.file ?? []);
  const isAllParsed =
    changes.length > 0 &&
    changes.every((change) => [change.before, change.after].every((version) => !version || isParsedFile(version.file)));
  const mode = isAllParsed
    ? "syntax"
    : (chosen ?? (suitsHologram(host, [...edited, ...earlier]) ? "hologram" : "project"));
  const graph = { importsOf: host.importsOf, changed: new Set([...edited, ...earlier]) };
  const loading = (roots: readonly string[]): Verdict["checked"] => {
    const focus: Focus | undefined =
      mode === "project" ? undefined : { roots: new Set(roots), ...(mode === "syntax" ? {} : { graph }) };
    const worlds = new Map<World, World>();
    return (world) => worlds.get(world) ?? (worlds.set(world, checkWorld(world, focus)).get(world) as World);
  };
  let checked = loading([...edited, ...earlier]);
  const isWhole = mode === "project" || mode === "hologram";
  const affected = isWhole
    ? await affectedBy(host, transition, checked)
    : { files: new Map(edited.map((file) => [file, true])), everything: false, strays: [] };
  const files = [...affected.files.keys()].sort();
  if (mode === "hologram" && files.length > edited.length) checked = loading([...files, ...earlier]);

  const options = { ofProjects: affected.everything };
  const now = await host.checker.errors(checked(after), files, options);
  const origins = new Map(changes.map((change) => [change.after?.file, change.before?.file]));
  const faulty = [...new Set(now.map(({ file }) => file))].flatMap((file) =>
    origins.has(file) ? (origins.get(file) ?? []) : file,
  );
  // Only a file with errors now needs its old ones. A project's own are found by way of any of its files.
  const asked = now.some(({ start }) => start < 0) ? [...before.files.keys()] : faulty;
  const old = await baseline(asked, (some) => host.checker.errors(checked(before), some, options));
  const unexcused = newErrors(old, now, changes);
  if (mode === "hologram" && unexcused.some(({ code }) => unnameableCodes.includes(code)))
    return judge(host, transition, "project");
  const added = [
    ...(await newJsonErrors(host, changes)),
    ...(await newSyntaxErrors(changes)),
    ...(before.layout === after.layout
      ? []
      : newErrors(configErrors(before.layout), configErrors(after.layout), changes)),
    ...affected.strays,
    ...unexcused,
  ];
  const isChecked = typeChecked(checked(after));
  const unparsable = added.filter(({ syntactic }) => syntactic);
  const broken: Dangling[] = [];
  if (unparsable.length === 0) {
    // In a file that no project loads, the compiler's complaint of a name that may be a runner's global is dropped.
    const loose = new Set(checked(after).programs.flatMap(({ check, files }) => (check?.isLoose ? files : [])));
    const reach = {
      files,
      checked,
      isChecked: (file: string) => isChecked(file) && !(loose.has(file) && edited.includes(file)),
    };
    const scripts = isWhole ? await scriptSites(host, transition, reach) : undefined;
    for (const sites of [...(await host.parsedSites(transition)), ...(scripts ? [scripts] : [])])
      broken.push(dangling(transition, sites));
  }
  const reported = new Set(added.map(({ file, line }) => `${file}:${line}`));
  const unreported = broken
    .flatMap(({ errors }) => errors)
    .filter(({ file, line }) => !reported.has(`${file}:${line}`));
  return {
    mode,
    errors: unparsable.length > 0 ? unparsable : [...added, ...unreported],
    doubts: broken.flatMap(({ doubts }) => doubts),
    tolerated: countInBuild(checked(after), now) - countInBuild(checked(after), unexcused),
    files,
    relinked: files.filter((file) => affected.files.get(file)),
    checked,
    unchecked: uncheckedFiles(isChecked, changes, mode),
  };
}

function countInBuild({ programs }: World, errors: readonly FoundError[]): number {
  const built = new Set(programs.filter(isBuilt).flatMap(checkedFiles));
  return errors.filter(({ file, start }) => start < 0 || built.has(file)).length;
}

function uncheckedFiles(isChecked: (file: string) => boolean, changes: readonly FileChange[], mode: Mode): string[] {
  return changes
    .flatMap(({ after }) => after?.file ?? [])
    .filter((file) => !isJson(file) && !isChecked(file) && (mode !== "syntax" || isParsedFile(file)));
}
