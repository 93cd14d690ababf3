import { findCircularDependencies } from "../../features/cycles/find-circular-dependencies.operation.ts";
import { findCycleThroughFile } from "../../features/cycles/find-cycle-through-file.operation.ts";
import { dependencyGraph } from "../../features/imports/dependency-graph.operation.ts";
import { dependencyPath } from "../../features/imports/dependency-path.operation.ts";
import { findRelatedFiles } from "../../features/imports/find-related-files.operation.ts";

/** Files and what they import. */
export const imports = [
  findRelatedFiles,
  dependencyPath,
  findCircularDependencies,
  findCycleThroughFile,
  dependencyGraph,
] as const;
