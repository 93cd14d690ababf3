import { readText } from "@rie/files";
import { type LibraryName, wordAt } from "@rie/model";
import { libraryNameOf, type Views } from "./library-names.ts";
import type { Target } from "./modules.ts";
import type { Module } from "./read-module.ts";
import type { Site } from "./site.ts";

/** For each dependency. A miss pays for all of them. */
const mostBytes = 1_500_000;

/** What the modules below one export or define by a name, or else the members of their classes. */
export async function searchPackage(views: Views, top: string, name: string): Promise<LibraryName[]> {
  const { typed } = views;
  const binds = new RegExp(
    `(?:\\b(?:def|class|as|type) +${name}\\b|^[ \\t]*(?:self\\.)?${name} *[:=]|["']${name}["'])`,
    "m",
  );
  const modules: Module[] = [];
  for (const { file, folders, name: one } of typed.site.tree(top)) {
    const text = (file && readText(file)) ?? "";
    if (wordAt(text, name) !== undefined && (folders.length > 0 || binds.test(text)))
      modules.push(...[(await typed.load(one)) ?? []].flat());
  }
  const found: LibraryName[] = [];
  const targets: Target[] = [];
  const add = async (module: Module, path: readonly string[]): Promise<void> => {
    const target = await typed.at({ module }, path);
    if (!target || targets.some((one) => one.module === target.module && one.binding === target.binding)) return;
    targets.push(target);
    found.push(
      libraryNameOf(views, { module: await exporterOf(views, module, path[0] ?? ""), path }, async () => target),
    );
  };
  for (const module of modules)
    if (module.bindings.some((one) => one.name === name && !one.from) || (await typed.exportsOf(module)).includes(name))
      await add(module, [name]);
  for (const module of found.length > 0 ? [] : modules)
    for (const owner of module.bindings.toReversed())
      if (owner.members?.some((one) => one.name === name)) await add(module, [owner.name, name]);
  const rank = ({ module }: LibraryName): number =>
    module === undefined || /(?:^|\.)_/.test(module) ? 100 : module.split(".").length;
  return found.sort((a, b) => rank(a) - rank(b));
}

/** The outermost package that passes on what a name means in a module. */
async function exporterOf({ typed }: Views, module: Module, name: string): Promise<string | undefined> {
  const meant = await typed.member({ module }, name);
  const parts = module.name.split(".");
  for (const at of parts.keys()) {
    const outer = await typed.load(parts.slice(0, at + 1).join("."));
    if (!outer || !(await typed.exportsOf(outer)).includes(name)) continue;
    if ((await typed.member({ module: outer }, name))?.binding === meant?.binding) return outer.name;
  }
  return undefined;
}

/** Whether the text of a package's nearest public modules defines a name, or passes it on. Nothing is parsed. */
export function seemsToExport(site: Site, top: string, name: string): boolean {
  const defines = new RegExp(`^(?:(?:async )?def|class) ${name}\\b|\\b${name} as ${name}\\b`, "m");
  const passesOn = new RegExp(
    `^from (?:\\.|_?${top}\\b)\\S* import (?:\\([^)]*|.*)\\b${name}\\b|^${name} *[:=]|^__all__[^\\])]*["']${name}["']`,
    "m",
  );
  let bytes = 0;
  for (const { file, folders, name: module } of site.tree(top)) {
    if (bytes > mostBytes) break;
    const text = file === undefined || module.includes("._") ? "" : (readText(file) ?? "");
    bytes += text.length;
    if (wordAt(text, name) !== undefined && (defines.test(text) || (folders.length > 0 && passesOn.test(text))))
      return true;
  }
  return false;
}
