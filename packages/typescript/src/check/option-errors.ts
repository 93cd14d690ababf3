import { join } from "@rie/files";
import type { Diagnostic } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import type { Checker } from "./checker.ts";
import { programOf } from "./state-for-check.ts";

/** Without libraries, the compiler misses `Array` and its kin. */
const missingGlobalType = 2318;
const missingTypes = 2688;

/** What the compiler says of each project's options and `types`. It loads none of their sources. */
export async function optionProblems(checker: Checker, state: CompilerState): Promise<string[]> {
  const errors: Diagnostic[] = [];
  for (const project of state.layout.projects.values()) {
    if (project.id === "" || project.files.length === 0) continue;
    const plan = programOf(project);
    const file = join(plan.home ?? "", "rie-empty.d.ts");
    const options = { ...plan.options, noResolve: true };
    const probe = {
      ...state,
      unsaved: new Map([[file, ""]]),
      programs: [{ ...plan, options, files: [file], unindexed: [] }],
    };
    errors.push(...(await checker.aside.errors(probe, [file], { ofProjects: true })));
  }
  return errors
    .filter(({ code }) => code !== missingGlobalType)
    .map(({ file, code, message }) => {
      const remedy = code === missingTypes ? 'Install it, or correct "types".' : "Correct or remove the option.";
      return `${file}: ${message} ${remedy}`;
    });
}
