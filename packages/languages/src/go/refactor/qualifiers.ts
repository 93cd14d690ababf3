import { baseNameOf, isInside, type Refusal, type TextEdit } from "@rie/model";
import type { Move } from "../../refactor/move/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";
import type { Package } from "../resolve/packages.ts";
import type { Home, Homes } from "./homes.ts";
import { editImports, type ImportSpec } from "./import-lists.ts";

/** After the move, a file of one package imports another. */
export interface Dependency {
  readonly unit: Unit;
  readonly from: Home;
  readonly to: Home;
}

/** An import of one of the repository's packages. */
interface Imported {
  readonly entry: Import;
  readonly old: Package;
  /** Its alias, which may be `.` or `_`, or else the package's name. */
  readonly local: string;
}

/** A package-level name in code. The range is that of its qualifier with the dot, and empty without one. */
interface Site extends Range {
  readonly qualifier: string;
  readonly home: Home;
}

/** Gives one file the imports and the qualifiers that its names need after a move. */
export function requalify(
  move: Move,
  homes: Homes,
  unit: Unit,
): { edits: TextEdit[]; dependencies: Dependency[] } | Refusal {
  const { before } = move;
  const from = homes.of(unit);
  const imports = importsOf(move, homes, unit);
  const result = (edits: TextEdit[], all: Iterable<Home>) => ({
    edits,
    dependencies: [...all].map((to) => ({ unit, from, to })),
  });
  if (![homes.packages.of(unit), ...imports.map(({ old }) => old)].some((one) => homes.touched.has(one)))
    return result(
      [],
      imports.map(({ old }) => homes.heirOf(old)),
    );

  const uses = before.usesOf(unit.file);
  const sites = sitesIn(move, homes, unit, uses, imports);
  const neighbours = new Set(
    from.units.flatMap((one) => one.declaredIn(0).flatMap(({ key, name }) => (key ? name : []))),
  );
  const taken = namesIn(unit, uses, imports);
  const qualifiers = new Map<Home, string>([[from, ""]]);
  const changed = new Map<Import, ImportSpec | undefined>();
  const isFree = (name: string): boolean =>
    !taken.has(name) && !neighbours.has(name) && ![...qualifiers.values()].includes(name);
  const specOf = (home: Home, name: string): ImportSpec => ({
    path: home.path ?? "",
    alias: name === home.name ? "" : name,
  });
  const needed = new Set<Home>();
  const stays = ({ old }: Imported): boolean => homes.heirOf(old).folder === old.folder;
  for (const one of imports.toSorted((a, b) => +stays(b) - +stays(a))) {
    const { entry, old, local } = one;
    const home = homes.heirOf(old);
    const own = sites.filter(({ qualifier }) => qualifier === local);
    const isUsed = own.length === 0 || own.some((site) => site.home === home);
    if (home === from || !isUsed || (qualifiers.has(home) && !stays(one) && local !== "_")) {
      changed.set(entry, undefined);
      continue;
    }
    const isRival = imports.some((other) => other !== one && other.local === home.name);
    const name = entry.marks?.includes("plain") && isFree(home.name) && !isRival ? home.name : local;
    if (name !== "_" && !qualifiers.has(home)) qualifiers.set(home, name);
    if (!stays(one) && (home.path !== entry.specifier || name !== local)) changed.set(entry, specOf(home, name));
    needed.add(home);
  }
  const added: ImportSpec[] = [];
  for (const { home } of sites) {
    if (qualifiers.has(home)) continue;
    let name = home.name;
    for (let count = 1; !isFree(name); count++) name = `${home.name}pkg${count > 1 ? count : ""}`;
    qualifiers.set(home, name);
    added.push(specOf(home, name));
    needed.add(home);
  }

  const kept = unit.imports.filter((entry) => !imports.some((one) => one.entry === entry));
  const locals = [...qualifiers.values(), ...kept.map((entry) => localOf(unit, entry, baseNameOf(entry.specifier)))];
  const fault = importFault(
    unit,
    from,
    [...needed],
    [...added, ...changed.values()],
    locals.find((one) => neighbours.has(one)),
  );
  if (fault) return { refused: fault };
  const edits = sites.flatMap(({ start, end, qualifier, home }) => {
    const name = qualifiers.get(home)?.replace(".", "") ?? "";
    const isKept = imports.some(
      (one) => one.local === qualifier && !changed.has(one.entry) && homes.heirOf(one.old) === home,
    );
    return name === qualifier || isKept ? [] : { start, end, text: name && `${name}.` };
  });
  return result([...editImports(before.textOf(unit.file), unit.imports, changed, added), ...edits], needed);
}

function importsOf({ before: { resolver } }: Move, { packages }: Homes, unit: Unit): Imported[] {
  return unit.imports.flatMap((entry) => {
    const [value] = resolver.rules.imported(entry, unit);
    const old = value?.kind === "module" ? packages.byId(value.id) : undefined;
    return old ? { entry, old, local: localOf(unit, entry, old.name) } : [];
  });
}

function localOf({ declarations, imports }: Unit, entry: Import, byDefault: string): string {
  if (entry.marks?.includes("plain")) return byDefault;
  if (entry.marks?.includes("alias")) return declarations.find((one) => imports[one.entry ?? -1] === entry)?.name ?? "";
  return entry.marks?.includes("dot") ? "." : "_";
}

function sitesIn(
  { before: { resolver } }: Move,
  homes: Homes,
  unit: Unit,
  uses: readonly Use[],
  imports: readonly Imported[],
): Site[] {
  resolver.memo.nextFile();
  const sites = uses.flatMap((use): Site[] => {
    const of = use.kind === "member" && use.of.kind === "name" ? use.of : undefined;
    const isQualified = of && resolver.bind(of, unit)[0]?.kind === "module";
    const source = isQualified ? imports.find(({ local }) => local === of.name) : undefined;
    const [value] = resolver.bind(use, unit);
    const declaration = value?.kind === "declared" ? value.declaration : undefined;
    // A name that a build generates stays with the files that do.
    const home = declaration?.scope === 0 ? homes.of(declaration.unit) : source && homes.heirOf(source.old);
    return home ? [{ start: source && of ? of.at : use.at, end: use.at, qualifier: source?.local ?? "", home }] : [];
  });
  return [...new Map(sites.map((site) => [site.end, site])).values()];
}

/** Those that a new qualifier would hide, or be hidden by. */
function namesIn({ declarations, scopes }: Unit, uses: readonly Use[], imports: readonly Imported[]): Set<string> {
  const declared = declarations.filter(({ scope, kind }) => scopes[scope]?.kind !== "type" && kind !== "import");
  const used = uses.filter(({ kind, name }) => kind === "name" && !imports.some(({ local }) => local === name));
  return new Set([...declared, ...used].map(({ name }) => name));
}

function importFault(
  { file }: Unit,
  from: Home,
  needed: readonly Home[],
  written: readonly (ImportSpec | undefined)[],
  clash: string | undefined,
): string | undefined {
  if (written.some((spec) => spec?.path === "")) return `No go.mod tells the import path that ${file} would need.`;
  if (clash) return `${file} imports "${clash}", which its package would declare too. Rename that first.`;
  for (const { folder, name } of needed) {
    if (name === "main" && folder !== from.folder)
      return `${file} would need package main of ${folder || "the root"}, which cannot be imported.`;
    const parent = /^(?:(.*)\/)?internal(?:\/|$)/.exec(folder);
    if (parent && !isInside(from.folder, parent[1] ?? ""))
      return `${file} would need ${folder}, which is internal to ${parent[1]}. Choose another place.`;
  }
  return undefined;
}
