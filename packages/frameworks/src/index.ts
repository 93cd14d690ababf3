export { aliasConfigs } from "./aliases/alias-configs.ts";
export { definePlugin, type Facts, type Files, isEnabled, type Plugin, type Route } from "./plugin.ts";
