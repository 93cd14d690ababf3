import { type FileRecord, isTsOrJsFile } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { assign } from "../projects/assignment.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import type { CompilerState } from "./state.ts";

const states = new WeakMap<TypeScriptIndex, CompilerState>();

/** The repository as an index describes it. That index must not change any more. */
export function compilerStateOf(index: TypeScriptIndex): CompilerState {
  const state = states.get(index) ?? currentCompilerState(index);
  states.set(index, state);
  return state;
}

/** Of an index that is being updated. Only its imports follow later changes. */
export function currentCompilerState(
  index: TypeScriptIndex,
  programs: readonly ProgramPlan[] = assign(index.layout, index.records, index.graph).programs,
): CompilerState {
  const { layout, records, environment } = index;
  return {
    layout,
    programs,
    files: compiledRecords(records),
    importsOf: (file) => index.graph.importsOf(file),
    environment,
  };
}

/** The records of the files that the compiler reads. */
export function compiledRecords(records: ReadonlyMap<string, FileRecord>): Map<string, FileRecord> {
  return new Map([...records].filter(([file]) => isTsOrJsFile(file)));
}
