import { posix } from "node:path";
import { absolute, exists } from "@rie/files";
import {
  directoryOf,
  formatLetterOf,
  type ImportFact,
  isCompilerSource,
  isTsOrJsFile,
  moduleStemOf,
  tsOrJsExtension,
} from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { startCompiler } from "../compiler/start-compiler.ts";
import type { CompilerState } from "../compiler/state.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { aliasesLike, placesByAlias } from "../refactor/specifiers/aliases.ts";
import { memo } from "../resolve/memo.ts";
import { specifiersIn } from "./specifiers.ts";

/** The code that the compiler reads, or looks for, but that the scan does not see: generated files, say. */
export async function outsidePaths(
  index: TypeScriptIndex,
  state: CompilerState,
  known: readonly string[],
  newImportsOf: (file: string) => readonly ImportFact[],
): Promise<string[]> {
  const { layout, graph, records, servers } = index;
  const unread = [...state.files].flatMap(([file, { skipped }]) => (skipped || graph.has(file) ? [] : file));
  // Any change drops a partial index, so what its unread files may import is worked out once.
  const guessed = unread.length === 0 || graph.files.some(isCompilerSource) ? [] : guessedPaths(index, state, unread);
  const paths = new Set([...guessed.map(({ path }) => path), ...(unread.length > 0 ? known : [])]);
  const readers = new Set(
    guessed.flatMap(({ path, from }) => (isTsOrJsFile(path) && exists(absolute(layout.root, path)) ? from : [])),
  );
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
    unindexed.some((file) => !paths.has(file)) ||
    (programs.has(key) && files.some(readsOutside)) ||
    files.some((file) => readers.has(file));
  const isOutside = (file: string): boolean =>
    isTsOrJsFile(file) && !layout.owners.has(file) && !absolute(layout.root, file).includes("/node_modules/");
  for (const plan of state.programs.filter(mayReadMore)) {
    for (const path of plan.unindexed) paths.add(path);
    const loaded = await (await servers.get(startCompiler)).loadedFiles(state, plan);
    for (const path of loaded.filter(isOutside)) paths.add(path);
  }
  return [...paths];
}

/** Where the specifiers of some files, and the entries of packages, may lead if not to a source. */
function guessedPaths(
  { layout, store }: TypeScriptIndex,
  state: CompilerState,
  files: readonly string[],
): { path: string; from: string }[] {
  const stems = new Set([...layout.owners.keys()].map(moduleStemOf));
  const byAlias = new Map<string, string[]>();
  const places = new Map(layout.entries.map((entry) => [entry, entry]));
  for (const from of files) {
    const folder = directoryOf(from);
    for (const specifier of specifiersIn(store.files.text(from) ?? "")) {
      const found = specifier.startsWith(".")
        ? [posix.join(folder, specifier)]
        : memo(byAlias, `${folder}\0${specifier}`, () => placesByAlias(specifier, aliasesLike(state, from, specifier)));
      if (!found.some((place) => stems.has(moduleStemOf(place)))) for (const place of found) places.set(place, from);
    }
  }
  return [...places]
    .filter(([place]) => !layout.owners.has(place) && !place.includes("node_modules/"))
    .flatMap(([place, from]) =>
      (place.endsWith(".json") ? [place] : candidatesFor(place)).map((path) => ({ path, from })),
    );
}

/** The files that would mend an unresolved import of `path`. */
export function candidatesFor(path: string): string[] {
  const stem = path.replace(tsOrJsExtension, "");
  const flavour = formatLetterOf(path);
  const endings = flavour ? [`.${flavour}ts`, `.d.${flavour}ts`, `.${flavour}js`] : [".ts", ".tsx", ".d.ts", ".js"];
  return [stem, ...(stem === path ? [`${path}/index`] : [])].flatMap((name) => endings.map((ending) => name + ending));
}
