import fs from "node:fs";
import { expect, test } from "vitest";
import { createRepository, type Files, tsconfig } from "../../../fixtures/repository.ts";
import { type EmittedGraph, emittedGraph, OracleError } from "./index.ts";

const value = "export const x = 1;";
const config = (options: object = {}, rest: object = {}) => tsconfig({ lib: ["es5"], ...options }, rest);
const arrows = ({ pairs }: EmittedGraph) => pairs.map((pair) => pair.join(" > "));
const edges = (files: Files) => arrows(emittedGraph(createRepository(files)));

test.each(["commonjs", "amd", "umd", "system", "esnext"])("%s output gives the same edges", (module) => {
  expect(
    edges({
      "tsconfig.json": config({ module, moduleResolution: "node10", target: "es5", outFile: "all.js" }),
      "main.ts": `import { x } from "./kept"; import { x as y } from "./erased"; import("./lazy");
        namespace N { require("./namespace"); }
        export class A { static a = require("./static"); b = require("./field"); c: typeof y = x; }`,
      ...Object.fromEntries(
        ["kept", "erased", "lazy", "namespace", "static", "field"].map((name) => [`${name}.ts`, value]),
      ),
    }),
  ).toEqual(["main.ts > kept.ts", "main.ts > namespace.ts", "main.ts > static.ts"]);
});

test("import-equals in an ES module resolves as a require, beside an import of the same name", () => {
  expect(
    edges({
      "package.json": { type: "module", imports: { "#x": { import: "./esm.ts", require: "./cjs.cts" } } },
      "tsconfig.json": config({ module: "nodenext", moduleResolution: "nodenext" }),
      "a.ts": 'import m = require("#x"); m.x;',
      "b.ts": 'import { x } from "#x"; x;',
      "esm.ts": value,
      "cjs.cts": value,
    }),
  ).toEqual(["a.ts > cjs.cts", "b.ts > esm.ts"]);
});

test("emits whatever the config says about output, and writes nothing", () => {
  const options = { noEmit: true, noEmitOnError: true, emitDeclarationOnly: true, composite: true };
  const root = createRepository({ "tsconfig.json": config(options), "a.ts": 'import "./b"; missing;', "b.ts": value });
  const progress: number[][] = [];
  const graph = emittedGraph(root, { onProgress: (...step) => progress.push(step) });
  expect(graph).toEqual({
    compiler: expect.stringMatching(/^6\./),
    files: ["a.ts", "b.ts"],
    pairs: [["a.ts", "b.ts"]],
    notes: [],
  });
  expect(progress.join(" ")).toBe("1,2 2,2");
  expect(fs.readdirSync(root)).toEqual(["a.ts", "b.ts", "tsconfig.json"]);
});

test("ignored files, packages and build output are not sources", () => {
  const root = createRepository(
    {
      ".gitignore": "/generated/\n*.tmp.ts\n!keep.tmp.ts\n",
      "tsconfig.json": config({ outDir: "out" }),
      "src/.gitignore": "local[0-9].ts",
      "src/main.ts": 'import "../generated/a"; import "pack"; import "./generated/b";',
      ...Object.fromEntries(
        ["generated/a.ts", "src/generated/b.ts", "src/a.tmp.ts", "src/keep.tmp.ts", "src/local1.ts", "src/main.js"]
          .concat("out/main.js", "node_modules/pack/index.ts", ".cache/c.js", "script.js")
          .map((file) => [file, value]),
      ),
    },
    { "src/loop": ".." },
  );
  const graph = emittedGraph(root);
  expect(graph.files).toEqual(["script.js", "src/generated/b.ts", "src/keep.tmp.ts", "src/main.ts"]);
  expect(arrows(graph)).toEqual(["src/main.ts > src/generated/b.ts"]);
  expect(graph.notes).toEqual([expect.stringContaining("outside every tsconfig")]);
});

test("the deepest config that includes a file judges it, else the one above it that reaches it", () => {
  const unused = 'import { x } from "../x";';
  expect(
    edges({
      "tsconfig.json": config({ verbatimModuleSyntax: true }, { include: ["inner", "x.ts"] }),
      "x.ts": 'import "./shared/reached"; export const x = 1;',
      "shared/reached.ts": unused,
      "inner/tsconfig.json": config(),
      "inner/a.ts": `${unused} import "../shared/reached";`,
    }),
  ).toEqual(["inner/a.ts > shared/reached.ts", "shared/reached.ts > x.ts", "x.ts > shared/reached.ts"]);
});

