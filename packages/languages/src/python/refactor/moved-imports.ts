import { baseNameOf, directoryOf, groupBy, isInside, type Refusal, type TextEdit } from "@rie/model";
import { linesOf } from "../../languages.ts";
import { stepsBelow } from "../../refactor/move/places.ts";
import type { Move } from "../../refactor/move/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import type { Module } from "../resolve/modules.ts";
import { standardModules } from "../resolve/standard-names.ts";
import { type ImportItem, importsAfter, modulesIn, rewrittenFrom } from "./import-statements.ts";
import { type ModuleNames, placeBefore } from "./module-names.ts";
import { type ModulePath, modulePathsIn } from "./module-paths.ts";

/** What one file needs after a move: other imports, and other names for the modules that these bind. */
export class MovedImports {
  readonly #move: Move;
  readonly #names: ModuleNames;
  readonly #unit: Unit;
  readonly #text: string;
  readonly #edits: TextEdit[] = [];
  /** The new name that an import binds, and the new path of each `import a.b` that has no alias. */
  readonly #bindings = new Map<Import, string>();
  readonly #paths = new Map<Import, string>();
  readonly #locals: ReadonlyMap<Import | undefined, Declared>;
  #fault: string | undefined;
  #knownUses: readonly Use[] | undefined;

  constructor(move: Move, names: ModuleNames, file: string) {
    this.#move = move;
    this.#names = names;
    this.#unit = move.before.resolver.unitOf(file);
    const { declarations, imports } = this.#unit;
    this.#locals = new Map(declarations.flatMap((one) => (one.entry === undefined ? [] : [[imports[one.entry], one]])));
    this.#text = move.before.textOf(file);
  }

