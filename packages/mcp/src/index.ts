export { type ServeOptions, serveStdio } from "./serve.ts";
export { type ToolProfile, toolProfiles } from "./tools.ts";
