import type { Diagnostic } from "@rie/model";
import type { ProjectLayout } from "../projects/layout.ts";

/** What the compiler would say of the configs as they are written. It only ever sees their translations. */
export function configErrors({ projects }: ProjectLayout, { onlyBuilt = false } = {}): Diagnostic[] {
  return [...projects.values()]
    .filter(({ role }) => !onlyBuilt || role !== "unused")
    .flatMap(({ id, errors }) =>
      errors.map((error) => ({
        ...error,
        file: id,
        line: 1,
        source: "typescript" as const,
        start: -1,
        end: -1,
        syntactic: false,
      })),
    );
}
