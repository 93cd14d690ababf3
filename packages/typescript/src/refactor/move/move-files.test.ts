import { expect, test } from "vitest";
import { edited } from "../../../../../fixtures/edited.ts";
import { type Files, tsconfig } from "../../../../../fixtures/repository.ts";

/** In the names and texts of files, `«old|new»` marks what is to change. Files move in the order given. */
async function expectMoved(marked: Record<string, string>, options: object = {}, rest: Files = {}) {
  const side = (which: string) =>
    Object.entries(marked).map(
      (entry) => entry.map((part) => part.replace(/«(.*?)\|(.*?)»/g, which)) as [string, string],
    );
  const [before, after] = [side("$1"), side("$2")];
  const edits = before
    .map(([file], index) => ({ op: "move_file" as const, file, to: after[index]?.[0] ?? "" }))
    .filter(({ file, to }) => file !== to);
  const { result, text, errors } = await edited(
    { ...Object.fromEntries(before), ...rest },
    edits,
    { heal: false },
    options,
  );
  expect([result.status, result.reason, errors]).toEqual(["written", undefined, []]);
  expect(after.map(([file]) => [file, text(file)])).toEqual(after);
  expect(edits.map(({ file }) => text(file))).toEqual(edits.map(() => undefined));
  return result;
}

test("every form of import follows, in its own style", async () => {
  await expectMoved(
    {
      "«a|lib/b».ts": `import "«./|../»c";\nimport "«./|../»gone.css";\nexport interface A {}\nexport const load = (x: string) => import(\`«./|../»pages/\${x}.js\`);`,
      "c.ts": `/// <reference path="«a|lib/b».ts" />
        import type { A } from './«a|lib/b»';
        export * from "./«a|lib/b».js";
        export { load } from "./«a|lib/b».ts";
        import a = require("./«a|lib/b»");
        declare const require: any, vi: any;
        import(\`./«a|lib/b»\`); require("./«a|lib/b»"); vi.mock("./«a|lib/b»"); "./a";
        type T = import("./«a|lib/b»").A;`,
      "augment.ts": 'export {};\ndeclare module "./«a|lib/b»" { interface A { x?: 1 } }',
      "doc.js": '/** @import { A } from "./«a|lib/b»" */\n/** @type {import("./«a|lib/b»").A} */\nexport const a = {};',
      "other/a.ts": 'import "./a";',
    },
    { module: "preserve", allowImportingTsExtensions: true, allowJs: true, checkJs: true },
  );
});

test("a folder stays a folder, and an index an index", async () => {
  await expectMoved({
    "«ui|view»/index.ts": "export {};",
    "ui/part.ts": 'import "«.|../view»";',
    "«one|two/index».ts": "export {};",
    "«three/index|four».ts": "export {};",
    "main.ts":
      'import "./«ui|view»";\nimport "./«ui|view»/index";\nimport "./«ui|view»/";\nimport "./«one|two»";\nimport "./«three|four»";',
  });
});

test("an alias stays while one reaches the new place", async () => {
  await expectMoved(
    {
      "src/«a|deep/a».ts": 'import "@/main";',
      "«src|lib»/b.ts": "export {};",
      "«src|out»/c.ts": "export {};",
      "src/«logo|img/logo».svg": "<svg/>",
      "src/main.ts":
        'import "@/«a|deep/a»";\nimport "«@/|~»b.js";\nimport "«@|../out»/c";\nimport "@/«logo|img/logo».svg?url";',
    },
    { paths: { "@/*": ["./src/*"], "~*": ["./lib/*"] } },
  );
});

const workspace = {
  "package.json": { workspaces: ["core", "app"] },
  "tsconfig.json": { files: [] },
  "core/tsconfig.json": tsconfig({ lib: ["es5"], rootDir: ".", outDir: "dist" }),
  "app/package.json": { name: "app", dependencies: { "@x/core": "*" } },
  "app/tsconfig.json": tsconfig({ lib: ["es5"], strict: false }),
};

test("a package keeps its name and subpaths, and its entries follow", async () => {
  const { warnings } = await expectMoved(
    {
      "core/package.json": '{ "name": "@x/core", "exports": { ".": "./«main|top».ts", "./*": "./src/*.ts" } }',
      "core/src/«a|x/b».ts": "export {};",
      "core/«main|top».ts": "export {};",
      "app/main.ts": 'import "@x/core/«a|x/b»";\nimport "@x/core";',
      "«core|app»/leaves.ts": 'import "«./main|@x/core»";',
      "«app|core»/joins.ts": 'import "«@x/core|./top»";',
    },
    {},
    workspace,
  );
  expect(warnings).toEqual([]);
});

test("a package's name never becomes a path, and a new path into one is pointed out", async () => {
  const { errors, result } = await edited(
    {
      ...workspace,
      "core/package.json": { name: "@x/core", scripts: { build: "tsup" }, exports: { "./api": "./dist/api.js" } },
      "core/api.ts": "export {};",
      "core/inner.ts": "export {};",
      "core/user.ts": 'import "./inner";',
      "app/main.ts": 'import * as api from "@x/core/api";',
    },
    [
      { op: "move_file", file: "core/api.ts", to: "core/face.ts" },
      { op: "move_file", file: "core/user.ts", to: "app/user.ts" },
    ],
  );
  expect(errors).toEqual(["app/main.ts:1 2307"]);
  expect(result.warnings?.map(({ message }) => message)).toEqual([
    expect.stringContaining("core/package.json still names core/api.ts"),
    expect.stringContaining("another package, which does not offer the file: app/user.ts"),
  ]);
});

