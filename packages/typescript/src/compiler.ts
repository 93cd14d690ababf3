export { destinationsOf } from "./check/destinations.ts";
export { emittedModules } from "./load-order/emitted-module.ts";
export { type Closure, closureOf, filesOf, type Inputs, inputsOf, rivalsOf } from "./parts/inputs.ts";
export { type Loaded, programReader } from "./parts/loaded.ts";
