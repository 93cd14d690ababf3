import { type ImportFact, ImportGraph } from "@rie/model";
import { expect, test } from "vitest";
import type { Facts } from "../plugin.ts";
import type { Installed } from "./manifests.ts";
import { unlistedDependencies } from "./unlisted.ts";
import { unusedDependencies } from "./unused.ts";

/** `texts` of sources hold one import a line. `modules` are the installed manifests. */
function faultsOf(files: Record<string, string | object>, modules: Record<string, object> = {}) {
  const texts = new Map(
    Object.entries(files).map(([file, v]) => [file, typeof v === "string" ? v : JSON.stringify(v)]),
  );
  const importsIn = (from: string, text: string): ImportFact[] =>
    [...text.matchAll(/^import (type )?"((?:@[^/]+\/)?[^/"]+)(.*)"/gm)].map(([, type, name, rest]) => {
      const target = { kind: "package", name, installed: true };
      return { from, line: 1, specifier: `${name}${rest}`, target, load: type ? "erased" : "runtime" } as ImportFact;
    });
  const sources = [...texts].filter(([file]) => /\.[jt]s$/.test(file));
  const graph = new ImportGraph(new Map(sources.map(([file, text]) => [file, importsIn(file, text)])));
  const manifests = [...texts.keys()].filter((file) => file.endsWith("package.json"));
  const packageDirectories = manifests.map((file) => file.replace(/\/?package\.json$/, ""));
  const facts = { files: [...texts.keys()], text: (file: string) => texts.get(file), graph, packageDirectories };
  const sees: Installed = (name) => modules[name] && { manifest: { ...modules[name] }, sees };
  const [unused, unlisted] = [unusedDependencies, unlistedDependencies].map((find) =>
    find(facts as unknown as Facts, graph.allImports(), () => sees).map(({ name, manifest }) => `${name} ${manifest}`),
  );
  return { unused, unlisted };
}

function listing(names: string): Record<string, string> {
  return Object.fromEntries(names.split(" ").map((name) => [name, "1"]));
}

test.each<[string, Record<string, string>, Record<string, object>?]>([
  ["kit", { "b.js": 'import "kit/deep"' }],
  ["kit", { "b.js": 'pino({ transport: { target: "kit" } })' }],
  ["kit", { "a.css": '@import "~kit/theme.css";' }],
  ["kit", { "tsconfig.json": '{ "compilerOptions": { "types": ["kit/globals"] } }' }],
  ["kit", { "postcss.config.js": "export default { plugins: { kit: {} } }" }],
  ["kit", { ".github/workflows/ci.yml": "- run: npx polish" }, { kit: { bin: { polish: "a.js" } } }],
  ["kit", { ".kitrc": "" }],
  [
    "kit",
    { "b.js": 'import "host"' },
    { host: { dependencies: { inner: "1" } }, inner: { peerDependencies: { kit: "1" } } },
  ],
  ["eslint-plugin-kit", { ".eslintrc.json": '{ "extends": "plugin:kit/all" }' }],
  ["@team/eslint-config", { ".eslintrc.json": '{ "extends": "@team" }' }],
  ["kit", { "pnpm-lock.yaml": "packages:\n  host@1:\n    peerDependencies:\n      kit: ^1\n  spare@1: {}" }],
  ["kit", { "package-lock.json": '{ "peerDependencies": {\n  "kit": "1" }, "spare": {} }' }],
  ["@host/preset", { "b.js": 'load("@host/" + name)' }],
  ["@team/mocha-framework", { "e2e.config.js": 'export default { framework: "mocha" }' }],
  ["@vitest/coverage-v8", {}],
  ["@types/node", {}],
  ["sass", { "a.scss": "" }],
  ["typescript", { "a.ts": "" }],
])("%s is used by %j", (name, files, modules) => {
  const manifest = { dependencies: listing(`host spare @types/spare ${name}`) };
  const { unused } = faultsOf({ "package.json": manifest, "a.js": 'import "host"\n// spare', ...files }, modules);
  expect(unused).toEqual(["spare package.json", "@types/spare package.json"]);
});

test("where nothing is installed, a command that no package explains could be any package's", () => {
  const unusedWith = (build: string) =>
    faultsOf({ "package.json": { scripts: { build }, devDependencies: listing("@biomejs/biome spare") }, "a.js": "" })
      .unused;
  expect(unusedWith("biome check && node a.js")).toEqual(["spare package.json"]);
  expect(unusedWith("biome check && polish")).toEqual([]);
});

test("each package of a workspace answers for its own list, and can rely on the root's", () => {
  const faults = faultsOf({
    "package.json": { name: "root", devDependencies: listing("shared @types/tree") },
    "a/package.json": { name: "a", dependencies: listing("kit"), peerDependencies: listing("peer") },
    "a/a.js": 'import "shared"\nimport type "tree"\nimport "a/self"\nimport "vscode"',
    "b/package.json": { name: "b", dependencies: listing("kit") },
    "b/b.js": 'import "kit"\nimport "peer"\nimport "widgets/button"\nimport "mapped"\nimport "node:fs"',
    "b/widgets/button.js": "",
    "b/vite.config.js": 'export default { resolve: { alias: { "mapped": path } } }',
  });
  expect(faults).toEqual({ unused: ["kit a/package.json"], unlisted: ["peer b/package.json"] });
});
