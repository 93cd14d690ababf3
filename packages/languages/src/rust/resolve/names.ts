import { memoize } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { expand, external, named, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Name } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { Imports } from "./imports.ts";
import { Macros } from "./macros.ts";
import { type Modules, moduleAround, moduleValue, type Place } from "./modules.ts";
import { externalMember, inPrelude } from "./standard-names.ts";

/** One question to the glob imports. */
interface Search {
  readonly name: string;
  readonly space: string | undefined;
  /** The import being resolved, which cannot lead to itself. */
  readonly skip?: Import | undefined;
  readonly seen: Set<Import>;
  /** What the name would be, if one of the libraries that are imported whole has it. */
  readonly guesses: Value[];
}

/** What names mean in blocks and modules. */
export class Names {
  readonly modules: Modules;
  readonly imports: Imports;
  readonly #macros: Macros;
  readonly #resolver: Resolver;

  constructor(modules: Modules, resolver: Resolver) {
    this.modules = modules;
    this.#resolver = resolver;
    this.imports = new Imports(this, resolver);
    this.#macros = new Macros(modules);
  }

  /** A module has the last word: nothing of the one around it is in scope. */
  inScope(use: Name, scope: number, unit: Unit): Values | undefined {
    const { name, space } = use;
    const kind = unit.scopes[scope]?.kind;
    const place = { unit, scope };
    if (space === "crate") return this.imports.crate(name, unit, true) ?? unknown;
    if (space === "type" && isKeyword(name)) return this.keyword(name, place) ?? unknown;
    const macro = space === "macro" && scope === use.scope ? this.#macros.before(name, place, use.at) : [];
    if (macro.length > 0) return named(macro);
    if (kind === "type") return undefined;
    if (kind !== "module")
      return localIn(use, place) ?? this.declared(place, name, space) ?? this.globbed(place, name, space);
    return this.#resolver.memo.get(`name ${space} ${name} ${scope} ${unit.file}`, unknown, () => {
      const guesses: Value[] = [];
      const found = this.declared(place, name, space) ?? this.globbed(place, name, space, undefined, guesses);
      if (found) return found;
      if (space === "macro") return this.#importedMacro(name, unit);
      const outside = (space === "value" ? undefined : this.imports.crate(name, unit)) ?? inPrelude(name);
      return outside ?? (guesses.length > 0 && !unit.facts.macros ? guesses.slice(0, 1) : unknown);
    });
  }

  inModule(module: Place, name: string, space: string | undefined, skip?: Import): Values | undefined {
    if (name === "super" || name === "self") return this.keyword(name, module);
    return this.declared(module, name, space, skip) ?? this.globbed(module, name, space, skip);
  }

  keyword(name: string, place: Place): Values | undefined {
    const module = moduleAround(place);
    if (name === "self") return [moduleValue(module)];
    const roots = this.modules.rootsOf(place.unit).map((unit) => ({ unit, scope: 0 }));
    const found = name === "super" ? this.modules.parentsOf(module) : roots;
    return found.length > 0 ? found.map(moduleValue) : undefined;
  }

  /** What a scope defines or imports by name. There are several where `cfg` chooses. */
  declared(
    place: Place,
    name: string,
    space?: string,
    skip?: Import,
    viewers: readonly Place[] = [],
  ): Values | undefined {
    const { unit, scope } = place;
    const entryOf = (one: Declared): Import | undefined => unit.imports[one.entry ?? -1];
    const all = unit
      .named(scope, name)
      .filter((one) => isInSpace(one, space) && !(skip && entryOf(one) === skip) && this.#shows(one, place, viewers));
    const certain = all.find((one) => !isConditional(one) && (!entryOf(one) || one.marks?.includes("mod")));
    const found = expand(certain && space ? [certain] : all, (one) => {
      const entry = entryOf(one);
      return entry ? this.imports.inSpace(entry, unit, space) : named([one]);
    });
    const exported = scope === 0 && (!space || space === "macro") ? this.#macros.exportedBy(unit, name) : [];
    // A library's name is taken to be in every space, so it gives way to one that is known to be in this.
    const known = found.filter(({ kind }) => kind !== "external" && kind !== "unknown");
    const chosen = known.length > 0 && !all.some(isConditional) ? known : found;
    if (exported.length > 0) return [...known, ...named(exported)];
    return chosen.length > 0 ? chosen : undefined;
  }

  globbed(place: Place, name: string, space?: string, skip?: Import, guesses: Value[] = []): Values | undefined {
    if (!this.globsIn(place.unit).some(({ scope }) => scope === place.scope)) return undefined;
    const found = this.#throughGlobs(place, { name, space, skip, guesses, seen: new Set() }, []);
    return found.length > 0 ? found : undefined;
  }

  readonly globsIn = memoize((unit: Unit): readonly Import[] => unit.imports.filter(({ name }) => name === "*"));

  macrosBefore(name: string, { scope, start }: Import, unit: Unit): Values {
    return named(this.#macros.before(name, { unit, scope }, start));
  }

  /** A glob brings what its module can see, and hands on what the modules that asked it can. */
  #throughGlobs(place: Place, search: Search, viewers: readonly Place[]): Values {
    const { name, space, skip, seen, guesses } = search;
    return expand(this.globsIn(place.unit), (entry) => {
      if (entry.scope !== place.scope || entry === skip || seen.has(entry) || !this.#shows(entry, place, viewers))
        return [];
      seen.add(entry);
      return expand(this.imports.inSpace(entry, place.unit, "type"), (source) => {
        const module = this.modules.of(source);
        if (source.kind === "external") guesses.push(externalMember(source, name));
        if (!module) return this.imports.variants(source, name);
        const all = [...viewers, place];
        return this.declared(module, name, space, skip, all) ?? this.#throughGlobs(module, search, all);
      });
    });
  }

  #shows({ marks }: Pick<Import, "marks">, home: Place, viewers: readonly Place[]): boolean {
    if (viewers.length === 0 || marks?.includes("pub")) return true;
    const roots = this.modules.rootsOf(home.unit);
    return viewers.every((viewer) =>
      marks?.includes("restricted")
        ? this.modules.rootsOf(viewer.unit).some((root) => roots.includes(root))
        : this.modules.isWithin(viewer, home),
    );
  }

  /** Those of `#[macro_use] extern crate`. Any other is a library's, unless it is the repository's and out of reach. */
  #importedMacro(name: string, unit: Unit): Values {
    const crates = this.modules
      .rootsOf(unit)
      .flatMap((root) =>
        root.imports
          .filter(({ marks }) => marks?.includes("extern") && marks.includes("macro_use"))
          .flatMap((entry) => this.imports.inSpace(entry, root, "type")),
      );
    const found = expand(crates, (crate) => {
      const module = this.modules.of(crate);
      return (module && this.inModule(module, name, "macro")) ?? [];
    });
    if (found.length > 0) return found;
    const namesakes = this.#macros.inCrateOf(unit, name);
    return namesakes.length > 0 ? [...named(namesakes), ...unknown] : external(name);
  }
}

function isKeyword(name: string): boolean {
  return name === "crate" || name === "super" || name === "self" || name === "$crate";
}

function isConditional({ marks }: Declared): boolean {
  return marks?.includes("cfg") ?? false;
}

/** Of what has no order. A macro is found by its place in the text, or through an import. */
function isInSpace({ space: own, from, entry }: Declared, space: string | undefined): boolean {
  if (from !== undefined || own === "impl" || own === "macro" || own === "field") return false;
  if (space === "macro") return entry !== undefined && !own;
  return !own || !space || space === "token" || own === space;
}

/** A function inside another does not see that one's variables. */
function localIn({ name, space, at, scope: start }: Name, { unit, scope }: Place): Values | undefined {
  if (space === "type" || space === "macro") return undefined;
  const local = unit.named(scope, name).findLast(({ from }) => from !== undefined && from <= at);
  if (!local) return undefined;
  for (let id = start; id !== scope; id = unit.scopes[id]?.parent ?? scope)
    if (unit.scopes[id]?.kind === "function" && unit.ownerOf(id)?.space !== "macro") return undefined;
  return named([local]);
}
