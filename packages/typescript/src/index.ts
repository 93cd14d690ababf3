export { type TypeScriptIndex, typescriptBackend } from "./backend.ts";
export { currentCompilerState } from "./compiler/state-of.ts";
export { compilerLanguages } from "./language.ts";
export { relocatable } from "./projects/configs/programs.ts";
export { type ProjectLayout, readProjects } from "./projects/layout.ts";
export { lockfiles } from "./projects/packages/installs.ts";
export { sourceBehind } from "./projects/packages/script-files.ts";
