// The entry `@rie/frameworks/unused`: what the search for unused code asks.
export type { Installed } from "./dependencies/manifests.ts";
export { holdsNoWiring } from "./dependencies/mentions.ts";
export { unlistedDependencies } from "./dependencies/unlisted.ts";
export { unusedDependencies } from "./dependencies/unused.ts";
export { perhapsLoadedBy } from "./doubts/perhaps-loaded.ts";
export { isAside, perhapsFound } from "./doubts/tool-files.ts";
