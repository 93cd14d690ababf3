import fs from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRepository, type Files, writeFiles } from "../../../../fixtures/repository.ts";
import { treeOf } from "../../../../fixtures/tree.ts";
import { Journal, type Write } from "./journal.ts";

function setUp(files: Files) {
  const root = createRepository({ ...files, ".rie/.gitignore": "*" });
  const notes: string[] = [];
  const start = (): Journal => {
    const journal = new Journal(root, `${root}/.rie`, (note) => notes.push(note));
    onTestFinished(() => journal.close());
    return journal;
  };
  const mode = (file: string): number => fs.statSync(`${root}/${file}`).mode & 0o777;
  return { root, notes, start, mode, journal: start(), before: treeOf(root) };
}

function write(file: string, before: string | undefined, after: string | undefined, from?: string): Write {
  const bytes = (text: string | undefined) => (text === undefined ? undefined : Buffer.from(text));
  return { file, before: bytes(before), after: bytes(after), ...(from && { from }) };
}

/** Of a file's mode, Windows keeps only whether it may be written. */
const kept = (mode: number) => (process.platform === "win32" ? 0o666 : mode);

const refusal = (text: string | RegExp) => ({ refused: expect.stringMatching(text) });

/** Runs `interfere` before each rename, with its number from 1. */
function onRename(interfere: (count: number) => void) {
  const rename = fs.renameSync;
  let count = 0;
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    interfere(++count);
    rename(from, to);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

test("a batch keeps modes, and its undo after a restart brings back bytes, modes and folders", () => {
  const { root, journal, start, mode, before, notes } = setUp({ a: "1", "bin/run": "2", gone: "", "case.ts": "4" });
  const modes = { a: 0o640, "bin/run": 0o775, gone: 0o600 };
  for (const [file, bits] of Object.entries(modes)) fs.chmodSync(`${root}/${file}`, bits);
  const writes = [
    write("a", "1", "one"),
    write("x/y/run", undefined, "2", "bin/run"),
    write("bin/run", "2", undefined),
    write("gone", "", undefined),
    write("Case.ts", undefined, "4", "case.ts"),
    write("case.ts", "4", undefined),
  ];
  expect(journal.commit(writes, "all kinds")).toEqual({ id: 1 });
  const folder = "(folder)";
  expect(treeOf(root)).toEqual({ a: "one", x: folder, "x/y": folder, "x/y/run": "2", "Case.ts": "4" });
  expect([mode("a"), mode("x/y/run")]).toEqual([kept(0o640), kept(0o775)]);
  journal.close();

  expect(start().undo()).toEqual({ id: 1, summary: "all kinds", files: writes.map(({ file }) => file).sort() });
  expect(treeOf(root)).toEqual(before);
  expect(Object.keys(modes).map(mode)).toEqual(Object.values(modes));
  expect(notes).toEqual([]);
});

test("undo goes back edit by edit, and never over later changes", () => {
  const { root, journal, mode } = setUp({ a: "0", b: "0" });
  journal.commit([write("a", "0", "1"), write("new/c", undefined, "1")], "first");
  journal.commit([write("a", "1", "2")], "second");
  journal.commit([write("b", "0", "3")], "third");
  expect(journal.undo(1)).toEqual(refusal("later changes to a. Undo edit 2 first"));
  expect(journal.undo(2)).toMatchObject({ files: ["a"] });
  expect(journal.undo(2)).toEqual(refusal("undone already. The latest that can be undone is 3"));
  expect(journal.undo()).toMatchObject({ id: 3 });

  writeFiles(root, { "new/c": "mine", "new/d": "mine" });
  expect(journal.undo()).toEqual(refusal("later changes to new/c\\."));
  expect(treeOf(root)).toMatchObject({ a: "1", "new/c": "mine" });
  fs.rmSync(`${root}/new/c`);
  fs.chmodSync(`${root}/a`, 0o700);
  expect(journal.undo()).toMatchObject({ id: 1 });
  expect([treeOf(root), mode("a")]).toEqual([{ a: "0", b: "0", new: "(folder)", "new/d": "mine" }, kept(0o700)]);
  expect(journal.undo()).toEqual(refusal("no edit to undo"));
});

test("a batch with a conflict or a forbidden path writes nothing", () => {
  const { root, journal, before } = setUp({ a: "0", b: "0" });
  const cases: [Write[], string][] = [
    [[write("b", "stale", "1")], "Someone else changed b "],
    [[write("b", undefined, "1")], "Someone else changed b "],
    [[write("c", "0", undefined)], "Someone else changed c "],
    [[write("../c", undefined, "1")], "outside the root"],
    [[write("a", "0", "2")], "twice"],
    [[write("c", undefined, "1"), write("c/d", undefined, "1")], "below c"],
  ];
  for (const [writes, reason] of cases) {
    expect(journal.commit([write("a", "0", "1"), ...writes], "bad")).toEqual(refusal(reason));
    expect(treeOf(root)).toEqual(before);
  }
});

const batch = [
  write("gone", "0", undefined),
  write("new/a", undefined, "1"),
  write("b", "0", "1"),
  write("c", "0", "1"),
];
const files = { gone: "0", b: "0", c: "0" };

test("a file that changes in mid-batch is kept, and the others are put back", () => {
  const { root, journal, before } = setUp(files);
  onRename((count) => count === 2 && writeFiles(root, { c: "mine" }));
  expect(journal.commit(batch, "raced")).toEqual(refusal("Someone else changed c "));
  expect(treeOf(root)).toEqual({ ...before, c: "mine" });
});

test("a failure in mid-batch puts everything back, in an edit and in an undo", () => {
  const { root, journal, before } = setUp(files);
  onRename((count) => (count === 3 || count === 11) && fail("ENOSPC"));
  expect(journal.commit(batch, "full")).toEqual(refusal("c cannot be written: the disk is full"));
  expect(treeOf(root)).toEqual(before);
  expect(journal.undo()).toEqual(refusal("no edit to undo"));

  journal.commit(batch, "fits");
  const after = treeOf(root);
  expect(journal.undo()).toEqual(refusal("c cannot be written: the disk is full"));
  expect(treeOf(root)).toEqual(after);
  expect(journal.undo()).toMatchObject({ summary: "fits" });
  expect(treeOf(root)).toEqual(before);
});

test("files that cannot be put back at once are reported, and put back later", () => {
  const { root, journal, before, notes } = setUp(files);
  const spy = onRename((count) => count >= 3 && fail("EROFS"));
  expect(journal.commit(batch, "stuck")).toEqual(refusal("half done. b, gone cannot be written"));
  expect(journal.commit([write("d", undefined, "1")], "next")).toEqual(refusal("interrupted, and is half done"));
  spy.mockRestore();
  expect(journal.recover()).toBeUndefined();
  expect([treeOf(root), notes]).toEqual([before, [expect.stringContaining("Edit 1 (stuck) was interrupted")]]);
});

test("undo does not follow a folder that has become a link", () => {
  const { root, journal } = setUp({ "../outside/a": "1" });
  journal.commit([write("src/a", undefined, "1")], "add");
  fs.rmSync(`${root}/src`, { recursive: true });
  fs.symlinkSync("../outside", `${root}/src`);
  expect(journal.undo()).toEqual(refusal("src/a"));
  expect(treeOf(`${root}/../outside`)).toEqual({ a: "1" });
});

test("the history keeps the last 100 edits", () => {
  const { journal } = setUp({ a: "0" });
  for (let n = 1; n <= 100; n++) journal.commit([write("a", `${n - 1}`, `${n}`)], "step");
  expect(journal.undo(1)).toEqual(refusal("later changes"));
  journal.commit([write("a", "100", "101")], "step");
  expect(journal.undo(1)).toEqual(refusal("no edit 1 in the history"));
  expect(journal.undo(2)).toEqual(refusal("later changes"));
});

test("the history keeps 64 MB of old bytes, and not one more", () => {
  const half = Buffer.alloc(32 * 2 ** 20);
  const { root, journal } = setUp({ c: "1" });
  for (const file of ["a", "b"]) {
    fs.writeFileSync(`${root}/${file}`, half);
    journal.commit([{ file, before: half, after: undefined }], "large");
  }
  expect(journal.undo(1)).toMatchObject({ files: ["a"] });
  expect(fs.statSync(`${root}/a`).size).toBe(half.length);
  expect(journal.undo(1)).toEqual(refusal("undone already"));
  journal.commit([write("c", "1", "2")], "small");
  expect(journal.undo(1)).toEqual(refusal("no edit 1 in the history"));
  expect(journal.undo(2)).toMatchObject({ files: ["b"] });
});

test("stored bytes that are damaged never reach a file", () => {
  const { root, journal, notes } = setUp({ a: "the old text" });
  journal.commit([write("a", "the old text", "new")], "change");
  journal.close();
  const stored = fs.readFileSync(`${root}/.rie/state.db`);
  stored.write("bad", stored.indexOf("old text"));
  writeFiles(root, { ".rie/state.db": stored });
  expect(journal.undo()).toEqual(refusal("no edit to undo"));
  expect([treeOf(root), notes]).toEqual([{ a: "new" }, [expect.stringContaining("was damaged")]]);
});
