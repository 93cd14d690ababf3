// What Go does not allow across the border of a package.
import { addTo, groupBy, listed } from "@rie/model";
import { linesOf } from "../../languages.ts";
import type { Move } from "../../refactor/move/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Use } from "../../syntax/expression.ts";
import { isExported, isTest, type Package } from "../resolve/packages.ts";
import type { Home, Homes } from "./homes.ts";
import type { Dependency } from "./qualifiers.ts";

export function regroupingFault(move: Move, homes: Homes): string | undefined {
  const units = [...homes.touched].flatMap((one) => one.units);
  const hasWorkspace = [...move.after.resolver.sources.manifests.keys()].some((file) => file.endsWith("go.work"));
  const stray = hasWorkspace ? undefined : units.find((unit) => homes.moduleBefore(unit) !== homes.of(unit).module);
  if (stray) return `${stray.file} would leave its module, and RIE does not change what a go.mod requires.`;
  if (!homes.areRegrouped) return undefined;
  for (const home of new Set(units.map((unit) => homes.of(unit)))) {
    const clash = clashIn(home, homes);
    if (clash) return clash;
  }
  for (const old of homes.touched) {
    const isSplit = new Set(old.units.map((unit) => homes.of(unit))).size > 1;
    const fault = isSplit ? (tieIn(old, homes) ?? hiddenUses(move, old, homes)) : undefined;
    if (fault) return fault;
  }
  return undefined;
}

function clashIn({ units, folder, name }: Home, { packages }: Homes): string | undefined {
  const declared = units.flatMap((unit) => unit.declaredIn(0)).filter(({ key, name }) => key && name !== "init");
  const main = declared.find((one) => one.name === "main" && packages.of(one.unit).name === "main");
  if (main && name !== "main") return `${main.unit.file} starts a program, and package ${name} is none.`;
  for (const [first, ...others] of groupBy(declared, (one) => one.name).values()) {
    const other = others.find(({ unit }) => packages.of(unit) !== packages.of(first.unit));
    if (other)
      return `${first.unit.file} and ${other.unit.file} would both declare "${first.name}" in ${folder || "the root"}. Rename one first.`;
  }
  return undefined;
}

/** What must stay in one package: a type and its methods, an unexported method and its interface, code and its `init`. */
function tieIn(old: Package, homes: Homes): string | undefined {
  const all = old.units.flatMap(({ declarations }) => declarations);
  const apart = (one: Declared, others: readonly Declared[] = []): Declared | undefined =>
    others.find(({ unit }) => homes.of(unit) !== homes.of(one.unit));
  const methods = groupBy(
    all.filter(({ kind }) => kind === "method"),
    ({ name }) => name,
  );
  for (const one of all) {
    const { unit, name, kind, scope } = one;
    const type = kind === "attachment" ? apart(one, old.declared.get(name)) : undefined;
    if (type) return `${unit.file} has methods of ${name}, which ${type.unit.file} declares. Move both together.`;
    const twin = scope === 0 && one.key && name !== "init" ? apart(one, old.declared.get(name)) : undefined;
    if (twin) return `${unit.file} and ${twin.unit.file} declare "${name}" for different builds. Move both together.`;
    const isRequired = kind === "method" && !isExported(name) && unit.ownerOf(scope)?.kind === "interface";
    const method = isRequired ? apart(one, methods.get(name)) : undefined;
    if (method)
      return `${method.unit.file} could no longer implement the unexported method "${name}" of ${unit.file}. Export it first, or move both together.`;
    if (kind === "function" && name === "init" && scope === 0 && !isTest(unit) && homes.of(unit) !== homes.heirOf(old))
      return `The init function of ${unit.file} would no longer run with package ${old.name}. Move it to a file that stays, or the whole package.`;
  }
  return undefined;
}

function hiddenUses({ before }: Move, old: Package, homes: Homes): string | undefined {
  const { resolver } = before;
  const hidden: string[] = [];
  for (const unit of old.units) {
    const text = before.textOf(unit.file);
    const lines = linesOf(unit.file, text);
    const isApart = (one: Declared): boolean => homes.of(one.unit) !== homes.of(unit);
    resolver.memo.nextFile();
    for (const use of before.usesOf(unit.file)) {
      const bound = resolver.bind(use, unit);
      const meant = bound.flatMap((one) => (one.kind === "declared" ? one.declaration : []));
      const isBlind = use.kind === "member" && meant.length === 0 && bound.some(({ kind }) => kind === "unknown");
      const candidates = isBlind
        ? resolver.members.named(use.name).filter((one) => old.units.includes(one.unit))
        : meant;
      if (candidates.length === 0 || !candidates.every(isApart)) continue;
      if (!isExported(use.name) || meant.some((type) => setsHiddenField(type, use, text)))
        hidden.push(`${use.name} at ${unit.file}:${lines.lineAt(use.at)}`);
    }
  }
  if (hidden.length === 0) return undefined;
  return `These would use what another package does not export: ${listed(hidden, 10)}. Rename those to start with a capital earlier in the batch, or move their files together.`;
}

/** A literal without keys sets every field. */
function setsHiddenField({ unit, inner, kind }: Declared, { at, name, role }: Use, text: string): boolean {
  const opening = role === "new" ? String.raw`\{` : String.raw`\{\s*(?:[^\s{}]+:\s*)?\{`;
  const positional = new RegExp(String.raw`${opening}\s*(?![\s}]|\w+\s*:|//)`, "y");
  const hasHidden = kind === "class" && unit.declaredIn(inner).some((field) => !isExported(field.name));
  return hasHidden && Object.assign(positional, { lastIndex: at + name.length }).test(text);
}

/** A package's own tests count only where they are the start. */
export function cycleFault(dependencies: readonly Dependency[]): string | undefined {
  const next = new Map<Home, Dependency[]>();
  for (const one of dependencies) if (!isTest(one.unit)) addTo(next, one.from, one);
  for (const [from, own] of groupBy(dependencies, (one) => one.from)) {
    const ways = new Map<Home, readonly Unit[]>(own.map(({ to, unit }) => [to, [unit]]));
    for (const [home, way] of ways)
      for (const { to, unit } of next.get(home) ?? []) if (!ways.has(to)) ways.set(to, [...way, unit]);
    const files = ways.get(from)?.map(({ file }) => file);
    if (files)
      return `The packages of ${files.join(", ")} would import each other, which Go forbids. Move what they share along.`;
  }
  return undefined;
}
