import { type ChangeSet, originsIn, type UseSite, type UseSites, wordPattern } from "@rie/model";
import type { Declared, Unit } from "../resolve/unit.ts";
import type { Import } from "../syntax/parsed-file.ts";
import { usedNameOf } from "../tags/rules.ts";
import type { UnsavedFamily } from "./unsaved-family.ts";

const mostCompared = 32;

/**
 * Where names are only matched: the imports that lose their file, which is an error, and the uses that have the name
 * of a declaration that is gone or has another head, which is a doubt.
 */
export function namesakeSites(old: UnsavedFamily, now: UnsavedFamily, { changes }: ChangeSet): UseSites {
  const symbolsOn = ({ resolver }: UnsavedFamily, side: "before" | "after"): Declared[] =>
    changes
      .flatMap((change) => resolver.sources.units.get(change[side]?.file ?? "")?.declarations ?? [])
      .filter(({ key }) => key);
  const kept = new Set(symbolsOn(now, "after").map(headOf));
  const gone = new Set(symbolsOn(old, "before").filter((one) => !kept.has(headOf(one))));
  const lost = new Set([...gone].map(usedNameOf));
  const spelled = new RegExp(wordPattern([...lost]));
  const originOf = originsIn(changes);
  const places = new Map(
    changes.flatMap(({ before, after }) =>
      before && !now.resolver.sources.units.has(before.file) ? [[before.file, after?.file] as const] : [],
    ),
  );
  const [before, after]: [UseSite[], UseSite[]] = [[], []];
  for (const [file, unit] of now.resolver.sources.units) {
    const earlier = old.resolver.sources.units.get(originOf(file) ?? "");
    for (const [was, is] of earlier && places.size > 0 ? lostImports([old, earlier], [now, unit], places) : []) {
      before.push(was);
      after.push(is);
    }
    for (const use of lost.size > 0 && spelled.test(now.textOf(file)) ? now.usesOf(file) : []) {
      if (!lost.has(use.name)) continue;
      // A changed file has other scopes than before, so there the name alone counts.
      const meant = earlier === unit ? old.resolver.rules.namesakesOf?.(use, unit) : undefined;
      if (!meant || meant.length > mostCompared || meant.some((one) => gone.has(one)))
        after.push({ file, at: use.at, name: use.name, kind: "namesake", status: "unsure" });
    }
  }
  return { before, after, lost, lostMembers: new Set() };
}

/** Each on both sides of the change. `places` tells where a file that has left its path is now, if anywhere. */
function lostImports(
  [old, earlier]: readonly [UnsavedFamily, Unit],
  [now, unit]: readonly [UnsavedFamily, Unit],
  places: ReadonlyMap<string, string | undefined>,
): [UseSite, UseSite][] {
  const fileOf = ({ resolver }: UnsavedFamily, entry: Import, from: Unit): string | undefined =>
    resolver.rules.targetsOf(entry, from).flatMap((one) => (one.kind === "source" ? one.file : []))[0];
  return unit.imports.flatMap((entry): [UseSite, UseSite][] => {
    const was = earlier.imports.find(({ specifier }) => specifier === entry.specifier);
    if (!was || entry.marks?.includes("module")) return [];
    // One that leads nowhere may find a file through a search path that RIE does not know.
    const ending = `/${entry.specifier.replace(/^(?:\.{0,2}\/)+/, "")}`;
    const couldMean = (file: string): boolean =>
      [file, file.replace(/\.\w+$/, "")].some((one) => `/${one}`.endsWith(ending));
    const known = fileOf(old, was, earlier);
    const meant = known ?? [...places].find(([from, to = ""]) => couldMean(from) && !couldMean(to))?.[0];
    if (meant === undefined) return [];
    const wanted = places.has(meant) ? places.get(meant) : meant;
    const found = fileOf(now, entry, unit);
    // Another editor's move shows as a deletion and a new file.
    if (found !== undefined && (found === wanted || !old.resolver.sources.units.has(found))) return [];
    const site = { name: entry.specifier, kind: "module", from: known ? undefined : meant } as const;
    return [
      [
        { ...site, file: earlier.file, at: was.at ?? was.start, status: "own" },
        { ...site, file: unit.file, at: entry.at ?? entry.start, status: "missing" },
      ],
    ];
  });
}

/** All that a user could depend on. A value and a body are no part of it. */
function headOf({ unit, scope, name, kind, marks, signature = "", parameters }: Declared): string {
  const head = parameters ? signature.replace(/\s/g, "") : "";
  return JSON.stringify([unit.facts.packages, unit.ownerOf(scope)?.name, name, kind, marks, head, parameters?.length]);
}
