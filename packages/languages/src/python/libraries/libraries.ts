import { absolute, exists, namesIn, pathBelow, readText } from "@rie/files";
import { ancestorsOf, type Libraries, type Library, memoize } from "@rie/model";
import type { TreeSitterIndex } from "../../backend.ts";
import { homesOf } from "../../checkers/find-checker.ts";
import { activeEnvironments, environmentsIn, sitesOf } from "../environments.ts";
import { distributionOf, distributionsIn, normalName } from "./distributions.ts";
import { libraryNameOf, type Views } from "./library-names.ts";
import { Modules } from "./modules.ts";
import { searchPackage, seemsToExport } from "./search-package.ts";
import { Site } from "./site.ts";

interface Environment {
  /** The folder of the repository that uses it. */
  readonly home: string;
  readonly folder: string;
}

export function librariesOf({ layout, graph }: TreeSitterIndex): Libraries {
  const { root } = layout;
  const manifests = layout.familyManifests.get("python") ?? new Map<string, string>();
  const homes = [...new Set(["", ...homesOf(manifests.keys())])];
  const at = (home: string): Environment[] => environmentsIn(root, home).map((folder) => ({ home, folder }));
  const own = homes.flatMap(at);
  // It may be another project's, so it counts only where the project has none.
  const active = activeEnvironments()
    .slice(0, 1)
    .map((folder) => ({ home: "", folder }));
  const siteAt = memoize((folder: string) => new Site(folder));
  const sitesIn = ({ folder }: Environment): Site[] => sitesOf(absolute(folder)).filter(exists).slice(-1).map(siteAt);
  const used = own.length > 0 ? own : active;
  const sites = (): Site[] => used.flatMap(sitesIn);
  return {
    places: used.map(({ folder }) => pathBelow(root, folder) ?? folder),
    async find(name, from) {
      const nearest =
        from === undefined
          ? own
          : (ancestorsOf(from)
              .map(at)
              .find(({ length }) => length > 0) ?? []);
      const asked = nearest.length > 0 ? nearest : active;
      const lists = asked.flatMap((one) => sitesIn(one).map((site) => librariesIn(root, site, one.home, name)));
      return (await Promise.all(lists)).flat();
    },
    names: () =>
      sites().flatMap((site) => [...site.modulesIn([site.folder]), ...distributionsIn(site).map((one) => one.name)]),
    declaring(name) {
      if (!/^\w+$/.test(name)) return [];
      const requirements = homes.flatMap((home) =>
        namesIn(absolute(root, home)).flatMap(
          (file) => (/^requirements.*\.txt$/.test(file) && readText(absolute(root, home, file))) || [],
        ),
      );
      const listed = new Set(
        [...manifests.values(), ...requirements].flatMap((text) => text.match(/[\w.-]+/g) ?? []).map(normalName),
      );
      const imported = graph.allImports().flatMap(({ target }) => (target.kind === "package" ? target.name : []));
      return sites().flatMap((site) => {
        const named = distributionsIn(site).flatMap((one) => (listed.has(one.name) ? one.modules() : []));
        return [...new Set([...imported, ...named])].filter((module) => seemsToExport(site, module, name));
      });
    },
  };
}

/** A module by its name, or else those of a distribution by its. */
async function librariesIn(root: string, site: Site, home: string, name: string): Promise<Library[]> {
  const views: Views = { root, typed: new Modules(site, true), plain: new Modules(site, false) };
  const distributions = distributionsIn(site);
  const asked = distributions.find((one) => one.name === normalName(name));
  const libraries: Library[] = [];
  for (const one of site.find(name, true) ? [name] : (asked?.modules() ?? [])) {
    const module = await views.typed.load(one);
    if (!module) continue;
    const source = site.find(one, false);
    const stubs = module.file?.includes("-stubs/") ? distributionOf(site, distributions, module) : undefined;
    libraries.push({
      name: one,
      version: ((source && distributionOf(site, distributions, source)) ?? asked ?? stubs)?.version,
      types: stubs && `${stubs.name} ${stubs.version}`,
      homes: [home],
      modules: site.modulesIn(module.folders).flatMap((inner) => (inner.startsWith("_") ? [] : `${one}.${inner}`)),
      gap: module.isCompiled ? `${one} is compiled and has no stubs, so its names cannot be read.` : undefined,
      exports: libraryNameOf(views, { module: one, path: [] }, async () => ({ module })),
      search: (word) => searchPackage(views, one, word),
    });
  }
  return libraries;
}
