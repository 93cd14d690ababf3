import fs from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { git } from "../../../../../fixtures/git.ts";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { apiLines, branchOf } from "./review.fixture.ts";

const settings = { "tsconfig.json": tsconfig({ lib: ["es2022"] }) };

test("a branch is compared with where it left the main branch, with what is not committed", async () => {
  const { root, repository } = await branchOf({
    ...settings,
    "package.json": { name: "demo", exports: "./src/index.ts" },
    "src/index.ts": `export { load, ⟦save¦peek⟧, type Options } from "./io";`,
    "src/io.ts": `export interface Options { path: string }
export function load(options: Options⟦¦, retries: number⟧): string { return options.path; }
export function save(text: string): void {}
⟦¦export function peek(): void {}⟧
export function inner(): ⟦number { return 1; }¦string { return "1"; }⟧`,
  });
  git(root, "checkout -qb topic", "commit -qam Topic", "checkout -q main");
  writeFiles(root, { "src/later.ts": "export const later = 1;" });
  git(root, "add .", "commit -qm Later", "checkout -q topic");
  const { result, text } = await repository.answer("review", {});
  expect(apiLines(result.api)).toEqual(["demo load changed!", "demo peek added", "demo save removed!"]);
  expect(result).toMatchObject({ since: "main", bump: "major", unused: [{ symbol: "src/io.ts#save" }] });
  expect(
    text,
  ).toBe(`2 files changed since main: no new errors, 2 breaking API changes, 1 other API change, 1 now unused, 0 tests to run. Version bump: major.
Public API (3):
  - save BREAKING: function save(text: string): void
  ~ load BREAKING (it needs more arguments): function load(options: Options): string → function load(options: Options, retries: number): string
  + peek: function peek(): void
Now unused (1):
  src/io.ts#save (function)
Files (2):
  src/index.ts
  src/io.ts: ~load, ~inner, +peek`);

  // The index still shows the disk.
  expect(await repository.call("find_module", { name: "peek" })).toMatchObject({ total: 1 });
  expect((await repository.call("type_of", { target: "inner" })).type).toContain("string");
  writeFiles(root, { "README.md": "# Demo" });
  expect(await repository.call("review", { since: "HEAD" })).toMatchObject({
    bump: "none",
    files: [{ file: "README.md", status: "added" }],
  });
  await expect(repository.call("review", { since: "nowhere" })).rejects.toThrow('Git knows no commit "nowhere"');

  git(root, `clone -q --depth 1 --no-single-branch file://${root} ../shallow`);
  const shallow = await open(`${root}/../shallow`);
  await expect(shallow.call("review", { since: "origin/main" })).rejects.toThrow("shallow clone has no merge base");

  git(root, `clone -q --depth 1 file://${root} ../single`);
  git(`${root}/../single`, "remote remove origin");
  const single = await open(`${root}/../single/src`);
  expect((await single.call("review", { format: "markdown" })).report).toContain("No commit was reviewed");
  writeFiles(single.root, { "new.ts": "let = = ;" });
  expect((await single.call("review", { format: "sarif" })).report).toContain('"uri": "src/new.ts"');
});

