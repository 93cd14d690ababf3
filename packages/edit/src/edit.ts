/** One step of a batch. A `symbol` is `name`, `Owner.name`, `path#Owner.name` or `path:line`, and paths are exact. */
export type Edit =
  | { readonly op: "replace" | "insert_before" | "insert_after"; readonly symbol: string; readonly code: string }
  | { readonly op: "delete"; readonly symbol: string }
  | { readonly op: "rename"; readonly symbol: string; readonly name: string }
  | { readonly op: "replace_text"; readonly file: string; readonly old: string; readonly new: string }
  | { readonly op: "write_file"; readonly file: string; readonly code: string }
  | { readonly op: "delete_file"; readonly file: string }
  | { readonly op: "move_file"; readonly file: string; readonly to: string };
