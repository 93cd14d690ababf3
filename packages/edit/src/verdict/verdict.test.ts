import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { bytesUnder, type Edit, edited } from "../../../../fixtures/edited.ts";
import { project } from "../../../../fixtures/project.ts";
import { tsconfig, writeFiles } from "../../../../fixtures/repository.ts";

const text = (file: string, old: string, replacement: string): Edit => ({
  op: "replace_text",
  file,
  old,
  new: replacement,
});
const write = (file: string, code: string): Edit => ({ op: "write_file", file, code });
const pair = { "lib.ts": "export const n: number = 1;", "use.ts": `import { n } from "./lib";\nn.toFixed();` };
const breaking = [text("lib.ts", "number = 1", "string = ''")];

describe.each(["project", "hologram"] as const)("in %s mode, the verdict covers", (mode) => {
  test("a new file that captures an import, and a deleted one", async () => {
    const files = {
      "lib/index.ts": pair["lib.ts"],
      "use.ts": pair["use.ts"],
      "effect.ts": "export {};",
      "boot.ts": `import "./effect";`,
    };
    expect((await edited(files, [write("lib.ts", "export const n = '';")], { mode })).errors).toEqual([
      "use.ts:2 2551",
    ]);
    expect((await edited(files, [{ op: "delete_file", file: "effect.ts" }], { mode })).errors).toEqual([
      "boot.ts:1 2882",
    ]);
  });

  test("a config, and imported JSON", async () => {
    const files = {
      "tsconfig.json": tsconfig({ strict: false }),
      "a.ts": `import data from "./data.json";\nexport const f = (x) => data.size + x;`,
      "data.json": { size: 1 },
    };
    expect(
      (await edited(files, [text("tsconfig.json", '"strict": false', '"strict": true')], { mode })).errors,
    ).toEqual(["a.ts:2 7006"]);
    expect(
      (await edited(files, [text("tsconfig.json", '"target": "es2022"', '"target": "es1999"')], { mode })).errors,
    ).toEqual(["tsconfig.json:1 6046"]);
    expect((await edited(files, [text("data.json", "size", "length")], { mode })).errors).toEqual(["a.ts:2 2339"]);
    expect((await edited(files, [text("data.json", "1", "1,")], { mode })).result).toMatchObject({
      status: "blocked",
      errors: [{ file: "data.json" }],
    });
  });

  test("globals that only another file's import brings in", async () => {
    const files = {
      "node_modules/meta/index.d.ts": "declare const meta: number;",
      "boot.ts": `import "meta";`,
      "a.ts": "export const a = 1;",
    };
    expect((await edited(files, [text("a.ts", "1", "meta.toFixed()")], { mode })).result.status).toBe("written");
    expect((await edited(files, [text("a.ts", "1", "meta.trim()")], { mode })).errors).toEqual(["a.ts:1 2339"]);
  });

  test("globals that another file's reference comment brings in, and its removal", async () => {
    const boot = `/// <reference types="meta" />\nexport {};`;
    const files = {
      "node_modules/@types/meta/index.d.ts": "declare const meta: number;",
      "tsconfig.json": { compilerOptions: { types: [] } },
      "boot.ts": boot,
      "a.ts": "export const a = meta + 1;",
    };
    expect((await edited(files, [text("a.ts", "meta + 1", "meta.trim()")], { mode })).errors).toEqual(["a.ts:1 2339"]);
    expect((await edited(files, [text("boot.ts", boot, "export {};")], { mode })).errors).toEqual(["a.ts:1 2304"]);
  });

  test("globals that come and go with a named import, in the projects that load them and no others", async () => {
    const lean = { lib: ["es5"] };
    const files = {
      "tsconfig.json": { files: [] },
      "node_modules/meta/index.d.ts": "export const id: 1;\ndeclare global { const meta: number; }",
      "node_modules/plain/index.d.ts": "export const id: 1;",
      "core/tsconfig.json": tsconfig({ ...lean, paths: { "@/*": ["./*"] } }),
      "core/boot.ts": `import { id } from "meta";\nid;`,
      "core/size.ts": "export const size = 1;",
      "core/index.ts": `export { size } from "@/size";`,
      "core/tags.ts": `import type { size } from "./size";\ndeclare global { const tag: typeof size; }`,
      "core/use.ts": "export const a: 1 = tag, b = meta;",
      "app/tsconfig.json": tsconfig(lean),
      "app/main.ts": `import { size } from "../core";\nexport const n: number = 0;`,
      "app/other.ts": "export {};",
    };
    const repository = await project(files);
    const verdict = async (...edits: Edit[]) => {
      const { errors, checked } = await repository.call("edit", { edits, mode, dry_run: true, heal: false });
      return [checked?.files, ...(errors ?? []).map(({ file, code }) => `${file} ${code}`)];
    };
    expect(await verdict(text("core/boot.ts", '"meta"', '"plain"'))).toEqual([5, "core/use.ts 2304"]);
    expect(await verdict(write("app/other.ts", `import { id } from "plain";\nid;`))).toEqual([1]);
    expect(await verdict(text("core/size.ts", "1", "2"))).toEqual([6, "core/use.ts 2322"]);
    // A file of another project resolves by that project's aliases, also when only a part of it is loaded.
    const both = [text("core/boot.ts", "\nid", "\nvoid id"), text("app/main.ts", "number = 0", "string = size")];
    expect(await verdict(...both)).toEqual([2, "app/main.ts 2322"]);
  });

  test("a type that a declaration file could no longer spell", async () => {
    const files = {
      "lib.ts": "export interface Box { n: 1 }\nexport declare function make(): Box;",
      "use.ts": `import { make } from "./lib";\nexport const box = make();`,
    };
    const edits = [text("lib.ts", "export interface", "interface")];
    expect((await edited(files, edits, { mode }, { declaration: true })).errors).toEqual(["use.ts:2 4023"]);
  });

  test("a run of edits in one session, with changes by others between them", async () => {
    const { repository } = await edited(
      { ...pair, "data.json": { a: 1 }, "json.ts": `import data from "./data.json";\nexport const a: 0 = 0;` },
      breaking,
      { mode },
    );
    const status = async (...edits: Edit[]) => (await repository.call("edit", { edits, mode })).status;
    expect(await status(text("use.ts", "toFixed", "toPrecision"))).toBe("written");
    writeFiles(repository.root, { "lib.ts": "export const n: any = 1;" });
    expect(await status(text("use.ts", "toPrecision", "anything"))).toBe("written");
    expect(await status(text("json.ts", "0 = 0", "string = data.a"))).toBe("blocked");
    writeFiles(repository.root, { "data.json": { a: "one" } });
    expect(await status(text("json.ts", "0 = 0", "string = data.a"))).toBe("written");
  });
});

