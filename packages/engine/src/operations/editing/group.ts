import { check } from "./check.ts";
import { edit } from "./edit.ts";
import { undo } from "./undo.ts";

/** Changes to source files, and the verdict on them. */
export const editing = [edit, undo, check] as const;
