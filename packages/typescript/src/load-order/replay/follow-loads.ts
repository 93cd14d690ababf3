import type { Sources } from "../sources.ts";
import { invoke } from "./calls.ts";
import { evaluate } from "./evaluate.ts";
import { type Machine, newRun } from "./machine.ts";
import { moduleOf } from "./modules.ts";

/** A file's load is followed inside that of the first file that reads from it, which the stack allows only so deep. */
const deepestLoad = 40;

/** Follows the loads of some files, best given dependencies first, and of the files that they read from. */
export function followLoads(sources: Sources, files: readonly string[]): Machine {
  let depth = 0;
  const machine: Machine = {
    sources,
    modules: new Map(),
    run: newRun(""),
    made: 0,
    evaluate: (code, scope) => evaluate(machine, code, scope),
    invoke: (callee, receiver, args, site) => invoke(machine, callee, receiver, args, site),
    force(file) {
      const module = moduleOf(machine, file);
      if (!module || module.run) return;
      const outer = machine.run;
      outer.partial ||= depth >= deepestLoad;
      if (depth >= deepestLoad) return;
      depth++;
      machine.run = module.run = newRun(file);
      for (const statement of module.source.script().statements) {
        evaluate(machine, statement, module.scope);
        Object.assign(module.run.frame, { leaving: undefined, unsure: false });
      }
      machine.run = outer;
      depth--;
    },
  };
  for (const file of files) machine.force(file);
  return machine;
}
