import { type ChangeSet, pathsOf, type Side, type UseSite, type UseSites, unsavedOn, wordAt } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf, isManifest, isTreeSitterFile } from "../languages.ts";
import { lostImplementations } from "../resolve/lost-implementations.ts";
import { alteredNames, lostNames } from "../resolve/lost-names.ts";
import type { Unit } from "../resolve/unit.ts";
import { useSitesIn } from "../resolve/use-sites.ts";
import { newFaults } from "./new-faults.ts";
import { type UnsavedFamily, unsavedFamily } from "./unsaved-family.ts";

/** The uses that some changes bear on, one entry for each family. A compiler has the last word on `compiled`. */
export async function useSitesOf(
  index: TreeSitterIndex,
  changeSet: ChangeSet,
  compiled: ReadonlySet<string>,
): Promise<UseSites[]> {
  const { changes, unsaved, onDisk } = changeSet;
  const { layout } = index;
  const other = [...unsaved.keys()].some(isManifest) ? await layout.withUnsaved(unsaved) : layout;
  const layouts = onDisk === "before" ? { before: layout, after: other } : { before: other, after: layout };
  const manifestsOn = (side: Side, family: string): string =>
    [...(layouts[side].familyManifests.get(family) ?? [])].join();
  const isRewired = (family: string): boolean => manifestsOn("before", family) !== manifestsOn("after", family);
  const familyOn = (side: Side, family: string): Promise<UnsavedFamily | undefined> =>
    unsavedFamily({ ...index, layout: layouts[side] }, unsavedOn(changeSet, side), family);
  const families = new Set([
    ...pathsOf(changes).flatMap((file) => (isTreeSitterFile(file) ? familyOf(file) : [])),
    ...[...layouts.after.familyManifests.keys()].filter(isRewired),
  ]);
  const all: UseSites[] = [];
  for (const family of families) {
    const old = await familyOn("before", family);
    const now = old && (await familyOn("after", family));
    if (old && now) all.push(sitesBetween(index, old, now, changeSet, isRewired(family)));
  }
  const isLeft = ({ file }: { file: string }): boolean => !compiled.has(file);
  return all.map((sites) => ({
    ...sites,
    after: sites.after.filter(isLeft),
    faults: sites.faults?.filter(isLeft) ?? [],
  }));
}

function sitesBetween(
  index: TreeSitterIndex,
  old: UnsavedFamily,
  now: UnsavedFamily,
  changeSet: ChangeSet,
  isRewired: boolean,
): UseSites {
  const { changes } = changeSet;
  const [olds, news] = [changes.map(({ before }) => before?.file ?? ""), changes.map(({ after }) => after?.file ?? "")];
  const [oldUnits, newUnits] = [unitsOf(old, olds), unitsOf(now, news)];
  const { lost, lostMembers, isOpen } = lostNames(oldUnits, newUnits);
  const changed = new Set([...olds, ...news]);
  const isWhole = (file: string): boolean => isOpen || isRewired || changed.has(file);
  const spellsLost = (text: string): boolean => [...lost].some((name) => wordAt(text, name) !== undefined);
  const after = now.files
    .filter((file) => isWhole(file) || (lost.size > 0 && spellsLost(now.textOf(file))))
    .flatMap((file) => useSitesIn(now.resolver, file, now.usesOf(file), (name) => isWhole(file) || lost.has(name)))
    .filter(({ status, name }) =>
      status === "untyped" ? lostMembers.has(name) : status !== "own" && status !== "library",
    );
  // Only a use that is in doubt now needs its earlier meaning.
  const [names, files] = [new Set(after.map(({ name }) => name)), new Set(after.map(({ file }) => file))];
  const before = old.files.flatMap((file): UseSite[] =>
    files.has(file) || changed.has(file)
      ? useSitesIn(old.resolver, file, old.usesOf(file), (name) => names.has(name))
      : [],
  );
  // What the parser saves of a file with an old syntax error can differ from one text to the next.
  const misread = news.filter(now.hasSyntaxError).map(now.textOf);
  const doubted = (site: UseSite): UseSite =>
    site.status === "missing" && misread.some((text) => wordAt(text, site.name) !== undefined)
      ? { ...site, status: "unsure" }
      : site;
  const unimplemented = lostImplementations(old.resolver, now.resolver, oldUnits, lostMembers);
  const altered = alteredNames(oldUnits, newUnits, now.resolver.sources.units.values());
  const faults = newFaults(index, old, now, changeSet, altered);
  return { before, after: [...after.map(doubted), ...unimplemented], lost, lostMembers, faults };
}

/** Those of some files that belong to the family. */
function unitsOf({ resolver }: UnsavedFamily, files: readonly string[]): Unit[] {
  return files.flatMap((file) => resolver.sources.units.get(file) ?? []);
}
