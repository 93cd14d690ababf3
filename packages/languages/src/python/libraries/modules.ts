import { memoize } from "@rie/model";
import { type Binding, type Module, readModule } from "./read-module.ts";
import type { Site } from "./site.ts";

/** What a name leads to: a module itself, or a binding in one, with those beside it and the classes around it. */
export interface Target {
  readonly module: Module;
  readonly binding?: Binding;
  readonly scope?: readonly Binding[];
  readonly owners?: readonly string[];
}

/** Follows names through the modules of a site, as a type checker sees them, or without `stubs`, as Python does. */
export class Modules {
  readonly site: Site;
  readonly load: (name: string) => Promise<Module | undefined>;

  constructor(site: Site, stubs: boolean) {
    const minor = /\/python3\.(\d+)\w*\/site-packages$/.exec(site.folder)?.[1];
    this.site = site;
    this.load = memoize(async (name: string) => {
      const found = site.find(name, stubs);
      return found && readModule(found, minor === undefined ? undefined : Number(minor));
    });
  }

  /** An import that leads to nothing readable stands for itself. `seen` holds the names on the way, against cycles. */
  async member(owner: Target, name: string, seen: readonly string[] = []): Promise<Target | undefined> {
    if (owner.binding) {
      for (const { module, binding, owners = [] } of await this.ancestry(owner, seen)) {
        const found = binding?.members?.find((one) => one.name === name);
        if (binding && found)
          return { module, binding: found, scope: binding.members ?? [], owners: [...owners, binding.name] };
      }
      return undefined;
    }
    const { module } = owner;
    const key = `${module.name}:${name}`;
    let unfollowed: Target | undefined;
    for (const binding of seen.includes(key) ? [] : module.bindings) {
      if (binding.name !== name && binding.name !== "*") continue;
      const own = { module, binding, scope: module.bindings };
      const found = await this.#follow(own, name, [...seen, key]);
      if (found) return found;
      if (binding.name === name) unfollowed ??= own;
    }
    const inner = module.folders.length > 0 ? await this.load(`${module.name}.${name}`) : undefined;
    return inner ? { module: inner } : unfollowed;
  }

  async at(start: Target, dotted: readonly string[], seen: readonly string[] = []): Promise<Target | undefined> {
    let found: Target | undefined = start;
    for (const name of dotted) found &&= await this.member(found, name, seen);
    return found;
  }

  /** What `__all__` lists, or else the public names that a module defines or means to pass on. */
  async exportsOf(module: Module, seen: readonly Module[] = []): Promise<string[]> {
    const { all, bindings, folders, name: own } = module;
    if (seen.includes(module)) return [];
    if (all && !all.open) return [...new Set(all.names)];
    const names: string[] = [];
    for (const { name, from } of bindings.toReversed()) {
      // A package gathers what lies in it, or in a private module.
      const isInside =
        folders.length > 0 &&
        from?.name !== undefined &&
        (`${from.module}.`.startsWith(`${own}.`) || /(?:^|\.)_[^_]/.test(from.module));
      const other = from && name === "*" ? await this.load(from.module) : undefined;
      if (other) names.push(...(await this.exportsOf(other, [...seen, module])));
      else if (name !== "*" && (!from || from.passedOn || isInside)) names.push(name);
    }
    return [...new Set([...(all?.names ?? []), ...names.filter((name) => !name.startsWith("_"))])];
  }

  /** A class, or a variable's, and then its bases. One that several share comes after all of those. */
  async ancestry(start: Target, seen: readonly string[] = []): Promise<Target[]> {
    const { module, binding } = start;
    const key = `${module.name}:${binding?.lines[0]}`;
    if (seen.includes(key)) return [];
    const all = binding?.kind === "class" ? [start] : [];
    for (const type of binding?.types ?? []) {
      const base = await this.at({ module }, type.split("."), seen);
      if (base?.binding?.kind === "class") all.push(...(await this.ancestry(base, [...seen, key])));
    }
    return all.filter((one, at) => all.findLastIndex((other) => other.binding === one.binding) === at);
  }

  /** The bases in a class's ancestry that lead to no class, as those of the standard library do. */
  async unreadBases(start: Target): Promise<string[]> {
    const names = new Set<string>();
    for (const { module, binding } of await this.ancestry(start))
      for (const type of binding?.types ?? [])
        if ((await this.at({ module }, type.split(".")))?.binding?.kind !== "class") names.add(type);
    return [...names].filter((name) => !/(?:^|\.)(?:object|Generic|Protocol|ABC)$/.test(name));
  }

  async #follow(own: Target, name: string, seen: readonly string[]): Promise<Target | undefined> {
    const { from, alias } = own.binding ?? {};
    if (alias) {
      const found = await this.at({ module: own.module }, alias.split("."), seen);
      return found && !/^(?:variable|property)$/.test(found.binding?.kind ?? "") ? found : own;
    }
    if (!from) return own;
    const module = await this.load(from.module);
    if (!module || from.name === undefined) return module && { module };
    if (from.name !== "*") return this.member({ module }, from.name, seen);
    const { all } = module;
    const isTaken = all?.names.includes(name) || ((!all || all.open) && !name.startsWith("_"));
    return isTaken ? this.member({ module }, name, seen) : undefined;
  }
}
