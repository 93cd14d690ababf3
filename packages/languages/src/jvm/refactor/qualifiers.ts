import { anyOf, listed, type Refusal, type TextEdit } from "@rie/model";
import type { Move } from "../../refactor/move/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isType } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { has, isJava, packageOf } from "../resolve/declared.ts";
import type { Homes } from "./homes.ts";
import { editImports, packageLineIn } from "./import-lists.ts";
import { unseenNames } from "./unseen-names.ts";

/** Kotlin calls these without a use that RIE sees. */
const unseenOperator = /^(?:[gs]etValue|provideDelegate|iterator|next|hasNext|invoke|component\d+)$/;

/** Gives one file the imports and the qualified names that it needs after a move. */
export function requalify(move: Move, homes: Homes, unit: Unit): { edits: TextEdit[]; warnings: string[] } | Refusal {
  const text = move.before.textOf(unit.file);
  const own = homes.of(unit);
  const isNear = homes.changed.has(packageOf(unit));
  if (!isNear && ![...homes.changed].some((name) => text.includes(name.replace(/.*\./, ""))))
    return { edits: [], warnings: [] };
  const uses = move.before.usesOf(unit.file);
  const left = packagesLeft(homes, unit);
  const unseen = left.length > 0 ? unseenNames(move, unit) : [];
  // An import of a package that no longer exists would be an error.
  const needed = unseen.length > 0 ? left.filter((name) => homes.heirsOf(name, unit).includes(name)) : [];
  const { edits, dropped, open, opened } = wildcardsAfter(homes, unit, text);
  const singles = unit.imports.flatMap((entry) => {
    const [, home = "", name = ""] = /^(?:(.*)\.)?([^.]+)$/.exec(entry.specifier) ?? [];
    return entry.name === "*" ? [] : { entry, name, heirs: namesAfter(homes, unit, home, name) };
  });
  const needless = singles.filter(({ entry, name, heirs: [heir] }) => {
    const isNew = heir !== entry.specifier || own !== packageOf(unit);
    return isNew && heir === qualify(own, name) && !/\sas\s/.test(text.slice(entry.start, entry.end));
  });
  const isNeedless = ({ start }: TextEdit): boolean =>
    needless.some(({ entry }) => entry.start <= start && start < entry.end);
  const simple = [...open].some((name) => homes.changed.has(name)) ? simpleNames(move, homes, unit, uses, open) : [];
  const wanted = new Set([
    ...needed.flatMap((name) => (opened.has(name) ? [] : `${name}.*`)),
    ...singles.flatMap(({ heirs }) => heirs.slice(1)).filter((name) => name.replace(/\.?[^.]+$/, "") !== own),
    ...simple.flatMap(([home, name]) => (opened.has(home) ? [] : qualify(home, name))),
  ]);
  const imported = [...wanted, ...singles.flatMap((one) => (needless.includes(one) ? [] : one.heirs))];
  const bare = isJava(unit) ? imported.find((name) => !name.includes(".")) : undefined;
  if (bare)
    return {
      refused: `${unit.file} would need ${bare}, and Java cannot import from the unnamed package. Choose another place.`,
    };
  const doubtful = needed.length < left.length ? unseen.filter((name) => /^[A-Z]/.test(name)) : [];
  const warning = `${move.moved(unit.file)} may need an import for ${listed(doubtful)}, which no source declares.`;
  const all = [
    ...edits,
    ...qualifiedNames(move, homes, unit, uses).filter((edit) => !isNeedless(edit)),
    ...renamedFacades(move, homes, unit, uses),
    ...editImports(text, unit, [...wanted], [...dropped, ...needless.map(({ entry }) => entry)]),
  ];
  return { edits: all, warnings: doubtful.length > 0 ? [warning] : [] };
}

/** The packages whose names a file had without naming them, and would lose. */
function packagesLeft(homes: Homes, unit: Unit): string[] {
  const wildcards = unit.imports.flatMap(({ name, specifier }) => (name === "*" ? specifier : []));
  const emptied = wildcards.filter((name) => homes.changed.has(name) && !homes.heirsOf(name, unit).includes(name));
  return [packageOf(unit), ...emptied].filter((name) => name !== "" && name !== homes.of(unit));
}

/** A wildcard follows a package that moves as a whole. `open` and `opened` need no import, before and after. */
function wildcardsAfter(
  homes: Homes,
  unit: Unit,
  text: string,
): { edits: TextEdit[]; dropped: Import[]; open: Set<string>; opened: Set<string> } {
  const own = homes.of(unit);
  const [open, opened] = [new Set([packageOf(unit)]), new Set([own])];
  const edits: TextEdit[] = [];
  const dropped: Import[] = [];
  for (const entry of unit.imports.filter(({ name }) => name === "*")) {
    const { specifier, start, end } = entry;
    const heirs = homes.heirsOf(specifier, unit);
    const kept = heirs.length === 0 || heirs.includes(specifier) ? specifier : heirs.length === 1 && heirs[0];
    open.add(specifier);
    if (kept) opened.add(kept);
    if (kept === specifier) continue;
    const statement = text.slice(start, end).replace(/(?<=import\s+)[^*]+/, `${kept}.`);
    if (kept && kept !== own) edits.push({ start, end, text: statement });
    else dropped.push(entry);
  }
  return { edits, dropped, open, opened };
}

