import { expect, test } from "vitest";
import { graphOf, type Layout, loads, passesShape, shape, value } from "../../../../fixtures/graph-of.ts";
import { tsconfig } from "../../../../fixtures/repository.ts";

const verbatim = { verbatimModuleSyntax: true };
const nodenext = { module: "nodenext", moduleResolution: "nodenext" };

const layouts: Record<string, Layout> = {
  "extends: arrays, configDir, null, and packages with exports": {
    files: {
      "shared/paths.json": {
        compilerOptions: { paths: { "@/*": [`$\{configDir}/src/*`] } },
        include: [`$\{configDir}/src`],
      },
      "shared/verbatim.json": tsconfig(verbatim),
      "node_modules/@co/config/package.json": {
        exports: { "./*": "./presets/*.json", ".": { require: "./presets/strict.json" } },
      },
      "node_modules/@co/config/presets/strict.json": tsconfig(verbatim),
      "a/tsconfig.json": { extends: ["../shared/verbatim", "../shared/paths.json"] },
      "b/tsconfig.json": {
        extends: ["../shared/verbatim", "../shared/paths"],
        compilerOptions: { verbatimModuleSyntax: null },
      },
      "c/tsconfig.json": { extends: ["@co/config/strict", "../shared/paths"] },
      "d/tsconfig.json": { extends: ["@co/config", "../shared/paths"] },
      ...Object.fromEntries(
        ["a", "b", "c", "d"].flatMap((name) => [
          [`${name}/src/x.ts`, passesShape("@/y")],
          [`${name}/src/y.ts`, shape],
        ]),
      ),
    },
    indexed: 8,
    graph: ["a/src/x.ts > a/src/y.ts", "b/src/x.ts - b/src/y.ts", "c/src/x.ts > c/src/y.ts", "d/src/x.ts > d/src/y.ts"],
  },
  "hand-written declarations beside a script, with a second project that resolves otherwise": {
    files: {
      "main.js": `require("./lib/part");`,
      "main.d.ts": "export {};",
      "lib/part.js": "module.exports = {};",
      "test/tsconfig.json": tsconfig(nodenext),
      "test/a.ts": loads("../main"),
    },
    indexed: 4,
    graph: ["main.js > lib/part.js", "test/a.ts > main.js"],
  },
  "nested and overlapping projects": {
    files: {
      "tsconfig.json": tsconfig({}, { exclude: ["**/*.spec.ts"] }),
      "tsconfig.spec.json": tsconfig(verbatim, { include: ["**/*.spec.ts"] }),
      "inner/tsconfig.json": tsconfig(verbatim, { include: ["src/*", "app/(group)/[id]"] }),
      "shape.ts": shape,
      "a.ts": passesShape("./shape"),
      "a.spec.ts": passesShape("./shape"),
      "inner/src/b.ts": passesShape("../../shape"),
      "inner/src/deep/c.ts": passesShape("../../../shape"),
      "inner/app/(group)/[id]/page.tsx": passesShape("../../../../shape"),
    },
    indexed: 6,
    graph: [
      "a.spec.ts > shape.ts",
      "a.ts - shape.ts",
      "inner/app/(group)/[id]/page.tsx > shape.ts",
      "inner/src/b.ts > shape.ts",
      "inner/src/deep/c.ts - shape.ts",
    ],
  },
  "a config in another folder than its sources": {
    files: {
      "config/tsconfig.app.json": tsconfig({ baseUrl: "../src" }, { include: ["../src"] }),
      "src/a.ts": loads("util/b", "util/gone", "lodash"),
      "src/util/b.ts": value,
    },
    indexed: 2,
    graph: ["src/a.ts > src/util/b.ts", "src/a.ts ? util/gone"],
  },
  "Nx: a base with paths, and solutions below": {
    files: {
      "tsconfig.base.json": tsconfig({ baseUrl: ".", paths: { "@org/ui": ["libs/ui/src/index.ts"] } }),
      "apps/web/tsconfig.json": {
        extends: "../../tsconfig.base.json",
        files: [],
        references: [{ path: "./tsconfig.app.json" }],
      },
      "apps/web/tsconfig.app.json": { extends: "./tsconfig.json", files: ["main.ts"] },
      "apps/web/main.ts": loads("./page"),
      "apps/web/page.ts": loads("@org/ui"),
      "apps/web/orphan.ts": loads("@org/ui"),
      "libs/ui/src/index.ts": loads("./button"),
      "libs/ui/src/button.ts": value,
    },
    indexed: 5,
    graph: [
      "apps/web/main.ts > apps/web/page.ts",
      "apps/web/orphan.ts > libs/ui/src/index.ts",
      "apps/web/page.ts > libs/ui/src/index.ts",
      "libs/ui/src/index.ts > libs/ui/src/button.ts",
    ],
  },
  "jsconfig with baseUrl and JSX in .js": {
    files: {
      "jsconfig.json": { compilerOptions: { baseUrl: "src", paths: { "~/*": ["./*"] } } },
      "src/app.js": `import Button from "parts/button"; import "~/setup"; export default () => <Button />;`,
      "src/parts/button/index.jsx": "export default () => <b />;",
      "src/setup.js": "",
    },
    indexed: 3,
    graph: ["src/app.js > src/parts/button/index.jsx", "src/app.js > src/setup.js"],
  },
  "rootDirs, moduleSuffixes and customConditions": {
    files: {
      "package.json": { imports: { "#env": { edge: "./src/edge.ts", default: "./src/b.ts" } } },
      "tsconfig.json": tsconfig({
        rootDirs: ["src", "generated"],
        moduleSuffixes: [".ios", ""],
        customConditions: ["edge"],
      }),
      "src/a.ts": loads("./schema", "./b", "#env", "#none"),
      "src/b.ts": value,
      "src/b.ios.ts": value,
      "src/edge.ts": value,
      "generated/schema.ts": value,
    },
    indexed: 5,
    graph: ["src/a.ts > generated/schema.ts", "src/a.ts > src/b.ios.ts", "src/a.ts > src/edge.ts", "src/a.ts ? #none"],
  },
  "option values in any case, and options of no use to the native compiler": {
    files: {
      "tsconfig.json": {
        compilerOptions: {
          module: "UMD",
          target: "ES3",
          moduleResolution: "Node",
          jsx: "React",
          outFile: "all.js",
          keyofStringsOnly: true,
          lib: ["ES2015", "DOM"],
          noResolve: false,
        },
      },
      "a.tsx": `import * as React from "./react"; export const a = <b />;`,
      "react.ts": value,
    },
    indexed: 2,
    graph: ["a.tsx > react.ts"],
  },
  "each import resolves in its own mode": {
    files: {
      "package.json": { type: "module", imports: { "#dual": { import: "./esm.mts", require: "./cjs.cts" } } },
      "tsconfig.json": tsconfig({ ...nodenext, allowImportingTsExtensions: true }),
      "a.ts": `${loads("#dual", "./plain", "./plain.ts")}\nimport type { value } from "#dual" with { "resolution-mode": "require" };`,
      "b.cts": `${loads("#dual", "./plain")}\nvoid import("#dual"); void import("./folder");`,
      "c.mts": `import { createRequire } from "node:module"; const require = createRequire(import.meta.url); require("#dual"); require("./folder");`,
      "esm.mts": value,
      "cjs.cts": value,
      "plain.ts": value,
      "folder/index.ts": value,
    },
    indexed: 7,
    graph: [
      "a.ts - cjs.cts",
      "a.ts > esm.mts",
      "a.ts > plain.ts",
      "a.ts ? ./plain",
      "b.cts > cjs.cts",
      "b.cts > plain.ts",
      "b.cts ? ./folder",
      "b.cts ~ esm.mts",
      "c.mts > cjs.cts",
      "c.mts > folder/index.ts",
    ],
  },
  "files, folders and dotted names": {
    files: {
      "tsconfig.json": tsconfig(),
      "src/a/one.ts": loads(
        ".",
        "..",
        "../b",
        "../b/",
        "../user.service",
        "../gone.service",
        "../theme.css",
        "./../a//two",
        "../view.jsx",
        "../naïve file",
        "../B",
      ),
      "src/a/two.ts": value,
      "src/a/index.ts": value,
      "src/index.ts": value,
      "src/b.ts": value,
      "src/b/index.ts": value,
      "src/user.service.ts": value,
      "src/theme.css.ts": value,
      "src/view.tsx": value,
      "src/naïve file.ts": value,
    },
    indexed: 10,
    graph: [
      ...[
        "a/index.ts",
        "a/two.ts",
        "b.ts",
        "b/index.ts",
        "index.ts",
        "naïve file.ts",
        "theme.css.ts",
        "user.service.ts",
        "view.tsx",
      ].map((file) => `src/a/one.ts > src/${file}`),
      // The usual disks of Windows and macOS ignore case.
      ...(process.platform === "linux" ? ["src/a/one.ts ? ../B"] : []),
      "src/a/one.ts ? ../gone.service",
    ],
  },
  "attributes, suffixes and URLs": {
    files: {
      "tsconfig.json": tsconfig({ resolveJsonModule: true }),
      "a.ts": `import data from "./data.json" with { type: "json" }; void data;
        ${loads("./b?worker", "./b.ts?raw", "./icon.svg#id", "raw-loader!./b", "virtual:routes", "https://example.invalid/m.js", "node:fs", "bun:test", "./gone.png")}
        void import(\`./c\`, { with: {} }); void import("./" + name);`,
      "b.ts": value,
      "c.ts": value,
      "data.json": {},
      "icon.svg": "",
    },
    indexed: 3,
    graph: ["a.ts ~ c.ts"],
  },
  "declaration files": {
    files: {
      "tsconfig.json": tsconfig(verbatim),
      "a.ts": `import "./m.mjs"; import "./c.cjs"; import type { T } from "./types"; import "ambient"; declare module "./b" { interface More {} }`,
      "b.ts": value,
      "m.mjs": value,
      "m.d.mts": "export const value: 1;",
      "c.cjs": "exports.value = 1;",
      "c.d.cts": "export const value: 1;",
      "types.d.ts": `import { value } from "./b"; export * from "./a"; export type T = typeof value;`,
      "ambient.d.ts": `declare module "ambient" { const b: typeof import("./b"); }`,
    },
    indexed: 8,
    graph: [
      "a.ts - types.d.ts",
      "a.ts > c.cjs",
      "a.ts > m.mjs",
      "ambient.d.ts - b.ts",
      "types.d.ts - a.ts",
      "types.d.ts - b.ts",
    ],
  },
  "an ambient wildcard does not hide a missing file": {
    files: {
      "tsconfig.json": tsconfig({ paths: { "@/*": ["./src/*"] } }),
      "src/any.d.ts": `declare module "*"; declare module "@/generated" { export const a: 1; }`,
      "src/a.ts": loads("./gone", "@/gone", "@/generated", "untyped"),
    },
    indexed: 2,
    graph: ["src/a.ts ? ./gone", "src/a.ts ? @/gone"],
  },
  "CommonJS idioms": {
    files: {
      "package.json": { main: "lib/main.js" },
      "lib/main.js": `module.exports = { ...require("./a"), b: require("./b").b, get c() { return require("./c"); } };
        Object.assign(exports, require(\`./d\`)); try { require("./gone"); } catch {}
        require.resolve("./e"); require("./data"); if (process.env.F) require("./f");
        class A { static g = require("./g"); h = require("./h"); static { require("./i"); } }
        function own(require) { require("./e"); }`,
      ...Object.fromEntries([..."abcdefghi"].map((name) => [`lib/${name}.js`, "exports.b = 1;"])),
      "lib/data.json": {},
      "test/main.js": `require(".."); require("../plugin");`,
      "plugin/package.json": { main: "./start" },
      "plugin/start.js": "",
      "bin/run.cjs": `#!/usr/bin/env node\nif (!process) return;\nrequire("../");`,
    },
    indexed: 13,
    graph: [
      "bin/run.cjs > lib/main.js",
      ...[..."abdfgi"].map((name) => `lib/main.js > lib/${name}.js`),
      "lib/main.js ? ./gone",
      "lib/main.js ~ lib/c.js",
      "lib/main.js ~ lib/h.js",
      "test/main.js > lib/main.js",
      "test/main.js > plugin/start.js",
    ],
  },
  "symbolic links lead to the real file": {
    files: {
      "tsconfig.json": tsconfig({}, { include: ["src"] }),
      "src/a.ts": loads("./shared/b", "./alias"),
      "common/b.ts": loads("./c"),
      "common/c.ts": value,
    },
    symlinks: {
      "src/shared": "../common",
      "src/alias.ts": "../common/c.ts",
      "src/loop": ".",
      "src/dangling.ts": "nowhere.ts",
    },
    indexed: 3,
    graph: ["common/b.ts > common/c.ts", "src/a.ts > common/b.ts", "src/a.ts > common/c.ts"],
  },
  ".gitignore with negations, anchors and nesting": {
    files: {
      ".gitignore": "/build\r\n*.gen.ts\r\n!keep.gen.ts\r\ntmp/*\r\n!tmp/kept\r\n*.js\r\n",
      "src/.gitignore": "!*.js\nlocal.ts",
      "src/a.ts": loads("./build/b", "./keep.gen", "./x.gen", "./c", "./local", "../tmp/kept/d"),
      ...Object.fromEntries(
        [
          "src/build/b.ts",
          "src/keep.gen.ts",
          "src/x.gen.ts",
          "src/c.js",
          "src/local.ts",
          "tmp/kept/d.ts",
          "tmp/e.ts",
          "build/f.ts",
          "g.js",
        ].map((file) => [file, value]),
      ),
    },
    indexed: 5,
    graph: [
      "src/a.ts > src/build/b.ts",
      "src/a.ts > src/c.js",
      "src/a.ts > src/keep.gen.ts",
      "src/a.ts > tmp/kept/d.ts",
    ],
  },
  "source folders with the names of outputs": {
    files: {
      "package.json": { name: "app", main: "out/main.js" },
      "tsconfig.json": tsconfig({ outDir: "out" }),
      "main.ts": loads("./build/a", "./lib/b", "./dist/c", "./coverage/report/d", "./src/dist/e", "./.hidden/f"),
      ...Object.fromEntries(
        [
          "build/a.ts",
          "lib/b.js",
          "dist/c.ts",
          "coverage/report/d.ts",
          "src/dist/e.js",
          ".hidden/f.ts",
          "out/main.js",
        ].map((file) => [file, value]),
      ),
    },
    indexed: 7,
    graph: [".hidden/f.ts", "build/a.ts", "coverage/report/d.ts", "dist/c.ts", "lib/b.js", "src/dist/e.js"].map(
      (file) => `main.ts > ${file}`,
    ),
  },
  "a package of tools that is named dist or coverage": {
    files: {
      "package.json": { workspaces: ["*"] },
      "coverage/package.json": { name: "coverage", main: "index.js" },
      "coverage/index.js": value,
      "app/package.json": { name: "app" },
      "app/a.js": loads("coverage"),
      "app/coverage/lcov-report/sorter.js": "",
    },
    indexed: 2,
    graph: ["app/a.js > coverage/index.js"],
  },
  "written declarations are no output": {
    files: {
      "package.json": { name: "app", main: "src/index.js", types: "types/index.d.ts" },
      "src/index.js": `/** @type {import("../types/options").Options} */ export const value = {};`,
      "types/index.d.ts": `export * from "./options";`,
      "types/options.d.ts": "export interface Options {}",
      "test/a.js": loads(".."),
    },
    indexed: 4,
    graph: ["src/index.js - types/options.d.ts", "test/a.js > src/index.js", "types/index.d.ts - types/options.d.ts"],
  },
  "written folders that a manifest offers, beside a src with the same names": {
    files: {
      "package.json": { name: "app", exports: { ".": "./lib/index.js", "./types/*": "./types/*" } },
      "lib/index.js": loads("./a", "./b"),
      "lib/a.js": value,
      "lib/b.js": value,
      "src/index.ts": `${loads("app")}\n${passesShape("app/types/hot.js")}`,
      "types/hot.d.ts": shape,
    },
    indexed: 5,
    graph: [
      "lib/index.js > lib/a.js",
      "lib/index.js > lib/b.js",
      "src/index.ts - types/hot.d.ts",
      "src/index.ts > lib/index.js",
    ],
  },
  "backslashes in a config, and its own folder as its output": {
    files: {
      "tsconfig.json": { extends: "./config\\base", compilerOptions: { outDir: "." }, include: ["./src/**/*.ts", "."] },
      "config/base.json": tsconfig({ paths: { "@/*": ["..\\src\\*"] } }),
      "src/a.ts": loads("@/b", "@/c"),
      "src/b.ts": value,
      "src/c.js": value,
    },
    indexed: 3,
    graph: ["src/a.ts > src/b.ts", "src/a.ts > src/c.js"],
  },
  "Flow, AMD and UMD": {
    files: {
      "flow.js": `// @flow\nimport type { T } from "./types"; import { value } from "./b"; function f(a: ?T): %checks {}\nimport "./c";`,
      "amd.js": `define(function (require) { require("./b"); });`,
      "umd.js": `(function (factory) { module.exports = factory(require("./b")); })(function (b) {});`,
      "types.js": value,
      "b.js": value,
      "c.js": value,
    },
    indexed: 6,
    graph: ["amd.js ~ b.js", "flow.js - types.js", "flow.js > b.js", "flow.js > c.js", "umd.js ~ b.js"],
  },
  "a declared TypeScript version decides the defaults, and `imports` works under each": {
    files: Object.fromEntries(
      Object.entries({ old: "~4.9.5", recent: "^5.6.0" }).flatMap(([name, typescript]) => [
        [`${name}/package.json`, { devDependencies: { typescript }, imports: { "#b": "./b.ts" } }],
        [`${name}/tsconfig.json`, { compilerOptions: { importsNotUsedAsValues: "preserve" } }],
        [`${name}/a.ts`, `import { Shape } from "./shape"; import "#b";`],
        [`${name}/b.ts`, value],
        [`${name}/shape.ts`, shape],
      ]),
    ),
    indexed: 6,
    graph: [
      "old/a.ts > old/b.ts",
      "old/a.ts > old/shape.ts",
      "recent/a.ts - recent/shape.ts",
      "recent/a.ts > recent/b.ts",
    ],
  },
  "a const enum in a declaration file, and one that a script reads": {
    files: {
      "tsconfig.json": tsconfig({ allowJs: true }),
      "kinds.d.ts": "export declare const enum Kind { A }",
      "levels.ts": "export const enum Level { A }",
      "a.ts": `import { Kind } from "./kinds"; import { Level } from "./levels"; void (Kind.A + Level.A);`,
      "b.js": `import { Level } from "./levels"; void Level.A;`,
      "c.ts": `import { Doc } from "./doc"; export { Doc }; import defer * as later from "./levels"; void later;`,
      "doc.js": "/** @typedef {string} Doc */ export {};",
    },
    indexed: 6,
    graph: ["a.ts - kinds.d.ts", "a.ts - levels.ts", "b.js > levels.ts", "c.ts - doc.js", "c.ts ~ levels.ts"],
  },
  "output beside its source": {
    files: {
      "tsconfig.json": tsconfig(),
      "a.ts": loads("./b.js"),
      "a.js": loads("./b.js"),
      "b.ts": value,
      "b.js": value,
      "b.d.ts": "export declare const value = 1;",
    },
    indexed: 2,
    graph: ["a.ts > b.ts"],
  },
  "a local JSX runtime": {
    files: {
      "tsconfig.json": tsconfig({ jsx: "react-jsx", jsxImportSource: "@/jsx", paths: { "@/*": ["./*"] } }),
      "a.tsx": "export const a = <b />;",
      "plain.tsx": value,
      "jsx/jsx-runtime.ts": value,
    },
    indexed: 3,
    graph: ["a.tsx > jsx/jsx-runtime.ts"],
  },
  "aliases that look like packages and built-ins": {
    files: {
      "package.json": { dependencies: { redux: "1", "@scope/real": "1" } },
      "tsconfig.json": tsconfig({
        baseUrl: "src",
        paths: { "@scope/*": ["scope/*"], "*.model": ["models/*"], $lib: ["lib"], events: ["shims/events"] },
      }),
      "src/a.ts": loads(
        "constants",
        "redux",
        "redux/store",
        "@scope/real",
        "@scope/own",
        "user.model",
        "$lib",
        "events",
        "path",
      ),
      ...Object.fromEntries(
        ["constants", "redux/store", "scope/own", "models/user", "lib/index", "shims/events"].map((file) => [
          `src/${file}.ts`,
          value,
        ]),
      ),
    },
    indexed: 7,
    graph: ["constants", "lib/index", "models/user", "redux/store", "scope/own", "shims/events"].map(
      (file) => `src/a.ts > src/${file}.ts`,
    ),
  },
};

test.each(Object.entries(layouts))("%s", async (_name, layout) => {
  expect(await graphOf(layout)).toEqual({ indexed: layout.indexed, graph: layout.graph });
});
