import type { FileRecord, ImportGraph } from "@rie/model";
import { type ProgramPlan, planPrograms } from "./configs/programs.ts";
import type { ProjectLayout } from "./layout.ts";

export interface Assignment {
  readonly programs: readonly ProgramPlan[];
  /** Files that are left out are absent. */
  readonly places: ReadonlyMap<string, { readonly project: string; readonly program: string }>;
}

/** Gives each file its project and program. As in the compiler, a project also covers the unlisted files that it imports. */
export function assign(
  layout: ProjectLayout,
  records: ReadonlyMap<string, FileRecord>,
  graph: ImportGraph,
): Assignment {
  const projects = new Map<string, string>();
  for (const [file, { project, listed }] of layout.owners) if (listed && records.has(file)) projects.set(file, project);
  if (projects.size < records.size) {
    for (const [file, project] of projects) {
      // Imports that were resolved under another project's options prove nothing yet.
      if (records.get(file)?.project !== project) continue;
      for (const { target } of graph.importsOf(file)) {
        const reached = target.kind === "source" ? [target.file, target.types ?? target.file] : [];
        for (const other of reached) if (records.has(other) && !projects.has(other)) projects.set(other, project);
      }
    }
  }
  const members = [...layout.owners].flatMap(([path, owner]) => {
    const record = records.get(path);
    const project = projects.get(path) ?? (layout.listedOnly ? undefined : owner.project);
    return record && project !== undefined ? [{ path, project, reach: record.reach }] : [];
  });
  const programs = planPrograms(layout, members);
  const programOf = new Map(programs.flatMap(({ key, files }) => files.map((file) => [file, key] as const)));
  return {
    programs,
    places: new Map(members.map(({ path, project }) => [path, { project, program: programOf.get(path) ?? "" }])),
  };
}
