export { outlineByRegex } from "./outline/outline-by-regex.ts";
export { LinkedFamily } from "./resolve/family.ts";
export { lostNames } from "./resolve/lost-names.ts";
export { outlineSource } from "./resolve/outline-source.ts";
export { packFiles, unpackShape, unpackUnit, unpackUses } from "./resolve/packed-file.ts";
export { Unit } from "./resolve/unit.ts";
export { parseFile } from "./syntax/parse-file.ts";
export { symbolsOf } from "./syntax/symbols.ts";
