import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bytesUnder, type Edit } from "../../../../fixtures/edited.ts";
import { project } from "../../../../fixtures/project.ts";

async function opened(files: Parameters<typeof project>[0], links: Record<string, string> = {}) {
  const repository = await project(files);
  const at = (file: string) => path.join(repository.root, file);
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, at(link));
  const edit = (...edits: Edit[]) => repository.call("edit", { edits });
  return { repository, at, edit, undo: () => repository.call("undo", {}) };
}

test("invalid bytes survive rename, move, healing and undo, and shift no position", async () => {
  // The compiler's own decoder counts more characters than the standard one in each of these.
  const odd = "/* \xe2\x82 \xf0\x9f\x98 \xed\xa0\x80 \xe9\xa9 */";
  const latin = (text: string) => Buffer.from(text, "latin1");
  const { repository, edit, undo } = await opened({
    "a.ts": latin(`${odd} export function first() { return "\xe9"; }\nexport const other = 1;\n`),
    "b.ts": latin(`${odd} import { first } from "./a";\n${odd} first(); ${odd} missing();\nexport const b = 0;\n`),
    "c.py": latin('s = "\xe2\x82\xe9"; old = 1\nprint("\xe9\xa9", old)\n'),
  });
  const before = bytesUnder(repository.root);
  expect((await repository.call("read", { target: "a.ts" })).notes.join()).toContain("some characters are unreadable");
  const result = await edit(
    { op: "rename", symbol: "a.ts#first", name: "second" },
    { op: "rename", symbol: "c.py#old", name: "fresh" },
    { op: "move_file", file: "a.ts", to: "lib/a.ts" },
    { op: "replace_text", file: "b.ts", old: "b = 0", new: "b = other" },
  );
  expect(result).toMatchObject({ status: "written", old_errors: 1, healed: [{ file: "b.ts" }] });
  expect(bytesUnder(repository.root)).toMatchObject({
    "lib/a.ts": before["a.ts"].replace("first", "second"),
    "b.ts": `${odd} import { second, other } from "./lib/a";\n${odd} second(); ${odd} missing();\nexport const b = other;\n`,
    "c.py": before["c.py"].replaceAll("old", "fresh"),
  });
  expect((await edit({ op: "rename", symbol: "lib/a.ts#second", name: "größe" })).reason).toContain("only ASCII");
  await undo();
  expect(bytesUnder(repository.root)).toEqual(before);
});

test("a file whose lines end in CR is edited like one whose lines end in LF", async () => {
  const text = "export class A {\n  // One.\n  one() {\n    return 1;\n  }\n\n  two() {}\n\n  three() {}\n}\n";
  const { repository, edit } = await opened({ "lf.ts": text, "cr.ts": text.replaceAll("\n", "\r") });
  const edits = ["lf.ts", "cr.ts"].flatMap((file): Edit[] => [
    { op: "replace_text", file, old: "one() {\n    return 1", new: "one() {\n    return 2" },
    { op: "delete", symbol: `${file}#A.two` },
    { op: "insert_after", symbol: `${file}#A.one`, code: "four() {\n  return 4;\n}" },
  ]);
  expect((await edit(...edits)).status).toBe("written");
  const files = bytesUnder(repository.root);
  expect(files["cr.ts"]).toBe(files["lf.ts"].replaceAll("\n", "\r"));
});

