import { type ChangeSet, originsIn, type UseSite, type UseSites, wordPattern } from "@rie/model";
import type { Declared, Unit } from "../resolve/unit.ts";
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
  const [before, after]: [UseSite[], UseSite[]] = [[], []];
  for (const [file, unit] of now.resolver.sources.units) {
    const earlier = old.resolver.sources.units.get(originOf(file) ?? "");
    for (const [was, is] of earlier ? lostImports(old, earlier, now, unit) : []) {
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

/** Each on both sides of the change. */
function lostImports(old: UnsavedFamily, earlier: Unit, now: UnsavedFamily, unit: Unit): [UseSite, UseSite][] {
  return unit.imports.flatMap((entry): [UseSite, UseSite][] => {
    if (entry.marks?.includes("module") || now.resolver.rules.targetsOf(entry, unit).length > 0) return [];
    const was = earlier.imports.find(({ specifier }) => specifier === entry.specifier);
    if (!was || old.resolver.rules.targetsOf(was, earlier).length === 0) return [];
    const site = { name: entry.specifier, kind: "module" } as const;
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
