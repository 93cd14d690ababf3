import { type Json, join } from "@rie/files";
import { ancestorsOf } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { checkedFiles, type ProgramPlan } from "../projects/configs/programs.ts";
import { type Import, type ImportsOf, loadsOf } from "./loads.ts";

/** Loads only some files of each program, and what they import. */
export interface Focus {
  readonly roots: ReadonlySet<string>;
  /** Tells which globals a program's other files would have brought in. Without it, nothing is resolved at all. */
  readonly graph?: {
    readonly importsOf: ImportsOf;
    /** The files whose imports may not be as it says. */
    readonly changed: ReadonlySet<string>;
  };
}

/** A state in which the roots mean the same as in their whole programs, since they see the same globals. */
export function focusOn(state: CompilerState, { roots, graph }: Focus): CompilerState {
  const unsaved = new Map(state.unsaved);
  const programs = state.programs.flatMap((plan): ProgramPlan | [] => {
    const files = plan.files.filter((file) => roots.has(file));
    if (!graph) return files.length > 0 ? bare(plan, files, { noResolve: true }) : [];
    // A program without roots is never opened, but others still resolve its files by its options.
    const wanted = checkedFiles(plan).filter((file) => roots.has(file));
    if (wanted.length === 0 || wanted.length === checkedFiles(plan).length) return plan;
    const { sources, foreign } = loadsOf([...checkedFiles(plan), ...plan.borrowed], (file) =>
      graph.changed.has(file) ? [] : graph.importsOf(file),
    );
    const needed = [...sources].filter((file) => {
      const reach = state.files.get(file)?.reach;
      return reach !== undefined && (reach !== "module" || graph.changed.has(file));
    });
    const importers = importersOf(state, plan, foreign);
    for (const entry of importers) unsaved.set(...entry);
    const own = new Set(wanted);
    const borrowed = [...needed.filter((file) => !own.has(file)), ...importers.keys()];
    const check = plan.check && { ...plan.check, shared: plan.check.shared.filter((file) => own.has(file)) };
    return { ...plan, files, borrowed, whole: plan.files, ...(check && { check }) };
  });
  return { ...state, unsaved, programs };
}

/** A program of just some files, without libraries. */
export function bare(plan: ProgramPlan, files: readonly string[], more: Json = {}): ProgramPlan {
  const options = { ...plan.options, noLib: true, lib: undefined, types: [], ...more };
  return { key: plan.key, files, borrowed: [], unindexed: [], options };
}

/** Made-up files, by path and text, that load what some imports do. */
export function importersOf(
  { layout }: CompilerState,
  { key }: ProgramPlan,
  imports: readonly Import[],
): Map<string, string> {
  const homes = new Set(layout.packageDirectories);
  const statements = new Map<string, Set<string>>();
  for (const { from, specifier } of imports) {
    // A package resolves alike from anywhere in its importer's package.
    const home = ancestorsOf(from).find((folder, depth) =>
      specifier.startsWith(".") ? depth === 0 : homes.has(folder),
    );
    const path = join(home ?? "", `rie-imports-${key}.d.ts`);
    statements.set(path, (statements.get(path) ?? new Set<string>()).add(`import ${JSON.stringify(specifier)};`));
  }
  return new Map([...statements].map(([path, lines]) => [path, [...lines].sort().join("\n")]));
}
