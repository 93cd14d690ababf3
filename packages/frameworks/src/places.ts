import { ancestorsOf, type Placed } from "@rie/model";
import { isEnabled, type Place, type Plugin } from "./plugin.ts";

export interface PlaceMatch extends Placed {
  readonly place: Place;
  readonly enabledBy: readonly string[];
}

interface Packages {
  /** Those of all packages. */
  readonly dependencies: ReadonlySet<string>;
  readonly packageDirectories: readonly string[];
}

/** Tells which of some plugins finds a source by its path. The file need not exist. */
export function placeFinder(
  plugins: readonly Plugin[],
  { dependencies, packageDirectories }: Packages,
): (file: string) => PlaceMatch | undefined {
  const places = plugins
    .filter((plugin) => isEnabled(plugin, dependencies))
    .flatMap((plugin) => (plugin.places ?? []).map((place) => ({ plugin, place })));
  const homes = new Set(["", ...packageDirectories]);
  // An application in a monorepo need not have a package.json of its own.
  const isHome = (folder: string): boolean => homes.has(folder) || /(?:^|\/)(?:src|apps\/[^/]+)$/.test(folder);
  return (file) => {
    const paths = ancestorsOf(file)
      .filter(isHome)
      .map((home) => file.slice(home === "" ? 0 : home.length + 1));
    const found = places.find(({ place }) => paths.some((path) => place.path.test(path)));
    if (!found) return undefined;
    const { plugin, place } = found;
    return {
      by: plugin.name,
      isGuess: place.need === "guess",
      isOnlyServed: plugin.onlyServes === true,
      place,
      enabledBy: plugin.enabledBy ?? [],
    };
  };
}
