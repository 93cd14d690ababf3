import { createRequire } from "node:module";

/** RIE's packages share one version. */
export const version: string = createRequire(import.meta.url)("../package.json").version;
