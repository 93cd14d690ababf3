import { listed, type Refusal, wordAt } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import type { Mention } from "../../refactor/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isType, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";
import { moduleAround, type Place } from "../resolve/modules.ts";
import { lineOf, type Module, ModuleTree } from "./module-tree.ts";
import { pathEntry } from "./respell-path.ts";

interface Files {
  /** Those of the modules that have another parent, and of all below them. */
  readonly moved: ReadonlySet<string>;
  /** Those of the modules that they are no longer inside. */
  readonly left: ReadonlySet<string>;
}

/** Where an item's visibility is written, with the space after it, and how far it reaches. */
interface Guard extends Range {
  readonly unit: Unit;
  readonly home: Module;
  reach: Module;
  isWidened: boolean;
}

const beforeName =
  /(?<!\w)(pub(?:\s*\([^()]*\))?\s+)?(?:(?:const|async|unsafe|extern|"\w+"|fn|struct|enum|union|trait|type|static|mut|mod)[ \t]+)*(?:r#)?$/;

/** Lets each user see what it saw before the move, and no more of the crate than that takes. */
export function widenVisibility(family: UnsavedFamily, files: Files): Mention[] | Refusal {
  return new Widening(family, files).edits();
}

class Widening {
  readonly #family: UnsavedFamily;
  readonly #files: Files;
  readonly #tree: ModuleTree;
  readonly #guards = new Map<string, Guard>();
  readonly #outsiders: string[] = [];

  constructor(family: UnsavedFamily, files: Files) {
    this.#family = family;
    this.#files = files;
    this.#tree = new ModuleTree(family);
  }

  edits(): Mention[] | Refusal {
    const { resolver } = this.#family;
    const units = [...resolver.sources.units.values()];
    const near = units.filter(({ file }) => this.#files.moved.has(file) || this.#files.left.has(file));
    const members = near.flatMap(({ declarations, scopes }) =>
      declarations.filter(({ scope }) => scopes[scope]?.kind === "type"),
    );
    // `pub(in path)` must name a module around the item.
    for (const one of near.flatMap(({ declarations }) => declarations))
      if (one.marks?.includes("restricted")) this.#need(one, one);
    for (const unit of units) {
      const uses = this.#family.usesOf(unit.file);
      resolver.memo.nextFile();
      for (const entry of unit.imports) this.#followImport(entry, unit, uses);
      for (const use of uses) if (use.role !== "import") this.#followUse(use, unit, members);
    }
    if (this.#outsiders.length > 0)
      return {
        refused: `Other crates would need a module that is not public: ${listed(this.#outsiders)}. Choose another place.`,
      };
    return [...this.#guards.values()].flatMap(({ unit, start, end, home, reach, isWidened }) => {
      const path = lineOf(reach, "before").map(({ name, parent }) => (parent ? name : "crate"));
      const within = path.length === 1 ? "crate" : home.parent === reach && "super";
      return isWidened ? { file: unit.file, start, end, text: `pub(${within || `in ${path.join("::")}`}) ` } : [];
    });
  }

  #followImport(entry: Import, unit: Unit, uses: readonly Use[], user: Place = { unit, scope: entry.scope }): void {
    if (entry.marks?.includes("mod") || entry.marks?.includes("extern")) return;
    const names = entry.specifier.replace(/^::/, "").split("::");
    const steps = this.#tree.names.imports.steps(entry, unit, entry.name === "*" ? "type" : undefined);
    for (const [position, name] of names.entries()) this.#step(steps[position - 1] ?? [], name, user);
    const [source] = entry.name === "*" ? (steps.at(-1) ?? []) : [];
    const place = source && this.#tree.modules.of(source);
    if (!place) return;
    // A glob also brings traits, whose names need not be spelt.
    const own = (name: string): boolean => unit.named(entry.scope, name).length > 0;
    for (const one of place.unit.declaredIn(place.scope)) {
      const meant = this.#family.resolver.follow([one]);
      const mayBeTrait = meant.some((value) =>
        value.kind === "declared"
          ? value.declaration.kind === "interface"
          : value.kind === "external" && /^[A-Z]/.test(one.name),
      );
      const isUsed = mayBeTrait || uses.some(({ name, kind }) => kind === "name" && name === one.name);
      if (isUsed && !own(one.name) && this.#wasVisible(one, unit)) this.#need(one, user);
    }
  }

  #followUse(use: Use, unit: Unit, members: readonly Declared[]): void {
    const { resolver } = this.#family;
    const user = { unit, scope: use.scope };
    const isInside = this.#files.moved.has(unit.file);
    if (use.kind === "member" && use.space !== "field" && use.space !== "method")
      this.#step(resolver.evaluate(use.of, unit), use.name, user);
    const namesakes =
      use.kind === "member" ? members.filter((one) => one.name === use.name && this.#wasVisible(one, unit)) : [];
    if (namesakes.length === 0 && !isInside && !/^[A-Z]/.test(use.name)) return;
    const bound = resolver.bind(use, unit);
    const meant = bound.flatMap((one) => (one.kind === "declared" ? one.declaration : []));
    for (const one of namesakes)
      if (meant.includes(one) || bound.some(({ kind }) => kind === "unknown")) this.#need(one, user);
    // Fields by position and the rest of a literal are not spelt.
    for (const type of meant.filter(({ kind }) => kind === "class")) {
      const isLiteral = /^\s*\{[^}]*\.\.\w/.test(
        this.#family.textOf(unit.file).slice(use.at + use.name.length, use.at + 2000),
      );
      for (const field of type.unit.declaredIn(type.inner))
        if ((isLiteral || /^\d/.test(field.name)) && this.#wasVisible(field, unit)) this.#need(field, user);
    }
  }

  /** What a path takes from a module by name. */
  #step(holders: Values, name: string, user: Place): void {
    for (const place of holders.flatMap((holder) => this.#tree.modules.of(holder) ?? [])) {
      const all = place.unit.named(place.scope, name).filter(({ space }) => space !== "macro" && space !== "impl");
      if (all.some((one) => this.#isSeen(one, user))) continue;
      for (const one of all) this.#need(one, user);
    }
  }

  /** Roughly, for where names alone do not tell what is meant. */
  #wasVisible({ unit, marks }: Declared, { file }: Unit): boolean {
    const { moved, left } = this.#files;
    if (moved.has(file) === moved.has(unit.file)) return false;
    return marks?.includes("restricted") === true || (moved.has(file) && left.has(unit.file));
  }

  #isSeen(one: Declared, user: Place): boolean {
    const guard = this.#guardOf(one);
    return !guard || lineOf(this.#tree.at(user), "before").includes(guard.reach);
  }

  #need(one: Declared, user: Place): void {
    const guard = this.#guardOf(one);
    if (!guard || this.#isSeen(one, user)) return;
    const line = lineOf(this.#tree.at(user), "before");
    const reach = lineOf(guard.reach, "before").findLast((module) => line.includes(module));
    const isModule = one.marks?.includes("mod") || one.unit.imports[one.entry ?? -1]?.marks?.includes("mod");
    if (!reach && isModule) this.#outsiders.push(`${one.name} in ${user.unit.file}`);
    if (!reach) return;
    Object.assign(guard, { reach, isWidened: true });
    // An import cannot offer more than it takes, and a signature's types are used with it.
    const { unit, scope, entry, signature = "" } = one;
    for (const other of unit.imports.filter(({ start }) => start === unit.imports[entry ?? -1]?.start))
      this.#followImport(other, unit, [], user);
    for (const type of unit.declaredIn(moduleAround({ unit, scope }).scope))
      if (isType(type) && type.space !== "impl" && wordAt(signature, type.name) !== undefined) this.#need(type, user);
  }

  /** Nothing for what is public. */
  #guardOf(one: Declared): Guard | undefined {
    const { unit, at, marks, scope } = one;
    const entry = unit.imports[one.entry ?? -1];
    if (marks?.includes("pub") || one.space === "macro" || one.space === "impl" || one.isTypeParameter)
      return undefined;
    const id = `${entry?.start ?? at} ${unit.file}`;
    if (this.#guards.has(id)) return this.#guards.get(id);
    const text = this.#family.textOf(unit.file);
    const lead = text.slice(Math.max(0, at - 150), at);
    const found = entry ? /^(pub\s*\([^()]*\)\s*)?/.exec(text.slice(entry.start, entry.end)) : beforeName.exec(lead);
    const start = entry?.start ?? at - (found?.[0].length ?? 0);
    const written = found?.[1] ?? "";
    if (written.trim() === "pub") return undefined;
    const home = this.#tree.at({ unit, scope });
    const path = /\(\s*(?:in\s+)?(.*?)\s*\)/s.exec(written)?.[1] ?? "self";
    const [value] =
      this.#tree.names.imports.steps(pathEntry([path], { unit, scope, at, isImport: true }), unit, "type").at(-1) ?? [];
    const place = value && this.#tree.modules.of(value);
    const guard = {
      unit,
      start,
      end: start + written.length,
      home,
      reach: place ? this.#tree.at(place) : home,
      isWidened: false,
    };
    this.#guards.set(id, guard);
    return guard;
  }
}
