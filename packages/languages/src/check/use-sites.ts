import {
  baseNameOf,
  type ChangeSet,
  memoize,
  pathsOf,
  type Side,
  type UseSite,
  type UseSites,
  unsavedOn,
  wordAt,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf, isManifest, isTreeSitterFile } from "../languages.ts";
import { lostImplementations } from "../resolve/lost-implementations.ts";
import { alteredNames, lostNames } from "../resolve/lost-names.ts";
import type { Unit } from "../resolve/unit.ts";
import { useSitesIn } from "../resolve/use-sites.ts";
import { editedCode, touches } from "./edited-code.ts";
import { namesakeSites } from "./namesake-sites.ts";
import { newFaults, type Scrutiny } from "./new-faults.ts";
import { type UnsavedFamily, unsavedFamily } from "./unsaved-family.ts";

/** The uses that some changes bear on, one entry for each family. `checked` says of a file whether its checker has the last word. */
export async function useSitesOf(
  index: TreeSitterIndex,
  changeSet: ChangeSet,
  checked: ReadonlyMap<string, boolean>,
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
    if (!old || !now) continue;
    const isByName = now.resolver.rules.namesakesOf !== undefined;
    all.push(
      isByName
        ? namesakeSites(old, now, changeSet)
        : sitesBetween(index, old, now, changeSet, isRewired(family), checked),
    );
  }
  return all;
}

function sitesBetween(
  index: TreeSitterIndex,
  old: UnsavedFamily,
  now: UnsavedFamily,
  changeSet: ChangeSet,
  isRewired: boolean,
  checked: ReadonlyMap<string, boolean>,
): UseSites {
  const { changes } = changeSet;
  const [olds, news] = [changes.map(({ before }) => before?.file ?? ""), changes.map(({ after }) => after?.file ?? "")];
  const [oldUnits, newUnits] = [unitsOf(old, olds), unitsOf(now, news)];
  const { lost, lostMembers, isOpen } = lostNames(oldUnits, newUnits);
  const changed = new Set([...olds, ...news]);
  const scrutiny = scrutinyOf(now, changeSet, checked);
  const isWhole = isOpen || isRewired;
  const spellsLost = (text: string): boolean => [...lost].some((name) => wordAt(text, name) !== undefined);
  const after = scrutiny.files
    .filter((file) => isWhole || changed.has(file) || (lost.size > 0 && spellsLost(now.textOf(file))))
    .flatMap((file) =>
      useSitesIn(
        now.resolver,
        file,
        now.usesOf(file),
        (name, at) => isWhole || lost.has(name) || scrutiny.isEdited(file, at),
      ),
    )
    .filter(({ status, name }) =>
      status === "untyped" ? lostMembers.has(name) : status !== "own" && status !== "library",
    );
  // Only a use that is in doubt now needs its earlier meaning.
  const [names, files] = [new Set(after.map(({ name }) => name)), new Set(after.map(({ file }) => file))];
  const before = old.files.flatMap((file): UseSite[] =>
    files.has(file) || (changed.has(file) && names.size > 0)
      ? useSitesIn(old.resolver, file, old.usesOf(file), (name) => names.has(name))
      : [],
  );
  // What the parser saves of a file with an old syntax error can differ from one text to the next.
  const misread = news.filter(now.hasSyntaxError).map(now.textOf);
  // No build fails on a file that none compiles. It may be meant for later, so its uses are still listed.
  const isIdle = memoize(
    (file: string) =>
      old.resolver.sources.units.has(file) && !changed.has(file) && isLeftOut(old, file) && isLeftOut(now, file),
  );
  const doubted = (site: UseSite): UseSite =>
    site.status === "missing" && (isIdle(site.file) || misread.some((text) => wordAt(text, site.name) !== undefined))
      ? { ...site, status: "unsure" }
      : site;
  const isOpenStill = ({ file }: UseSite): boolean => checked.get(file) !== true;
  const unimplemented =
    scrutiny.files.length > 0 ? lostImplementations(old.resolver, now.resolver, oldUnits, lostMembers) : [];
  const altered = alteredNames(oldUnits, newUnits, now.resolver.sources.units.values());
  const faults = newFaults(index, old, now, changeSet, altered, scrutiny).filter(({ file }) => !isIdle(file));
  return { before, after: [...after.map(doubted), ...unimplemented.filter(isOpenStill)], lost, lostMembers, faults };
}

function scrutinyOf(now: UnsavedFamily, { changes }: ChangeSet, checked: ReadonlyMap<string, boolean>): Scrutiny {
  const ranges = new Map(
    changes.flatMap((change) => {
      const unit = now.resolver.sources.units.get(change.after?.file ?? "");
      if (!unit) return [];
      return [[unit.file, checked.has(unit.file) ? editedCode(change, unit) : [{ start: 0, end: Infinity }]] as const];
    }),
  );
  return {
    files: now.files.filter((file) => checked.get(file) !== true),
    isChecked: (file) => checked.has(file),
    isEdited: (file, at) => touches(ranges.get(file), at),
  };
}

/** A macro may take a file in by its name. */
function isLeftOut({ resolver, files, textOf }: UnsavedFamily, file: string): boolean {
  const name = baseNameOf(file);
  return (
    resolver.rules.isInNoBuild?.(resolver.unitOf(file)) === true &&
    !files.some((one) => textOf(one).includes(`${name}"`))
  );
}

/** Those of some files that belong to the family. */
function unitsOf({ resolver }: UnsavedFamily, files: readonly string[]): Unit[] {
  return files.flatMap((file) => resolver.sources.units.get(file) ?? []);
}
