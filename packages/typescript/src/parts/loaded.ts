import path from "node:path";
import { readSource, stampOf } from "@rie/files";
import { isTsOrJsFile, type Servers } from "@rie/model";
import { startCompiler } from "../compiler/start-compiler.ts";
import type { CompilerState } from "../compiler/state.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import type { ProjectLayout } from "../projects/layout.ts";
import { packageName } from "../refactor/specifiers/forms.ts";
import { memo } from "../resolve/memo.ts";
import { reachOf } from "../syntax/reach.ts";

/**
 * What a program reads that no import of a given file names. Only the compiler knows it: projects share programs,
 * and whatever one of them imports can bring globals for all.
 */
export interface Loaded {
  readonly sources: readonly string[];
  /** The installed files that declare globals or augment modules, each by its name in its package, with its hash. */
  readonly installedGlobals: readonly string[];
  /** Code that is neither scanned nor installed, such as generated files. */
  readonly generated: readonly string[];
  /** Whether types can pass from a source to any other by imports that are not in the graph. */
  readonly hidesImports: boolean;
}

/** Asks once for each program. */
export function programReader(state: CompilerState, servers: Servers): (program: string) => Promise<Loaded> {
  const known = new Map<string, Promise<Loaded>>();
  return (program) =>
    memo(known, program, async () => {
      const plan = state.programs.find(({ key }) => key === program) as ProgramPlan;
      return sortOut(state, await (await servers.get(startCompiler)).loadedFiles(state, plan));
    });
}

function sortOut({ layout, files }: CompilerState, names: readonly string[]): Loaded {
  const installedGlobals: string[] = [];
  const generated: string[] = [];
  let hidesImports = false;
  for (const name of names.filter((name) => !files.has(name) && isTsOrJsFile(name))) {
    // These lie wherever RIE is installed.
    if (isStandardLibrary(name)) {
      installedGlobals.push(path.posix.basename(name));
      continue;
    }
    const file = path.resolve(layout.root, name);
    const { hash, text = "" } = readSource(file, stampOf(file), Number.POSITIVE_INFINITY) ?? {};
    const reach = hash && reachOf(file, text);
    if (!isInstalled(name)) generated.push(name);
    else if (reach !== "module") installedGlobals.push(`${name.split("node_modules/").at(-1)} ${hash}`);
    hidesImports ||= isInstalled(name) ? leadsBack(layout, name, text) : reach !== "module";
  }
  const sources = names.filter((name) => files.has(name)).sort();
  return { sources, installedGlobals: installedGlobals.sort(), generated: generated.sort(), hidesImports };
}

/** Whether an installed file seems to import the repository's own code, as a plugin imports its host. */
function leadsBack({ workspacePackages }: ProjectLayout, name: string, text: string): boolean {
  return [...text.matchAll(/\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)/g)].some(([, specifier = ""]) =>
    specifier.startsWith(".")
      ? !isInstalled(path.posix.join(name, "..", specifier))
      : workspacePackages.has(packageName(specifier)),
  );
}

function isInstalled(name: string): boolean {
  return /(?:^|\/)node_modules\//.test(name);
}

function isStandardLibrary(name: string): boolean {
  return /typescript[^/]*\/lib\/lib\.[\w.]*d\.ts$/.test(name);
}
