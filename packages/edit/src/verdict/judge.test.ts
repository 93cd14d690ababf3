import { execFileSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";

vi.mock("../../../typescript/src/compiler/start-compiler.ts", () => ({
  startCompiler: () => Promise.reject(new Error("The compiler was started.")),
}));

test("a repository of Python alone is edited, checked and put back without the compiler", async () => {
  const root = createRepository({
    "pyproject.toml": '[project]\nname = "shop"\n',
    "notes.md": "Notes\n",
    "prices.py": "def total():\n    return 1\n",
    "main.py": "from prices import total\n\ntotal()\n",
  });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const words of ["init -q", "add .", "commit -q -m start"])
    execFileSync("git", [...identity, ...words.split(" ")], { cwd: root });
  const repository = await open(root);

  const blocked = await repository.call("edit", { edits: [{ op: "delete", symbol: "total" }] });
  const written = await repository.call("edit", {
    edits: [
      { op: "rename", symbol: "total", name: "sum_up" },
      { op: "replace_text", file: "pyproject.toml", old: "shop", new: "store" },
      { op: "move_file", file: "notes.md", to: "docs/notes.md" },
    ],
  });
  const checks = [await repository.call("check"), await repository.call("check", { all: true })];
  const undone = await repository.call("undo");

  expect([blocked, written, ...checks, undone].map(({ status }) => status)).toEqual([
    "blocked",
    "written",
    "passed",
    "passed",
    "undone",
  ]);
  expect((await repository.call("check")).files).toEqual([]);
});

test("its JSON files are checked without the compiler too", async () => {
  const repository = await open(createRepository({ "main.py": "" }));
  const written = (file: string, code: string) =>
    repository.call("edit", { edits: [{ op: "write_file", file, code }], dry_run: true });
  expect(await written("data.json", "[1]")).toMatchObject({ status: "valid", warnings: [] });
  expect(await written(".vscode/settings.json", '// Note\n{ "a": 1, }')).toMatchObject({ status: "valid" });
  expect(await written("data.json", "[1,\n]")).toMatchObject({ status: "blocked" });
  expect(await written("a.jsonc", '// Note\n{ "a" 1 }')).toMatchObject({ errors: [{ file: "a.jsonc", line: 2 }] });
});
