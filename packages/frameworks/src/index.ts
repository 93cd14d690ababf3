export { type Alias, definePlugin, type Facts, type Files, isEnabled, type Plugin, type Route } from "./plugin.ts";
