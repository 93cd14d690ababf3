import { addTo, type FileRole, type ImportTarget, memoize } from "@rie/model";
import type { CreateRules, Sources } from "../resolve/rules.ts";
import type { Declared, Unit } from "../resolve/unit.ts";
import { isType, named, unknown } from "../resolve/value.ts";
import type { Use } from "../syntax/expression.ts";
import type { Import } from "../syntax/parsed-file.ts";
import type { TaggedLanguage } from "./define-tagged.ts";
import { pathFinder } from "./import-paths.ts";

/** More than this are as good as unknown. */
const mostMeanings = 32;

/** A use may mean every symbol that has its name and could stand in its place. */
export function rulesOf(language: TaggedLanguage): CreateRules {
  return (sources) => {
    const fileOf = importFinder(sources, language);
    const namesakesOf = namesakeFinder(sources, fileOf);
    return {
      namesakesOf,
      inScope(name, scope, unit) {
        const found = scope === 0 ? namesakesOf(name, unit) : [];
        return found.length > 0 && found.length <= mostMeanings ? named(found) : undefined;
      },
      inModule: () => undefined,
      imported: () => unknown,
      operate: () => unknown,
      targetsOf(entry, unit): ImportTarget[] {
        const file = fileOf(entry, unit.file);
        return file === undefined ? [] : [{ kind: "source", file }];
      },
      roleOf: (unit) => roleOf(unit, language),
      faults: { ofCall: () => undefined, isUndefined: () => false, lacksIn: () => [] },
    };
  };
}

type FileFinder = (entry: Import, from: string) => string | undefined;

/** An import names a file by its path, or by the full name of a type that one file alone declares. */
function importFinder({ units }: Sources, { impliedExtension }: TaggedLanguage): FileFinder {
  const byPath = pathFinder(units.keys(), impliedExtension);
  const dotted = (name: string): string => name.replace(/^\\/, "").replaceAll("\\", ".");
  const homes = new Map<string, string[]>();
  for (const { file, facts, declarations } of units.values()) {
    const types = declarations.filter((one) => one.scope === 0 && isType(one)).map(({ name }) => name);
    for (const name of new Set(types)) addTo(homes, dotted([...(facts.packages ?? []), name].join(".")), file);
  }
  return (entry, from) => {
    if (!entry.marks?.includes("module")) return byPath(entry, from);
    const files = homes.get(dotted(entry.specifier));
    return files?.length === 1 ? files[0] : undefined;
  };
}

function namesakeFinder({ units }: Sources, fileOf: FileFinder): (use: Use, unit: Unit) => readonly Declared[] {
  const included = new Set([...units.values()].flatMap(({ file, imports }) => imports.map((one) => fileOf(one, file))));
  /** By name, and for those that one file keeps to itself, by that file too. */
  const symbols = new Map<string, Declared[]>();
  for (const unit of units.values()) {
    for (const one of unit.declarations) {
      if (one.key === undefined) continue;
      const isOwn = one.scope === 0 ? one.marks?.includes("private") && !included.has(unit.file) : isNested(one);
      addTo(symbols, isOwn ? `${usedNameOf(one)}\0${unit.file}` : usedNameOf(one), one);
      // `[Cached]` stands for `CachedAttribute`.
      if (one.kind === "class" && /.Attribute$/.test(one.name)) addTo(symbols, one.name.slice(0, -9), one);
    }
  }
  const fitting = memoize((key): Declared[] => {
    const [name = "", role = "", space = ""] = key.split("\n");
    return (symbols.get(name) ?? []).filter((one) => fits(one, role, space));
  });
  return (use, unit) => {
    const isInType = use.space === undefined && unit.around(use.scope, (_, { kind }) => kind === "type");
    const form = `\n${use.role}\n${use.space ?? (isInType ? "qualified" : "bare")}`;
    const ownKey = `${use.name}\0${unit.file}`;
    const own = symbols.has(ownKey) ? fitting(ownKey + form) : [];
    if (own.some(({ scope }) => scope === 0) && form.endsWith("bare")) return own;
    const others = symbols.has(use.name) ? fitting(use.name + form) : [];
    return own.length === 0 || others.length > mostMeanings ? others : [...own, ...others];
  };
}

/** A constructor is used by the name of its type, and a setter by the name before its sign. */
export function usedNameOf({ kind, name, unit, scope }: Declared): string {
  return kind === "constructor" ? (unit.ownerOf(scope)?.name ?? name) : name.replace(/(?<=\w)=$/, "");
}

function isNested({ unit, scope }: Declared): boolean {
  return unit.scopes[scope]?.kind === "function";
}

function fits(symbol: Declared, role: string, space: string): boolean {
  const { kind, marks, scope } = symbol;
  if (marks?.includes("macro")) return true;
  if (kind === "constructor") return role === "new" || role === "call";
  if (space === "member") return scope !== 0;
  if (role === "write") return kind !== "function" && !isType(symbol) && (space !== "bare" || kind !== "property");
  if (role !== "call" && role !== "read")
    return isType(symbol) || kind === "namespace" || (role === "new" && kind !== "method");
  // Outside a type, a bare name is no field. It may be a constant of one.
  return space !== "bare" || kind !== "property" || /^[A-Z]/.test(symbol.name);
}

function roleOf({ file, declarations }: Unit, { tests }: TaggedLanguage): FileRole | undefined {
  const isMarked = ({ heading }: Declared): boolean =>
    heading?.decorators?.some((one) => tests.decorators?.test(one)) === true;
  if (tests.paths.test(file) || declarations.some(isMarked)) return "test";
  return declarations.some(({ key, name }) => key && /^[mM]ain$/.test(name)) ? "started" : undefined;
}
