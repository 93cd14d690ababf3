import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";

const installed = (folder: string, manifest: object, files: Files): Files =>
  Object.fromEntries(
    Object.entries({ "package.json": { version: "1.0.0", ...manifest }, ...files }).map(([file, text]) => [
      `${folder}/${file}`,
      text,
    ]),
  );
const stored = (version: string): string => `node_modules/.pnpm/twice@${version}/node_modules/twice`;

const files: Files = {
  "package.json": { workspaces: ["apps/*"], dependencies: { "pad-it": "2", "@acme/db": "1", web: "1", plain: "1" } },
  "tsconfig.json": tsconfig({ lib: ["es5"] }),
  "src/a.ts": 'import { padLeft } from "pad-it";\npadLeft("a", 2);',
  ".env.ts": 'export const key = "hunter2";',
  "apps/old/package.json": { name: "old", dependencies: { twice: "1" } },
  "apps/old/a.ts": "export {};",
  "apps/new/package.json": { name: "new", dependencies: { twice: "2" } },
  ...installed(stored("1"), {}, { "index.d.ts": "export function run(): void;" }),
  ...installed(stored("2"), { version: "2.0.0" }, { "index.d.ts": "export function run(now: true): void;" }),
  ...installed(
    "node_modules/pad-it",
    { version: "2.1.0", types: "index.d.ts" },
    {
      "index.d.ts": 'export * from "./left";\nexport { key } from "../../.env";',
      "left.d.ts": [
        "\uFEFF/** Fills from the left. */",
        "export declare function padLeft(text: string, width: number): string;",
        "/**\r\n * Fills a number.\r\n * @deprecated\r\n */",
        "export declare function padLeft(\r\n  value: number, // digits\r\n): string;",
      ].join("\r\n"),
    },
  ),
  ...installed(
    "node_modules/@acme/db",
    {
      exports: {
        ".": { types: "./dist/index.d.ts" },
        "./pool": { require: "./dist/pool.js" },
        "./package.json": "./package.json",
      },
    },
    {
      "dist/index.d.ts": `interface Row { id: number }
declare class Base { /** Ends it. */ close(): void }
/** A database. */
declare class Db$1 extends Base { private cache; constructor(url: string); static open(): Db$1; select(): Row[] }
export { Db$1 as Db };`,
      "dist/pool.d.ts": "export declare const createPool: (size: number) => void;",
      "dist/hidden.d.ts": "export const hidden: 1;",
    },
  ),
  ...installed("node_modules/web", { version: "5.0.0" }, { "index.js": 'throw new Error("ran");' }),
  ...installed(
    "node_modules/@types/web",
    { name: "@types/web", version: "5.0.6" },
    {
      "index.d.ts": `/** Makes an app. */ declare function w(): w.App;
declare namespace w { interface App { get: Route } interface Route { (path: string): 1; (path: RegExp): 2 } }
export = w;`,
    },
  ),
  ...installed(
    "node_modules/plain",
    {},
    {
      "index.js": 'module.exports = require("./lib/main");',
      "lib/job.js": "/** @typedef {string} Id */\nclass Job { run() {} }\nmodule.exports = Job;",
      "lib/main.js": `exports = module.exports = make;
/** Makes one.
 * @param {string} name
 * @returns {number} */
function make(name) {}
/** Doubles.
 * @param {number} n */
exports.double = function (n) { return n * 2; };
var reply = Object.create(null);
/** Sends. */
reply.send = function (body) {};
exports.Job = require("./job");`,
    },
  ),
};