test("an application's review has its errors, cycles, routes, unused code and tests, in every format", async () => {
  const odd = "src/<img src=x> [a](b) `@all` #1.ts";
  const parts = Array.from({ length: 14 }, (_, at) => `src/features/accounts/settings/part-number-${at}`);
  const { repository } = await branchOf({
    ...settings,
    "package.json": { private: true, dependencies: { express: "5" }, devDependencies: { vitest: "4" } },
    "rie.config.json": { boundaries: [{ from: ["src/db.ts"], to: ["src/users.ts"] }] },
    "src/main.ts": `import express from "express";
import { guard, list⟦, remove¦⟧ } from "./users";
import "./⟦before¦after⟧";
${parts.map((part) => `import ".${part.slice(3)}";`).join("\n")}
const app = express();
app.get("/users", list);
app.get("/users/:⟦id¦key⟧", ⟦guard, ¦⟧list);
app.⟦delete("/users/:id", remove)¦post("/users", guard, list)⟧;
app.listen(1);`,
    "src/users.ts": `import { rows } from "./db";
export function list() { return rows(); }
export function guard() {}
export function remove() {}
export function neverUsed() {}`,
    "src/db.ts": `⟦¦import { guard } from "./users";⟧\nexport function rows() { ⟦¦guard();⟧ }`,
    "src/db.test.ts": `import { rows } from "./db";\nrows();`,
    "src/before.ts": "⟦export const idle = 1;¦⟧",
    "src/after.ts": "⟦¦export const idle = 1;⟧",
    [odd]: '⟦¦export const a: 1 = "</details> `` ![x](y) {0} \u202e";⟧',
    ...Object.fromEntries(
      parts.map((part) => [
        `${part}.ts`,
        [..."abcdef"].map((one) => `export function ${one}LongName(⟦¦a?: 1⟧) {}`).join("\n"),
      ]),
    ),
  });
  const { result, text } = await repository.answer("review", {});
  expect(result.totals?.files).toBe(18);
  expect(text.length).toBeLessThan(4000);
  expect(result).toMatchObject({
    api: [],
    errors: [{ file: odd, code: 2322 }],
    unused: [{ symbol: odd, kind: "file" }, { symbol: "src/users.ts#remove" }],
    tests: [{ file: "src/db.test.ts" }],
    files: expect.arrayContaining([{ file: "src/after.ts", status: "renamed", from: "src/before.ts", symbols: [] }]),
    notes: expect.arrayContaining([expect.stringContaining("No public API was compared")]),
  });
  expect(result.warnings?.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["new_cycle", "boundary"]));
  expect(
    result.routes?.map(({ change, method, path, reason = "" }) => `${change} ${method} ${path} ${reason}`),
  ).toEqual([
    "removed DELETE /users/:id ",
    "changed GET /users/:key no longer after guard",
    "added POST /users ",
    "reached GET /users ",
  ]);

  const sarif = JSON.parse((await repository.call("review", { format: "sarif" })).report ?? "");
  const schema = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const ajv = new Ajv({ schemaId: "auto", validateSchema: false, format: "full" });
  const validate = ajv.compile(JSON.parse(fs.readFileSync(schema, "utf8")));
  expect(validate(sarif), JSON.stringify(validate.errors)).toBe(true);
  expect(validate({ ...sarif, runs: [{}] })).toBe(false);
  const [error] = sarif.runs[0].results;
  expect(decodeURIComponent(error.locations[0].physicalLocation.artifactLocation.uri)).toBe(odd);
  expect(error.message.text).toContain("!\\[x\\](y) {{0}}");

  type Node = { type: string; value?: string; children?: Node[] };
  const leaves = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(leaves)];
  const nodes = leaves(fromMarkdown((await repository.call("review", { format: "markdown" })).report ?? ""));
  expect(nodes).toContainEqual(expect.objectContaining({ type: "inlineCode", value: odd }));
  expect(
    nodes.filter(
      ({ type, value = "" }) => /link|image/.test(type) || (type !== "inlineCode" && /img|@all|\{0/.test(value)),
    ),
  ).toEqual([]);
});

test("an entry that leads to no source is not called unchanged", async () => {
  const { repository } = await branchOf({
    "package.json": { name: "demo", exports: "./bundles/demo.js" },
    "a.ts": "export const ⟦a¦b⟧ = 1;",
  });
  const { text } = await repository.answer("review", {});
  expect(text).toMatch(/no API change in what was compared.*at least patch.*API of demo was not compared/s);
});

test("a folder that is no git repository says so", async () => {
  const repository = await open(createRepository({ "a.ts": "export {};" }));
  await expect(repository.call("review", {})).rejects.toThrow("not in a git repository");
});
