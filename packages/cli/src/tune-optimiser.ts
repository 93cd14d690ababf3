import os from "node:os";

/** By major version, since V8 renames its flags. From Node 24 on it has a cheaper tier, and they gain nothing. */
export const optimiseLater: Readonly<Record<number, string>> = {
  20: "--interrupt-budget=400000",
  22: "--invocation-count-for-turbofan=15000",
};
export const inlineLess = "--max-inlined-bytecode-size-cumulative=200";

const fewestFiles = 10;
/** A longer run earns back what is optimised early, and with more cores the optimiser is in nobody's way. */
const mostFilesToDelay = 1000;
const mostCoresToDelay = 4;

let isTuned = false;

/**
 * V8 optimises for a process that lives long. In a command that indexes some files and ends, that takes as much CPU
 * time as the indexing, and much of the code is ready too late.
 */
export function tuneOptimiser(files: number): void {
  const later = optimiseLater[Number.parseInt(process.versions.node, 10)];
  if (isTuned || files < fewestFiles || later === undefined) return;
  isTuned = true;
  // A command with nothing to index does not pay for loading it.
  const v8 = process.getBuiltinModule("node:v8");
  v8.setFlagsFromString(inlineLess);
  if (files <= mostFilesToDelay && os.availableParallelism() <= mostCoresToDelay) v8.setFlagsFromString(later);
}
