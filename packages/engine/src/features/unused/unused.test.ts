import { expect, test } from "vitest";
import { project } from "../../../../../fixtures/project.ts";

test("what no entry point reaches is unused, through barrels and dead code", async () => {
  const repository = await project({
    "package.json": {
      name: "p",
      dependencies: { next: "15", typeorm: "0.3" },
      exports: { ".": "./dist/index.js", "./plugins/*": "./dist/plugins/*.js" },
      scripts: { seed: "tsx scripts/seed.ts" },
    },
    "src/index.ts": `export * from "./api/index"; export { picked } from "./partly";`,
    "src/api/index.ts": `export * from "./public";`,
    "src/api/public.ts": `import { used } from "../inner/index"; import * as table from "../table";
export function api(name: "one") { return [used(), table[name], import("../lazy")]; }`,
    "src/partly.ts": "export const picked = 1; export const left = 2;",
    "src/inner/index.ts": `export * from "./parts"; export * from "./deep";`,
    "src/inner/parts.ts": `import { onlyForDead } from "./deep";
export function used() { return local(); }
export function local() {}
export function dead() { onlyForDead(); }
export function tested() {}`,
    "src/inner/deep.ts": "export function onlyForDead() {}",
    "src/table.ts": "export const one = 1;",
    "src/lazy.ts": "export default 1;",
    "src/plugins/extra.ts": "export const plugin = 1;",
    "src/orphan.ts": `import "./orphans-friend"; export const lonely = 1;`,
    "src/orphans-friend.ts": "export {};",
    "src/parts.test.ts": `import { tested } from "./inner/parts"; tested();`,
    "scripts/seed.ts": "export {};",
    "vite.config.ts": `export default { test: { setupFiles: ["./src/prepare"] } };`,
    "src/prepare.ts": "export {};",
    "index.html": `<script type="module" src="/src/page.ts"></script>`,
    "src/page.ts": "export {};",
    "src/app/shop/opengraph-image.tsx": "export default function image() {}",
    "src/db/migrations/1-users.ts": "export class Users {}",
    "src/inner/pages/old.ts": "export {};",
    "examples/basic.ts": "export {};",
    "src/parts.test-d.ts": "export {};",
  });
  const result = await repository.call("find_unused");
  expect(result.files).toEqual(["src/inner/pages/old.ts", "src/orphan.ts", "src/orphans-friend.ts"]);
  expect(result.symbols?.map(({ symbol }) => symbol)).toEqual([
    "src/inner/deep.ts#onlyForDead",
    "src/inner/parts.ts#dead",
    "src/partly.ts#left",
  ]);
  expect(result.used_only_locally?.map(({ symbol }) => symbol)).toEqual(["src/inner/parts.ts#local"]);
  expect(result.files_searched).toBe(22);
  expect((await repository.call("find_unused", { entry: ["orphan.ts", "old.ts"] })).files).toEqual([]);
  expect((await repository.call("find_unused", { scope: "src/inner" })).total).toBe(3);
});

test("a published package without exports offers the files beside its index, and perhaps others", async () => {
  const repository = await project({
    "package.json": { name: "p", files: ["**/*.js"] },
    "index.ts": "export {};",
    "node.ts": "export const server = 1;",
    "inner/deep.ts": "export {};",
  });
  const { files, symbols, notes } = await repository.call("find_unused");
  expect([files, symbols]).toEqual([["inner/deep.ts"], []]);
  expect(notes[1]).toContain("may import any file (package.json)");
});

test("without a declared entry point, the answer says what it started from", async () => {
  const repository = await project({
    "run.ts": `import { a } from "./lib"; a();`,
    "lib.ts": "export function a() {}\nexport function b() {}",
    "old.ts": "export {};",
  });
  const { files, symbols, notes } = await repository.call("find_unused");
  expect([files, symbols?.map(({ symbol }) => symbol)]).toEqual([["old.ts"], ["lib.ts#b"]]);
  expect(notes[0]).toContain("no entry point is declared");
});

test("code is used by what runs at load, by a CommonJS entry's exports, and by an untyped require", async () => {
  const repository = await project({
    "package.json": { name: "p", main: "index.js" },
    "index.js": `require("./start"); const parts = require("./parts"); module.exports = { kept: parts.kept };`,
    "parts.js": "function kept() {} function dropped() {} module.exports = { kept, dropped };",
    "start.ts": `import { define, mixin, paint, listen, handler } from "./kit";
const { required } = require("./kit");
@define class Widget extends mixin() { render() { paint(); } }
const server = listen(handler);`,
    "kit.ts": ["define", "mixin", "paint", "listen", "handler", "required", "spare"]
      .map((name) => `export function ${name}(..._: any[]): any {}`)
      .join("\n"),
  });
  const { symbols } = await repository.call("find_unused");
  expect(symbols?.map(({ symbol }) => symbol)).toEqual(["kit.ts#spare", "parts.js#dropped"]);
});
