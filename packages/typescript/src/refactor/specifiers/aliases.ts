import path from "node:path";
import { isInside, mapPath, toSlashes } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { toolPathsOf } from "../../projects/configs/tool-paths.ts";

/** The entries of `paths`, with their targets from the root. */
export type Aliases = readonly (readonly [pattern: string, target: string])[];

export function optionsOf({ files, layout }: CompilerState, file: string): Readonly<Record<string, unknown>> {
  return layout.projects.get(files.get(file)?.project ?? "")?.options ?? {};
}

/** Whether an import is emitted although it brings no value. */
export function keepsImports(options: Readonly<Record<string, unknown>>): boolean {
  const { verbatimModuleSyntax, preserveValueImports, importsNotUsedAsValues } = options;
  return Boolean(
    verbatimModuleSyntax || preserveValueImports || /^(?:preserve|error)$/i.test(String(importsNotUsedAsValues)),
  );
}

export function aliasesOf(state: CompilerState, file: string): Aliases {
  return Object.entries((optionsOf(state, file).paths ?? {}) as Record<string, string[]>).flatMap(
    ([pattern, targets]) =>
      targets.map((target) => [pattern, toSlashes(path.relative(state.layout.root, target))] as const),
  );
}

/**
 * With those of the tools that resolve a specifier. The others may not work wherever that one does: a test runner's
 * alias is unknown to the bundler, and the bundler's to the compiler.
 */
export function aliasesLike(state: CompilerState, file: string, specifier: string): Aliases {
  const { aliases = [] } = toolPathsOf(state.layout, state.files.get(file)?.project ?? "", file) ?? {};
  const fitting = aliases.filter(({ pattern }) => mapPath(specifier, pattern, "").length > 0);
  const own = aliasesOf(state, file);
  const isOwn = own.some(([pattern]) => pattern !== "*" && mapPath(specifier, pattern, "").length > 0);
  const alike = isOwn
    ? fitting
    : aliases.filter((one) => fitting.some(({ config, use }) => config === one.config && use === one.use));
  return [...own, ...alike.map(({ pattern, target }) => [pattern, target] as const)];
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
