import { breakCycles } from "./break-cycles.ts";
import { topology } from "./topology.ts";

/** The shape of the whole graph, and how to untangle it. */
export const architecture = [breakCycles, topology] as const;
