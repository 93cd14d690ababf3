// The entry `@rie/indexer/links`. It loads every plugin, so only code behind an `import()` may use it.
export { factsOf } from "./links/facts.ts";
export { entriesOf, Links, linksOf, pluginsOf } from "./links/links-of.ts";
