import { readText } from "@rie/files";
import { isTsOrJsFile } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { reachOf } from "../syntax/reach.ts";
import type { Checker } from "./checker.ts";
import { bare, importersOf } from "./focus.ts";
import type { Import } from "./loads.ts";

/** Whether some imports, made in a program, load a file that declares globals or augments a module. */
export async function bringsGlobals(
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
