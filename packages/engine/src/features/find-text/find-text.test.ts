import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../../fixtures/repository.ts";

test("a literal text is found in every file that may be read, and a folder lists its entries", async () => {
  const root = createRepository({
    "rie.config.json": { ignore: ["skipped/"], limits: { maxFileBytes: 2000 } },
    "src/a.ts": "f(a.b); f(a.b);\nf(aXb);\nF(A.B);",
    "docs/notes.md": "\uFEFFfirst\r\nf(a.b)\r\nlast",
    "docs/deep/wide.txt": Buffer.from("\uFEFFf(a.b)", "utf16le"),
    "large.txt": "f(a.b)\n".repeat(500),
    ".env": "KEY=f(a.b)",
    "skipped/b.ts": "f(a.b)",
    "data.bin": Buffer.from("\0\0\0\0f(a.b)"),
  });
  const repository = await open(root);
  const places = async (input: object) =>
    (await repository.call("find_text", { text: "f(a.b)", ...input })).matches?.map(
      ({ file, line }) => `${file}:${line}`,
    );

  expect(await places({})).toEqual(["docs/deep/wide.txt:1", "docs/notes.md:2", "src/a.ts:1"]);
  expect(await places({ scope: "src", ignore_case: true })).toEqual(["src/a.ts:1", "src/a.ts:3"]);
  expect(await places({ text: "first\nf(", scope: "docs" })).toEqual(["docs/notes.md:1"]);
  expect((await repository.call("find_text", { text: "x" })).notes.join()).toMatch(/not searched.*large.txt/);
  expect((await repository.call("find_text", { text: "x", scope: "nowhere" })).reason).toMatch(/nowhere/);
  await expect(places({ scope: ".env" })).rejects.toThrow(/secrets/);
  writeFiles(root, { "src/new.yml": "run: f(a.b)" });
  expect(await places({ offset: 3 })).toEqual(["src/new.yml:1"]);

  expect(await places({ scope: "*.md" })).toEqual(["docs/notes.md:2"]);
  expect((await repository.call("find_text", { text: "x", scope: "*.no" })).reason).toMatch(/No file matches/);
  for (const target of ["docs/", "docs", "./docs"])
    expect((await repository.call("read", { target })).candidates).toEqual(["docs/deep/", "docs/notes.md"]);
});

test("an ignored place is searched and listed when it is named, but no secret and nothing behind a link", async () => {
  const root = createRepository({
    "rie.config.json": { limits: { maxFileBytes: 2000 } },
    ".gitignore": "out\nnode_modules",
    ".github/ci.yml": "hit",
    "a.lock": "hit",
    "main.ts": "",
    "z.txt": "hit \u001b[31m",
    "large.png": Buffer.alloc(3000),
    "inner/.rie/journal.txt": "hit",
    "inner/.ssh/config": "hit",
    "out/a.js": "hit",
    "out/.env": "hit",
    "out/deep/b.txt": "hit",
    "node_modules/chart.js/index.js": "hit",
    "../outside/c.txt": "hit",
    ...Object.fromEntries(Array.from({ length: 90 }, (_, at) => [`many/${"n".repeat(100)}${at}.txt`, ""])),
    "many/z/a.txt": "",
  });
  for (const link of ["linked", "out/linked"]) fs.symlinkSync(`${root}/../outside`, `${root}/${link}`, "junction");
  const repository = await open(root);
  const find = (scope?: string) => repository.answer("find_text", { text: "hit", scope });
  const files = async (scope?: string) => (await find(scope)).result.matches?.map(({ file }) => file);
  const entries = async (target: string) => (await repository.call("read", { target })).candidates;

  expect((await find()).text).toBe(
    "3 lines in 3 files:\n.github/ci.yml\n  1: hit\nz.txt\n  1: hit \\u001b[31m\na.lock\n  1: hit",
  );
  expect(await files("out")).toEqual(["out/a.js", "out/deep/b.txt"]);
  expect(await files("out/a.js")).toEqual(["out/a.js"]);
  expect(await files("inner")).toEqual([]);
  expect(await entries("out")).toEqual(["out/deep/", "out/a.js"]);
  expect(await entries(".github")).toEqual([".github/ci.yml"]);
  expect(await entries("node_modules/chart.js")).toEqual(["node_modules/chart.js/index.js"]);
  expect((await repository.answer("read", { target: "many" })).text).toMatch(
    /first \d+ of its 91 .*\n {2}many\/z\/\n[^…]*$/,
  );
  for (const place of ["linked", "out/linked", "inner/.ssh", "inner/.rie"]) {
    await expect(find(place), place).rejects.toThrow("is refused");
    await expect(entries(place), place).rejects.toThrow("is refused");
  }
});