  edits(): TextEdit[] | Refusal {
    const { imports, file } = this.#unit;
    const written = imports.filter(({ form }) => form !== "dynamic");
    for (const entries of groupBy(written, ({ start }) => start).values()) {
      this.#checkShadow(entries[0]);
      if (entries[0].name === undefined) this.#mendPlain(entries);
      else this.#mendFrom(entries);
    }
    const stems = [...this.#move.moves.keys()].map((one) => baseNameOf(one.replace(/(?:\/__init__)?\.pyi?$/, "")));
    if (this.#edits.length > 0 || stems.some((stem) => this.#text.includes(stem))) this.#mendUses();
    return this.#fault ? { refused: `After the move, ${file} ${this.#fault}` } : this.#edits;
  }

  get #uses(): readonly Use[] {
    this.#knownUses ??= this.#move.before.usesOf(this.#unit.file);
    return this.#knownUses;
  }

  #checkShadow({ specifier }: Import): void {
    const { file } = this.#unit;
    const [top = ""] = specifier.split(".");
    if (!standardModules.has(top) || this.#names.before.find(top, file)) return;
    const rival = this.#names.after.find(top, this.#move.moved(file))?.file;
    if (rival) this.#fault = `would import ${rival} in place of the standard module "${top}". Choose another name.`;
  }

  #nameOf(place: string, written: string, module: Module, at: number): string {
    const { file } = this.#unit;
    const isUntouched = written !== "" && place === placeBefore(module) && !this.#move.moves.has(file);
    if (isUntouched && (!module.file || this.#names.after.find(written, file)?.file === module.file)) return written;
    const name = this.#names.nameOf(place, file, written, module);
    if (name === undefined)
      this.#fault = `could not import ${place} on line ${linesOf(file, this.#text).lineAt(at)}. Choose a place whose folders and name are identifiers.`;
    return name ?? written;
  }

  /** A module that a build generates or compiles follows the package around it. Nothing for a library's. */
  #specifierAfter(specifier: string, at: number): string | undefined {
    const { file } = this.#unit;
    const { before, after } = this.#names;
    const { module, complete } = before.follow(specifier, file);
    if (!module) return undefined;
    if (complete) return this.#nameOf(this.#names.placeAfter(module), specifier, module, at);
    // An earlier edit of the batch may have seen to it.
    if (after.find(specifier, this.#move.moved(file)) || !(module.file || specifier.startsWith("."))) return specifier;
    let known = specifier;
    while (!before.find(known, file)) known = known.replace(/(?:(?<=[^.])\.)?[^.]+$/, "");
    const name = this.#nameOf(this.#names.placeAfter(module), known, module, at);
    return `${name}${name.endsWith(".") ? "" : "."}${specifier.slice(known.length).replace(/^\./, "")}`;
  }

  /** `import a.b`, and `import a.b as c`. */
  #mendPlain(entries: readonly [Import, ...Import[]]): void {
    const ranges = modulesIn(this.#text, entries[0]);
    for (const [position, entry] of entries.entries()) {
      const { specifier, start } = entry;
      const [name, range] = [this.#specifierAfter(specifier, start), ranges[position]];
      if (name === undefined || !range) continue;
      const isTop = entry.marks?.includes("top") === true;
      const needsAlias = isTop && name !== specifier && !specifier.includes(".") && !this.#mayBind(entry, topOf(name));
      if (isTop && !needsAlias) this.#paths.set(entry, name);
      if (isTop && !needsAlias && topOf(name) !== topOf(specifier)) this.#checkFree(topOf(name));
      if (name !== specifier) this.#edits.push({ ...range, text: needsAlias ? `${name} as ${specifier}` : name });
    }
  }

  #mendFrom(entries: readonly [Import, ...Import[]]): void {
    const { file } = this.#unit;
    const [{ specifier, start }] = entries;
    const module = this.#names.before.find(specifier, file);
    const items = entries.map((entry): ImportItem => {
      const { name = "*", at = start } = entry;
      const local = this.#locals.get(entry);
      const range = { start: at, end: local ? local.at + local.name.length : at + 1 };
      const inner = module && this.#names.before.inside(module.folders, name);
      const bound = inner && this.#move.before.resolver.rules.imported(entry, this.#unit);
      if (!module || !inner || !bound?.some((one) => one.kind === "module" && one.id === inner.id))
        return { ...range, from: this.#specifierAfter(specifier, at) ?? specifier };
      const written = `${specifier}${specifier.endsWith(".") ? "" : "."}${name}`;
      const path = this.#nameOf(this.#names.placeAfter(inner), written, inner, at);
      const [, parent = "", last = ""] = /^(.*?)([^.]+)$/.exec(path) ?? [];
      const from = /^\.+$/.test(parent) ? parent : parent.slice(0, -1);
      const hasAlias = local?.at !== at;
      // A package's own modules are offered under their own names.
      const isOwn =
        module.file === file && directoryOf(this.#names.placeAfter(inner)) === this.#names.placeAfter(module);
      if (last === name) return { ...range, from };
      if (hasAlias || !this.#mayBind(entry, last, isOwn))
        return { ...range, from, text: last === local?.name ? last : `${last} as ${local?.name}` };
      this.#bindings.set(entry, last);
      return { ...range, from, text: last };
    });
    this.#edits.push(...rewrittenFrom(this.#text, entries[0], items));
  }

  /** Whether an import can bind another name than it does. */
  #mayBind(entry: Import, name: string, isOwn = false): boolean {
    const local = this.#locals.get(entry);
    if (!local || local.name === name) return true;
    const isRebound = this.#unit.named(local.scope, local.name).some((one) => one !== local && !this.#isTop(one));
    const isPassedOn = !isOwn && local.scope === 0 && this.#names.isPassedOn(this.#unit.file, local.name);
    return !isRebound && !isPassedOn && this.#isFree(name, entry.marks?.includes("top") === true);
  }

  /** Several `import a.b` may bind one name. */
  #isFree(name: string, isShared: boolean): boolean {
    const { declarations, scopes } = this.#unit;
    const rivals = declarations.filter((one) => one.name === name && scopes[one.scope]?.kind !== "type");
    if (rivals.length > 0) return isShared && rivals.every((one) => this.#isTop(one));
    return !this.#uses.some((use) => use.kind === "name" && use.name === name);
  }

  #checkFree(name: string): void {
    if (!this.#isFree(name, true)) this.#fault = `would have two meanings for "${name}". Rename the other one first.`;
  }

  #isTop({ entry }: Declared): boolean {
    return this.#unit.imports[entry ?? -1]?.marks?.includes("top") === true;
  }

  #mendUses(): void {
    const added = new Map<string, readonly [Import, string]>();
    for (const path of modulePathsIn(this.#move.before.resolver, this.#names.before, this.#unit, this.#uses)) {
      const { start, end, written, entries } = path;
      const [text, needed] = entries.every((one) => this.#paths.has(one)) ? this.#ofTop(path) : this.#ofBound(path);
      if (text !== written) this.#edits.push({ start, end, text });
      if (needed) this.#checkFree(topOf(text));
      if (needed) added.set(`${entries[0].scope} ${text}`, [entries[0], text]);
    }
    for (const [entry, name] of added.values()) this.#edits.push(importsAfter(this.#text, entry, [`import ${name}`]));
    this.#mendExports();
  }

  /** The path's new text, and whether it needs an import of its own. */
  #ofTop({ written, module, entries, start }: ModulePath): [string, boolean] {
    const name = this.#nameOf(this.#names.placeAfter(module), written, module, start);
    const loads = (specifier = "", wanted: string): boolean => `${specifier}.`.startsWith(`${wanted}.`);
    const wasLoaded = entries.some(({ specifier }) => loads(specifier, written));
    const isLoaded = entries.some((one) => loads(this.#paths.get(one), name));
    const hasTop = entries.some((one) => loads(this.#paths.get(one), topOf(name)));
    return [name, !isLoaded && (wasLoaded || !hasTop)];
  }

  #ofBound({ written, module, head, entries, start }: ModulePath): [string, boolean] {
    const [home, place] = [this.#names.placeAfter(head), this.#names.placeAfter(module)];
    if (isInside(place, home))
      return [[this.#bindings.get(entries[0]) ?? topOf(written), ...stepsBelow(home, place)].join("."), false];
    return [this.#nameOf(place, "", module, start), true];
  }

  /** A package's `__all__` may list a module that it does not import. */
  #mendExports(): void {
    const { file } = this.#unit;
    for (const { name, at, role } of /(?:^|\/)__init__\.pyi?$/.test(file) ? this.#uses : []) {
      const isUnbound = role === "export" && this.#unit.named(0, name).length === 0;
      const inner = isUnbound ? this.#names.before.find(`.${name}`, file) : undefined;
      const place = inner && this.#names.placeAfter(inner);
      if (
        place !== undefined &&
        directoryOf(place) === directoryOf(this.#move.moved(file)) &&
        baseNameOf(place) !== name
      )
        this.#edits.push({ start: at, end: at + name.length, text: baseNameOf(place) });
    }
  }
}

function topOf(name: string): string {
  return name.replace(/\..*/, "");
}
