// The entry `@rie/indexer/links`. It loads every plugin, so only code behind an `import()` may use it.
export { entriesOf, placeOf, registrarOf } from "./links/entries.ts";
export { factsOf, factsWith } from "./links/facts.ts";
export { Links, linksIn, linksOf, pluginsOf } from "./links/links-of.ts";