test.skipIf(process.platform === "win32")("deleting, moving and undoing act on a link, not on its target", async () => {
  const links = { "file.md": "docs/real.md", folder: "docs", dangling: "none", out: "../elsewhere", loop: "loop" };
  const { repository, at, edit, undo } = await opened(
    { "docs/real.md": "real", "lib/a.ts": "export const a = 1;", "b.ts": 'export { a } from "./via/a";' },
    { ...links, via: "lib" },
  );
  const names = Object.keys(links);
  const targets = (folder = "") => names.map((name) => fs.readlinkSync(at(folder + name)));
  const isThere = (file: string) => fs.lstatSync(at(file), { throwIfNoEntry: false }) !== undefined;

  const deleted = await edit(...names.map((file) => ({ op: "delete_file" as const, file })));
  expect(deleted.diff).toContain("deleted the link folder");
  expect(deleted.warnings).toMatchObject([{ message: expect.stringContaining("through the link folder") }]);
  expect(names.filter(isThere)).toEqual([]);
  await undo();
  expect(targets()).toEqual(Object.values(links));

  await edit(...names.map((file) => ({ op: "move_file" as const, file, to: `new/${file}` })));
  expect(targets("new/")).toEqual(["../docs/real.md", "../docs", "../none", "../../elsewhere", "loop"]);
  await undo();
  expect(isThere("new")).toBe(false);

  await edit({ op: "delete_file", file: "file.md" }, { op: "write_file", file: "file.md", code: "docs/real.md" });
  expect(fs.lstatSync(at("file.md")).isFile()).toBe(true);
  await undo();
  expect(targets()).toEqual(Object.values(links));
  expect(fs.readFileSync(at("docs/real.md"), "utf8")).toBe("real");

  expect((await edit({ op: "move_file", file: "docs/real.md", to: "dangling" })).reason).toContain("exists already");
  const below = await edit({ op: "delete_file", file: "folder" }, { op: "delete_file", file: "folder/real.md" });
  expect(below.reason).toContain("leads through the link folder");

  const move = { op: "move_file", file: "via", to: "by" } as const;
  for (const one of [{ op: "delete_file", file: "via" } as const, move])
    expect(await edit(one)).toMatchObject({ status: "blocked", errors: [{ file: "b.ts" }] });
  expect((await edit(move, { op: "replace_text", file: "b.ts", old: "via", new: "by" })).status).toBe("written");
  expect(bytesUnder(repository.root)["lib/a.ts"]).toBe("export const a = 1;");
});

test("without a compiler, an import that spells a link keeps it from going", async () => {
  const { at, edit } = await opened({
    "shared/tools.py": "X = 1\n",
    "app/__init__.py": "",
    "app/a.py": "import os\nfrom app.common import tools\n",
    "app/b.py": "from app import common\n",
    "app/c.py": "from shared import tools\n",
  });
  fs.symlinkSync("../shared", at("app/common"));
  const gone = { op: "delete_file", file: "app/common" } as const;
  expect((await edit(gone)).errors?.map(({ file, line }) => `${file}:${line}`)).toEqual(["app/a.py:2", "app/b.py:1"]);
  const mended = await edit(
    gone,
    { op: "replace_text", file: "app/a.py", old: "app.common", new: "shared" },
    { op: "delete_file", file: "app/b.py" },
  );
  expect(mended.status).toBe("written");
});

test("a read-only file stops the whole batch, and an undo", async () => {
  const { repository, at, edit, undo } = await opened({
    "a.ts": "export const a = 1;",
    "b.ts": 'import { a } from "./a";\nconsole.log(a);',
  });
  await edit({ op: "rename", symbol: "a.ts#a", name: "one" });
  const before = bytesUnder(repository.root);
  fs.chmodSync(at("b.ts"), 0o444);
  const reason = /b\.ts is read-only.*Make it writable/;
  for (const one of [
    { op: "rename", symbol: "a.ts#one", name: "two" },
    { op: "delete_file", file: "b.ts" },
    { op: "move_file", file: "b.ts", to: "c.ts" },
    { op: "move_file", file: "a.ts", to: "c.ts" },
  ] as const)
    expect((await edit(one)).reason).toMatch(reason);
  expect(JSON.stringify(await undo())).toMatch(reason);
  expect(bytesUnder(repository.root)).toEqual(before);
  expect((await edit({ op: "replace_text", file: "a.ts", old: "1", new: "2" })).status).toBe("written");
});
