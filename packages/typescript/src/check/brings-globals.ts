import { readText } from "@rie/files";
import { isTsOrJsFile } from "@rie/model";
import type { World } from "../compiler/world.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { reachOf } from "../syntax/reach.ts";
import type { Checker } from "./checker.ts";
import { bare, importersOf } from "./focus.ts";
import type { Import } from "./loads.ts";

/** Whether some imports, made in a program, load a file that declares globals or augments a module. */
export async function bringsGlobals(
  checker: Checker,
  world: World,
  plan: ProgramPlan,
  imports: readonly Import[],
): Promise<boolean> {
  const importers = importersOf(world, plan, imports);
  const probe = {
    ...world,
    unsaved: new Map([...(world.unsaved ?? []), ...importers]),
    programs: [bare(plan, [...importers.keys()])],
  };
  const paths = await checker.aside.inPrograms(probe, importers.keys(), ({ project }) =>
    project.program.getSourceFileNames(),
  );
  return paths.filter(isTsOrJsFile).some((path) => reachOf(path, readText(path) ?? "") !== "module");
}
