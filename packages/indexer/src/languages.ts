// Resolution for the languages without a compiler. This entry loads nothing of TypeScript's.
export { linkFamily, lookUpParsed } from "./update/parsed-units.ts";
