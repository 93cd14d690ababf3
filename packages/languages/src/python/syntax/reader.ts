import type { Reader } from "../../syntax/reader.ts";
import { docstringOf } from "./definitions.ts";
import { markExports } from "./exports.ts";
import { markGrowth } from "./growth.ts";
import { indentationFaults } from "./indentation.ts";
import { parameterFaults } from "./parameter-faults.ts";
import { markSearchPath } from "./search-path.ts";
import { readBlock } from "./statements.ts";
import { withoutTypeDefaults } from "./type-defaults.ts";
import { markUnsureUses } from "./unsure-uses.ts";
import { startWalk } from "./walk.ts";

export const reader: Reader = {
  read(root, file) {
    file.doc = docstringOf(root);
    const walk = startWalk(file, readBlock);
    readBlock(walk, root);
    markGrowth(walk);
    markExports(file);
    markSearchPath(file);
    markUnsureUses(file);
  },
  prepare: withoutTypeDefaults,
  faults: (root, text) => [...indentationFaults(root, text), ...parameterFaults(root, text)],
};
