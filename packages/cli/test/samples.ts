import type { InputOf, OperationName } from "@rie/engine";

/** An input for each operation, on the repository of `surfaces.test.ts`. A new operation needs a line here. */
export const samples: { [Name in OperationName]: InputOf<Name> } = {
  find_module: { name: "load", match: "substring", kind: "method" },
  find_related_files: { file: "main.ts", direction: "imported_by", depth: 0 },
  find_symbol_references: { symbol: "Loader", limit: 1, offset: 1 },
  dependency_path: { from: "start", to: "Loader.load", runtime_only: true },
  find_circular_dependencies: { scope: "src", full: true },
  find_cycle_through_file: { file: "main.ts" },
  dependency_graph: {},
  topology: { graph: "signatures" },
  trace_callers: { symbol: "Loader.load" },
  trace_callees: { symbol: "start", depth: 2 },
  type_of: { target: "start" },
  find_implementations: { symbol: "Loader" },
  analyze_impact: { target: "Loader.load" },
  find_unused: {},
  read: { target: "Loader", level: "medium" },
  edit: { edits: [{ op: "rename", symbol: "Loader.load", name: "fetch" }] },
  undo: { id: 1 },
  check: {},
  doctor: {},
  update_index: {},
  reindex: {},
};
