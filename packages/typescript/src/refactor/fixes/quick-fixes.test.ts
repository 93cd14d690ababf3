import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { edited } from "../../../../../fixtures/edited.ts";
import { project } from "../../../../../fixtures/project.ts";
import { type Files, tsconfig } from "../../../../../fixtures/repository.ts";

/** Creates a file that has errors, and returns it as it was written. */
async function healed(files: Files, code: string, { file = "src/a.ts", options = {}, placeholders = false } = {}) {
  const { result, text, errors } = await edited(
    { "src/empty.ts": "export {};\n", ...files },
    [{ op: "write_file", file, code }],
    { placeholders },
    options,
  );
  return { text: text(file), errors, read: text, fixes: result.healed?.map(({ kind }) => kind) };
}

const lines = (...parts: string[]) => `${parts.join("\n")}\n`;

const library = {
  "src/lib.ts": lines(
    "export const one = 1;",
    "export const two = 2;",
    "export interface Shape { side: number }",
    "export class Box {}",
    "export default function make() {}",
  ),
};

test("each fix is reported at its line in the written file", async () => {
  const code = lines("export function f() {", "  await 0;", "  return one;", "}");
  const { result } = await edited(library, [{ op: "write_file", file: "src/a.ts", code }]);
  expect(result.healed.map(({ kind, line }) => `${kind} ${line}`).sort()).toEqual(["async 3", "import 1"]);
});

