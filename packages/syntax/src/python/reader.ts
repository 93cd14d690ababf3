import type { Reader } from "../parsed/readers.ts";
import { docstringOf } from "./definitions.ts";
import { markExports } from "./exports.ts";
import { indentationFaults } from "./indentation.ts";
import { readBlock } from "./statements.ts";
import { startWalk } from "./walk.ts";

export const reader: Reader = {
  read(root, file) {
    file.doc = docstringOf(root);
    readBlock(startWalk(file, readBlock), root);
    markExports(file);
  },
  faults: indentationFaults,
};
