import type { Index } from "@rie/indexer";
import type { ImportFact } from "@rie/model";
import type { Seed } from "./hit.ts";
import { importerSeeds, importersThroughBarrels } from "./seeds.ts";

/** The files that want from `file` a name that no longer leads to a symbol. No reference is left to follow there. */
export function brokenImporterSeeds(index: Index, file: string): Seed[] {
  const reached = new Set([file, ...importersThroughBarrels(index, file)]);
  const isBroken = (fact: ImportFact): boolean => {
    const { target, names } = fact;
    if (target.kind !== "source" || !reached.has(target.file)) return false;
    return names.some((name) =>
      name === "*" ? callsMissingMember(index, fact) : !offers(index, target.types ?? target.file, name),
    );
  };
  return [...reached]
    .filter((importer) => index.graph.importsOf(importer).some(isBroken))
    .flatMap((importer) => importerSeeds(index, importer));
}

/** With `import * as all`, the only trace of a name that went is a call that has no target. */
function callsMissingMember(index: Index, { from, form }: ImportFact): boolean {
  return form !== "export-star" && index.referencesFrom(from).some(({ detail }) => detail === "untyped");
}

/** Whether a file exports a name that still leads somewhere. */
function offers(index: Index, start: string, wanted: string): boolean {
  const asked = new Map([[`${start}#${wanted}`, [start, wanted] as const]]);
  for (const [file, name] of asked.values()) {
    if (name === "*" || [...index.symbolsIn(file).values()].some(({ exportedAs }) => exportedAs.includes(name)))
      return true;
    for (const { form, exported = [], target } of index.graph.importsOf(file)) {
      const source = form === "export-star" ? name : exported.find(([, as]) => as === name)?.[0];
      if (source === undefined || target.kind === "unresolved") continue;
      if (target.kind === "source") asked.set(`${target.file}#${source}`, [target.file, source]);
      else if (form !== "export-star") return true;
    }
  }
  return false;
}
