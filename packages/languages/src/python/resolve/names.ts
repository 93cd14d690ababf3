import type { ImportTarget } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Sources } from "../../resolve/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { external, instancesOf, isFunction, named, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Name, Use } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { managerOf } from "./django.ts";
import type { Module, Modules } from "./modules.ts";
import { afterwards, reaching } from "./reaching.ts";
import { builtinNames } from "./standard-names.ts";

/** What names mean in Python's scopes, modules and imports. */
export class Names {
  readonly #sources: Sources;
  readonly #modules: Modules;
  readonly #resolver: Resolver;

  constructor(sources: Sources, modules: Modules, resolver: Resolver) {
    this.#sources = sources;
    this.#modules = modules;
    this.#resolver = resolver;
  }

  inScope(use: Name, scope: number, unit: Unit): Values | undefined {
    const { name, role } = use;
    const bound = unit.named(scope, name);
    if (bound.length === 0 && scope > 0) return undefined;
    const kind = unit.scopes[scope]?.kind;
    const all = kind === "type" ? bound.filter(({ marks }) => !marks?.includes("field")) : bound;
    if (kind !== "type" && scope > 0 && all.length === 1) return this.#resolver.follow(all);
    let [isLater, isNested] = [false, false];
    for (let id = use.scope; id !== scope; id = unit.scopes[id]?.parent ?? scope) {
      isLater ||= unit.scopes[id]?.kind === "function";
      if (kind === "type")
        isNested ||= unit.scopes[id]?.kind !== "block" || unit.declaredIn(id).some((one) => !one.isTypeParameter);
    }
    // A class's names are not seen from the functions and comprehensions in it.
    if (isNested) return undefined;
    if (role === "write") return named(all.slice(0, 1));
    const at = isLater || role === "export" ? afterwards : use.at;
    if (scope === 0) {
      const found = this.#global(unit, name, at);
      if (found || builtinNames.has(name)) return found ?? external(name);
      return this.#global(unit, name, afterwards) ?? this.#loadedModule(unit, name);
    }
    const found = isLater && kind !== "type" ? all : reaching(all, at);
    if (found.length === 0 && kind === "type") return undefined;
    // An annotation holds for every assignment to the name.
    const declared = all.findLast(({ type, kind, at: place }) => kind === "variable" && type && place <= at);
    const values = this.#resolver.follow(found.length > 0 ? found : all);
    const isKnown = (value: Value): boolean => this.#resolver.read(value).every(({ kind }) => kind !== "unknown");
    return declared && !values.every(isKnown) ? named([declared]) : values;
  }

