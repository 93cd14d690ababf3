import path from "node:path";
import { isInside, toSlashes } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { mapPath } from "../../resolve/alias-targets.ts";

/** The entries of `paths`, with their targets from the root. */
export type Aliases = readonly (readonly [pattern: string, target: string])[];

export function optionsOf({ files, layout }: CompilerState, file: string): Readonly<Record<string, unknown>> {
  return layout.projects.get(files.get(file)?.project ?? "")?.options ?? {};
}

export function aliasesOf(state: CompilerState, file: string): Aliases {
  return Object.entries((optionsOf(state, file).paths ?? {}) as Record<string, string[]>).flatMap(
    ([pattern, targets]) =>
      targets.map((target) => [pattern, toSlashes(path.relative(state.layout.root, target))] as const),
  );
}

/** The places that a specifier stands for. */
export function placesByAlias(specifier: string, aliases: Aliases): string[] {
  return aliases.flatMap(([pattern, target]) => mapPath(specifier, pattern, target));
}

/** The specifiers that stand for a place, those of the nearest folder first. */
export function aliasesFor(place: string, aliases: Aliases): string[] {
  return aliases
    .toSorted((a, b) => b[1].length - a[1].length)
    .flatMap(([pattern, target]) => mapPath(place, target, pattern));
}

/** The aliases for single files in the folders around a place, which may be barrels for it. */
export function barrelAliases(place: string, aliases: Aliases): string[] {
  return aliases.flatMap(([pattern, target]) =>
    !target.includes("*") && isInside(place, path.posix.dirname(target).replace(/^\.$/, "")) ? [pattern] : [],
  );
}
