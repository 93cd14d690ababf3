import { hashOf, type Json } from "@rie/files";
import { directoryOf, groupBy, isDeclarationFile } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { checkedFiles, type ProgramPlan, unindexedGlobals } from "../projects/configs/programs.ts";
import type { Project } from "../projects/configs/projects.ts";
import { type ToolPaths, toolPathsOf } from "../projects/configs/tool-paths.ts";
import { type Focus, focusOn } from "./focus.ts";
import { projectFiles, takesFile } from "./project-files.ts";

/** They shape the output, which a check does not make, and some of them object to a virtual config. */
const emitOptions =
  /^(?:composite|incremental|tsBuildInfoFile|out(?:Dir|File)?|rootDir|declaration\w*|emitDeclarationOnly|plugins)$/;

/**
 * The repository as a type check sees it: one program for each real project, with all its options. Programs that
 * are shared for indexing would give other errors, since globals leak between their projects. The files that no
 * project checks stay in their programs for indexing, where they can still be parsed and resolved.
 */
export function stateForCheck(state: CompilerState, focus?: Focus): CompilerState {
  const whole = withPrograms(state, withoutRepeats(projectPrograms(state)));
  return focus ? focusOn(whole, focus) : whole;
}

/** The same, but each project checks all that its own compiler would, the files that the index leaves out included. */
export function stateForBuild(state: CompilerState): CompilerState {
  const complete = projectPrograms(state).map((plan) => {
    const { project, isLoose, shared } = plan.check;
    if (isLoose) return plan;
    const imported = checkedFiles(plan)
      .flatMap(state.importsOf)
      .flatMap(({ target }) => (target.kind === "unindexed" && takesFile(project, target.file) ? target.file : []));
    const others = new Set([...shared, ...project.unindexed.map(({ file }) => file), ...imported]);
    return { ...plan, unindexed: [], check: { ...plan.check, shared: [...others] } };
  });
  return withPrograms(state, complete);
}

/** Where some files' imports resolve as they do in the index. A real project does not know the aliases of tools. */
export function stateForImports(state: CompilerState, checked: CompilerState, files: readonly string[]): CompilerState {
  const hasTools = (file: string): boolean =>
    toolPathsOf(state.layout, state.files.get(file)?.project ?? "", file) !== undefined;
  return files.some(hasTools) ? state : checked;
}

/** Then a check also fails on a type that a declaration file could not spell. */
export function emitsDeclarations({ declaration, composite }: Json): boolean {
  return declaration === true || composite === true;
}

/** Whether a program of a check's state is a real project, whose type errors count. */
export function isTypeChecked({ check }: ProgramPlan): boolean {
  return check !== undefined;
}

/** Whether the repository's own type check gives a program's errors too. */
export function isBuilt({ check }: ProgramPlan): boolean {
  return check !== undefined && check.project.role !== "unused" && (!check.isLoose || check.project.id === "");
}

/** The program of a project, still without files. */
export function programOf(project: Project): CheckedPlan {
  const { id, options } = project;
  const kept: Json = Object.fromEntries(Object.entries(options).filter(([name]) => !emitOptions.test(name)));
  return {
    key: `check-${hashOf(id)}`,
    home: directoryOf(id),
    options: { ...kept, allowJs: takesFile(project, ".js"), declaration: emitsDeclarations(options) },
    files: [],
    borrowed: [],
    unindexed: unindexedGlobals(project),
    check: { project, isLoose: false, shared: [] },
  };
}

type CheckedPlan = ProgramPlan & Required<Pick<ProgramPlan, "check">>;

function projectPrograms(state: CompilerState): CheckedPlan[] {
  const { files: records } = state;
  const indexed = state.programs.flatMap(({ files }) => files);
  const owned = groupBy(indexed, (file) => records.get(file)?.project ?? "");
  const reachOf = (file: string): string => records.get(file)?.reach ?? "module";
  const isPresent = (file: string): boolean => records.has(file) && !records.get(file)?.skipped;
  const loaded = projectFiles(state);
  return [...state.layout.projects.values()].flatMap((project): CheckedPlan[] => {
    const { id } = project;
    const plan = programOf(project);
    const isLoaded = (file: string): boolean =>
      loaded.get(id)?.has(file) || state.layout.owners.get(file)?.listed === true;
    const own = (owned.get(id) ?? []).filter((file) => takesFile(project, file) && isPresent(file));
    const files = own.filter(isLoaded);
    const isOthers = (file: string): boolean => records.get(file)?.project !== id && isPresent(file);
    const shared = project.role === "named" ? [...(loaded.get(id) ?? [])].filter(isOthers) : [];
    const isTooLarge = (file: string): boolean => isDeclarationFile(file) && records.get(file)?.skipped !== undefined;
    const borrowed = project.files.filter((file) => (isOthers(file) && reachOf(file) !== "module") || isTooLarge(file));
    // The top-level names of a script would collide with those of others, which need never run beside it.
    const loose = own.filter(
      (file) => !isLoaded(file) && (id === "" || reachOf(file) !== "script" || isDeclarationFile(file)),
    );
    // Some tool runs them, so its aliases apply, which the project's own compiler does not know.
    const toolsOf = (file: string): ToolPaths | undefined => toolPathsOf(state.layout, id, file);
    const beside = [...groupBy(loose, (file) => toolsOf(file)?.key)].map(([aliases, some]) => ({
      ...plan,
      key: `${plan.key}-loose${aliases ? hashOf(aliases) : ""}`,
      options: {
        ...plan.options,
        paths: toolsOf(some[0])?.paths ?? plan.options.paths,
        declaration: false,
        isolatedDeclarations: false,
      },
      files: some,
      borrowed: [...files, ...borrowed, ...loose.filter((file) => reachOf(file) !== "module" && !some.includes(file))],
      check: { ...plan.check, isLoose: true },
    }));
    // What the loose files import may declare globals that the project does not have.
    return [{ ...plan, files, borrowed, check: { ...plan.check, shared } }, ...beside];
  });
}

/** Hundreds of projects can import one file. It is checked once for each set of options that they have. */
function withoutRepeats(programs: readonly CheckedPlan[]): CheckedPlan[] {
  const placeless = ({ options }: ProgramPlan): string =>
    JSON.stringify(Object.entries({ ...options, paths: null, rootDirs: null }).sort());
  const checked = new Map(
    [...groupBy(programs, placeless)].flatMap(([, alike]) => {
      const files = new Set(alike.flatMap((plan) => (isBuilt(plan) ? plan.files : [])));
      return alike.map((plan) => [plan, files] as const);
    }),
  );
  return programs.map((plan) => {
    const seen = checked.get(plan) as Set<string>;
    const shared = plan.check.shared.filter((file) => !seen.has(file) && seen.add(file));
    return { ...plan, check: { ...plan.check, shared } };
  });
}

function withPrograms(state: CompilerState, projects: readonly CheckedPlan[]): CompilerState {
  const covered = new Set(projects.flatMap(({ files }) => files));
  const rest = state.programs.map((plan) => ({
    ...plan,
    files: plan.files.filter((file) => !covered.has(file) && !state.files.get(file)?.skipped),
  }));
  const programs = [...projects, ...rest].filter((plan) => checkedFiles(plan).length > 0);
  return { ...state, programs, readsSkipped: true, adaptsTexts: true };
}
