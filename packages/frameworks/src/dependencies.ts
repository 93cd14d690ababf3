// The entry `@rie/frameworks/dependencies`.
export type { Installed } from "./dependencies/manifests.ts";
export { holdsNoWiring } from "./dependencies/mentions.ts";
export { unlistedDependencies } from "./dependencies/unlisted.ts";
export { unusedDependencies } from "./dependencies/unused.ts";