test("a config that is extended counts under any name", async () => {
  const files = {
    "tsconfig.json": { extends: "./base.json" },
    "base.json": tsconfig({ lib: ["es5"], strict: false }),
    "a.ts": "export const f = (x) => x;",
  };
  expect((await edited(files, [text("base.json", '"strict": false', '"strict": true')])).errors).toEqual([
    "a.ts:1 7006",
  ]);
});

test("an old error inside replaced code is tolerated once, and counted", async () => {
  const files = { "a.ts": "export function f() {\n  missing();\n}" };
  const body = (lines: string): Edit[] => [
    { op: "replace", symbol: "f", code: `export function f(n = 1) {\n${lines}\n  return n;\n}` },
  ];
  expect((await edited(files, body("  missing();"))).result).toMatchObject({ status: "written", old_errors: 1 });
  expect((await edited(files, body("  missing();\n  missing();"))).errors).toHaveLength(1);
});

test("an old error is tolerated after Latin-1 bytes that look like UTF-8", async () => {
  const files = { "a.ts": Buffer.from("// \xe9 \xc3\xa9\nmissing();\nexport const a = 1;", "latin1") };
  expect((await edited(files, [text("a.ts", "= 1", "= 2")])).result).toMatchObject({
    status: "written",
    old_errors: 1,
  });
});

test("a blocked edit and a dry run change no byte, and allow_errors writes with the errors listed", async () => {
  const { repository, result } = await edited(pair, breaking);
  const before = bytesUnder(repository.root);
  expect(before["lib.ts"]).toBe(pair["lib.ts"]);
  expect(result).toMatchObject({ status: "blocked", total: 1, errors: [{ file: "use.ts", text: "n.toFixed();" }] });
  expect((await repository.call("edit", { edits: [text("lib.ts", "1", "2")], dry_run: true })).status).toBe("valid");
  expect(bytesUnder(repository.root)).toEqual(before);
  expect(await repository.call("edit", { edits: breaking, allow_errors: true })).toMatchObject({
    status: "written",
    total: 1,
  });
  await repository.call("undo");
  expect(bytesUnder(repository.root)).toEqual(before);
});

