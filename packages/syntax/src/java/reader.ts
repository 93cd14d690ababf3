import { dispatch } from "../jvm/readings.ts";
import type { Reader } from "../parsed/readers.ts";
import { declarations } from "./declarations.ts";
import { expressions } from "./expressions.ts";
import { headers } from "./headers.ts";
import { members } from "./members.ts";
import { statements } from "./statements.ts";
import { types } from "./types.ts";
import type { Walk } from "./walk.ts";

const readNode = dispatch([headers, declarations, members, statements, expressions, types]);

export const reader: Reader = {
  read(root, file) {
    const walk: Walk = { file, result: undefined, read: (node, expected) => readNode(walk, node, expected) };
    walk.read(root);
  },
};
