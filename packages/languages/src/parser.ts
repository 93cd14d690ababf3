export { linkFamily } from "./indexing/units.ts";
export { outlineByRegex } from "./outline/outline-by-regex.ts";
export { LinkedFamily } from "./resolve/family.ts";
export { lostNames } from "./resolve/lost-names.ts";
export { packFiles, unpackUses } from "./resolve/packed-file.ts";
export { parseFile } from "./syntax/parse-file.ts";
export { symbolsOf } from "./syntax/symbols.ts";
