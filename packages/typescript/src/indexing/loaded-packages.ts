import type { ImportGraph } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";

/** A package can declare globals, so the first import of one in a program, or the last, bears on all its files. */
export function loadsOtherPackages(
  { programs }: CompilerState,
  changed: readonly string[],
  before: ImportGraph,
  after: ImportGraph,
): boolean {
  const differIn = (files: readonly string[]): boolean => packagesOf(before, files) !== packagesOf(after, files);
  return differIn(changed) && programs.some(({ files }) => differIn(files));
}

function packagesOf(graph: ImportGraph, files: readonly string[]): string {
  const specifiers = new Set<string>();
  for (const file of files) {
    for (const { target, specifier } of graph.importsOf(file))
      if (target.kind === "package" && target.installed && !target.name.startsWith("node:")) specifiers.add(specifier);
  }
  return [...specifiers].sort().join();
}
