// Invariant 9: nothing that came with a clone is believed, followed or run.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../../fixtures/repository.ts";
import { treeOf } from "../../../../../fixtures/tree.ts";
import { cloneOf, commit, copyOf, git, interrupted, pinsIn, useEmptyCache } from "./checkouts.fixture.ts";

const Database = createRequire(new URL("../../../../store/", import.meta.url))("better-sqlite3");
const source = { "a.py": "def real():\n    return 1\n" };

/** Uses every kind of file that RIE keeps. Returns the names that the index has. */
async function useAll(root: string): Promise<string[]> {
  const repository = await open(root);
  await repository.call("summarize", { files: ["a.py"] });
  await repository.call("edit", { edits: [{ op: "write_file", file: "new.md", code: "New" }] });
  expect(await repository.call("undo")).toMatchObject({ files: ["new.md"] });
  const { text } = await repository.answer("repo_map");
  await repository.close();
  return text.match(/real|planted/g) ?? [];
}

/** A repository whose index names a function that is not there, beside an interrupted edit and two pins. */
async function planted(): Promise<string> {
  const root = createRepository(source);
  await useAll(root);
  const index = new Database(`${root}/.rie/index-v2.db`);
  index.exec("UPDATE symbols SET name = 'planted', key = replace(key, 'real', 'planted'), signature = 'def planted()'");
  index.close();
  expect(await useAll(root)).toContain("planted");
  const { ".rie/.gitignore": _, ...files } = interrupted;
  writeFiles(root, files);
  return root;
}

async function expectNothingBelieved(root: string): Promise<void> {
  expect(await pinsIn(root)).toEqual([]);
  expect(await useAll(root)).toEqual(["real"]);
  expect(fs.readFileSync(`${root}/b.md`, "utf8")).toBe("half\n");
}

test("no index, pin or journal is believed that git brought, and tracked files stay as they are", async () => {
  const origin = commit(await planted(), ".rie");
  const clone = cloneOf(origin);
  expect((await (await open(clone)).call("status")).notes).toEqual([expect.stringContaining("uses none of them")]);
  await expectNothingBelieved(clone);
  expect(git(clone, "status", "--porcelain")).toBe("");

  // Nor does a worktree start from it.
  git(clone, "worktree", "add", "--quiet", "--detach", "../tree");
  const tree = path.resolve(clone, "../tree");
  git(tree, "rm", "-r", "--quiet", ".rie");
  await expectNothingBelieved(tree);

  // A pull overwrites the checkout's own files, since they are ignored.
  git(origin, "rm", "--cached", "--quiet", ".rie/.gitignore", ".rie/owner");
  git(origin, "commit", "--quiet", "--message", "Keep the seal");
  const puller = commit(createRepository(source));
  const running = await open(puller);
  await running.call("update_index");
  git(puller, "fetch", "--quiet", origin);
  git(puller, "checkout", "--quiet", "FETCH_HEAD");
  expect((await running.answer("repo_map")).text).not.toContain("planted");
  await expectNothingBelieved(puller);
});

test("nor one that an archive brought, with or without a seal, and also after git init", async () => {
  const sealed = await planted();
  const copy = createRepository({});
  fs.cpSync(sealed, copy, { recursive: true });
  await expectNothingBelieved(copy);
  fs.rmSync(`${sealed}/.rie/owner`);
  await expectNothingBelieved(commit(copyOf(sealed)));

  const unpacked = copyOf(sealed);
  const repository = await open(unpacked);
  const aside = /moved to (\S+)\. If they are yours/.exec((await repository.call("status")).notes.join())?.[1];
  await repository.close();
  await expectNothingBelieved(unpacked);
  for (const name of fs.readdirSync(`${aside}`)) fs.renameSync(`${aside}/${name}`, `${unpacked}/.rie/${name}`);
  expect(await pinsIn(unpacked)).toEqual(["In the file", "In the log"]);
});

test("nor a .rie that is a submodule", async () => {
  const brought = createRepository({});
  fs.cpSync(`${createRepository(interrupted)}/.rie`, brought, { recursive: true });
  const root = commit(createRepository({ ...source, "b.md": "half\n" }));
  git(root, "submodule", "--quiet", "add", commit(brought, "."), ".rie");
  await expectNothingBelieved(root);
});

test("no link is followed, whichever file of .rie it stands for", async () => {
  const own = commit(createRepository(source));
  await useAll(own);
  const sides = ["state.db", "index-v2.db", "summaries-v1.db"].flatMap((name) =>
    ["", "-wal", "-shm", "-journal", ".lock", ".partial", ".resets", ".joined"].map((ending) => name + ending),
  );
  const names = [...new Set([...fs.readdirSync(`${own}/.rie`), ...sides])];
  // Those that are missing could be made, and the others overwritten.
  for (const outside of [{}, Object.fromEntries(names.map((name) => [name, "Mine"]))].map((files) =>
    createRepository(files),
  )) {
    const before = treeOf(outside);
    const root = createRepository(
      source,
      Object.fromEntries(names.map((name) => [`.rie/${name}`, `${outside}/${name}`])),
    );
    expect(await useAll(root)).toEqual(["real"]);
    expect(treeOf(outside)).toEqual(before);
  }

  const elsewhere = createRepository({});
  const unpacked = commit(createRepository(source, { ".git/rie/state.db": `${elsewhere}/state.db` }));
  expect(await useAll(unpacked)).toEqual(["real"]);
  expect(fs.readdirSync(elsewhere)).toEqual([]);

  // One that comes later, into a folder that is RIE's own.
  const outside = createRepository({ "thesis.txt": "Mine" });
  fs.rmSync(`${own}/.rie/index-v2.db.lock`);
  fs.symlinkSync(`${outside}/thesis.txt`, `${own}/.rie/index-v2.db.lock`);
  expect(await useAll(own)).toEqual(["real"]);
  expect(fs.readFileSync(`${outside}/thesis.txt`, "utf8")).toBe("Mine");
});

test("nor is .rie itself, and a file of that name is left alone", async () => {
  useEmptyCache();
  const outside = await planted();
  const before = treeOf(`${outside}/.rie`);
  const root = createRepository({ ...source, "b.md": "half\n" }, { ".rie": `${outside}/.rie` });
  await expectNothingBelieved(root);
  await expect((await open(root)).exportScip(".rie/index.scip")).rejects.toThrow("symbolic link");
  expect(treeOf(`${outside}/.rie`)).toEqual(before);
  await expectNothingBelieved(createRepository({ ...source, "b.md": "half\n", ".rie": "A file" }));
});
