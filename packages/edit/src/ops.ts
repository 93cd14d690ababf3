// What the catalogue needs at start-up. It loads no planning.
export type { Relocation } from "./ops/define-edit.ts";
export { type Edit, editInput, editOps, opOf } from "./ops/ops.ts";