test("an installed npm package tells its names, with signature, documentation and version", async () => {
  const root = createRepository(files, {
    "apps/old/node_modules/twice": `../../../${stored("1")}`,
    "apps/new/node_modules/twice": `../../../${stored("2")}`,
  });
  const repository = await open(root);
  const find = (library: string, name?: string, more: object = {}) =>
    repository.answer("find_module", { package: library, name, ...more });
  const first = async (library: string, name: string) => (await find(library, name)).result.symbols?.[0];

  const padLeft = await find("pad-it", "padLeft");
  expect(padLeft.result.symbols).toMatchObject([
    { file: "node_modules/pad-it/left.d.ts", line: 2, doc: "Fills from the left.", version: "2.1.0" },
  ]);
  expect(padLeft.text).toBe(`pad-it 2.1.0
node_modules/pad-it/left.d.ts#padLeft (function, line 2, from "pad-it")
  function padLeft(text: string, width: number): string
    Fills from the left.
  function padLeft(value: number): string
    Fills a number.
    @deprecated`);
  expect(
    (await repository.answer("type_of", { target: "src/a.ts:2", name: "padLeft" })).text,
  ).toContain(`padLeft has 2 overloads:
  (text: string, width: number): string
    Fills from the left.
  (value: number): string
    Fills a number.`);

  expect(await first("@acme/db", "Db")).toMatchObject({
    signatures: [{ signature: "class Db extends Base", doc: "A database." }, { signature: "new (url: string): Db$1" }],
    members: ["select(): Row[]", "close(): void", "static open(): Db$1"],
  });
  for (const name of ["Db.close", "close"])
    expect(await first("@acme/db", name)).toMatchObject({ owner: "Db", doc: "Ends it.", exported: true });
  expect(await first("@acme/db", "createPool")).toMatchObject({ module: "@acme/db/pool" });
  expect(await first("@acme/db", "Row")).toMatchObject({ exported: false, members: ["id: number"] });
  expect((await find("@acme/db", "Db.selct")).result).toMatchObject({ similar_names: ["Db.select"] });
  expect((await find("@acme/db")).text).toBe(
    "@acme/db 1.0.0\nModules: @acme/db/pool\n1 export:\n  class Db extends Base  · A database.",
  );
  expect((await find("@acme/db", undefined, { owner: "Db", limit: 1, offset: 1 })).text).toMatch(
    /3 members:\n {2}static open.*\n… 1 more/,
  );

  expect((await find("web", "App.get")).text).toMatch(
    /^web 5.0.0, with types from @types\/web 5.0.6\n.*\n {2}get: Route\n {2}get\(path: string\): 1\n/,
  );
  expect(await first("web", "web")).toMatchObject({ name: "default", doc: "Makes an app." });
  const plain = await find("plain");
  expect(plain.result.symbols?.map(({ signature }) => signature)).toEqual([
    "function make(name: string): number",
    "function double(n: number): number",
    "class Job",
  ]);
  expect(plain.text).toContain("plain has no types");
  expect(await first("plain", "reply.send")).toMatchObject({ doc: "Sends.", line: 11 });

  expect((await find("twice", "run")).text).toMatch(/^twice 2.0.0, in apps\/new\ntwice 1.0.0, in apps\/old\n2 symbols/);
  expect((await find("twice", "run", { from_file: "apps/old/a.ts" })).result.symbols).toMatchObject([
    { version: "1.0.0" },
  ]);

  for (const [name, packages] of Object.entries({
    padLeft: ["pad-it"],
    createPool: ["@acme/db"],
    Route: ["web"],
    Base: undefined,
  }))
    expect((await repository.call("find_module", { name })).packages, name).toEqual(packages);

  expect((await find("pad-it")).text).not.toContain("hunter2");
  for (const name of ["..", "../src/a", "pad-it/../../src/a", `${root}/src/a`, "@acme/..", "pad-it\\..\\..", 'web";'])
    await expect(find(name), name).rejects.toThrow("is installed in node_modules");
  await expect(find("pad-ti")).rejects.toMatchObject({ code: "bad_input", hint: 'Did you mean "pad-it"?' });
  await expect(find("@acme/db/dist/hidden")).rejects.toMatchObject({ hint: "Name @acme/db, @acme/db/pool." });

  writeFiles(root, { "node_modules/pad-it/left.d.ts": "export function padLeft(): void;" });
  expect(await first("pad-it", "padLeft")).toMatchObject({ signature: "function padLeft(): void" });
});
