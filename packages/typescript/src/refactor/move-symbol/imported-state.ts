import type { ErasureOptions } from "@rie/erasure";
import { type ImportFact, isSourceImport, type StateUse } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { callsAtLoad } from "../../load-order/lowering/load-effects.ts";
import { textIn } from "../sources-matching.ts";
import { optionsOf } from "../specifiers/aliases.ts";
import { type Module, readModule } from "./module.ts";
import type { Selection } from "./selection.ts";
import { stateUsesIn } from "./state.ts";

type ImportsOf = (file: string) => readonly ImportFact[];

/** Adds what the repository's functions that moved code calls do to their own files' values, as `nextId()` to its counter. */
export async function withImportedState(
  service: LanguageService,
  state: CompilerState,
  importsOf: ImportsOf,
  source: Module,
  { moved, inside }: Selection,
): Promise<Module> {
  if (!moved.some(({ node }) => callsAtLoad(node))) return source;
  const homes = [...source.imports].flatMap(([local, { from, imported }]) => {
    const fact = importsOf(source.file).find(({ specifier }) => specifier === from?.specifier?.text);
    const found = fact && isSourceImport(fact) ? homesOf(importsOf, fact.target.file, imported, new Set()) : [];
    return found.map((home) => ({ ...home, local }));
  });
  const used = new Set(inside.flatMap(({ name, kind }) => (kind === "value" ? name : [])));
  const usesIn = async (file: string): Promise<StateUse[]> => {
    const tree = await service.parse(file, textIn(state, file));
    const other = readModule(file, tree, optionsOf(state, file) as ErasureOptions);
    const qualified = (name: string): string => `${name} of ${file}`;
    const own = stateUsesIn(other, []).filter(({ name, isAtLoad }) => !isAtLoad && other.declaring.has(name));
    const calls = homes.flatMap((home) =>
      [...other.exports].flatMap(([name, exported]): StateUse | [] =>
        home.file === file && (home.name === "*" || exported.includes(home.name))
          ? { ...call, name: qualified(name), within: [home.local] }
          : [],
      ),
    );
    return [...calls, ...own.map((use) => ({ ...use, name: qualified(use.name), within: use.within.map(qualified) }))];
  };
  const files = new Set(homes.flatMap(({ file, local }) => (used.has(local) && file !== source.file ? file : [])));
  return { ...source, importedUses: (await Promise.all([...files].map(usesIn))).flat() };
}

const call = { at: 0, isAtLoad: false, isMoved: false, calls: true, changes: false };

/** The files that may declare an export, behind any barrels. */
function homesOf(
  importsOf: ImportsOf,
  file: string,
  name: string,
  seen: Set<string>,
): { file: string; name: string }[] {
  if (seen.size === seen.add(`${name} ${file}`).size) return [];
  const further = importsOf(file)
    .filter(isSourceImport)
    .flatMap(({ form, exported = [], target }) => {
      const names = form === "export-star" ? [name] : exported.flatMap(([old, as]) => (as === name ? old : []));
      return names.flatMap((one) => homesOf(importsOf, target.file, one, seen));
    });
  return [{ file, name }, ...further];
}
