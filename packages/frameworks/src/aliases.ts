// The entry `@rie/frameworks/aliases`. It loads the parser only for a config that is code.
export { placed, prefixMappings } from "./aliases/entries.ts";
export { readAliases } from "./aliases/read-aliases.ts";
