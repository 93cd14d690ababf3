import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Edit } from "../../../../fixtures/edited.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";

test("a CRLF checkout works through a link to a root with spaces, # and %, and with names that differ in case", async () => {
  const parent = createRepository({});
  const root = path.join(parent, "Dépôt #1 100%41");
  const lib = "c# 日本/Lib é.ts";
  writeFiles(root, {
    "tsconfig.json": tsconfig({ lib: ["es5"], forceConsistentCasingInFileNames: false }),
    ".gitignore": "# Built\r\nout\r\n",
    "out/x.ts": "",
    [lib]: "export const n = 1;\r\nexport const old: string = 1;\r\n",
    "use#1.ts": 'import { n } from "./c# 日本/Lib é";\r\n\r\nn.toFixed();\r\n',
  });
  const identity = ["-c", "user.name=T", "-c", "user.email=t@example.com", "-c", "core.safecrlf=false"];
  for (const args of [["init"], ["config", "core.autocrlf", "true"], ["add", "."], ["commit", "-m", "Start"]])
    execFileSync("git", [...identity, ...args], { cwd: root, stdio: "ignore" });
  fs.symlinkSync(root, path.join(parent, "link"), "junction");
  const repository = await open(path.join(parent, "link"));
  const edit = (...edits: Edit[]) => repository.call("edit", { edits });

  expect((await repository.call("dependency_graph", {})).files).toEqual([lib, "use#1.ts"]);
  for (const file of [path.join(parent, "link", lib), "C# 日本\\lib é.ts".normalize("NFD"), "c# 日本/Lib é"])
    expect((await repository.call("find_related_files", { file })).imported_by, file).toMatchObject([
      { file: "use#1.ts" },
    ]);
  expect((await repository.call("type_of", { target: "use#1.ts:3", name: "n" })).type).toBe("1");

  writeFiles(root, { [lib]: '// New\r\nexport const n = "1";\r\nexport const old: string = 1;\r\n' });
  expect((await repository.call("check", {})).errors).toMatchObject([{ file: "use#1.ts", line: 3, code: 2339 }]);

  const write = (file: string): Edit => ({ op: "write_file", file, code: "export {};" });
  const move = (file: string, to: string): Edit => ({ op: "move_file", file, to });
  for (const edits of [
    [write("USE#1.ts")],
    [move(lib, "Use#1.ts")],
    [write("new.ts"), write("New.ts")],
    [move(lib, "new.ts"), move("use#1.ts", "New.ts")],
  ])
    expect((await edit(...edits)).reason).toContain("are one file on Windows or macOS");

  expect((await edit(move(lib, "c# 日本/lib é.ts"))).status).toBe("written");
  expect(fs.readdirSync(path.join(root, "c# 日本"))).toEqual(["lib é.ts"]);
  expect(fs.readFileSync(path.join(root, "use#1.ts"), "utf8")).toBe(
    'import { n } from "./c# 日本/lib é";\r\n\r\nn.toFixed();\r\n',
  );
  await repository.call("undo", {});
  expect(fs.readdirSync(path.join(root, "c# 日本"))).toEqual(["Lib é.ts"]);
});

test("an index that cannot be deleted, as on Windows while a server has it open, is rebuilt in place", async () => {
  const root = createRepository({ "tsconfig.json": tsconfig({ lib: ["es5"] }), "a.ts": "export const one = 1;" });
  const [server, command] = [await open(root), await open(root)];
  expect((await server.call("search", { query: "one" })).results).toMatchObject([{ file: "a.ts" }]);
  const remove = fs.rmSync;
  const spy = vi.spyOn(fs, "rmSync").mockImplementation((file, options) => {
    if (/index-v\d+\.db/.test(String(file))) throw Object.assign(new Error("busy"), { code: "EBUSY" });
    remove(file, options);
  });
  onTestFinished(() => spy.mockRestore());

  writeFiles(root, { "a.ts": "export const two = 2;" });
  expect((await command.call("reindex", {})).files).toBe(1);
  expect((await server.call("search", { query: "two" })).results).toMatchObject([{ symbol: "a.ts#two" }]);
});

test("where the disk ignores case, as on macOS, a use is found through a linked folder", async () => {
  const root = createRepository(
    {
      "tsconfig.json": tsconfig({ lib: ["es5"] }),
      "Shared/Lib.ts": "export const n = 1;",
      "App/use.ts": 'import { n } from "./Linked/Lib";\nn.toFixed();',
    },
    { "App/Linked": "../Shared" },
  );
  // The compiler then gives its paths in lower case.
  const exists = fs.existsSync;
  const spy = vi
    .spyOn(fs, "existsSync")
    .mockImplementation((file) => String(file).toLowerCase() === root.toLowerCase() || exists(file));
  onTestFinished(() => spy.mockRestore());

  const { references } = await (await open(root)).call("find_symbol_references", { symbol: "n" });
  expect(references?.map(({ file, line }) => `${file}:${line}`)).toEqual(["App/use.ts:1", "App/use.ts:2"]);
});
