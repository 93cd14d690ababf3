import { dependencyGraph } from "./dependency-graph.ts";
import { dependencyPath } from "./dependency-path.ts";
import { findCircularDependencies } from "./find-circular-dependencies.ts";
import { findCycleThroughFile } from "./find-cycle-through-file.ts";
import { findRelatedFiles } from "./find-related-files.ts";

/** Files and what they import. */
export const imports = [
  findRelatedFiles,
  dependencyPath,
  findCircularDependencies,
  findCycleThroughFile,
  dependencyGraph,
] as const;
