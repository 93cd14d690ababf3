import type { Reader } from "../../syntax/reader.ts";
import { mended } from "../syntax/mend.ts";
import { dispatch } from "../syntax/readings.ts";
import { declarations } from "./declarations.ts";
import { expressions } from "./expressions.ts";
import { headers } from "./headers.ts";
import { members } from "./members.ts";
import { patterns } from "./patterns.ts";
import { prepare } from "./prepare.ts";
import { statements } from "./statements.ts";
import { types } from "./types.ts";
import type { Walk } from "./walk.ts";

const readNode = dispatch([headers, declarations, members, statements, patterns, expressions, types]);

export const reader: Reader = {
  prepare,
  endsWithRest: true,
  read(root, file) {
    const read: Walk["read"] = (node, expected) => readNode(walk, node, expected);
    const walk: Walk = { file, read, result: undefined, matched: new Map() };
    read(mended(root, file, prepare));
  },
};
