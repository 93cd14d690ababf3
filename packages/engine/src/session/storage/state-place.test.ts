import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../../fixtures/repository.ts";
import { commit, copyOf, git, interrupted, pin, pinsIn } from "./checkouts.fixture.ts";

const read = (root: string, file: string): string => fs.readFileSync(`${root}/${file}`, "utf8");

test.for([
  ["a checkout", () => commit(createRepository(interrupted))],
  ["one that tracks only its .gitignore", () => commit(createRepository(interrupted), ".rie/.gitignore")],
  ["a restored checkout", () => copyOf(commit(createRepository(interrupted)))],
  ["a root without git", () => createRepository(interrupted)],
] as const)("a released state.db in %s opens with its log, its open journal and its history", async ([, make]) => {
  const root = make();
  const repository = await open(root);
  expect((await repository.answer("read", { target: "b.md" })).text).toMatch(/one.*Edit 2 .* was interrupted/s);
  expect(await pinsIn(root)).toEqual(["In the file", "In the log"]);
  expect(await repository.call("undo")).toMatchObject({ id: 1 });
  expect(read(root, "a.md")).toBe("one\n");
  const hasGit = fs.existsSync(`${root}/.git`);
  expect([".git/rie", ".rie"].map((folder) => fs.existsSync(`${root}/${folder}/state.db`))).toEqual([hasGit, !hasGit]);
});

test("git clean and git stash take no pin, no history and no open journal", async () => {
  const root = commit(createRepository(interrupted));
  // It is moved by a call that ends no batch.
  fs.truncateSync(`${root}/.rie/batches`, 2);
  const repository = await open(root);
  await repository.call("pin", { text: "New" });
  expect(read(root, "b.md")).toBe("half\n");
  git(root, "clean", "-xfd");
  await repository.call("status");
  expect(read(root, "b.md")).toBe("one\n");
  git(root, "stash", "--all");
  expect(await pinsIn(root)).toEqual(["In the file", "In the log", "New"]);
  expect(await repository.call("undo")).toMatchObject({ id: 1 });
});

test("each root, worktree and submodule has a memory of its own, which git clean leaves", async () => {
  const main = commit(createRepository({ "one/a.md": "", "two/a.md": "" }));
  git(main, "submodule", "--quiet", "add", commit(createRepository({ "a.md": "" })), "module");
  git(main, "worktree", "add", "--quiet", "--detach", "../tree");
  const roots = [".", "one", "two", "module", "../tree", "../tree/one"].map((root) => path.resolve(main, root));
  for (const root of roots) await pin(root, root);
  for (const root of roots) git(root, "clean", "-xfd");
  for (const root of roots) expect(await pinsIn(root)).toEqual([root]);

  // It points to the original's git directory.
  const tree = path.resolve(main, "../tree");
  await pin(copyOf(tree), "Of the copy");
  fs.renameSync(tree, `${tree}-moved`);
  expect(await pinsIn(`${tree}-moved`)).toEqual([tree]);
});

test("the memory follows a root that is moved, gets git, and is copied", async () => {
  const first = createRepository({ "a.md": "" });
  await pin(first, "First");
  expect(fs.readdirSync(first).sort()).toEqual([".rie", "a.md"]);
  const root = `${first}-moved`;
  fs.renameSync(first, root);
  const running = await open(root);
  await running.call("pin", { text: "Moved" });
  commit(root);
  await running.call("pin", { text: "With git" });
  await running.close();
  const copy = copyOf(root);
  await pin(copy, "Copied");
  expect(await pinsIn(copy)).toEqual(["First", "Moved", "With git", "Copied"]);
  git(root, "clean", "-xfd");
  expect(await pinsIn(root)).toEqual(["First", "Moved", "With git"]);
});

test("what an earlier RIE writes to .rie after the move is added, and nothing is replaced", async () => {
  const root = commit(createRepository({ "c.md": "", "a.py": "" }));
  const repository = await open(root);
  await repository.call("pin", { text: "Kept" });
  await repository.call("edit", { edits: [{ op: "delete_file", file: "c.md" }] });
  const { ".rie/.gitignore": _, ...files } = interrupted;
  writeFiles(root, files);
  expect(await pinsIn(root)).toEqual(["Kept", "In the file", "In the log"]);
  expect(await repository.call("undo")).toMatchObject({ id: 2, files: ["a.md"] });
  expect(await repository.call("undo")).toMatchObject({ id: 1, files: ["c.md"] });
});

test.for([undefined, "kept/here"])("a root that has gone is an error, and is not made again (%s)", async (stateDir) => {
  const root = createRepository({ "a.md": "Text" });
  const repository = await open(root, { stateDir });
  await repository.call("read", { target: "a.md" });
  fs.renameSync(root, `${root}-moved`);
  const edits = [{ op: "write_file", file: "new/a.md", code: "" }] as const;
  const calls = [
    repository.call("pin", { text: "Lost" }),
    repository.call("status"),
    repository.call("edit", { edits: [...edits] }),
    repository.exportScip("out/index.scip"),
  ];
  await Promise.all(calls.map((call) => expect(call).rejects.toMatchObject({ code: "bad_root" })));
  await repository.close();
  expect(fs.existsSync(root)).toBe(false);
});