/** What a qualified name becomes. Kotlin's overloads may go to several packages. */
function namesAfter(homes: Homes, from: Unit, home: string, name: string): string[] {
  const declared = homes.packages.all(home, name).filter(({ unit }) => homes.sees(from, unit));
  const facades = homes.packages.filesOfFacade(qualify(home, name));
  const names = [
    ...declared.map(({ unit }) => qualify(homes.of(unit), name)),
    ...facades.map((unit) => qualify(homes.of(unit), homes.facadeOf(unit) ?? name)),
  ];
  return [...new Set(names)];
}

/** A qualified name is the same in an import, in code, in a doc comment and in a string. */
function qualifiedNames({ before }: Move, homes: Homes, unit: Unit, uses: readonly Use[]): TextEdit[] {
  const text = before.textOf(unit.file);
  const line = packageLineIn(text, packageOf(unit));
  const heads = new Map(uses.flatMap((use) => (use.kind === "name" ? [[use.at, use] as const] : [])));
  return [...homes.changed].filter(Boolean).flatMap((home) => {
    const path = home
      .split(".")
      .map((step) => `\`?${anyOf([step])}\`?`)
      .join(String.raw`\s*\.\s*`);
    const names = new RegExp(String.raw`(?<![\p{ID_Continue}.$/])${path}\s*\.\s*([\p{ID_Continue}$]+)`, "gu");
    return [...text.matchAll(names)].flatMap(({ 0: whole, 1: word = "", index: start }) => {
      // A string names a nested class as `Outer$Inner`.
      const name = homes.packages.all(home, word).length > 0 ? word : word.replace(/(?<=.)\$.*/, "");
      const end = start + whole.length - word.length + name.length;
      const [now] = namesAfter(homes, unit, home, name);
      if (now === undefined || now === `${home}.${name}` || (line && line.start <= start && start < line.end))
        return [];
      const head = heads.get(start);
      const isValue = head && before.resolver.bind(head, unit).some(({ kind }) => kind === "declared");
      const isPackage = text[end] === "." && homes.packages.isPackage(`${home}.${name}`, unit);
      return isValue || isPackage ? [] : { start, end, text: now };
    });
  });
}

/** The names that a file takes from open packages, each with its package afterwards. */
function simpleNames(
  { before }: Move,
  homes: Homes,
  unit: Unit,
  uses: readonly Use[],
  open: ReadonlySet<string>,
): [home: string, name: string][] {
  const { resolver } = before;
  const offered = (name: string): Declared[] =>
    unit.named(0, name).some(({ kind }) => kind === "import")
      ? []
      : [...open]
          .flatMap((home) => homes.packages.all(home, name))
          .filter((one) => homes.sees(unit, one.unit) && !has(one, "private"));
  resolver.memo.nextFile();
  const used = uses.flatMap((use) => {
    const candidates = use.role === "import" || (use.kind === "member" && isJava(unit)) ? [] : offered(use.name);
    if (candidates.length === 0) return [];
    if (use.kind === "member" && resolver.evaluate(use.of, unit).some(({ kind }) => kind === "module")) return [];
    const bound = resolver.bind(use, unit);
    const isOpen = bound.some(({ kind }) => kind !== "declared");
    return candidates.filter(
      (one) =>
        bound.some((value) => value.kind === "declared" && value.declaration === one) ||
        (isOpen && (use.kind === "name" || has(one, "extension"))),
    );
  });
  const links = before.textOf(unit.file).matchAll(/(?:\{@(?:link\w*|value)|@see|@throws)\s+(\w+)/g);
  const linked = [...links].flatMap(([, name = ""]) => offered(name).filter(isType));
  const members = [...open].flatMap((home) => homes.membersOf(home, unit));
  const operators = isJava(unit)
    ? []
    : members
        .flatMap((one) => one.declaredIn(0))
        .filter((one) => has(one, "operator") && !has(one, "private") && unseenOperator.test(one.name));
  const isNamed = (name: string | undefined): boolean =>
    uses.some((use) => use.kind === "name" && use.name === name && resolver.bind(use, unit)[0]?.kind !== "declared") &&
    unit.named(0, name ?? "").length === 0;
  const facades = isJava(unit) ? members.filter(({ facts }) => isNamed(facts.facade?.[0])) : [];
  // Android's build writes these into the module's own package, where they stay.
  const generated = ["R", "BR", "BuildConfig"].filter((name) => isNamed(name) && offered(name).length === 0);
  return [
    ...[...used, ...linked, ...operators].map((one): [string, string] => [homes.of(one.unit), one.name]),
    ...facades.map((one): [string, string] => [homes.of(one), homes.facadeOf(one) ?? ""]),
    ...(open.size === 1 ? generated.map((name): [string, string] => [packageOf(unit), name]) : []),
  ];
}

/** Java names a Kotlin file's functions through a class with that file's name. */
function renamedFacades({ before: { resolver } }: Move, homes: Homes, unit: Unit, uses: readonly Use[]): TextEdit[] {
  return uses.flatMap((use) => {
    const [value] = isJava(unit) && use.kind === "name" && use.name.endsWith("Kt") ? resolver.bind(use, unit) : [];
    const [source] = value?.kind === "module" ? homes.packages.filesOfFacade(value.id) : [];
    const name = source && homes.facadeOf(source);
    return name && name !== use.name ? { start: use.at, end: use.at + use.name.length, text: name } : [];
  });
}

function qualify(home: string, name: string): string {
  return home ? `${home}.${name}` : name;
}
