import { expect, test } from "vitest";
import { graphOf, type Layout, loads, passesShape, shape, value } from "../../../../fixtures/graph-of.ts";
import { type Files, tsconfig } from "../../../../fixtures/repository.ts";

interface Member {
  readonly manifest: object;
  readonly config?: object;
  /** What follows the package's name in the specifier. */
  readonly subpath?: string;
  readonly source?: string;
  /** Its output, when it is built. */
  readonly built?: readonly string[];
}

const emits = (options: object, rest?: object): object => tsconfig({ outDir: "dist", ...options }, rest);

/** The ways in which a package's manifest leads to its source. */
const members: Record<string, Member> = {
  "main-source": { manifest: { main: "src/index.ts" } },
  "no-entry": { manifest: {}, source: "index.ts" },
  "main-folder": { manifest: { main: "dist" }, built: ["dist/index.js"] },
  "main-without-ending": { manifest: { main: "./lib/index" }, built: ["lib/index.js"] },
  "types-only": { manifest: { typings: "build/index.d.ts" }, built: ["build/index.d.ts"] },
  "odd-out-dir": {
    manifest: { main: "compiled/api.js" },
    config: emits({ outDir: "compiled", rootDir: "code" }),
    source: "code/api.ts",
    built: ["compiled/api.js"],
  },
  "common-root": {
    manifest: { main: "dist/src/index.js" },
    config: emits({}, { include: ["src", "test"] }),
    built: ["dist/src/index.js"],
  },
  "declaration-dir": {
    manifest: { main: "dist/index.js", types: "typed/index.d.ts" },
    config: emits({ declarationDir: "typed" }, { include: ["src"] }),
    built: ["typed/index.d.ts"],
  },
  dual: {
    manifest: {
      exports: {
        import: { types: "./dist/esm/index.d.mts", default: "./dist/esm/index.mjs" },
        require: "./dist/cjs/index.cjs",
      },
    },
    built: ["dist/esm/index.d.mts"],
  },
  bundle: { manifest: { main: "dist/my-lib.umd.js", types: "dist/my-lib.d.ts" }, built: ["dist/my-lib.d.ts"] },
  "bundle-of-main": { manifest: { exports: "./dist/my-lib.js" }, source: "src/main.ts" },
  "source-field": { manifest: { source: "src/entry.tsx", main: "dist/bundle.js" }, source: "src/entry.tsx" },
  "react-native": {
    manifest: { main: "lib/commonjs/index.js", types: "lib/typescript/src/index.d.ts" },
    built: ["lib/commonjs/index.js", "lib/typescript/src/index.d.ts"],
  },
  "dist-types": {
    manifest: { main: "dist-cjs/index.js", types: "dist-types/index.d.ts" },
    built: ["dist-types/index.d.ts"],
  },
  "lib-to-dist": { manifest: { main: "dist/index.js" }, source: "lib/index.ts" },
  subpath: { manifest: { exports: { "./a": ["./dist/a/index.js"] } }, subpath: "/a", source: "src/a/index.ts" },
  "subpath-flattened": { manifest: { exports: { "./a": "./dist/a.mjs" } }, subpath: "/a", source: "src/a/index.ts" },
  "subpath-per-target": { manifest: { exports: { "./a": "./dist/node/a.js" } }, subpath: "/a", source: "src/a.ts" },
  wildcard: {
    manifest: { exports: { "./*": { types: "./dist/*.d.ts", default: "./dist/*.js" } } },
    subpath: "/a/b",
    source: "src/a/b.tsx",
    built: ["dist/a/b.d.ts"],
  },
  "wildcard-mjs": { manifest: { exports: { "./*": "./dist/*.mjs" } }, subpath: "/a", source: "src/a.ts" },
  "wildcard-of-mts": { manifest: { exports: { "./*": "./dist/*.mjs" } }, subpath: "/a", source: "src/a.mts" },
  "wildcard-folders": {
    manifest: { exports: { "./*": "./dist/*/index.js" } },
    subpath: "/a",
    source: "src/a/index.ts",
  },
  "wildcard-whole": { manifest: { exports: { "./*": "./dist/*" } }, subpath: "/a.js", source: "src/a.ts" },
  "deep-output": { manifest: { main: "lib/a.js" }, subpath: "/lib/a", source: "src/a.ts", built: ["lib/a.js"] },
  "deep-output-with-ending": {
    manifest: {},
    config: emits({ rootDir: "src" }),
    subpath: "/dist/a.js",
    source: "src/a.ts",
  },
  "deep-source": { manifest: { main: "dist/index.js" }, subpath: "/src/a", source: "src/a.ts" },
  "types-versions": { manifest: { typesVersions: { "*": { "*": ["dist/*"] } } }, subpath: "/a", source: "src/a.ts" },
  "private-condition": {
    manifest: { exports: { "@co/source": "./src/api.ts", default: "./dist/bundle.js" } },
    source: "src/api.ts",
  },
  "node-only": { manifest: { exports: { types: "./dist/index.d.ts", node: "./dist/index.js" } } },
};

test.each(["unbuilt", "built", "built and installed"])("every kind of entry leads to its source: %s", async (state) => {
  const files: Files = { "package.json": { workspaces: ["packages/*"] }, "app/tsconfig.json": tsconfig() };
  const symlinks: Record<string, string> = {};
  const graph: string[] = [];
  for (const [name, { manifest, config, subpath = "", source = "src/index.ts", built = [] }] of Object.entries(
    members,
  )) {
    files[`packages/${name}/package.json`] = { name: `@co/${name}`, ...manifest };
    files[`packages/${name}/${source}`] = shape;
    files[`app/${name}.ts`] = passesShape(`@co/${name}${subpath}`);
    if (config) files[`packages/${name}/tsconfig.json`] = config;
    if (state !== "unbuilt") for (const file of built) files[`packages/${name}/${file}`] = "export class Shape {}";
    if (state.endsWith("installed")) symlinks[`node_modules/@co/${name}`] = `../../packages/${name}`;
    graph.push(`app/${name}.ts - packages/${name}/${source}`);
  }
  const expected = { indexed: graph.length * 2, graph: graph.sort() };
  expect(await graphOf({ files, symlinks, ...expected })).toEqual(expected);
});

