import path from "node:path";
import { addTo, type FileChange, type FileVersion, type ImportFact, isTsOrJsFile, type Moves } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { seeingThroughGenerated } from "../indexing/generated-users.ts";
import { settingPathsIn } from "../projects/setting-paths.ts";
import { packageOf } from "../refactor/specifiers/packages.ts";
import { type WrittenPath, writtenPathsIn } from "../syntax/editing/written-paths.ts";
import type { CheckContext } from "./check-changes.ts";
import { destinationsOf } from "./destinations.ts";

/** The imports of the unchanged files that lead to a moved one, as they are afterwards. */
export type Followers = ReadonlyMap<string, readonly ImportFact[]>;

type Rewrite = FileChange & Record<"before" | "after", FileVersion>;

/**
 * Nothing, unless a batch only moves modules within their projects, and every import leads where it did. No type can
 * then be another, so the files that it leaves as they are need no check.
 */
export async function plainMoves(context: CheckContext): Promise<Followers | undefined> {
  const { service, before, after, links } = context;
  const changes = context.changes.filter((change): change is Rewrite => Boolean(change.before && change.after));
  const moves = new Map(
    changes.flatMap(({ before, after }) => (before.file === after.file ? [] : [[before.file, after.file] as const])),
  );
  if (before !== service.disk || links.length > 0 || moves.size === 0 || changes.length < context.changes.length)
    return undefined;
  const manifests = changes.filter((change) => path.posix.basename(change.before.file) === "package.json");
  const sources = changes.filter((change) => !manifests.includes(change));
  const isAlike =
    sources.every((change) => keepsPlace(change, before, after)) &&
    manifests.every(
      (change) => !moves.has(change.before.file) && differOnlyIn(change, ({ text }) => settingPathsIn(text, true)),
    ) &&
    keepsProjects(before, after, moves, manifests.length > 0) &&
    [...seeingThroughGenerated(after.layout, [...moves].flat())].length === 0;
  if (!isAlike) return undefined;

  /** Each specifier with its file, before and after. */
  const pairs: [Place, Place][] = [];
  for (const change of sources) {
    const paths = new Map<FileVersion, WrittenPath[]>();
    for (const version of [change.before, change.after])
      paths.set(version, writtenPathsIn(await service.parse(version.file, version.text)));
    if (!differOnlyIn(change, (version) => paths.get(version) ?? [])) return undefined;
    const [old = [], now = []] = paths.values();
    if (old.some(({ kind }) => kind === "file") && /<reference path/.test(change.before.text)) return undefined;
    for (const [at, { text }] of old.entries())
      pairs.push([
        [change.before.file, text],
        [change.after.file, now[at]?.text ?? ""],
      ]);
  }
  const changed = new Set(sources.map((change) => change.before.file));
  const anew = service.resolvingAnew([...moves.values()], [...moves.keys()]);
  const packages = manifests.map((change) => packageOf(before, change.before.file));
  const mayDiffer = ({ from, specifier, target }: ImportFact): boolean =>
    target.kind === "source"
      ? anew.has(from) || (!specifier.startsWith(".") && packages.includes(packageOf(before, target.file)))
      : target.kind !== "computed" && (anew.has(from) || (packages.length > 0 && target.kind === "unresolved"));
  const others = service.allImports().filter((fact) => !changed.has(fact.from) && mayDiffer(fact));
  if (!(await leadAlike(context, pairs, others, moves))) return undefined;

  const moved = (fact: ImportFact): ImportFact =>
    fact.target.kind === "source"
      ? { ...fact, target: { ...fact.target, file: moves.get(fact.target.file) ?? fact.target.file } }
      : fact;
  const importers = others.filter(({ target }) => target.kind === "source" && moves.has(target.file));
  return new Map(importers.map(({ from }) => [from, service.importsOf(from).map(moved)]));
}

type Place = readonly [file: string, specifier: string];

async function leadAlike(
  { service, before, after }: CheckContext,
  changed: readonly [Place, Place][],
  others: readonly ImportFact[],
  moves: Moves,
): Promise<boolean> {
  const pairs = [
    ...changed,
    ...others.map(({ from, specifier }): [Place, Place] => [
      [from, specifier],
      [from, specifier],
    ]),
  ];
  const ask = (state: CompilerState, side: 0 | 1): ReturnType<typeof destinationsOf> => {
    const questions = new Map<string, string[]>();
    for (const pair of pairs) addTo(questions, ...pair[side]);
    return destinationsOf(service.checker, state, questions);
  };
  const [were, are] = [await ask(before, 0), await ask(after, 1)];
  return pairs.every(([[file, specifier], [newFile, newSpecifier]]) => {
    const [was, is] = [were.get(file)?.get(specifier), are.get(newFile)?.get(newSpecifier)];
    return (["imported", "required"] as const).every(
      (mode) => (moves.get(was?.[mode] ?? "") ?? was?.[mode]) === is?.[mode],
    );
  });
}

/** Whether a source is the same kind of module, in the same projects and package. */
function keepsPlace({ before: old, after: now }: Rewrite, before: CompilerState, after: CompilerState): boolean {
  const placeOf = (state: CompilerState, file: string): string =>
    JSON.stringify([
      state.layout.owners.get(file),
      packageOf(state, file),
      /(?:\.d)?\.\w+$/.exec(file)?.[0],
      state.files.get(file)?.reach,
    ]);
  const isMovable = old.file === now.file || (isTsOrJsFile(old.file) && before.files.get(old.file)?.reach === "module");
  return before.files.has(old.file) && isMovable && placeOf(before, old.file) === placeOf(after, now.file);
}

function keepsProjects(before: CompilerState, after: CompilerState, moves: Moves, hasNewEntries: boolean): boolean {
  const settings = ({ layout }: CompilerState, moved: Moves): string =>
    JSON.stringify([
      hasNewEntries ? [layout.outputs, [...layout.scripts], [...layout.virtualLinks]] : layout.environment,
      [...layout.projects.values()].map(({ id, options, files }) => [
        id,
        options,
        files.map((file) => moved.get(file) ?? file).sort(),
      ]),
    ]);
  return settings(before, moves) === settings(after, new Map());
}

function differOnlyIn(
  { before, after }: Rewrite,
  rangesIn: (version: FileVersion) => readonly { start: number; end: number }[],
): boolean {
  const rest = (version: FileVersion): string =>
    [...rangesIn(version), { start: version.text.length, end: 0 }]
      .map(({ start }, at, all) => version.text.slice(all[at - 1]?.end ?? 0, start))
      .join("\0");
  return rest(before) === rest(after);
}
