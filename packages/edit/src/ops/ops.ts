import * as z from "zod";
import { changeSignature } from "./change-signature.ts";
import type { EditOp } from "./define-edit.ts";
import { deleteSymbol } from "./delete.ts";
import { deleteFile } from "./delete-file.ts";
import { insertAfter, insertBefore } from "./insert.ts";
import { moveFile } from "./move-file.ts";
import { moveSymbol } from "./move-symbol.ts";
import { rename } from "./rename.ts";
import { replace } from "./replace.ts";
import { replaceText } from "./replace-text.ts";
import { writeFile } from "./write-file.ts";

/** Every op, in the order of the reference. */
export const editOps = [
  replace,
  insertBefore,
  insertAfter,
  deleteSymbol,
  rename,
  changeSignature,
  replaceText,
  writeFile,
  deleteFile,
  moveFile,
  moveSymbol,
] as const;

type Input = (typeof editOps)[number]["input"];

export const editInput = z.discriminatedUnion("op", editOps.map(({ input }) => input) as [Input, ...Input[]]);

/** One step of a batch. A `symbol` is `name`, `Owner.name`, `path#Owner.name` or `path:line`, and paths are exact. */
export type Edit = z.output<Input>;

export function opOf({ op }: Edit): EditOp {
  return editOps.find((one) => one.op === op) as unknown as EditOp;
}
