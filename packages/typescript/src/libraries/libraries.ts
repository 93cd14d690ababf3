import { isBuiltin } from "node:module";
import { absolute, asString, exists } from "@rie/files";
import {
  ancestorsOf,
  directoryOf,
  groupBy,
  type Libraries,
  type Library,
  memoize,
  once,
  RieError,
  some,
} from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { dependenciesOf } from "../projects/packages/packages.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { seemsToExport } from "./declared-in-text.ts";
import { entriesOf, type Installed, installedAt, manifestIn, namesInstalledAt } from "./installed.ts";

/** Where pnpm keeps the packages that only other packages depend on. */
const pnpmStore = "node_modules/.pnpm";

export function librariesOf(index: TypeScriptIndex): Libraries {
  const { root, packageDirectories } = index.layout;
  const homes = [...new Set(["", ...packageDirectories])];
  const views: ProgramView[] = [];
  const dependenciesIn = memoize((home: string) => dependenciesOf(manifestIn(absolute(root, home))));
  const copiesIn = (folders: readonly string[], specifier: string): { home: string; installed: Installed }[] =>
    folders.flatMap((home) => {
      const installed = installedAt(absolute(root, home), specifier);
      return installed ? { home, installed } : [];
    });
  return {
    places: ["node_modules"],
    async find(specifier, from) {
      const reachable = copiesIn(from === undefined ? homes : [directoryOf(from)], specifier);
      // A folder that does not list the package gets it only by chance.
      const listed = reachable.filter(({ home, installed }) => installed.name in dependenciesIn(home));
      const indirect = from === undefined && exists(absolute(root, pnpmStore)) ? [pnpmStore] : [];
      const copies = [listed, reachable].find(({ length }) => length > 0) ?? copiesIn(indirect, specifier);
      const libraries: Library[] = [];
      for (const group of groupBy(copies, ({ installed: { own, types } }) => (own ?? types)?.path).values()) {
        const folders = group.map(({ home }) => home);
        if (group[0]) libraries.push(await read(index, specifier, group[0].installed, folders, views));
      }
      return libraries;
    },
    names: () => homes.flatMap((home) => namesInstalledAt(absolute(root, home))),
    declaring(name) {
      const all = homes.flatMap((home) =>
        Object.keys(dependenciesIn(home))
          .filter((one) => one !== "@types/node" && !index.layout.workspacePackages.has(one))
          .map((one) => one.replace(/^@types\/(.+)__/, "@$1/").replace(/^@types\//, ""))
          .flatMap((one) => installedAt(absolute(root, home), one) ?? []),
      );
      const distinct = new Map(all.map((one) => [(one.own ?? one.types)?.path, one]));
      return [...distinct.values()].filter((one) => seemsToExport(one, name, distinct.size)).map((one) => one.name);
    },
    async close() {
      // One that fails has gone with its compiler, and the error of that is the one to tell.
      await Promise.allSettled(views.map(({ snapshot }) => snapshot.dispose()));
    },
  };
}

async function read(
  index: TypeScriptIndex,
  specifier: string,
  installed: Installed,
  homes: readonly string[],
  views: ProgramView[],
): Promise<Library> {
  const [{ openModules }, { searchPackage }, { exportsOf }] = await Promise.all([
    import("./open-modules.ts"),
    import("./search-package.ts"),
    import("./module-exports.ts"),
  ]);
  const [home = ""] = homes;
  const project = [home, ...ancestorsOf(home)]
    .map((folder) =>
      [...index.layout.projects.values()].find(({ id, files }) => files.length > 0 && directoryOf(id) === folder),
    )
    .find(Boolean);
  const open = async (specifiers: readonly string[]) => {
    const opened = await openModules(index, home, project?.options ?? {}, specifiers);
    views.push(opened.view);
    return opened;
  };
  const { own, types, name } = installed;
  const entries = [...entriesOf(installed).keys()];
  const modules = entries.filter((one) => one !== specifier);
  const main = await open([specifier]);
  const module = main.modules.get(specifier);
  // The types of Node do not tell which Node runs.
  const version = !own && isBuiltin(specifier) ? undefined : asString((own ?? types)?.manifest.version);
  if (!module && specifier !== name)
    throw new RieError(
      "bad_input",
      `${name} ${version ?? ""} is installed, but "${specifier}" is no module that it lets one import.`,
      `Name ${some(modules.length > 0 ? modules : [name], 12)}.`,
    );
  const isTyped = module?.declarations.some(({ path }) => /\.[cm]?tsx?$/.test(path));
  const usesTypes =
    types && module?.declarations.some(({ path }) => path.toLowerCase().startsWith(`${types.path.toLowerCase()}/`));
  const others = once(() =>
    specifier === name && modules.length > 0 ? open(entries.filter((one) => !one.includes("*"))) : main,
  );
  return {
    name: specifier,
    version,
    types: usesTypes
      ? `${asString(types.manifest.name) ?? "@types"} ${asString(types.manifest.version) ?? ""}`.trim()
      : undefined,
    homes,
    modules: specifier === name ? modules : [],
    gap: module && !isTyped ? `${name} has no types, so names that its code adds as it runs are not seen.` : undefined,
    exports: exportsOf(main.view, specifier, module),
    search: async (word) => searchPackage(await others(), installed, word),
  };
}
