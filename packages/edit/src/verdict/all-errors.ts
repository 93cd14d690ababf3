import { randomUUID } from "node:crypto";
import { buildWorld, checkedFiles, configErrors, type FoundError, isBuilt, type ProgramPlan } from "@rie/typescript";
import type { Host } from "../host.ts";
import { straysOf } from "./strays.ts";

export interface AllErrors {
  readonly errors: readonly FoundError[];
  /** The programs of the repository's own type check. */
  readonly programs: readonly ProgramPlan[];
}

/** The errors that the repository's own type check gives now. */
export async function allErrors({ checker, disk, importsOf }: Host): Promise<AllErrors> {
  // Nothing watches all that is read here, so the compiler must not answer from what it has loaded before.
  const world = buildWorld({ ...disk, environment: randomUUID() });
  const programs = world.programs.filter(isBuilt);
  const unasked = ({ check: _, ...plan }: ProgramPlan): ProgramPlan => ({ ...plan, files: [], whole: plan.files });
  const found = await checker.errors(
    { ...world, programs: world.programs.map((plan) => (isBuilt(plan) ? plan : unasked(plan))) },
    programs.flatMap(checkedFiles),
    { ofProjects: true },
  );
  // As in the compiler, a project with a syntax error has no other errors yet.
  const broken = new Set(found.flatMap(({ file, syntactic }) => (syntactic ? file : [])));
  const sound = programs.filter((plan) => !checkedFiles(plan).some((file) => broken.has(file)));
  const typed = new Set(sound.flatMap(checkedFiles));
  const strays = sound.flatMap(({ check }) =>
    check ? [...straysOf({ world, importsOf }, check.project).values()] : [],
  );
  return {
    errors: [
      ...configErrors(world.layout, { onlyBuilt: true }),
      ...found.filter(({ file, start, syntactic }) => syntactic || start < 0 || typed.has(file)),
      ...strays,
    ],
    programs,
  };
}
