import { checkBoundaries } from "../../features/boundaries/check-boundaries.operation.ts";
import { topology } from "../../features/topology/topology.operation.ts";
import { breakCycles } from "../../features/untangle/break-cycles.operation.ts";

/** The shape of the whole graph, and how to untangle it. */
export const architecture = [breakCycles, checkBoundaries, topology] as const;