describe("a missing import", () => {
  test("goes below the header, in the file's style, and mends every use", async () => {
    const head = "#!/usr/bin/env node\r\n// Header 🎉\r\n\r\n";
    const code = "/** Doc. */\r\nexport const a = { one, b: 'x' + one }\r\n";
    const { text, fixes } = await healed(library, head + code);
    expect(text).toBe(`${head}import { one } from './lib'\r\n\r\n${code}`);
    expect(fixes).toEqual(["import"]);
  });

  test("goes below a directive, with an extension under nodenext", async () => {
    const options = { module: "nodenext", moduleResolution: "nodenext" };
    const { text } = await healed(
      { ...library, "package.json": { type: "module" } },
      lines('"use client";', "", "make();"),
      { options },
    );
    expect(text).toBe(lines('"use client";', "", 'import make from "./lib.js";', "", "make();"));
  });

  test("keeps sorted imports and names sorted, but stays below a side effect and out of a cycle's way", async () => {
    const modules = Object.fromEntries([..."abcdef"].map((name) => [`src/${name}.ts`, `export const ${name} = 1;\n`]));
    const files = {
      ...modules,
      "src/a-ring.ts": 'import "./ring";\nexport const ring = 1;\n',
      "src/ring.ts": 'import "./a-ring";\n',
      "src/list.ts": "export const p = 1, q = 1, r = 1;\n",
    };
    const from = (name: string) => `import { ${name} } from "./${name}";`;
    const [a, b, c, d, e, f] = [..."abcdef"].map(from);
    const list = (names: string) => `import {${names}} from "./list";`;
    const cases: [uses: string, before: string[], after: string[]][] = [
      ["a, c", ["// Of b.", b, `${d} // Of d.`, f], [a, "// Of b.", b, c, `${d} // Of d.`, f]],
      ["c", [d, b, f], [d, b, f, c]],
      ["a", [c, 'import "./b";', d, e, f], [c, 'import "./b";', a, d, e, f]],
      ["ring", [b, d, f], [b, d, f, 'import { ring } from "./a-ring";']],
      ["q", [list(" p, r ")], [list(" p, q, r ")]],
      ["p", [list("\n  q,\n  r,\n")], [list("\n  p,\n  q,\n  r,\n")]],
    ];
    const source = (imports: string[], uses: string) => lines(...imports, `export default [${uses}];`);
    const { text } = await edited(
      files,
      cases.map(([uses, before], at) => ({ op: "write_file", file: `src/use${at}.ts`, code: source(before, uses) })),
    );
    expect(cases.map((_, at) => text(`src/use${at}.ts`))).toEqual(cases.map(([uses, , after]) => source(after, uses)));
  });

  test("joins an import of the same module, or follows the last", async () => {
    const files = { ...library, "src/deep/index.ts": "export const three = 3;\n" };
    const code = "export const a = [one, two, three, make];";
    const { text } = await healed(files, lines("import {", "\tone, // first", '} from "./lib"; // why', "", code));
    expect(text).toBe(
      lines(
        "import make, {",
        "\tone, // first",
        "\ttwo,",
        '} from "./lib"; // why',
        'import { three } from "./deep";',
        "",
        code,
      ),
    );
  });

  test("reaches a folder that only sounds like one of tests", async () => {
    const { fixes } = await healed({ "src/specs/api.ts": "export const api = 1;\n" }, "export const a = api;");
    expect(fixes).toEqual(["import"]);
  });

  test("is type-only where the options would keep it", async () => {
    const code = "export type A = Shape | Box;";
    const { text } = await healed(library, lines(code), { options: { verbatimModuleSyntax: true } });
    expect(text).toBe(lines('import type { Shape, Box } from "./lib";', "", code));
  });

  test("uses the project's aliases", async () => {
    const files = { ...library, "src/b.ts": 'import { two } from "@/lib";\n' };
    const { text } = await healed(files, "export const a = one;\n", { options: { paths: { "@/*": ["./src/*"] } } });
    expect(text).toBe(lines('import { one } from "@/lib";', "", "export const a = one;"));
  });

  test("names a workspace package that is depended on and exports it", async () => {
    const files = {
      "package.json": { workspaces: ["packages/*"] },
      "packages/app/package.json": { name: "app", dependencies: { core: "*" } },
      "packages/app/tsconfig.json": tsconfig(),
      "packages/app/main.ts": "export {};\n",
      "packages/core/package.json": { name: "core", exports: "./index.ts" },
      "packages/core/tsconfig.json": tsconfig(),
      "packages/core/index.ts": 'export * from "./one";\n',
      "packages/core/one.ts": "export const one = 1;\n",
      "packages/core/hidden.ts": "export const one = 2;\n",
      "packages/other/package.json": { name: "other", exports: "./index.ts" },
      "packages/other/index.ts": "export const one = 3;\n",
    };
    const { text } = await healed(files, "export const a = one;\n", { file: "packages/app/a.ts" });
    expect(text).toBe(lines('import { one } from "core";', "", "export const a = one;"));
  });

  test.each(["project", "hologram"] as const)("finds what the same batch declares, in %s mode", async (mode) => {
    const { text } = await edited(
      { "src/a.ts": "\uFEFFexport const a = 1;\n" },
      [
        { op: "write_file", file: "src/b.ts", code: "export const b = 2;\n" },
        { op: "replace", symbol: "a", code: "export const a = b;" },
      ],
      { mode },
    );
    expect(text("src/a.ts")).toBe(lines('\uFEFFimport { b } from "./b";', "", "export const a = b;"));
  });

  test("is not guessed between two candidates", async () => {
    const { text, errors } = await healed(
      { ...library, "src/b.ts": "export const one = 11;\n" },
      "export const a = one;\n",
    );
    expect([text, errors]).toEqual([undefined, ["src/a.ts:1 2304"]]);
  });

  test("is not guessed between a symbol and a package's", async () => {
    const files = { ...library, "src/b.ts": 'import { one } from "node:numbers";\n' };
    expect((await healed(files, "export const a = one;\n")).errors).toEqual(["src/a.ts:1 2304"]);
  });

  test("counts a name that is given on export, but none of a test's or a block's", async () => {
    const repository = await project({
      ...library,
      "src/b.ts": "const inner = 1;\nexport { inner as outer, inner as two };\n",
      "src/__tests__/tools.ts": "export const fake = 1;\n",
    });
    const fixesOf = async (code: string) => {
      const edits = [{ op: "write_file", file: "src/a.ts", code: `export const a = ${code};` } as const];
      return (await repository.call("edit", { edits, dry_run: true })).healed?.map(({ description }) => description);
    };
    expect(await fixesOf("outer")).toEqual(['Imported outer from "./b".']);
    for (const code of ["two", "fake", "() => { try { const one = 2; } finally {} return one; }"])
      expect(await fixesOf(code), code).toEqual([]);
  });

  test("is not put into a CommonJS script", async () => {
    const options = { allowJs: true, checkJs: true };
    const { errors } = await healed(library, "exports.a = one;\n", { file: "src/a.js", options });
    expect(errors).toEqual(["src/a.js:1 2304"]);
  });

  test.each([
    ["a constant", "const one = 5;\nexport const a = one;\n", { op: "delete", symbol: "src/a.ts#one" }],
    [
      "a parameter",
      "export const a = (one: number) => one;\n",
      { op: "replace", symbol: "a", code: "export const a = (n: number) => one;" },
    ],
  ] as const)("does not stand in for %s that the batch removed", async (_, source, edit) => {
    const { result, text } = await edited({ ...library, "src/a.ts": source }, [edit]);
    expect([result.status, text("src/a.ts")]).toEqual(["blocked", source]);
  });
});

