import { check } from "../../features/editing/check.operation.ts";
import { edit } from "../../features/editing/edit.operation.ts";
import { undo } from "../../features/editing/undo.operation.ts";

/** Changes to source files, and the verdict on them. */
export const editing = [edit, undo, check] as const;
