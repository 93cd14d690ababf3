// From a text that RIE cannot resolve to each source that it could mean.
import path from "node:path";
import { addTo, baseNameOf, directoryOf, isCompilerSource, isInside, isTsOrJsFile, memoizeWeak } from "@rie/model";
import { homeOf, placeOf } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";

const sourceEnding = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|go|rs|java|kts?)$/;

const alias = /^(?:[@~#$][^/]*\/|[@~#$])/;
const lead = /^(?:\.{0,2}\/|(?:dist|build|out|lib)\/)+/;

/** `isImport`: it is known to name a module, so any folder may be where it counts from. */
export function filesMeant(facts: Facts, from: string, text: string, isImport: boolean): string[] {
  const ending = sourceEnding.exec(text)?.[0] ?? "";
  if (!isImport && ending === "" && !/^[.@~][^/]*\//.test(text)) return [];
  const stem = text.slice(0, text.length - ending.length).replace(/\/$/, "");
  const tail = stem.replace(alias, "").replace(lead, "");
  const named = (byName(facts).get(baseNameOf(tail)) ?? []).filter(({ file }) =>
    ending === "" ? isCompilerSource(file) : file.endsWith(ending) || (isTsOrJsFile(file) && isTsOrJsFile(text)),
  );
  if (named.length === 0) return [];
  const home = homeOf(facts, from);
  const places = [directoryOf(from), home, path.posix.join(home, "src"), ""].map((base) =>
    placeOf({ from, base, text: stem }),
  );
  const exact = named.filter((one) => places.includes(one.stem));
  const isRelative = text.startsWith(".") && (isImport || ending === "");
  const isScoped = !isImport && /^@[^/]/.test(text) && ending === "";
  if (exact.length > 0 || isRelative || isScoped || tail === "index") return exact.map(({ file }) => file);
  // A name alone is too common to be looked for in other packages.
  const scope = isImport || tail.includes("/") ? "" : home;
  return named
    .filter((one) => `/${one.stem}`.endsWith(`/${tail}`) && isInside(one.file, scope))
    .map(({ file }) => file);
}

/** The sources by the last part of each path that can stand for them. */
export const byName = memoizeWeak(({ graph }: Facts) => {
  const found = new Map<string, { file: string; stem: string }[]>();
  for (const file of graph.files) {
    const own = file.replace(/(?:\.d)?\.\w+$/, "");
    for (const stem of new Set([own, own.replace(/\/index$/, "")])) addTo(found, baseNameOf(stem), { file, stem });
  }
  return found;
});