describe("a missing keyword", () => {
  test("async comes with its return type", async () => {
    const { text, fixes } = await healed(
      {},
      lines(
        "type Later = Promise<number>;",
        "export default function f(): number { return await 1 + await 2; }",
        "export const g = <T>(x: T): T | 0 => await (0 as const);",
        "export function h(): Later { return await 1; }",
        "export class C { public static *m(): Generator<number> { for await (const x of [1]) yield x; } }",
      ),
    );
    expect(text).toBe(
      lines(
        "type Later = Promise<number>;",
        "export default async function f(): Promise<number> { return await 1 + await 2; }",
        "export const g = async <T>(x: T): Promise<T | 0> => await (0 as const);",
        "export async function h(): Later { return await 1; }",
        "export class C { public static async *m(): AsyncGenerator<number> { for await (const x of [1]) yield x; } }",
      ),
    );
    expect(fixes).toEqual(["async", "async", "async", "async"]);
  });

  test("override takes its place among the modifiers", async () => {
    const base = "class A { p = 1; static s = 1; protected async m() {} get g() { return 1; } }";
    const source = (word: string) =>
      lines(
        base,
        "export class B extends A {",
        `  constructor(public ${word}readonly p: number) { super(); }`,
        `  static ${word}s = 2;`,
        `  protected ${word}async m() {}`,
        `  ${word}get g() { return 2; }`,
        "}",
      );
    const { text, fixes } = await healed({}, source(""), { options: { noImplicitOverride: true } });
    expect([text, fixes]).toEqual([source("override "), ["override"]]);
  });

  test("a promise that resolves with nothing is one of void", async () => {
    const { text } = await healed({}, "export const a = new Promise((done) => [1].map(() => done()));\n");
    expect(text).toBe("export const a = new Promise<void>((done) => [1].map(() => done()));\n");
  });

  test("type marks a whole statement, or the names that need it", async () => {
    const files = { ...library, "src/b.ts": "export default interface B {}\nexport const b = 1;\n" };
    const source = lines(
      'import { one, Shape } from "./lib";',
      'import { Shape as S } from "./lib";',
      'import B, { b } from "./b";',
      'export { Shape as T } from "./lib";',
    );
    const { text } = await healed(files, source, { options: { verbatimModuleSyntax: true } });
    expect(text).toBe(
      lines(
        'import { one, type Shape } from "./lib";',
        'import type { Shape as S } from "./lib";',
        'import type B from "./b";',
        'import { b } from "./b";',
        'export type { Shape as T } from "./lib";',
      ),
    );
  });
});

test("a fix keeps the modules that load, and their order", async () => {
  const repository = await project(
    {
      "src/base.ts": "export class Base {}\nexport const unit = () => 1;\n",
      "src/child.ts": 'import { Base } from "./base";\nexport class Child extends Base {}\n',
      "src/ping.ts": "export const ping = () => 1;\n",
      "src/pong.ts": 'import { ping } from "./ping";\nexport const pong = () => ping();\n',
      "src/script.ts": "function onLoad() {}\n",
      "src/kinds.ts": "export class Kind {}\nexport default class Sort {}\n",
      "src/user.ts": 'import { Kind } from "./kinds";\nimport Sort from "./kinds";\nexport type A = [Kind, Sort];\n',
    },
    { verbatimModuleSyntax: true },
  );
  const statusOf = async (symbol: string, code: string) =>
    (await repository.call("edit", { edits: [{ op: "insert_after", symbol, code }], dry_run: true })).status;
  expect(await statusOf("unit", "export const make = () => new Child();")).toBe("blocked");
  expect(await statusOf("ping", "export const early = pong;")).toBe("blocked");
  expect(await statusOf("ping", "export const late = () => pong;")).toBe("valid");
  expect(await statusOf("onLoad", "ping();")).toBe("blocked");

  const code =
    "export interface Kind {}\nexport default interface Sort {}\nconsole.log();\ndeclare const console: any;\n";
  await repository.call("edit", { edits: [{ op: "write_file", file: "src/kinds.ts", code }] });
  expect(fs.readFileSync(`${repository.root}/src/user.ts`, "utf8")).toContain(
    'import { type Kind } from "./kinds";\nimport { type default as Sort } from "./kinds";',
  );
});

