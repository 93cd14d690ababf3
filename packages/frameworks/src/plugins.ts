import type { Plugin } from "./plugin.ts";

/** Where two give the same link, the earlier one's counts, so the general rules come last. */
export const plugins: readonly Plugin[] = [];
