import { expect, test } from "vitest";
import { tsconfig } from "../../../../../fixtures/repository.ts";
import { breaking, compatible, same } from "./api-changes.fixture.ts";
import { apiLines, branchOf } from "./review.fixture.ts";

test("a change is breaking exactly when a user's code stops compiling", async () => {
  const cases = Object.entries({ ...breaking, ...compatible, ...same });
  const { repository } = await branchOf({
    "package.json": { name: "lib", exports: { "./*": "./src/*.ts" } },
    "tsconfig.json": tsconfig({ lib: ["es2022"] }),
    ...Object.fromEntries(
      cases.flatMap(([name, [library, user]]) => [
        [`src/${name}.ts`, library],
        [`users/${name}.ts`, `import * as lib from "../src/${name}";\n${user}`],
      ]),
    ),
  });
  const { api = [], errors = [], old_errors } = await repository.call("review", { limit: 0 });
  const namesOf = (paths: readonly string[]): string[] =>
    [...new Set(paths.map((one) => one.replace(/^\w+\/|\.ts$/g, "")))].sort();
  expect(old_errors).toBe(0);
  expect(namesOf(errors.map(({ file }) => file))).toEqual(Object.keys(breaking).sort());
  expect(namesOf(api.flatMap((one) => (one.breaking ? one.entry : [])))).toEqual(Object.keys(breaking).sort());
  expect(namesOf(api.map(({ entry }) => entry))).toEqual(Object.keys({ ...breaking, ...compatible }).sort());
  expect(api.filter(({ entry }) => entry === "lib/input-required")).toMatchObject([
    {
      name: "Options",
      symbol: "src/input-required.ts#Options",
      after: "interface Options { b: number; … }",
      members: [{ name: "b", change: "added", breaking: true }],
    },
  ]);
  expect(api.find(({ entry }) => entry === "lib/input-unexported")?.after).toBe(
    "function take(options: Options): void, with Options { a: string; … }",
  );
});

test("the API is what each package's entries lead to, wherever it is declared", async () => {
  const { repository } = await branchOf({
    "package.json": { name: "all", private: true, workspaces: ["packages/*"] },
    "tsconfig.json": tsconfig({ lib: ["es2022"], allowJs: true, stripInternal: true }),
    "node_modules/dep/package.json": { name: "dep", types: "index.d.ts" },
    "node_modules/dep/index.d.ts": "export interface Sink<T> { put: (a: T) => void } export declare const helper: 1;",
    ".gitignore": "node_modules",
    "packages/core/package.json": `{ "name": "core", "exports": {
      ".": { "types": "./dist/index.d.ts", "default": "./dist/index.js" },
      ⟦"./old": "./dist/old.js", "./a.css": "./a.css",¦⟧ "./lost": "./bundles/lost.js",
      "./io": { "browser": "./dist/web.js", "default": "./dist/old.js" },
      "./parts/*": "./dist/parts/*.js", "./parts/own/*": null } }`,
    "packages/core/src/index.ts": `export * from "./⟦shapes¦moved⟧"; export * as tools from "./tools"; export * as sinks from "./sinks";
      ⟦export { helper } from "dep";¦⟧ export * from "absent"; export * from "./sinks";
      /** @internal */ export function hidden(⟦¦a: 1⟧) {}`,
    "packages/core/src/shapes.ts": "⟦export class Shape { private a = 1 } export interface Size { a: 1 }¦⟧",
    "packages/core/src/moved.ts": "⟦¦export class Shape { private a = 1 } export interface Size { a: 1; b: 1 }⟧",
    "packages/core/src/tools.ts": "export const a = 1; ⟦export const b = 1;¦⟧",
    "packages/core/src/sinks.ts": `import type { Sink } from "dep"; import type { Gone } from "absent";
      export interface Item { a: 1⟦¦; b: 1⟧ } export declare function sink(): Sink<Item>;
      export function wider(a: Gone<1>⟦¦ | null⟧) {} export function other(a: Gone<⟦1¦2⟧>) {}`,
    "packages/core/src/web.ts": "export const old = 1; ⟦export const web = 1;¦⟧",
    "packages/core/src/old.ts": "export const old = 1;",
    "packages/core/src/parts/new.ts": "⟦¦export const part = 1;⟧",
    "packages/core/src/parts/own/a.ts": "export const ⟦a¦b⟧ = 1;",
    "packages/top/package.json": { name: "top", main: "src/index.ts", dependencies: { core: "*" } },
    "packages/top/src/index.ts": `import type { Size } from "core"; export declare function size(): Size;`,
    "packages/script/package.json": { name: "script", main: "index.js" },
    "packages/script/index.js": "/** @param {string⟦|number¦⟧} a */\nexports.f = function (a) {};\n⟦exports.g = 1;¦⟧",
    "packages/typed/package.json": { name: "typed", main: "index.js" },
    "packages/typed/index.js": "module.exports = () => {};",
    "packages/typed/index.d.ts":
      "declare function run(⟦¦a: 1⟧): void\ndeclare namespace run { interface A { a?: 1 } }\nexport = run",
    "packages/calm/package.json": { name: "calm", main: "src/index.ts" },
    "packages/calm/src/index.ts": "export const calm = (): number => ⟦1¦2⟧;",
    "packages/own/package.json": { name: "own", private: true, main: "src/index.ts" },
    "packages/own/src/index.ts": "export const ⟦a¦b⟧ = 1;",
  });
  const { api, libraries, notes } = await repository.call("review", {});
  expect(apiLines(api)).toEqual([
    "core Item changed!",
    "core Size changed!",
    "core helper removed!",
    "core other changed!",
    "core tools.b removed!",
    "core wider changed",
    "core/a.css core/a.css removed!",
    "core/io (browser) web removed!",
    "core/old old removed!",
    "core/parts/new part added",
    "script f changed!",
    "script g removed!",
    "top size changed",
    "typed default changed!",
  ]);
  expect(Object.fromEntries(libraries?.map(({ name, bump }) => [name, bump]) ?? [])).toEqual({
    calm: "patch",
    core: "major",
    script: "major",
    top: "minor",
    typed: "major",
  });
  expect(notes.join("\n")).toMatch(/API of core\/lost was not compared.*behind export \* from "absent" were not/s);
});

test("a component's API is its props, events and slots", async () => {
  const { repository } = await branchOf({
    "package.json": { name: "ui", exports: "./index.ts" },
    "tsconfig.json": tsconfig({ lib: ["es2022"] }),
    "index.ts": ["Typed.vue", "Plain.vue", "Events.vue", "Markup.vue", "Old.svelte"]
      .map((file) => `export { default as ${file.split(".")[0]} } from "./${file}";`)
      .join("\n"),
    "props.ts": "export interface Props { size: 's'⟦¦ | 'm'⟧ }",
    "Typed.vue": `<script setup lang="ts">import type { Props } from "./props"; defineProps<Props>();</script>`,
    "Plain.vue": "<script>export default { props: { a: { type: String⟦¦, required: true⟧ } } };</script>",
    "Events.vue": `<script setup>defineEmits(["open"⟦, "close"¦⟧]);</script>`,
    "Markup.vue": "<template><⟦b¦i⟧ /></template>",
    "Old.svelte": `<script lang="ts">export let a: string; ⟦¦export let b = 1;⟧</script>`,
  });
  const { api } = await repository.call("review", {});
  expect(apiLines(api)).toEqual(["ui Events changed!", "ui Old changed", "ui Plain changed!", "ui Typed changed"]);
});