describe("all or nothing", () => {
  test("an error that remains brings back the original errors", async () => {
    const { text, errors, fixes } = await healed(
      library,
      lines("export const a = one;", "export const b: string = 1;"),
    );
    expect([text, errors, fixes]).toEqual([undefined, ["src/a.ts:1 2304", "src/a.ts:2 2322"], []]);
  });

  test("async is refused when it breaks a caller", async () => {
    const { errors } = await healed(
      {},
      lines("function f(): number { return await 1; }", "export const a: number = f();"),
    );
    expect(errors).toEqual(["src/a.ts:1 1308"]);
  });

  test.each([
    [10, 0],
    [11, 11],
  ])("of %i errors that each need a fix, %i are left", async (count, left) => {
    const source = Array.from({ length: count }, (_, index) => `export const f${index} = () => await 1;`);
    expect((await healed({}, lines(...source))).errors).toHaveLength(left);
  });
});

describe("placeholders", () => {
  const placeholders = true;
  const user = {
    "src/user.ts":
      "export interface User { id: number; name: string; tags: string[]; role: 'a' | 'b'; home: { 'is-set': boolean }; note?: string }\n",
  };
  const head = 'import type { User } from "./user";';

  test("are inserted only on request", async () => {
    expect((await healed({}, "export const a: { b: 1 } = {};\n")).errors).toEqual(["src/a.ts:1 2741"]);
  });

  test("fill an object literal wherever it stands", async () => {
    const source = lines(
      head,
      "export const a: User = {",
      "  id: 1, // key",
      "};",
      "export function f(x: Pick<User, 'id'>): Pick<User, 'id' | 'name'> {",
      "  f({});",
      "  return { id: 2 };",
      "}",
    );
    const { text } = await healed(user, source, { placeholders });
    expect(text).toBe(
      lines(
        head,
        "export const a: User = {",
        "  id: 1, // key",
        '  name: "",',
        "  tags: [],",
        '  role: "a",',
        '  home: { "is-set": false },',
        "};",
        "export function f(x: Pick<User, 'id'>): Pick<User, 'id' | 'name'> {",
        "  f({ id: 0 });",
        '  return { id: 2, name: "" };',
        "}",
      ),
    );
  });

  test("make up no instance", async () => {
    expect((await healed({}, "export const a: { at: Date } = {};\n", { placeholders })).errors).toEqual([
      "src/a.ts:1 2741",
    ]);
  });

  test("implement an interface, with types that the file does not import", async () => {
    const files = {
      ...user,
      "src/store.ts": lines(head, "export interface Store<K> { size: number; since: Date; get(key: K): User }"),
    };
    const { text, fixes } = await healed(
      files,
      lines('import type { Store } from "./store";', "export class A implements Store<string> {}"),
      { placeholders },
    );
    const body = '    throw new Error("not implemented");';
    expect(text).toBe(
      lines(
        'import type { Store } from "./store";',
        "export class A implements Store<string> {",
        "  size: number = 0;",
        "",
        "  get since(): Date {",
        body,
        "  }",
        "",
        '  get(key: string): import("./user").User {',
        body,
        "  }",
        "}",
      ),
    );
    expect(fixes).toEqual(["members"]);
  });

  test("implement abstract members", async () => {
    const top = [
      "abstract class A {",
      "\tprotected abstract run(n: number): void",
      "}",
      "export class B extends A {",
      "\tname = 'b'",
    ];
    const { text } = await healed({}, lines(...top, "}"), {
      placeholders,
      options: { noImplicitOverride: true, noUnusedParameters: true },
    });
    expect(text).toBe(
      lines(
        ...top,
        "",
        "\tprotected override run(_n: number): void {",
        "\t\tthrow new Error('not implemented')",
        "\t}",
        "}",
      ),
    );
  });

  test("declare a member as it is used, in the class's file", async () => {
    const source = lines(
      'import { Box } from "./box";',
      'export const a: number = new Box().weigh("kg");',
      "Box.count = 1;",
    );
    const { read } = await healed({ "src/box.ts": "export class Box {}\n" }, source, { placeholders });
    expect(read("src/box.ts")).toBe(
      lines(
        "export class Box {",
        "  weigh(arg1: string): number {",
        '    throw new Error("not implemented");',
        "  }",
        "",
        "  static count: number = 0;",
        "}",
      ),
    );
  });

  test("do not bring back a member that the batch removed", async () => {
    const files = {
      "src/a.ts": lines("export class A {", "  run() {}", "}"),
      "src/b.ts": lines('import { A } from "./a";', "class B extends A {}", "new B().run();"),
    };
    const { errors } = await edited(files, [{ op: "delete", symbol: "A.run" }], { placeholders });
    expect(errors).toEqual(["src/b.ts:3 2339"]);
  });
});