test("a config follows the files that it names, and patterns keep their folder", async () => {
  await expectMoved({
    "tsconfig.json": `{ // Kept.
      "compilerOptions": { "lib": ["es5"], "module": "preserve", "paths": { "db": ["./«db|x/db»"] } },
      "files": ["«|x/»g.d.ts", "«|x/»main.ts"] }`,
    "«db|x/db».ts": "export {};",
    "«|x/»g.d.ts": "interface ImportMeta { glob: any }",
    "«|x/»main.ts":
      'import "db";\nimport.meta.glob(["«./|../»p/*.ts", "!«./|../»p/**/a.ts"]); import.meta.glob("/p/*");',
  });
  await expectMoved({ "«|x/»a.ts": 'export const load = (name: string) => import("«./|../»p/" + name + ".js");' });
});

test.each([
  [{ rootDir: "src" }, 6059],
  [{ composite: true }, 6307],
])("a move out of a project with %j is blocked", async (options, code) => {
  const files = {
    "tsconfig.json": tsconfig({ lib: ["es5"], ...options }, { include: ["src"] }),
    "src/a.ts": "export {};",
    "src/main.ts": 'import "../old";\nimport "./a";',
    "old.ts": "export {};",
  };
  const { errors } = await edited(files, [{ op: "move_file", file: "src/a.ts", to: "lib/a.ts" }]);
  expect(errors).toEqual([`src/main.ts:2 ${code}`]);
});

test("data and assets move, and are kept in reach", async () => {
  await expectMoved(
    {
      "«|data/»d.json": '{ "n": 1 }',
      "«|src/»a.ts": 'import d from "«./|../data/»d.json";\nimport "«./|../»a.css";\nexport const n: number = d.n;',
      "a.css": "",
      "«|img/»p.png": "png",
      "b.js": 'require("./«|data/»d"); new URL("«|img/»p.png", import.meta.url);',
    },
    { resolveJsonModule: true, allowJs: true },
  );
});

test("files that import each other move in one batch, and change their endings", async () => {
  await expectMoved(
    { "«a.ts|x/a.mts»": 'import "«./|../y/»b.js";', "«|y/»b.ts": 'import "«./a.js|../x/a.mjs»";' },
    { module: "nodenext", moduleResolution: "nodenext" },
    { "package.json": { type: "module" } },
  );
});

test("an import that the new file would take over keeps its target", async () => {
  await expectMoved({ "«a|ui».ts": "export {};", "ui/index.ts": "export {};", "main.ts": 'import "./«ui|ui/index»";' });
});

test("a script moves only with its declaration file", async () => {
  await expectMoved({ "«|x/»a.js": "export {};", "«|x/»a.d.ts": "export {};", "main.ts": 'import "./«|x/»a.js";' });
  const { result } = await edited({ "a.js": "export {};", "a.d.ts": "export {};" }, [
    { op: "move_file", file: "a.js", to: "b.js" },
  ]);
  expect(result.reason).toContain("Move the second to b.d.ts");
});

test.each([
  ["a.ts", "b.ts", "b.ts exists already"],
  ["c.ts", "d.ts", "There is no file c.ts"],
  ["a.ts", "node_modules/a.ts", "inside node_modules"],
])("moving %s to %s is refused", async (file, to, reason) => {
  const { result } = await edited({ "a.ts": "export {};", "b.ts": "export {};" }, [{ op: "move_file", file, to }]);
  expect([result.status, result.reason]).toEqual(["refused", expect.stringContaining(reason)]);
});

test("moves that build on each other swap two files", async () => {
  const { result, text } = await edited(
    {
      "a.ts": 'import { b } from "./b";\nexport const a = b;',
      "b.ts": "export const b = 1;",
      "main.ts": 'import { a } from "./a";\nimport { b } from "./b";\nexport const sum = a + b;',
    },
    [
      { op: "move_file", file: "a.ts", to: "aside.ts" },
      { op: "move_file", file: "b.ts", to: "./a.ts" },
      { op: "move_file", file: "aside.ts", to: "b.ts" },
    ],
  );
  expect([result.status, text("b.ts"), text("main.ts")]).toEqual([
    "written",
    'import { b } from "./a";\nexport const a = b;',
    'import { a } from "./b";\nimport { b } from "./a";\nexport const sum = a + b;',
  ]);
});

test("a move after which every import leads where it did has only its own files checked", async () => {
  const { checked } = await expectMoved({
    "package.json": '{ "name": "lib", "exports": "./«index|main».ts" }',
    "«index|main».ts": "export const one = 1;",
    "user.ts": 'export { one } from "lib";',
    "far.ts": 'import { one } from "./user";\nexport const two = one;',
  });
  expect(checked.checkers).toMatchObject([{ name: "typescript", files: 1 }]);
});