  inModule({ file, folders }: Module, name: string): Values | undefined {
    const unit = this.#sources.units.get(file ?? "");
    const inner = this.#modules.inside(folders, name);
    const submodule: Values | undefined = inner && [{ kind: "module", id: inner.id }];
    if (!unit) return submodule;
    return this.#resolver.memo.get(
      `${name} in ${file}`,
      submodule,
      () => this.#global(unit, name, afterwards) ?? submodule,
    );
  }

  imported({ specifier, name, marks }: Import, unit: Unit): Values {
    const path = marks?.includes("top") ? specifier.replace(/\..*/, "") : specifier;
    const { module, complete } = this.#modules.follow(path, unit.file);
    const isOurs = module?.file !== undefined || specifier.startsWith(".");
    const missing = isOurs ? unknown : external(name === undefined ? path : `${path}.${name}`);
    if (!module || !complete) return missing;
    if (name === undefined) return [{ kind: "module", id: module.id }];
    const inner = module.file === unit.file ? this.#modules.inside(module.folders, name) : undefined;
    return inner ? [{ kind: "module", id: inner.id }] : (this.inModule(module, name) ?? missing);
  }

  /** `from a import b` leads to `a/b.py` when that is what it binds. The packages above a module get no edge. */
  targetOf(entry: Import, unit: Unit): ImportTarget {
    const { specifier, name } = entry;
    const { module, complete } = this.#modules.follow(specifier, unit.file);
    const whole = complete ? module : undefined;
    const inner = whole && name !== undefined ? this.#modules.inside(whole.folders, name) : undefined;
    const bindsInner = inner && this.imported(entry, unit).some((one) => one.kind === "module" && one.id === inner.id);
    const found = bindsInner ? inner : whole;
    // A namespace package has no file to load, and an edge to the importer itself is dropped.
    if (found?.file || bindsInner || (found && name === undefined))
      return { kind: "source", file: found?.file ?? unit.file };
    if (module?.file || specifier.startsWith(".")) return { kind: "unresolved", cause: "missing-file", paths: [] };
    return { kind: "package", name: specifier.replace(/\..*/, ""), installed: true };
  }

  /** An annotation or a method speaks for all assignments to an attribute. */
  member(receiver: Value, use: Use): Values | undefined {
    const found = this.#resolver.members.of(receiver, use);
    const manager = found && managerOf(receiver, found);
    if (manager || !found || found.length === 1) return manager ?? found;
    const isDeclared = (one: Value): boolean =>
      one.kind === "declared" && (one.declaration.type !== undefined || isFunction(one.declaration));
    const isSetter = (one: Value): boolean =>
      one.kind === "declared" && /@(?:setter|deleter)/.test(`${one.declaration.marks}`);
    if (!found.some(isDeclared)) return found;
    const kept = found.filter((one) => one.kind !== "declared" || (isDeclared(one) && !isSetter(one)));
    return kept.length > 0 ? kept : found;
  }

  /** The field that a keyword sets, in a class such as a dataclass, which writes no constructor of its own. */
  keyword(callee: Value, use: Use): Values {
    const { members } = this.#resolver;
    const [type] = callee.kind === "declared" ? instancesOf([callee]) : [callee];
    if (type?.kind !== "instance") return [];
    const hasOwn = (one: Value): boolean => one.kind === "instance" && members.own(one.type, "__init__").length > 0;
    const isMade = (one: Value): boolean =>
      one.kind === "instance" && one.type.marks?.some((mark) => /^@(?:dataclass|define|frozen)$/.test(mark)) === true;
    const line = members.ancestry(type).slice(type.above ? 1 : 0);
    const nearest = line.flat().find((one) => hasOwn(one) || isMade(one));
    if (nearest && hasOwn(nearest)) return [];
    const isField = (one: Value): boolean =>
      one.kind === "declared" && one.declaration.kind === "property" && !one.declaration.marks?.includes("field");
    return members.of(callee, use)?.filter(isField) ?? [];
  }

  /** In a package's own file, `from .loader import load` binds `loader` too. */
  #loadedModule({ file, imports }: Unit, name: string): Values | undefined {
    const inner = /(?:^|\/)__init__\.py$/.test(file) ? this.#modules.find(`.${name}`, file) : undefined;
    const isLoaded = inner && imports.some(({ specifier }) => specifier.split(".").includes(name));
    return isLoaded ? [{ kind: "module", id: inner.id }] : undefined;
  }

  /** A star import binds like any other statement, if its module offers the name. */
  #global(unit: Unit, name: string, at: number): Values | undefined {
    const all = unit.named(0, name);
    const declared = all.find(({ kind, type }) => kind === "variable" && type);
    const own = declared ? [declared] : reaching(all, at);
    const latest = own.findLast(({ until, marks }) => until === undefined && !marks?.includes("elsewhere"))?.at ?? -1;
    const stars = this.#resolver.memo.get(unit.imports, [], () => unit.imports.filter((entry) => entry.name === "*"));
    const starred: Value[] = [];
    for (const { specifier, at: place = 0 } of stars) {
      if (place < latest || place > at) continue;
      const module = this.#modules.find(specifier, unit.file);
      const { all, open } = this.#sources.units.get(module?.file ?? "")?.facts ?? {};
      const isOffered = all?.includes(name) || ((!all || open) && !name.startsWith("_"));
      const folders = all?.includes(name) ? module?.folders : [];
      if (module && isOffered) starred.push(...(this.inModule({ ...module, folders: folders ?? [] }, name) ?? []));
    }
    const found = [...this.#resolver.follow(own), ...starred];
    return found.length > 0 ? found : undefined;
  }
}
