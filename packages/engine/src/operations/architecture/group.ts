import { topology } from "./topology.ts";

/** The shape of the whole graph, and how to untangle it. */
export const architecture = [topology] as const;
