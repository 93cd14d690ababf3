// Globals belong to a program, so a change in them bears on every file of the projects that load them, and no other.

import path from "node:path";
import { readText } from "@rie/files";
import { directoryOf, isTsOrJsFile, memoize } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import type { LanguageService } from "../language-service.ts";
import { checkedFiles, type ProgramPlan } from "../projects/configs/programs.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { memo } from "../resolve/memo.ts";
import { reachOf } from "../syntax/reach.ts";
import type { Checker } from "./checker.ts";
import { bare, importersOf } from "./focus.ts";
import { type Import, loadsOf } from "./loads.ts";
import { isTypeChecked, stateForCheck } from "./state-for-check.ts";

/** A state of the repository, with its imports. */
export interface StateWithImports {
  readonly state: CompilerState;
  readonly importsOf: LanguageService["importsOf"];
}

/** The files of every program that may load one of `declarers`. */
export function filesSeeingGlobals({ state, importsOf }: StateWithImports, declarers: ReadonlySet<string>): string[] {
  if (declarers.size === 0) return [];
  const withReferences = memoize((file): readonly Import[] => [...importsOf(file), ...referencesOf(state, file)]);
  return stateForCheck(state).programs.flatMap((plan) => {
    const { sources, foreign } = loadsOf([...checkedFiles(plan), ...plan.borrowed], withReferences);
    const mayLoad =
      [...declarers].some((file) => sources.has(file)) ||
      foreign.some(({ target }) => target.kind === "unindexed") ||
      takesTypesFromSources(state, plan);
    return mayLoad ? checkedFiles(plan) : [];
  });
}

/** The files of every program that gains or loses globals because it imports other things than before. */
export async function reloadedBy(
  { checker }: LanguageService,
  before: StateWithImports,
  after: StateWithImports,
): Promise<string[]> {
  const earlier = new Map(stateForCheck(before.state).programs.map((plan) => [plan.key, plan]));
  const answers = new Map<string, Promise<boolean>>();
  const files: (readonly string[])[] = [];
  for (const plan of stateForCheck(after.state).programs.filter(isTypeChecked)) {
    const [old, now] = [ambientOf(before, earlier.get(plan.key) ?? plan), ambientOf(after, plan)];
    const imports = [...onlyIn(old.imports, now.imports), ...onlyIn(now.imports, old.imports)];
    const question = imports.map(({ from, specifier }) => `${from}\0${specifier}`).join();
    const brings =
      imports.length > 0 && (await memo(answers, question, () => bringsGlobals(checker, after.state, plan, imports)));
    if (old.declarers !== now.declarers || brings) files.push(checkedFiles(plan));
  }
  return files.flat();
}

/** Whether some imports, made in a program, load a file that declares globals or augments a module. */
async function bringsGlobals(
  checker: Checker,
  state: CompilerState,
  plan: ProgramPlan,
  imports: readonly Import[],
): Promise<boolean> {
  const importers = importersOf(state, plan, imports);
  const probe = {
    ...state,
    unsaved: new Map([...(state.unsaved ?? []), ...importers]),
    programs: [bare(plan, [...importers.keys()])],
  };
  const paths = await checker.aside.inPrograms(probe, importers.keys(), ({ project }) =>
    project.program.getSourceFileNames(),
  );
  return paths.filter(isTsOrJsFile).some((path) => reachOf(path, readText(path) ?? "") !== "module");
}

function ambientOf(
  { state, importsOf }: StateWithImports,
  { files, borrowed }: ProgramPlan,
): { declarers: string; imports: Map<string, Import> } {
  const { sources, foreign } = loadsOf([...files, ...borrowed], importsOf);
  const declarers = [...sources].filter((file) => (state.files.get(file)?.reach ?? "module") !== "module");
  const nameOf = ({ target, specifier }: Import): string => (target.kind === "unindexed" ? target.file : specifier);
  return { declarers: declarers.sort().join("\0"), imports: new Map(foreign.map((fact) => [nameOf(fact), fact])) };
}

function onlyIn<T>(one: ReadonlyMap<string, T>, other: ReadonlyMap<string, T>): T[] {
  return [...one].flatMap(([key, value]) => (other.has(key) ? [] : [value]));
}

/** The reference comments that may lead to sources. The import graph has no edge for them. */
function referencesOf(state: CompilerState, from: string): Import[] {
  if ((state.files.get(from)?.reach ?? "module") === "module") return [];
  const text = textIn(state, from);
  const comments = text.matchAll(/^\s*\/\/\/\s*<reference\s.*?\b(path|types)\s*=\s*["']([^"']*)/gm);
  return [...comments].flatMap(([, kind, specifier = ""]) => {
    if (kind === "types" && !namesSources(state, specifier)) return [];
    const file = path.posix.join(directoryOf(from), specifier);
    return { from, specifier, form: "import", target: { kind: state.files.has(file) ? "source" : "unindexed", file } };
  });
}

function takesTypesFromSources(state: CompilerState, { options }: ProgramPlan): boolean {
  const { types = [], typeRoots = [] } = options as { types?: string[]; typeRoots?: string[] };
  return types.some((name) => namesSources(state, name)) || typeRoots.some((root) => !root.includes("/node_modules"));
}

function namesSources({ layout }: CompilerState, name: string): boolean {
  return (
    /^[./]|^\w:/.test(name) ||
    [...layout.workspacePackages].some((own) => own.startsWith("@types/") || `${name}/`.startsWith(`${own}/`))
  );
}
