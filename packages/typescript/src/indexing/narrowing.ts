import path from "node:path";
import { absolute, exists, readText, relative } from "@rie/files";
import {
  anyOf,
  isComponentFile,
  isDeclarationFile,
  isTsOrJsFile,
  mapPath,
  moduleStemOf,
  type Narrowing,
  type Reference,
  type TextTest,
  wordAt,
} from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { autoImporters } from "../language.ts";
import type { ProjectLayout } from "../projects/layout.ts";
import { passedOnAt } from "./passed-on.ts";

/** A whole module is taken, so any of its names may be passed on. */
const takesModule = /(?:\b(?:import|export|type|defer)|,)\s*(?:\/\*[\s\S]*?\*\/\s*)*\*|\b(?:require|import)\s*\(/;
const readsDefault = /\.default\b|[{,]\s*default\s*:|\[["']default["']\]/;
const assignsModule = /\b(?:module\.exports|export)\s*=/;
const declaresModule = /\bdeclare\s+module\s*["']/;
const namesGlobal = /\bexport\s+as\s+namespace\s+([\p{L}\d_$]+)/u;

/** Text does not tell where a selector or an auto-import leads, nor which files a chosen project reaches. */
export function canNarrow({ angular, listedOnly, dependencies }: ProjectLayout): boolean {
  return !angular && !listedOnly && !autoImporters.some((name) => dependencies.has(name));
}

export function narrowingOf(index: TypeScriptIndex): Narrowing | undefined {
  const { layout } = index;
  if (!canNarrow(layout)) return undefined;
  const mayImport = (file: string, passedOn?: string): TextTest => {
    const imports = hasOtherName(layout, file) ? () => true : spellsPath(file);
    if (passedOn === undefined || passedOn === "default") return imports;
    const names = mayName(passedOn);
    return (from, text) => imports(from, text) && (names(from, text) || takesModule.test(text));
  };
  const hasListed = [...layout.owners.values()].some(({ listed }) => listed);
  let outside: [file: string, text: string][] | undefined;
  const generated = (): [file: string, text: string][] => {
    outside ??= (JSON.parse(index.store.setting("outside") ?? "[]") as string[])
      .filter((file) => isTsOrJsFile(file) && !layout.owners.has(file) && exists(absolute(layout.root, file)))
      .map((file) => [file, readText(absolute(layout.root, file)) ?? ""]);
    return outside;
  };
  return {
    mayName,
    mayImport,
    mayUseAlias(symbol, uses, offers) {
      const exported = [...offers, [symbol.file, symbol.exportedAs] as const, ...passedOnAt(index, symbol, uses)];
      // What an ambient module exports is no export of its file.
      const home = index.store.files.text(symbol.file) ?? "";
      if (declaresModule.test(home) && declaresDefault(symbol.name).test(home)) return [() => true];
      const defaults = [...new Set(exported.flatMap(([file, names]) => ([...names].includes("default") ? file : [])))];
      const defaultTexts = defaults.map((file) => index.store.files.text(file) ?? "");
      const names = new Set([
        ...exported.flatMap(([, own]) => [...own]),
        ...defaultTexts.flatMap((text) => namesGlobal.exec(text)?.[1] ?? []),
      ]);
      // A template implies names, as `v-model` does `modelValue`, and a tag may be registered under any.
      const inTemplates = symbol.parent !== undefined || isComponentFile(symbol.file) || defaults.length > 0;
      const reaches = [
        ...[symbol.name, ...names].filter((name) => name !== "default").map(mayName),
        ...defaults.map(spellsPath),
      ];
      // Code that is not indexed can pass it on under any name, and so can the declaration of an auto-import.
      const isHidden =
        generated().some(([file, text]) => reaches.some((test) => test(file, text))) ||
        (layout.components.extensions.includes(".vue") && uses.some(({ file }) => isDeclarationFile(file)));
      // A computed name is spelled as its value, and the importers of an ambient module do not spell its file.
      const isUnspelled = /^\[(?!Symbol\.)/.test(symbol.name) || defaultTexts.some((text) => declaresModule.test(text));
      if (isHidden || isUnspelled) return [() => true];
      return [
        ...[...names].filter((name) => name !== symbol.name && name !== "default").map(mayName),
        ...defaults.map((file) => mayImport(file)),
        ...(defaults.length > 0 ? [(_: string, text: string) => readsDefault.test(text)] : []),
        ...(inTemplates && layout.components.extensions.length > 0 ? [isComponentFile] : []),
        ...(symbol.kind === "class" ? extendsHolder(uses) : []),
        ...(symbol.kind === "class" && defaultTexts.some((text) => assignsModule.test(text)) ? [extendsRequired] : []),
      ];
    },
    dependsOnImporters: (file) => hasListed && layout.owners.get(file)?.listed === false,
  };
}

function declaresDefault(name: string): RegExp {
  const named = name === "default" ? "" : String.raw`[\w\s]*\s${anyOf([name])}(?![\w$])`;
  return new RegExp(String.raw`\bexport\s+default\b${named}`);
}

function mayName(name: string): TextTest {
  // `module.exports = …` declares it too.
  const words = name === "default" ? [] : (name.match(/[\w$]+/g) ?? []);
  const escapes = /\P{ASCII}/u.test(name) ? /^[ux]/ : /^(?:(?:u00|x)[2-7]|u\{)/;
  return (file, written) => {
    const text = hasEscape(written, escapes) ? unescaped(written) : written;
    if (!isComponentFile(file)) return words.every((word) => wordAt(text, word) !== undefined);
    const plain = folded(file + text);
    return words.every((word) => plain.includes(folded(word)));
  };
}

/** A component is named after its file, and its template spells names in other cases. */
function folded(text: string): string {
  return text.replace(/[^\p{L}\d]/gu, "").toLowerCase();
}

/** A lone backslash is found much sooner than a pattern. */
function hasEscape(text: string, escapes: RegExp): boolean {
  for (let at = text.indexOf("\\"); at !== -1; at = text.indexOf("\\", at + 2))
    if (escapes.test(text.slice(at + 1, at + 5))) return true;
  return false;
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-f]{4}|u\{[\da-f]+\}|x[\da-f]{2})/gi, (escaped) =>
    String.fromCodePoint(Math.min(Number.parseInt(escaped.replace(/^..\{?/, ""), 16), 0x10ffff)),
  );
}

/** A specifier ends in a file's name. For an index file, it may end in that of the folder, or in dots. */
function spellsPath(file: string): TextTest {
  const stem = path.posix.basename(file).replace(/(?<=.)\..*/, "");
  const names = stem === "index" ? [stem, path.posix.basename(path.posix.dirname(file))] : [stem];
  // An alias may stand right before the name, as `icon-*` does, or be all there is, as `@/` is.
  const bare = stem === "index" ? String.raw`|["'\x60/](?:\.\.?|[@~#$]+(?=/))` : "";
  const pattern = new RegExp(String.raw`(?:${anyOf(names)}(?:\.[\w.-]+)?${bare})/?["'\x60?#]`, "i");
  return (_, text) => pattern.test(text);
}

/** Whether a specifier may lead to a file without spelling it: as a package's entry, an alias or a link. */
function hasOtherName(layout: ProjectLayout, file: string): boolean {
  const { root, entries, projects, aliases, links, scripts, packageDirectories } = layout;
  const inPaths = [...projects.values()].flatMap(
    ({ options }) => Object.values(options.paths ?? {}).flat() as string[],
  );
  const targets = [
    ...[...entries, ...links.values(), ...scripts.keys(), ...packageDirectories],
    ...aliases.map(({ target }) => target),
    ...inPaths.map((target) => relative(root, target)),
  ];
  const stem = moduleStemOf(file);
  // Where all of a pattern's last part varies, the specifier spells the file's name.
  return targets.some(
    (target) => !/(?:^|\/)\*(?:\.[^/]*)?$/.test(target) && mapPath(stem, moduleStemOf(target), "").length > 0,
  );
}

/** `super()` means a class that its file may know only as a variable, or as the result of a function. */
function extendsHolder(uses: readonly Reference[]): TextTest[] {
  const holders = new Set(uses.flatMap(({ kind, within }) => (kind === "read" && within?.split(".").at(-1)) || []));
  if (holders.size === 0) return [];
  const pattern = new RegExp(String.raw`\bextends\s[^{;]*?(?<![\w$])${anyOf([...holders])}(?![\w$])`);
  return [(_, text) => pattern.test(text)];
}

/** `exports.a = require("./b")` passes a class on without any use of it. */
function extendsRequired(_: string, text: string): boolean {
  return /\bsuper\s*\(/.test(text);
}
