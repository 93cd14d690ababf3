import { isCompilerSource } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { assign } from "../projects/assignment.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { memo } from "../resolve/memo.ts";
import type { CompilerState } from "./state.ts";

const states = new WeakMap<TypeScriptIndex, CompilerState>();

/** The repository as an index describes it. That index must not change any more. */
export function compilerStateOf(index: TypeScriptIndex): CompilerState {
  return memo(states, index, () => currentCompilerState(index));
}

/** Of an index that is being updated. Only its imports follow later changes. */
export function currentCompilerState(
  index: TypeScriptIndex,
  programs: readonly ProgramPlan[] = assign(index.layout, index.records, index.graph).programs,
): CompilerState {
  const { layout, records, environment, unsaved } = index;
  const files = new Map([...records].filter(([file]) => isCompilerSource(file)));
  const cacheDirectory =
    layout.components.extensions.length > 0 ? index.servers.cacheDirectory("components") : undefined;
  return {
    layout,
    programs,
    files,
    importsOf: (file) => index.graph.importsOf(file),
    environment,
    cacheDirectory,
    ...(unsaved && { unsaved }),
  };
}
