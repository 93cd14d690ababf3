import { randomUUID } from "node:crypto";
import { count, type FullReport, some } from "@rie/model";
import { checkAllTemplates } from "../angular/check-templates.ts";
import type { TypeScriptIndex } from "../backend.ts";
import { compilerStateOf } from "../compiler/state-of.ts";
import { languageServiceOf } from "../language-service.ts";
import { checkedFiles, type ProgramPlan } from "../projects/configs/programs.ts";
import { configErrors } from "./config-errors.ts";
import { isTyped } from "./coverage.ts";
import { rootErrorsOf } from "./root-errors.ts";
import { isBuilt, stateForBuild } from "./state-for-check.ts";

/** The errors that the repository's own type check gives now. */
export async function checkAll(index: TypeScriptIndex): Promise<FullReport> {
  if (index.layout.owners.size === 0) return { files: 0, errors: [], limits: [], notChecked: notChecked(index, []) };
  const { checker, disk, importsOf } = await languageServiceOf(index);
  // Nothing watches all that is read here, so the compiler must not answer from what it has loaded before.
  const state = stateForBuild({ ...disk, environment: randomUUID() });
  const programs = state.programs.filter(isBuilt);
  const unasked = ({ check: _, ...plan }: ProgramPlan): ProgramPlan => ({ ...plan, files: [], whole: plan.files });
  const built = { ...state, programs: state.programs.map((plan) => (isBuilt(plan) ? plan : unasked(plan))) };
  const found = await checker.errors(built, programs.flatMap(checkedFiles), { ofProjects: true });
  // As in the compiler, a project with a syntax error has no other errors yet.
  const broken = new Set(
    found.flatMap(({ file, syntactic, source }) => (syntactic && source === "typescript" ? file : [])),
  );
  // The checkers of Svelte and Astro go on.
  const goesOn = (files: readonly string[]): boolean => files.some((file) => /\.(?:svelte|astro)$/.test(file));
  const sound = programs.filter(
    (plan) => goesOn(checkedFiles(plan)) || !checkedFiles(plan).some((file) => broken.has(file)),
  );
  const typed = new Set(sound.flatMap(checkedFiles));
  const templates = await checkAllTemplates(checker, built, [...typed]);
  return {
    files: new Set([...programs.flatMap(checkedFiles), ...templates.files]).size,
    errors: [
      ...configErrors(state.layout, { onlyBuilt: true }),
      ...found.filter(({ file, start, syntactic }) => syntactic || start < 0 || typed.has(file)),
      ...templates.errors,
      ...sound.flatMap(({ check }) => (check ? [...rootErrorsOf({ state, importsOf }, check.project).values()] : [])),
    ],
    limits: programs
      .flatMap(({ check }) =>
        (check?.project.unenforced ?? []).map(
          (option) => `${check?.project.id}: TypeScript 7 cannot enforce ${option}.`,
        ),
      )
      .concat(templates.limits),
    notChecked: notChecked(index, programs),
  };
}

function notChecked(index: TypeScriptIndex, programs: readonly ProgramPlan[]): string[] {
  const { layout, records } = index;
  const typed = new Set(
    programs.flatMap((plan) =>
      checkedFiles(plan).filter((file) => plan.options.checkJs || isTyped(compilerStateOf(index), file)),
    ),
  );
  const unused = [...layout.projects.values()].filter(({ id, role, files }) => {
    return id !== "" && role === "unused" && files.some((file) => !typed.has(file));
  });
  const explained = new Set(unused.flatMap(({ files }) => files));
  const others = [...layout.owners.keys()].filter(
    (file) => records.get(file)?.program && !typed.has(file) && !explained.has(file) && !file.endsWith(".mdx"),
  );
  const ids = unused.map(({ id }) => id);
  return [
    ids.length > 0 && `${count(ids.length, "project")} that no script or reference names (${some(ids)})`,
    others.length > 0 && `the types of ${count(others.length, "file")} that no project checks (${some(others)})`,
    ...[...typed].flatMap((file) => {
      const fault = records.get(file)?.syntaxError;
      return fault?.isUnread ? `${file}, because ${fault.message}` : [];
    }),
  ].filter((words) => words !== false);
}
