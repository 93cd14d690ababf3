import { readText } from "@rie/files";
import { changedPackages, holdsVersions } from "@rie/frameworks/tests";
import type { Index } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import { directoryOf, isInside } from "@rie/model";
import type { FileChange } from "./change-seeds.ts";
import type { Seed } from "./hit.ts";
import { importerSeeds } from "./seeds.ts";

/** The code that imports a package whose version has changed. Nothing, for a change that is more than that. */
export function versionSeeds(index: Index, { file, status, before }: FileChange): Seed[] | undefined {
  const old = status === "modified" && holdsVersions(file) ? before?.() : undefined;
  if (old === undefined) return undefined;
  const packages = changedPackages(factsOf(index), file, old, (one) => readText(`${index.layout.root}/${one}`));
  if (!packages) return undefined;
  return index.graph
    .allImports()
    .filter(
      ({ from, target }) => target.kind === "package" && packages.has(target.name) && isInside(from, directoryOf(file)),
    )
    .flatMap(({ from, load }): Seed[] =>
      load === "erased" ? [] : [...importerSeeds(index, from), { code: { file: from }, effect: "behaviour" }],
    );
}