test("a weaker mode, an unchecked file and an option that cannot be enforced each say so", async () => {
  for (const mode of ["syntax", "file"] as const) {
    expect((await edited(pair, breaking, { mode })).result).toMatchObject({
      status: "written",
      checked: { mode, files: 1 },
      warnings: [{ kind: "unchecked" }],
    });
  }
  expect((await edited(pair, [text("lib.ts", "1", "''")], { mode: "file" })).errors).toEqual(["lib.ts:1 2322"]);
  expect((await edited(pair, [text("lib.ts", "1", "(")], { mode: "syntax" })).errors).toEqual(["lib.ts:1 1109"]);
  const { result } = await edited(
    pair,
    [
      write("notes.md", "# A"),
      write("run.js", "run();"),
      text("lib.ts", "1", "2"),
      write(
        "new/tsconfig.json",
        '{ "extends": "../tsconfig.json", "compilerOptions": { "downlevelIteration": true } }',
      ),
      write("new/a.ts", "export {};"),
    ],
    {},
    { esModuleInterop: false },
  );
  expect(result.warnings?.map(({ file, message }) => file ?? message)).toEqual([
    expect.stringMatching(/and 1 more: .*esModuleInterop: false/),
    "notes.md",
    "run.js",
  ]);
  // The options that only TypeScript 7 has lost are no errors of a new project.
  expect(result.errors).toEqual([]);
  expect((await edited(pair, [write("run.js", "run(;")])).result.status).toBe("blocked");
});

test("weakened types are warned of, and others are not", async () => {
  const rows: [string, string, boolean][] = [
    ["function _(a: string) {}", "function _(a: unknown) {}", true],
    ["function _(a: string) {}", "function _(a: String) {}", true],
    ["let _: () => void;", "let _: Function;", true],
    ["declare function _(): Promise<any>;", "declare function _(): any;", true],
    ["function _() { return 1; }", "function _() { return JSON.parse(''); }", true],
    ["function _(): void { 1; }", "function _(): void { 1 as any; }", true],
    ["function _(): void {}", "function _(): void {\n// @ts-ignore\n}", true],
    ["function _(a: any) {}", "function _(a: unknown) {}", false],
    ["function _(a: any) { 1; }", "function _(a: any) { 'as any'; }", false],
    ["function _(a: string) {}", "function _(a: number) {}", false],
    [`function _(${"a".repeat(200)}: string): void {}`, `function _(${"a".repeat(200)}: any): void {}`, true],
  ];
  const source = (code: string) => `export ${code.replace("_", "it")}`;
  const files = Object.fromEntries(rows.map(([code], index) => [`${index}.ts`, source(code)]));
  const { result } = await edited(
    files,
    rows.map(([, code], index) => write(`${index}.ts`, source(code))),
  );
  expect(result.warnings?.map(({ kind, file }) => `${kind} ${file}`)).toEqual(
    rows.flatMap(([, , warns], index) => (warns ? [`type_regression ${index}.ts`] : [])),
  );
});

test("a cycle is new only once, also when a type becomes a value", async () => {
  const files = {
    "a.ts": `export { B } from "./b";\nexport const a = 1;`,
    "b.ts": `import { a } from "./a";\nexport interface B {}\nexport const b = () => a;`,
  };
  const { result, repository } = await edited(files, [text("b.ts", "interface", "class")]);
  expect(result.warnings).toMatchObject([{ kind: "new_cycle", hops: [{ from: "a.ts", line: 1 }, { from: "b.ts" }] }]);
  expect((await repository.call("edit", { edits: [text("a.ts", "= 1", "= 2")] })).warnings).toEqual([]);
});

test("check gives the verdict and the warnings for changes made with another editor", async () => {
  const repository = await project({ ...pair, "old.ts": "export const old: 1 = 2;" });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd: repository.root });
  for (const args of [
    ["init", "-qb", "main"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(...args);
  const check = async (since?: string) => {
    const { status, errors, warnings, old_errors } = await repository.call("check", { since });
    return [status, old_errors, errors?.map(({ file, code }) => `${file} ${code}`), warnings?.map(({ kind }) => kind)];
  };
  expect(await check()).toEqual(["passed", 0, [], []]);
  fs.rmSync(path.join(repository.root, "old.ts"));
  writeFiles(repository.root, { "moved/old.ts": "// Moved.\nexport const old: 1 = 2;" });
  expect(await check()).toEqual(["passed", 1, [], []]);
  writeFiles(repository.root, { "lib.ts": `import "./use";\nexport const n: unknown = 1;` });
  const failed = ["failed", 1, ["use.ts 18046"], ["new_cycle", "type_regression"]];
  expect([await check(), await check()]).toEqual([failed, failed]);
  git("checkout", "-qb", "topic");
  git("add", ".");
  git("commit", "-qm", "Break");
  expect([await check(), await check("main")]).toEqual([["passed", 0, [], []], failed]);
  fs.rmSync(path.join(repository.root, "lib.ts"));
  expect((await check())[2]).toEqual(["use.ts 2307"]);
});
