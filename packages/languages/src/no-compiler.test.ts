import { expect, test, vi } from "vitest";
import { git, start } from "../../../fixtures/git.ts";
import { open } from "../../../fixtures/open.ts";
import { createRepository } from "../../../fixtures/repository.ts";
import { type InputOf, type OperationName, operations } from "../../engine/src/index.ts";

const startCompiler = vi.hoisted(() => vi.fn(() => Promise.reject(new Error("The compiler was started."))));
vi.mock("../../typescript/src/compiler/start-compiler.ts", () => ({ startCompiler }));

const files = {
  "pyproject.toml": '[project]\nname = "shop"\n',
  "rie.config.json": JSON.stringify({ boundaries: [{ from: "cart.py", to: "price.py" }] }),
  "plan.md": "# Plan\n",
  "price.py": "import cart\n\nclass Price:\n    pass\n\ndef total():\n    return 1\n",
  "cart.py": "from price import total\n\ndef checkout():\n    return total()\n",
};
const [file, symbol] = ["price.py", "price.py#total"];

/** In an order in which each succeeds. */
const calls: { [Name in OperationName]: InputOf<Name>[] } = {
  update_index: [{}],
  reindex: [{}],
  doctor: [{}],
  read: [{ target: file }, { target: symbol }, { target: file, level: "aggressive" }],
  summarize: [{ files: [file] }],
  invalidate: [{}],
  find_text: [{ text: "def" }],
  search: [{ query: "total" }],
  explore: [{ question: "How does checkout work?" }],
  repo_map: [{}],
  topology: [{}],
  find_module: [{ name: "total" }, { name: "total", from_file: "cart.py" }],
  find_symbol_references: [{ symbol }],
  find_implementations: [{ symbol: "Price" }],
  type_of: [{ target: symbol }],
  trace_callers: [{ symbol }],
  trace_callees: [{ symbol: "checkout" }],
  find_routes: [{}],
  find_unused: [{}],
  find_related_files: [{ file }],
  dependency_graph: [{}],
  dependency_path: [{ from: "cart.py", to: file }],
  find_circular_dependencies: [{}],
  find_cycle_through_file: [{ file }],
  break_cycles: [{}],
  check_boundaries: [{}],
  edit: [
    { edits: [{ op: "replace_text", file, old: "return 1", new: "return 2" }] },
    { edits: [{ op: "rename", symbol, name: "amount" }] },
  ],
  undo: [{}],
  check: [{}, { all: true }],
  review: [{}],
  analyze_impact: [{ target: symbol }, { since: "HEAD" }],
  changed_files: [{}, { since: "HEAD" }],
  memorize: [{ text: "Rounds down", target: symbol }],
  recall: [{ target: file }],
  forget: [{ id: 1 }],
  pin: [{ text: "Keep the prices" }],
  unpin: [{ id: 1 }],
  set_plan: [{ file: "plan.md" }],
  create_task: [{ name: "Audit" }],
  mark_explored: [{ task: "t1", file, status: "flagged" }],
  get_task_context: [{}],
  list_tasks: [{}],
  close_task: [{ task: "t1" }],
  status: [{}],
  report: [{}],
  reset: [{}],
  filter_output: [{ output: "price.py:1: error" }],
};

test("no operation starts the compiler in a repository of Python alone", async () => {
  expect(Object.keys(calls).sort()).toEqual(operations.map(({ name }) => name).sort());
  const root = createRepository(files);
  git(root, ...start);
  const repository = await open(root);
  for (const [name, inputs] of Object.entries(calls)) {
    for (const input of inputs) {
      await expect.soft(repository.answer(name as OperationName, input as never), name).resolves.toBeDefined();
    }
  }
  await repository.exportScip("index.scip");
  expect(startCompiler).not.toHaveBeenCalled();
});
