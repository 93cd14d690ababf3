import type { ProjectLayout } from "../projects/layout.ts";
import type { FoundError } from "./program-errors.ts";

/** What the compiler would say of the configs as they are written. It only ever sees their translations. */
export function configErrors({ projects }: ProjectLayout, { onlyBuilt = false } = {}): FoundError[] {
  return [...projects.values()]
    .filter(({ role }) => !onlyBuilt || role !== "unused")
    .flatMap(({ id, errors }) =>
      errors.map((error) => ({ ...error, file: id, line: 1, start: -1, end: -1, syntactic: false })),
    );
}
