import type { Transition } from "@rie/edit";
import type { Index, Layout } from "@rie/indexer";
import { familyOf, isParsedFile } from "@rie/languages";
import { lostNames } from "@rie/languages/parser";
import { type UseSite, type UseSites, wordAt } from "@rie/model";
import { type DraftedFamily, draftFamily } from "./parsed-drafts.ts";

/** The uses that a change bears on in the languages without a compiler, one entry for each family. */
export async function parsedSites(index: Index, transition: Transition): Promise<UseSites[]> {
  const { before, after, changes } = transition;
  const changed = changes.flatMap((change) => [change.before?.file ?? [], change.after?.file ?? []].flat());
  const isRewired = (family: string): boolean => {
    const [old, now] = [before, after].map(({ layout }) =>
      [...((layout as Layout).familyManifests.get(family) ?? [])].join(),
    );
    return old !== now;
  };
  const families = new Set([
    ...changed.filter(isParsedFile).map(familyOf),
    ...[...(after.layout as Layout).familyManifests.keys()].filter(isRewired),
  ]);
  const all: UseSites[] = [];
  for (const family of families) {
    const [old, now] = [await draftFamily(index, before, family), await draftFamily(index, after, family)];
    if (old && now) all.push(sitesBetween(old, now, transition, isRewired(family)));
  }
  return all;
}

function sitesBetween(old: DraftedFamily, now: DraftedFamily, { changes }: Transition, isRewired: boolean): UseSites {
  const [olds, news] = [changes.map(({ before }) => before?.file ?? ""), changes.map(({ after }) => after?.file ?? "")];
  const { lost, lostMembers, isOpen } = lostNames(old.linked.unitsOf(olds), now.linked.unitsOf(news));
  const changed = new Set([...olds, ...news]);
  const isWhole = (file: string): boolean => isOpen || isRewired || changed.has(file);
  const spellsLost = (text: string): boolean => [...lost].some((name) => wordAt(text, name) !== undefined);
  const after = now.files
    .filter((file) => isWhole(file) || (lost.size > 0 && spellsLost(now.textOf(file))))
    .flatMap((file) => now.linked.useSites(file, now.usesOf(file), (name) => isWhole(file) || lost.has(name)))
    .filter(({ status, name }) =>
      status === "untyped" ? lostMembers.has(name) : status !== "own" && status !== "library",
    );
  // Only a use that is in doubt now needs its earlier meaning.
  const [names, files] = [new Set(after.map(({ name }) => name)), new Set(after.map(({ file }) => file))];
  const before = old.files.flatMap((file): UseSite[] =>
    files.has(file) || changed.has(file) ? old.linked.useSites(file, old.usesOf(file), (name) => names.has(name)) : [],
  );
  // What the parser saves of a file with an old syntax error can differ from one text to the next.
  const misread = news.filter(now.hasSyntaxError).map(now.textOf);
  const doubted = (site: UseSite): UseSite =>
    site.status === "missing" && misread.some((text) => wordAt(text, site.name) !== undefined)
      ? { ...site, status: "unsure" }
      : site;
  const unimplemented = now.linked.lostImplementations(old.linked, olds, lostMembers);
  return { before, after: [...after.map(doubted), ...unimplemented], lost, lostMembers };
}
