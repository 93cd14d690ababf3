import type { Tree, TreeCursor } from "web-tree-sitter";

export type Cursor = Pick<
  TreeCursor,
  | "nodeTypeId"
  | "nodeIsMissing"
  | "startIndex"
  | "endIndex"
  | "currentFieldId"
  | "gotoFirstChild"
  | "gotoNextSibling"
  | "gotoParent"
  | "delete"
>;

type CursorCall =
  | "new"
  | "delete"
  | "current_node_type_id"
  | "current_node_is_missing"
  | "current_field_id"
  | "start_index"
  | "end_index"
  | "goto_first_child"
  | "goto_next_sibling"
  | "goto_parent";

/** The WASM functions behind web-tree-sitter's classes. They are not its public API, so its version is pinned. */
export type Runtime = Record<
  `_ts_tree_cursor_${CursorCall}_wasm` | "_ts_tree_root_node_wasm",
  (tree: number) => number
>;

/**
 * WASM reads a cursor from one shared buffer, and the library's own class copies it there and back around every call,
 * which costs more than the call. This one stays in the buffer, so nothing else may use tree-sitter until it is deleted.
 */
export class ResidentCursor implements Cursor {
  readonly #wasm: Runtime;
  readonly #tree: number;

  constructor(wasm: Runtime, tree: Tree) {
    this.#wasm = wasm;
    this.#tree = (tree as Tree & { readonly 0: number })[0];
    wasm._ts_tree_root_node_wasm(this.#tree);
    wasm._ts_tree_cursor_new_wasm(this.#tree);
  }

  get nodeTypeId(): number {
    return this.#wasm._ts_tree_cursor_current_node_type_id_wasm(this.#tree);
  }

  get nodeIsMissing(): boolean {
    return this.#wasm._ts_tree_cursor_current_node_is_missing_wasm(this.#tree) === 1;
  }

  get startIndex(): number {
    return this.#wasm._ts_tree_cursor_start_index_wasm(this.#tree);
  }

  get endIndex(): number {
    return this.#wasm._ts_tree_cursor_end_index_wasm(this.#tree);
  }

  get currentFieldId(): number {
    return this.#wasm._ts_tree_cursor_current_field_id_wasm(this.#tree);
  }

  gotoFirstChild(): boolean {
    return this.#wasm._ts_tree_cursor_goto_first_child_wasm(this.#tree) === 1;
  }

  gotoNextSibling(): boolean {
    return this.#wasm._ts_tree_cursor_goto_next_sibling_wasm(this.#tree) === 1;
  }

  gotoParent(): boolean {
    return this.#wasm._ts_tree_cursor_goto_parent_wasm(this.#tree) === 1;
  }

  delete(): void {
    this.#wasm._ts_tree_cursor_delete_wasm(this.#tree);
  }
}
