import { readText } from "@rie/files";
import { memoize } from "@rie/model";
import { type ModuleFile, moduleName, type Site } from "./site.ts";

/** What an installer knows by one name, which need not be that of any of its modules. */
export interface Distribution {
  readonly name: string;
  readonly version: string;
  /** The text that lists its files from the site, one a line. */
  record(): string;
  modules(): string[];
}

/** Equal for the spellings of one distribution's name. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

export function distributionsIn(site: Site): Distribution[] {
  return [...site.namesIn(site.folder)].flatMap((folder) => {
    const [, name, version] = /^([^-]+)-([^-]+)(?:-.*)?\.(?:dist|egg)-info$/.exec(folder) ?? [];
    if (name === undefined || version === undefined) return [];
    const textOf = memoize((file: string) => readText(`${site.folder}/${folder}/${file}`) ?? "");
    const record = (): string => `\n${textOf("RECORD")}`;
    return {
      name: normalName(name),
      version,
      record,
      modules: () => modulesOf(site, record(), textOf("top_level.txt")),
    };
  });
}

/** A namespace package belongs to none, unless one has its very name. */
export function distributionOf(site: Site, all: readonly Distribution[], module: ModuleFile): Distribution | undefined {
  const [top = ""] = module.name.split(".");
  const recorded = module.file && site.recordedAs(module.file);
  return (
    (recorded ? all.find((one) => one.record().includes(`\n${recorded},`)) : undefined) ??
    all.find(({ name }) => name === normalName(top)) ??
    (module.file || module.isCompiled ? all.find((one) => one.modules().includes(top)) : undefined)
  );
}

/** The outermost packages and modules among its files, the public ones if it has any. */
function modulesOf(site: Site, record: string, topLevel: string): string[] {
  const files = record.split(/\r?\n/).map((line) => line.replace(/,.*/, ""));
  const editable = site.roots
    .filter(({ listedIn }) => listedIn !== undefined && files.includes(listedIn))
    .flatMap(
      ({ folder, only }) => only ?? site.modulesIn([folder]).filter((one) => !/^(?:tests?|setup|conftest)$/.test(one)),
    );
  const dotted = files.flatMap(
    (file) =>
      /^(.+?)(?:\/__init__)?(?:\.pyi?|\.[^/]*\.(?:so|pyd))$/
        .exec(file)?.[1]
        ?.replace(/-stubs\b/, "")
        .replaceAll("/", ".") ?? [],
  );
  const names = new Set(dotted.filter((name) => moduleName.test(name) && !name.startsWith("__")));
  const isInner = (name: string): boolean =>
    name.split(".").some((_, at, parts) => names.has(parts.slice(0, at).join(".")));
  const lists = [[...names].filter((name) => !isInner(name)), topLevel.split(/\s+/).filter(Boolean), editable];
  const all = lists.find(({ length }) => length > 0) ?? [];
  const open = all.filter((name) => !/(?:^|\.)_/.test(name));
  return open.length > 0 ? open : all;
}
