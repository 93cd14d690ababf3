export { aliasConfigs } from "./aliases/alias-configs.ts";
export { conventions } from "./conventions/conventions.ts";
export { type PlaceMatch, placeFinder } from "./places.ts";
export { type Container, definePlugin, type Facts, type Files, isEnabled, type Plugin } from "./plugin.ts";
