import { breakCycles } from "./break-cycles.ts";
import { checkBoundaries } from "./check-boundaries.ts";
import { topology } from "./topology.ts";

/** The shape of the whole graph, and how to untangle it. */
export const architecture = [breakCycles, checkBoundaries, topology] as const;
