// The entry `@rie/frameworks/links`: what edits need to follow links. It loads no plugin.
export { type Decorator, decoratorsIn, offeredNames } from "./links/declarations.ts";
export { namedBy, placeBeside, respelled } from "./links/respell.ts";
