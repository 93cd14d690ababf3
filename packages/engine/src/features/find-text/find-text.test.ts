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

  expect((await repository.call("read", { target: "docs/" })).candidates).toEqual(["docs/deep/", "docs/notes.md"]);
});
