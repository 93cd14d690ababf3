import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { renderResult } from "../../index.ts";
import { StateDirectory } from "../../session/storage/state-directory.ts";
import { pruneSummaries } from "./summary-cache.ts";

const store = `// Copyright 2020 The Shop Authors
/* eslint-disable no-console */
import { open } from "./db/open";
import type { Row } from "./db/row";

const limit = 5;

/**
 * Keeps orders, e.g. drafts,
 * in {@link Db}. It is slow.
 */
export class Store {
  size = 0;
  constructor() {}
  save(row: Row) { function local() {} }
  get empty() { return true; }
}
export { limit as most };
export * from "./more";
`;

async function summariser(files: Parameters<typeof createRepository>[0]) {
  const root = createRepository(files);
  const repository = await open(root);
  const of = async (file: string, force = false) =>
    (await repository.call("summarize", { files: [file], force })).summaries?.[0];
  return { root, repository, of };
}

test("a summary has the purpose, exports, imports and declarations, and needs no index", async () => {
  const purposes = {
    "header.ts": [
      "#!/usr/bin/env node\n// Starts the shop\n// from a shell.\nimport 'a';\nexport function main() {}",
      "Starts the shop from a shell.",
    ],
    "overview.ts": ["/** @fileoverview Money, in cents. */\nexport const zero = 0;", "Money, in cents."],
    "plain.ts": ["function b() {\n\n}\nexport function a() {}\nexport function plain() {}", "function plain, with a"],
    "index.ts": ['export * from "./a";\nexport { b } from "./b";', "Re-exports from 2 modules."],
    "a.test.ts": ['describe("carts", () => {});', "Tests: carts"],
    "empty.ts": ["", "An empty file."],
    "map.ts": ["export function map(): void;\n/** Maps. */\nexport function map() {}", "function map: Maps."],
    "users.js": ['router.get("/", list);\nrouter.route("/:id").put(function () {});', "Routes: /, /:id"],
    "main.js": ['module.exports = require("./app");', "Re-exports from 1 module."],
    "app.js": ["var app = module.exports = express();", "variable app"],
    "reply.js": [
      '/** Module dependencies. */\n\nrequire("a");\n\n/** A reply. */\n\nvar res = Object.create(a);\nres.send = function () {\n};\nfunction b() {\n}',
      "variable res: A reply.",
    ],
  };
  const { root, repository, of } = await summariser({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "src/store.ts": store,
    "old.cjs": 'const fs = require("fs");\nfunction a() {}\nmodule.exports = { a, b() {} };',
    ...Object.fromEntries(Object.entries(purposes).map(([file, [text]]) => [file, text as string])),
  });
  expect(await of("src/store.ts")).toEqual({
    file: "src/store.ts",
    kind: "source",
    purpose: "class Store: Keeps orders, e.g. drafts, in Db.",
    exports: ["most", "Store", "* from ./more"],
    imports: ["./db/open", "./db/row", "./more"],
    declarations: [
      { name: "limit", kind: "variable", line: 6 },
      { name: "Store", kind: "class", line: 12, members: ["save", "empty"] },
    ],
    lines: 19,
    characters: store.length,
    from_cache: false,
  });
  for (const [file, [, purpose]] of Object.entries(purposes)) expect((await of(file))?.purpose).toBe(purpose);
  expect((await of("reply.js"))?.declarations).toMatchObject([{ name: "res", members: ["send"] }, { name: "b" }]);
  expect(await of("old.cjs")).toMatchObject({ exports: ["a", "b"], imports: ["fs"] });
  expect(fs.readdirSync(`${root}/.rie`).filter((name) => name.startsWith("index"))).toEqual([]);

  const input = { files: ["store.ts", ".env", "src/stor.ts", "src/store.ts"] };
  const result = await repository.call("summarize", input);
  expect(renderResult("summarize", input, { ...result, notes: [] }).split("\n")).toEqual([
    "src/store.ts (19 lines) class Store: Keeps orders, e.g. drafts, in Db.",
    " exports class Store:12 {save, empty}, most, * from ./more",
    " declares variable limit:6",
    " imports ./db/{open, row}, ./more",
    expect.stringMatching(/^\.env is refused/),
    'No indexed file matches "src/stor.ts". Similar: src/store.ts',
  ]);
  expect(await repository.call("summarize", { files: ["gone.ts"] })).toMatchObject({ file_indexed: false });
  await expect(of("../outside.ts")).rejects.toThrow("outside the root");
  await expect(repository.call("summarize", { files: [] })).rejects.toThrow("cannot be []");
});