const member = (directory: string, name: string): Files => ({
  [`${directory}/package.json`]: { name, main: "index.ts" },
  [`${directory}/index.ts`]: value,
});

const layouts: Record<string, Layout> = {
  "pnpm: globs, negations, aliases and links": {
    files: {
      "pnpm-workspace.yaml": "packages:\n  - './apps/*' # the apps\n  - libs/**\n  - '!**/fixtures/**'\n",
      "apps/web/package.json": {
        name: "web",
        dependencies: { short: "workspace:@co/deep@*", linked: "link:../../vendor/x", filed: "file:../../vendor/y" },
      },
      "apps/web/a.ts": loads("short", "linked", "filed", "fixture", "@co/deep/gone"),
      ...member("libs/group/deep", "@co/deep"),
      ...member("libs/fixtures/one", "fixture"),
      ...member("vendor/x", "x"),
      ...member("vendor/y", "y"),
    },
    indexed: 5,
    graph: [
      "apps/web/a.ts > libs/group/deep/index.ts",
      "apps/web/a.ts > vendor/x/index.ts",
      "apps/web/a.ts > vendor/y/index.ts",
      "apps/web/a.ts ? @co/deep/gone",
    ],
  },
  "Yarn's object form, Lerna's default, and two workspaces with the same names": {
    files: {
      "one/package.json": { workspaces: { packages: ["{libs,apps}/*/"], nohoist: [] } },
      "one/a.ts": loads("core"),
      ...member("one/libs/core", "core"),
      "two/lerna.json": { version: "1.0.0" },
      "two/a.ts": loads("core"),
      ...member("two/packages/core", "core"),
    },
    indexed: 4,
    graph: ["one/a.ts > one/libs/core/index.ts", "two/a.ts > two/packages/core/index.ts"],
  },
  "a published copy is a package, and a blocked export is unresolved": {
    files: {
      "package.json": { workspaces: ["*"] },
      "core/package.json": { name: "core", exports: { "./*": "./*.ts", "./secret": null } },
      "core/open.ts": value,
      "core/secret.ts": value,
      "new/a.ts": loads("core/open", "core/secret"),
      "old/package.json": { name: "old", dependencies: { core: "1.0.0" } },
      "old/node_modules/core/open.d.ts": "export const value: 1;",
      "old/a.ts": loads("core/open"),
    },
    indexed: 4,
    graph: ["new/a.ts > core/open.ts", "new/a.ts ? core/secret"],
  },
  "paths and relative imports onto another package's output": {
    files: {
      "app/tsconfig.json": tsconfig({
        paths: { one: ["../one/dist"], "one/*": ["../one/dist/*"], two: ["../two/dist/index.d.ts"] },
      }),
      "app/a.ts": passesShape("one"),
      "app/b.ts": passesShape("one/deep"),
      "app/c.ts": passesShape("two"),
      "app/d.ts": loads("../one/dist/deep.js"),
      "app/e.ts": loads("../two/dist"),
      "one/tsconfig.json": emits({ rootDir: "src" }),
      "one/src/index.ts": shape,
      "one/src/deep.ts": shape,
      "two/package.json": { name: "two", main: "dist/index.js" },
      "two/src/index.ts": shape,
    },
    indexed: 8,
    graph: [
      "app/a.ts - one/src/index.ts",
      "app/b.ts - one/src/deep.ts",
      "app/c.ts - two/src/index.ts",
      "app/d.ts > one/src/deep.ts",
      "app/e.ts > two/src/index.ts",
    ],
  },
  "a JavaScript package whose declarations lie elsewhere": {
    files: {
      "package.json": { workspaces: ["*"] },
      "one/package.json": { name: "one", main: "lib/main", types: "index.d.ts" },
      "one/lib/main.js": `require("two");`,
      "one/index.d.ts": "export {};",
      "two/package.json": { name: "two", exports: { types: "./api.d.ts", default: "./main.js" } },
      "two/main.js": `require("one");`,
      "two/api.d.ts": shape,
      "a.ts": passesShape("two"),
    },
    indexed: 5,
    graph: ["a.ts - two/api.d.ts", "one/lib/main.js > two/main.js", "two/main.js > one/lib/main.js"],
  },
  "a const enum of a referenced project, and options that differ between the two": {
    files: {
      "lib/tsconfig.json": emits({ composite: true, isolatedModules: true, paths: { "~/*": ["./*"] } }),
      "lib/index.ts": `export * from "~/kinds"; export * from "~/shape";`,
      "lib/kinds.ts": "export const enum Kind { A }",
      "lib/shape.ts": shape,
      "app/tsconfig.json": tsconfig({ paths: { "~/*": ["./*"] } }, { references: [{ path: "../lib" }] }),
      "app/a.ts": `import { Kind } from "../lib"; void Kind.A;`,
      "app/b.ts": passesShape("../lib"),
    },
    indexed: 5,
    graph: [
      "app/a.ts - lib/index.ts",
      "app/b.ts - lib/index.ts",
      "lib/index.ts > lib/kinds.ts",
      "lib/index.ts > lib/shape.ts",
    ],
  },
};

test.each(Object.entries(layouts))("%s", async (_name, layout) => {
  expect(await graphOf(layout)).toEqual({ indexed: layout.indexed, graph: layout.graph });
});
