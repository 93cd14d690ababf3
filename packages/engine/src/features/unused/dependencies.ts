import { existingPath, type Json, parseJson, readText } from "@rie/files";
import { type Installed, unlistedDependencies, unusedDependencies } from "@rie/frameworks/unused";
import { type Index, traitsOf } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import { ancestorsOf, memoize, toSlashes } from "@rie/model";

export interface Dependency {
  readonly name: string;
  /** The package.json that lists it. */
  readonly manifest: string;
  readonly line: number;
}

export interface Unlisted {
  readonly name: string;
  /** The nearest package.json above the import. */
  readonly manifest: string;
  /** The first import. */
  readonly file: string;
  readonly line: number;
}

/** Where the manifests and the code disagree. Only the imports of `loaded` files need to be listed. */
export function dependencyFaults(
  index: Index,
  loaded: ReadonlySet<string>,
): { unused: Dependency[]; unlisted: Unlisted[] } {
  const facts = factsOf(index);
  const imports = index.graph.allImports().filter(({ from }) => traitsOf(from).inNpmPackages);
  const installed = installedIn(index.layout.root);
  return {
    unused: unusedDependencies(facts, imports, installed),
    unlisted: unlistedDependencies(
      facts,
      imports.filter(({ from }) => loaded.has(from)),
      installed,
    ),
  };
}

/** It reads the disk anew for each question, so an install needs no notice. */
function installedIn(root: string): (folder: string) => Installed {
  const manifestIn = memoize((folder: string): Json | undefined => {
    const text = readText(`${folder}/package.json`);
    return text === undefined ? undefined : parseJson(text).value;
  });
  const seenFrom = memoize(
    (folder: string): Installed =>
      (name) => {
        const places = [folder, ...ancestorsOf(folder)].map((above) => `${above}/node_modules/${name}`);
        const place = places.find(manifestIn);
        const manifest = place && manifestIn(place);
        // With pnpm, a package's own dependencies lie beside its real folder.
        return manifest ? { manifest, sees: seenFrom(toSlashes(existingPath(place) ?? place)) } : undefined;
      },
  );
  return (folder) => seenFrom(folder === "" ? root : `${root}/${folder}`);
}