test("the cache follows the content and the setting, and losing it loses nothing", async () => {
  const { root, repository, of } = await summariser({ "a.ts": "export const a = 1;", "lib/b.ts": "", "lib/c.ts": "" });
  const cached = async (file: string, force?: boolean) => (await of(file, force))?.from_cache;
  expect([await cached("a.ts"), await cached("a.ts"), await cached("a.ts", true)]).toEqual([false, true, false]);
  const { atime, mtime } = fs.statSync(`${root}/a.ts`);
  writeFiles(root, { "a.ts": "export const z = 1;" });
  fs.utimesSync(`${root}/a.ts`, atime, mtime);
  const fresh = await of("a.ts");
  expect(fresh).toMatchObject({ exports: ["z"], from_cache: false });

  fs.writeFileSync(`${root}/.rie/summaries-v1.db`, "damaged ".repeat(999));
  expect([await of("a.ts"), await cached("a.ts")]).toEqual([fresh, true]);
  fs.rmSync(`${root}/.rie`, { recursive: true });
  expect(await of("a.ts")).toEqual(fresh);
  writeFiles(root, { "rie.config.json": { summarizer: "regex" } });
  expect(await of("a.ts")).toEqual({ ...fresh, summarizer: "regex" });

  const removed = async (file?: string) => (await repository.call("invalidate", { file })).removed;
  const fill = () => repository.call("summarize", { files: ["a.ts", "lib/b.ts", "lib/c.ts"] });
  await fill();
  expect([await removed("lib"), await cached("a.ts"), await removed("a.ts"), await removed("a.ts")]).toEqual([
    2,
    true,
    1,
    0,
  ]);
  await fill();
  expect([await removed(), await cached("a.ts")]).toEqual([3, false]);

  await fill();
  const home = { root, stateDirectory: new StateDirectory(root) };
  fs.rmSync(`${root}/lib/c.ts`);
  expect(pruneSummaries(home, 30)).toBe(1);
  await new Promise((resolve) => setTimeout(resolve, 5));
  const between = Date.now();
  await of("a.ts");
  expect(pruneSummaries(home, 1, between + 24 * 3_600_000)).toBe(1);
  expect([await cached("a.ts"), await cached("lib/b.ts")]).toEqual([true, false]);
});

test("other files are classified, and code without a parser is summarized by regex", async () => {
  const { of, repository } = await summariser({
    "package.json": { name: "shop", description: "Sells things. Cheaply.", scripts: { test: "vitest" } },
    "README.md": "# Shop\n\n```sh\n# no heading\n```\n\n## Install\n\nRun it.\n\n## Use\n",
    "yarn.lock": "left-pad@1:\n  version 1",
    "rows.json": [{ id: 1 }],
    ".github/ci.yml": "# Checks each push.\non: push\njobs:\n  test: {}\n",
    "cart.cr": "require 'json'\n\n# Holds items.\nclass Cart\n  def add(item)\n    items.push(item)\n  end\nend\n",
    "sum.m": "#include <stdio.h>\n\n/* Adds up. */\nstatic int sum(int a,\n  int b)\n{\n  return add(a, b);\n}\n",
    "broken.ts":
      'import { a } from "./a";\nexport class Half {\n  go() {\n    if (\n  }\n}\nexport function whole() {}',
  });
  const expected = {
    "package.json": {
      kind: "config",
      purpose: "Package manifest: Sells things.",
      declarations: [{ name: "name" }, { name: "description" }, { name: "scripts" }],
    },
    "README.md": { kind: "docs", purpose: "Documentation: Shop", declarations: [{ members: ["Install", "Use"] }] },
    "yarn.lock": { kind: "lock", declarations: [] },
    "rows.json": { kind: "data", declarations: [] },
    ".github/ci.yml": { kind: "config", declarations: [{ name: "on" }, { name: "jobs" }] },
    "cart.cr": { purpose: "class Cart: Holds items.", imports: ["json"], declarations: [{ members: ["add"] }] },
    "sum.m": { purpose: "function sum: Adds up.", imports: ["stdio.h"], exports: [] },
    "broken.ts": { exports: ["Half", "whole"], imports: ["./a"], syntax_error: expect.any(Number) },
  };
  for (const [file, summary] of Object.entries(expected))
    expect(await of(file), file).toMatchObject({ ...summary, summarizer: "regex" });
  const text = async (target: string, tier?: number) => (await repository.call("read", { target, tier })).text;
  expect(await text("readme.md#Install")).toBe("7\t## Install\n8\n9\tRun it.");
  expect(await text("sum.m", 3)).toContain("4-8\tstatic int sum(int a, int b)\n7\t return add()");
});

test("long lists are cut to the limit, and say so", async () => {
  const names = Array.from({ length: 400 }, (_, n) => `export const constant${n} = ${n};`);
  const pages = Array.from({ length: 40 }, (_, n) => `page-${n}.md`);
  const { repository } = await summariser({
    "many.ts": names.join("\n"),
    ...Object.fromEntries(pages.map((page) => [page, `# ${"Title ".repeat(30)}\n${"Prose.\n".repeat(500)}`])),
  });
  // A summary that the limit leaves out has replaced no reading.
  const served = (await repository.answer("summarize", { files: pages })).text.match(/^page-/gm)?.length ?? 0;
  expect(served).toBeLessThan(pages.length);
  expect((await repository.call("report")).events?.read).toBe(served);

  const result = await repository.call("summarize", { files: ["many.ts"] });
  const text = renderResult("summarize", { files: ["many.ts"] }, result);
  expect([text.length < 8000, text.endsWith("more\nLists are cut: limit: 0 shows all.")]).toEqual([true, true]);
  expect(renderResult("summarize", { files: ["many.ts"], limit: 0 }, result)).toContain("constant399");
});