test("a tsconfig as target covers its own files and what they reach, relative to the root given", () => {
  const root = createRepository({
    "app/tsconfig.build.json": config({}, { files: ["main.ts"] }),
    "app/main.ts": 'import "../shared";',
    "app/other.ts": value,
    "shared.ts": value,
  });
  const target = `${root}/app/tsconfig.build.json`;
  expect(emittedGraph(target)).toMatchObject({ files: ["main.ts"], pairs: [] });
  expect(emittedGraph(target, { root })).toMatchObject({
    files: ["app/main.ts", "shared.ts"],
    pairs: [["app/main.ts", "shared.ts"]],
  });
});

test.each([
  ["^5.9.0", ["a.ts > b.ts"]],
  [undefined, ["a.ts > b.ts"]],
  ["~6.0.2", []],
  ["catalog:", []],
])("with TypeScript %s declared, strict has that version's default", (typescript, expected) => {
  expect(
    edges({
      "package.json": { devDependencies: { typescript } },
      "pnpm-workspace.yaml": "catalog:\n  typescript: ^7.0.0\n",
      "tsconfig.json": config({ strict: undefined, experimentalDecorators: true, emitDecoratorMetadata: true }),
      "a.ts": 'import { B } from "./b"; declare const d: any; class A { @d b!: B | null; }',
      "b.ts": "export class B {}",
    }),
  ).toEqual(expected);
});

test.each([
  ["unbuilt", {}, {}],
  ["stale", { "libs/lib/dist/index.d.mts": "export class Shape {}" }, { "node_modules/@x/lib": "../../libs/lib" }],
])("a bundled workspace member that is %s resolves to its sources, under its own aliases", (_, built, links) => {
  const root = createRepository(
    {
      ...built,
      "pnpm-workspace.yaml": "packages:\n  # members\n  - 'libs/**'\n  - app\n",
      "libs/lib/package.json": { name: "@x/lib", exports: { types: "./dist/index.d.mts", import: "./dist/index.mjs" } },
      "libs/lib/tsconfig.json": config({ noEmit: true, paths: { "~/*": ["./src/*"] } }, { include: ["src"] }),
      "libs/lib/src/index.ts": `export { Shape } from "~/shape"; ${value}`,
      "libs/lib/src/shape.ts": "export interface Shape {}",
      "app/tsconfig.json": config(),
      "app/type.ts": 'export { Shape } from "@x/lib";',
      "app/value.ts": 'export { x } from "@x/lib";',
    },
    links,
  );
  expect(arrows(emittedGraph(root))).toEqual(["app/value.ts > libs/lib/src/index.ts"]);
});

test("a project that cannot be emitted, and faults in configs, are noted while the rest is judged", () => {
  const root = createRepository({
    "old/tsconfig.json": config({ preserveValueImports: true }),
    "old/a.ts": value,
    "new/tsconfig.json": '{ "references": [{ "path": "../gone" }], "compilerOptions": { ',
    "new/a.ts": value,
  });
  const { files, notes } = emittedGraph(root);
  expect(files).toEqual(["new/a.ts"]);
  expect(notes).toEqual([
    "new/tsconfig.json: '}' expected.",
    "new/tsconfig.json: gone/tsconfig.json does not exist.",
    expect.stringMatching(/^old\/tsconfig.json: .*preserveValueImports/),
  ]);
});

test.each([
  ["missing", /does not exist/],
  ["types.d.ts", /not a tsconfig/],
  [".", /No source file/],
])("the target %s is refused", (target, message) => {
  const root = createRepository({ "types.d.ts": "interface A {}" });
  const run = () => emittedGraph(`${root}/${target}`);
  expect(run).toThrow(OracleError);
  expect(run).toThrow(message);
});

test("before an install, a member finds its base config and the package at the workspace's root", () => {
  expect(
    edges({
      "package.json": { name: "top", exports: { "./x": "./src/x.ts" }, workspaces: ["app", "configs"] },
      "src/x.ts": value,
      "configs/package.json": { name: "@co/configs" },
      "configs/base.json": config({ module: "esnext", moduleResolution: "bundler", verbatimModuleSyntax: true }),
      "app/package.json": { name: "app" },
      "app/tsconfig.json": { extends: "@co/configs/base.json" },
      "app/main.ts": `import { x } from "top/x";`,
    }),
  ).toEqual(["app/main.ts > src/x.ts"]);
});

test("a package whose types lie apart loads its main", () => {
  expect(
    edges({
      "tsconfig.json": config({ allowJs: true }),
      "package.json": { workspaces: ["kit"] },
      "kit/package.json": { name: "kit", main: "code/main.js", types: "types/index.d.ts" },
      "kit/code/main.js": value,
      "kit/types/index.d.ts": "export const x: 1;",
      "main.ts": `import { x } from "kit"; x;`,
    }),
  ).toEqual(["main.ts > kit/code/main.js"]);
});
