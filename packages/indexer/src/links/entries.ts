import { type PlaceMatch, type Plugin, placeFinder } from "@rie/frameworks";
import { type Entry, memoizeWeak } from "@rie/model";
import { backendOf } from "../backends.ts";
import type { Index } from "../index-view.ts";
import { factsOf } from "./facts.ts";
import { pluginsOf } from "./links-of.ts";

/** The sources and symbols that tools and frameworks load though no file names them. */
export const entriesOf = memoizeWeak((index: Index): readonly Entry[] => [
  ...index.graph.files.flatMap((file) => {
    const by = placeOf(index, file)?.by;
    return by === undefined ? registeredIn(index, file) : { file, by };
  }),
  ...pluginsOf(index).flatMap((plugin) => [...(plugin.entries?.(factsOf(index)) ?? [])]),
]);

/** The place where a framework finds a source of any language. The file need not exist. */
export function placeOf(index: Index, file: string): PlaceMatch | undefined {
  return backendOf(file) && finderOf(index)(file);
}

const finderOf = memoizeWeak((index: Index) => placeFinder(pluginsOf(index), factsOf(index)));

/** The framework that calls what a decorator stands on. */
export function registrarOf(index: Index, decorator: string): Plugin | undefined {
  return registrarsOf(index).find(({ registers }) => registers?.test(decorator));
}

const registrarsOf = memoizeWeak((index: Index) => pluginsOf(index).filter(({ registers }) => registers));

function registeredIn(index: Index, file: string): Entry[] {
  if (!/^[ \t]*@\w/m.test(index.textOf(file) ?? "")) return [];
  return [...index.symbolsIn(file).values()].flatMap(({ key, decorators }) => {
    const by = decorators.map((name) => registrarOf(index, name)).find(Boolean)?.name;
    return by === undefined ? [] : { file, key, by };
  });
}
