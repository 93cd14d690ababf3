import { absolute } from "@rie/files";
import { formatLetterOf, type ImportFact, isTsOrJsFile, tsOrJsExtension } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { startCompiler } from "../compiler/start-compiler.ts";
import type { CompilerState } from "../compiler/state.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";

/** The code that the compiler reads, or looks for, but that the scan does not see: generated files, say. */
export async function outsidePaths(
  { layout, graph, records, servers }: TypeScriptIndex,
  state: CompilerState,
  known: readonly string[],
  newImportsOf: (file: string) => readonly ImportFact[],
): Promise<string[]> {
  const paths = new Set<string>();
  const programs = new Set<string>();
  for (const { from, target } of graph.allImports()) {
    if (target.kind === "unresolved") for (const path of target.paths.flatMap(candidatesFor)) paths.add(path);
    // The compiler makes a type of what a JSON file holds.
    if (target.kind === "asset") for (const path of target.paths) if (path.endsWith(".json")) paths.add(path);
    if (target.kind === "unindexed") programs.add(records.get(from)?.program ?? "");
  }
  if (programs.size > 0 || state.programs.some(({ unindexed }) => unindexed.length > 0))
    for (const path of known) paths.add(path);
  const readsOutside = (file: string): boolean => newImportsOf(file).some(({ target }) => target.kind === "unindexed");
  const mayReadMore = ({ key, files, unindexed }: ProgramPlan): boolean =>
    unindexed.some((file) => !paths.has(file)) || (programs.has(key) && files.some(readsOutside));
  const isOutside = (file: string): boolean =>
    isTsOrJsFile(file) && !layout.owners.has(file) && !absolute(layout.root, file).includes("/node_modules/");
  for (const plan of state.programs.filter(mayReadMore)) {
    for (const path of plan.unindexed) paths.add(path);
    const loaded = await (await servers.get(startCompiler)).loadedFiles(state, plan);
    for (const path of loaded.filter(isOutside)) paths.add(path);
  }
  return [...paths];
}

/** The files that would mend an unresolved import of `path`. */
export function candidatesFor(path: string): string[] {
  const stem = path.replace(tsOrJsExtension, "");
  const flavour = formatLetterOf(path);
  const endings = flavour ? [`.${flavour}ts`, `.d.${flavour}ts`, `.${flavour}js`] : [".ts", ".tsx", ".d.ts", ".js"];
  return [stem, ...(stem === path ? [`${path}/index`] : [])].flatMap((name) => endings.map((ending) => name + ending));
}
