import type { ImportFact } from "@rie/model";
import type { Machine } from "./machine.ts";
import { needsOf } from "./modules.ts";
import type { Need } from "./steps.ts";

/** An import that stays without its value for good, unless a need is met. */
export interface StaleBinding {
  readonly fact: ImportFact;
  readonly name: string;
  readonly need: Need;
}

/** What CommonJS can lose in a group: a name that `export *` copies too early, and a `module.exports` that is replaced too late. */
export function staleBindings(machine: Machine, files: readonly string[]): StaleBinding[] {
  const { sources, modules } = machine;
  return files.flatMap((file) => {
    const { source, assigned } = modules.get(file) ?? {};
    if (source?.options.format !== "commonjs" || !assigned) return [];
    return sources.graph.importersOf(file).flatMap((fact): StaleBinding[] => {
      if (fact.load === "erased" || fact.runtime_names.length === 0) return [];
      if (assigned.moment?.step !== undefined) {
        const [, copiedAt] =
          [...(modules.get(fact.from)?.loaded ?? [])].find(
            ([{ line, specifier }]) => line === fact.line && specifier === fact.specifier,
          ) ?? [];
        return copiedAt
          ? [{ fact, name: "module.exports", need: { moment: assigned.moment, throws: false, copiedAt } }]
          : [];
      }
      if (fact.form === "export" || fact.form === "export-star") return [];
      return fact.runtime_names.flatMap((name) => {
        const route = sources.route(file, name);
        return (route ? needsOf(machine, route) : []).flatMap((need) => (need.copiedAt ? { fact, name, need } : []));
      });
    });
  });
}
