// A package here is the folder of a manifest of any language, or the root. Its path is its `home`.

import path from "node:path";
import { parseJson, readSource, stampOf } from "@rie/files";
import { type Index, perFile } from "@rie/indexer";
import { ancestorsOf, directoryOf, groupBy, isInside, memoizeWeak } from "@rie/model";

export const homesOf = memoizeWeak(
  (index: Index): ReadonlySet<string> =>
    new Set(["", ...index.layout.packageDirectories, ...otherManifests(index).map(([file]) => directoryOf(file))]),
);

export function homeOf(index: Index, file: string): string {
  return homeFinder(index)(directoryOf(file));
}

const homeFinder = memoizeWeak((index: Index) =>
  perFile((folder) => [folder, ...ancestorsOf(folder)].find((above) => homesOf(index).has(above)) ?? ""),
);

/** Gives some packages with all that depend on them, by an import or by their manifest. */
export function dependentsFinder(index: Index): (homes: Iterable<string>) => Set<string> {
  const imported = index.graph
    .allImports()
    .flatMap(({ from, target }) =>
      target.kind === "source" ? [{ user: homeOf(index, from), used: homeOf(index, target.file) }] : [],
    );
  const users = groupBy(
    [...imported, ...declaredUses(index)].filter(({ user, used }) => user !== used),
    ({ used }) => used,
  );
  return (homes) => {
    const found = new Set(homes);
    for (const home of found) for (const { user } of users.get(home) ?? []) found.add(user);
    return found;
  };
}

/** Other languages' manifests name a package of the repository by its folder, or by a name that is mostly the same. */
function declaredUses(index: Index): { user: string; used: string }[] {
  const scripts = index.layout.packageDirectories.map((home) => {
    const { value } = parseJson(readConfig(index, path.posix.join(home, "package.json")));
    const lists = Object.entries(value).filter(([key]) => /dependencies$/i.test(key));
    return { home, name: value.name, uses: lists.flatMap(([, list]) => Object.keys(list ?? {})) };
  });
  const others = otherManifests(index).map(([file, text]) => ({
    home: directoryOf(file),
    name: path.posix.basename(directoryOf(file)),
    uses: text.match(/[\w-]+/g) ?? [],
  }));
  return [scripts, others].flatMap((manifests) => {
    const byName = groupBy<{ home: string; name: unknown }, unknown>(manifests, ({ name }) => name);
    return manifests.flatMap(({ home, uses }) =>
      [...new Set(uses)]
        .flatMap((name) => byName.get(name) ?? [])
        // A workspace names its members without using them.
        .filter((used) => manifests === scripts || !isInside(used.home, home))
        .map((used) => ({ user: home, used: used.home })),
    );
  });
}

function otherManifests({ layout }: Index): [file: string, text: string][] {
  return [...layout.familyManifests.values()].flatMap((texts) => [...texts]);
}

/** From the disk on each call, since the index does not watch every tool's config. */
export function readConfig({ layout }: Index, file: string): string {
  const place = `${layout.root}/${file}`;
  return readSource(place, stampOf(place), 1_000_000)?.text ?? "";
}
