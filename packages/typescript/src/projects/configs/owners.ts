import { ancestorsOf, compareText, directoryOf, isInside } from "@rie/model";
import { isMain } from "./load-configs.ts";
import { inferredProject, type Project } from "./projects.ts";

export interface Owner {
  readonly project: string;
  /** False when no config lists the file, and it only borrows the options of the nearest one. */
  readonly listed: boolean;
}

/** A file belongs to the nearest config above it that lists it. `projects` come in order of precedence among equals. */
export function assignOwners(projects: readonly Project[], sources: readonly string[]): Map<string, Owner> {
  const closeness = (project: string, file: string): number =>
    isInside(file, directoryOf(project)) ? directoryOf(project).length : -1;
  const owners = new Map<string, Owner>();
  for (const { id, files } of projects) {
    const owner = { project: id, listed: true };
    for (const file of files) {
      const rival = owners.get(file);
      if (!rival || closeness(id, file) > closeness(rival.project, file)) owners.set(file, owner);
    }
  }
  // Of the configs in one folder, the one with most files lends its options to the folder's other files.
  const lenders = new Map<string, Project>();
  const byWeight = projects.toSorted(
    (a, b) => a.files.length - b.files.length || Number(isMain(a.id)) - Number(isMain(b.id)) || compareText(b.id, a.id),
  );
  for (const project of byWeight) {
    if (project.files.length > 0 || project.references.length === 0 || project.options.paths)
      lenders.set(directoryOf(project.id), project);
  }
  for (const file of sources) {
    if (owners.has(file)) continue;
    const lender = ancestorsOf(file)
      .map((directory) => lenders.get(directory))
      .find(Boolean);
    owners.set(file, { project: lender?.id ?? inferredProject, listed: false });
  }
  return owners;
}
