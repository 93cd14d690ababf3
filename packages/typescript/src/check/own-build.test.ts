import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import type { Repository } from "../../../engine/src/index.ts";

const compiler = path.join(path.dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

const config = (options: object = {}, rest: object = {}) =>
  tsconfig({ lib: ["es2022"], noEmit: true, skipLibCheck: true, ...options }, rest);

const installed: Files = {
  "node_modules/@types/other/index.d.ts": "declare const fromOther: 1;",
  "node_modules/kit/package.json": { name: "kit", exports: { ".": "./main.d.ts", "./client": "./client.d.ts" } },
  "node_modules/kit/client.d.ts": "interface ImportMeta { readonly env: { MODE: string } }",
  "node_modules/kit/main.d.ts": "declare global { const fromKit: 1 }\nexport declare const define: 1;",
  "node_modules/runner/globals.d.ts": "declare function it(name: string): void;",
};

/** Each passes `tsc -b`. Appending the text to the file gives it errors. */
const projects: Record<string, { files: Files; broken: Files }> = {
  "types from an ordinary package, and a solution whose projects overlap": {
    files: {
      ...installed,
      "tsconfig.json": { files: [], references: [{ path: "tsconfig.spec.json" }, { path: "tsconfig.app.json" }] },
      "tsconfig.spec.json": config({ types: ["kit/client", "runner/globals"] }, { include: ["src"] }),
      "tsconfig.app.json": config(
        { types: ["kit/client"], noUnusedLocals: true },
        { include: ["src"], exclude: ["**/*.test.ts"] },
      ),
      "src/a.ts": "export const mode = import.meta.env.MODE;\n",
      "src/a.test.ts": 'import { mode } from "./a";\nit(mode);\n',
    },
    broken: { "src/a.ts": "const unused = 1;\nit('leaks');\nfromOther;" },
  },
  "a package that imports its own manifest": {
    files: {
      "package.json": { name: "own", version: "1.0.0", main: "dist/a.js" },
      "tsconfig.json": config({ resolveJsonModule: true }, { include: ["src"] }),
      "src/a.ts": 'import manifest from "../package.json";\nexport const version: string = manifest.version;\n',
    },
    broken: { "src/a.ts": "manifest.license;" },
  },
  "generated types that git ignores": {
    files: {
      ".gitignore": "env.d.ts\n.next\n",
      "tsconfig.json": config({}, { include: ["env.d.ts", "src", ".next/types/**/*.ts"] }),
      "env.d.ts": 'declare module "*.svg" { const url: string; export default url; }',
      ".next/types/routes.d.ts": 'declare global { type Route = "/" }\nexport {};',
      ".next/types/validator.ts": 'import * as page from "../../src/a";\npage satisfies { props?: { id: string } };\n',
      "src/a.ts":
        'import logo from "./logo.svg";\nexport const route: Route = "/";\nexport const props = { id: logo };\n',
    },
    broken: { "src/a.ts": 'export const other: Route = "/other";' },
  },
  "a package with its own types, and files that no project loads": {
    files: {
      ...installed,
      "package.json": { scripts: { types: "tsc -b app" } },
      "tsconfig.json": { files: [], references: [{ path: "app" }] },
      "app/tsconfig.json": config({ types: ["other"] }, { include: ["src"] }),
      "app/node_modules/@types/other/index.d.ts": "declare const fromOther: 2;",
      "app/src/a.ts": "export const two: 2 = fromOther;\n",
      "app/kit.config.ts": 'import { define } from "kit";\nexport default [define, process.env, (x) => x];\n',
      "examples/package.json": { dependencies: { absent: "1" } },
      "examples/tsconfig.json": config(),
      "examples/a.ts": 'import "absent";\n',
    },
    broken: { "app/src/a.ts": "fromKit;" },
  },
  "a stricter project that imports another's sources": {
    files: {
      "package.json": { scripts: { types: "tsc -b" } },
      "tsconfig.json": { files: [], references: [{ path: "lib" }, { path: "app" }] },
      "lib/tsconfig.json": config({ strict: false, paths: { "~/*": ["./*"] } }),
      "lib/a.ts": "export const one = 1;\n",
      "app/tsconfig.json": config(),
      "app/main.ts": 'import { one } from "../lib/a";\nexport const two = one + 1;\n',
    },
    broken: { "lib/a.ts": "export const same = (value) => value;" },
  },
  "declarations that merge in the order of loading": {
    files: {
      "tsconfig.json": config({}, { include: ["src", "early"], files: ["z.d.ts"] }),
      "z.d.ts": "declare function pick(): 1;",
      "early/a.d.ts": "declare function pick(): 2;",
      "src/a/a.d.ts": "declare function choose(): 1;",
      "src/b.d.ts": "declare function choose(): 2;",
      "src/main.ts": "export const lasts: [2, 1] = [pick(), choose()];\n",
    },
    broken: { "src/main.ts": "export const firsts: [1, 2] = [pick(), choose()];" },
  },
  "a file that is too large to index": {
    files: {
      "rie.config.json": { limits: { maxFileBytes: 2000 } },
      "tsconfig.json": config(),
      "big.ts": `export const size = 1;\n${"//\n".repeat(1000)}`,
      "a.ts": 'import { size } from "./big";\nexport const twice = size * 2;\n',
    },
    broken: { "a.ts": "size.length;" },
  },
};

function ownErrors(root: string) {
  const { stdout } = spawnSync(process.execPath, [compiler, "-b", "--force", "--pretty", "false"], { cwd: root });
  const found = stdout.toString().matchAll(/^(.+)\((\d+),\d+\): error TS(\d+)/gm);
  // Two projects can report one error.
  return [
    ...new Map([...found].map(([whole, file, line, code]) => [whole, `${file}:${line} ${code}`])).values(),
  ].sort();
}

const brief = ({ errors = [] }: { errors?: { file: string; line: number; code: number | string }[] }) =>
  errors.map(({ file, line, code }) => `${file}:${line} ${code}`).sort();

const append = (repository: Repository, file: string, code: unknown, input: object = {}) => {
  const before = fs.existsSync(path.join(repository.root, file))
    ? fs.readFileSync(path.join(repository.root, file))
    : "";
  return repository.call("edit", {
    edits: [{ op: "write_file", file, code: `${before}${code}\n` }],
    heal: false,
    ...input,
  });
};

describe("a project that its own compiler passes has no error for RIE", () => {
  it.each(Object.entries(projects))("%s", async (_, { files, broken }) => {
    const root = createRepository(files);
    const repository = await open(root);
    expect(ownErrors(root)).toEqual([]);
    expect(await repository.call("check", { all: true })).toMatchObject({ status: "passed", errors: [] });

    const [[file, code]] = Object.entries(broken);
    const edit = await append(repository, file, code, { allow_errors: true });
    const own = ownErrors(root);
    expect(own).not.toEqual([]);
    expect(brief(edit)).toEqual(own);
    expect(edit.old_errors).toBe(0);
    expect(brief(await repository.call("check", { all: true }))).toEqual(own);
  });
});

it("follows generated types as they change, and checks generated code only with `all`", async () => {
  const root = createRepository(projects["generated types that git ignores"].files);
  const repository = await open(root);
  expect(await repository.call("type_of", { target: "props" })).toMatchObject({ type: "{ id: string; }" });
  writeFiles(root, { "env.d.ts": 'declare module "*.svg" { const url: number; export default url; }' });
  expect(await repository.call("type_of", { target: "props" })).toMatchObject({ type: "{ id: number; }" });
  expect((await repository.call("check", { all: true })).errors).toMatchObject([
    { file: ".next/types/validator.ts", line: 2, text: "page satisfies { props?: { id: string } };" },
  ]);
});

it("holds a file that no project loads to the repository's code, and not to the project's environment", async () => {
  const repository = await open(
    createRepository(projects["a package with its own types, and files that no project loads"].files),
  );
  const test = [
    'import fs from "node:fs";',
    'import { two } from "../src/a.ts";',
    "it('is two', (context) => expect(two, import.meta.env, __dirname));",
  ].join("\n");
  expect(await append(repository, "app/test/a.test.ts", test)).toMatchObject({ status: "written", old_errors: 0 });
  expect(brief(await append(repository, "app/test/a.test.ts", "two.length;\ntypo;"))).toEqual([
    "app/test/a.test.ts:4 2339",
    "app/test/a.test.ts:5 2304",
  ]);
  expect((await repository.call("check", { all: true })).not_checked).toEqual([
    "1 project that no script or reference names (examples/tsconfig.json)",
    "the types of 2 files that no project checks (app/kit.config.ts, app/test/a.test.ts)",
  ]);
});

it("lists only the syntax errors of a project that has some, and those of other languages", async () => {
  const files = {
    "tsconfig.json": config(),
    "a.ts": "export const a: 1 = 2;\n",
    "b.ts": "let = = ;",
    "c.py": "def (:\n",
  };
  const { errors } = await (await open(createRepository(files))).call("check", { all: true });
  expect([...new Set(errors.map(({ file, source }) => `${file} ${source}`))]).toEqual(["b.ts typescript", "c.py rie"]);
});

it("knows that the framework's checker finds a component", async () => {
  const files = {
    "tsconfig.json": config(),
    "App.vue": "",
    "a.ts": 'export * from "./App.vue";\nexport * from "./Gone.vue";\n',
  };
  expect(brief(await (await open(createRepository(files))).call("check", { all: true }))).toEqual(["a.ts:2 2307"]);
});

it("allows what the project's older compiler allows", async () => {
  const repository = await open(
    createRepository({
      "package.json": { devDependencies: { typescript: "4.3.5" } },
      "tsconfig.json": { compilerOptions: { strict: true, lib: ["es2020"], suppressImplicitAnyIndexErrors: true } },
      "a.ts": [
        "export module Old { export const value = ({ a: 1 })['' as string]; }",
        "try {} catch (error) { error.message; }",
        "new Set([1]).values().next().value.toFixed();",
      ].join("\n"),
    }),
  );
  expect((await repository.call("check", { all: true })).errors).toEqual([]);
});

it("gives types by the project's options, and names what it could not apply", async () => {
  const repository = await open(
    createRepository({
      "package.json": '{ "name": "demo", }',
      "tsconfig.json": config(
        { noUncheckedIndexedAccess: true, types: ["absent"], noSuchOption: true, lib: ["es2022", "es1999"] },
        { files: ["a.ts", "gone.ts"] },
      ),
      "a.ts": "const sizes: number[] = [];\nexport const first = sizes[0];\n",
    }),
  );
  expect(await repository.call("type_of", { target: "first" })).toMatchObject({ type: "number | undefined" });
  const problems = (await repository.call("doctor", {})).config_problems.join("\n");
  for (const cause of ["package.json:1: invalid JSON", "'absent'", "'noSuchOption'", "'--lib'", "gone.ts"])
    expect(problems).toContain(cause);
});

it("shows no value of a secret file in a type or an error, and still judges by the real ones", async () => {
  const secret = [
    'export const KEY = "sk_MADE_UP", PIN = 424242, STAGE = "live";',
    "export const all = { token: `tk_MADE_UP` } as const;",
    'export enum Keys { First = "en_MADE_UP" }',
    'export type Spelt = "ty_MADE_UP";',
  ].join("\n");
  const user = [
    'import { all, KEY, Keys, PIN, type Spelt, STAGE } from "./keys";',
    'export const stage: "live" | "test" = STAGE;',
    `export const values = [KEY, PIN, all, \`\${Keys.First}\`, null as unknown as Spelt] as const;`,
    "",
  ].join("\n");
  const files = { "tsconfig.json": config({}, { files: ["a.ts"] }), ".env.local.ts": secret, "a.ts": user };
  const repository = await open(createRepository(files, { "keys.ts": ".env.local.ts" }));
  const answers = [
    await repository.call("check", { all: true }),
    await repository.call("type_of", { target: "values" }),
    await append(
      repository,
      "a.ts",
      'export const flag: boolean = values;\nexport const other: "test" = KEY;\nKEY === "a";',
    ),
  ];
  expect(answers).toMatchObject([{ errors: [] }, { type: expect.stringContaining("string") }, { total: 3 }]);
  expect(JSON.stringify(answers)).not.toMatch(/MADE_UP|424242/);
});

it.each([
  ["a listed file", { "b.ts": null }],
  ["a base config", { "base.json": null }],
  ["a referenced config", { "lib/tsconfig.json": null }],
  ["a base that extends its user", { "base.json": '{ "extends": "./tsconfig.json" }' }],
])("a config that the compiler rejects is an error: %s", async (_, change) => {
  const root = createRepository({
    "base.json": {},
    "tsconfig.json": config({}, { extends: "./base.json", files: ["a.ts", "b.ts"], references: [{ path: "lib" }] }),
    "a.ts": "export {};",
    "b.ts": "export {};",
    "lib/tsconfig.json": tsconfig({ composite: true, lib: ["es2022"] }),
    "lib/c.ts": "export {};",
  });
  const repository = await open(root);
  expect((await repository.call("check", { all: true })).status).toBe("passed");
  const edits = Object.entries(change).map(([file, code]) =>
    code === null ? { op: "delete_file", file } : { op: "write_file", file, code },
  );
  const { errors } = await repository.call("edit", { edits, allow_errors: true });
  expect(errors).toMatchObject([{ file: "tsconfig.json" }]);
  expect(brief(await repository.call("check", { all: true }))).toEqual(brief({ errors }));
  expect(spawnSync(process.execPath, [compiler, "-b"], { cwd: root }).status).not.toBe(0);
});

it("a config that does not parse is an error", async () => {
  const repository = await open(createRepository({ "tsconfig.json": '{ "include": ["a.ts"],, }', "a.ts": "" }));
  expect(brief(await repository.call("check", { all: true }))).toEqual(["tsconfig.json:1 5014"]);
});
