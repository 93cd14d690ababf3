import { createRequire } from "node:module";
import { expect, test } from "vitest";
import * as z from "zod";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { configSchema } from "./config.ts";
import { parseConfig } from "./parse-config.ts";

const sources: Files = {
  "tsconfig.json": tsconfig({ lib: ["es5"] }),
  "src/a.ts": "export const a = 1;",
  "src/a.gen.ts": "export {};",
  "src/keep.gen.ts": "export {};",
  "vendor/deep/er/b.ts": "export {};",
};

const withConfig = (config: Files[string], files: Files = {}) =>
  open(createRepository({ ...sources, ...files, "rie.config.json": config }));

test("the published JSON Schema is current", async () => {
  const schema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  const published = { ...schema, title: "rie.config.json", allowComments: true, allowTrailingCommas: true };
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot("../../../rie.config.schema.json");
});

test("the package exports the schema", () => {
  expect(createRequire(import.meta.url)("@rie/engine/rie.config.schema.json")).toHaveProperty("properties.limits");
});

const text = '\uFEFF// Ours\r\n{\r\n  /* not ours */ "ignore": ["vendor", "*.gen.ts", "!keep.gen.ts",],\r\n}';

test.for([
  ["UTF-8", Buffer.from(text)],
  ["UTF-16LE", Buffer.from(text, "utf16le")],
  ["UTF-16BE", Buffer.from(text, "utf16le").swap16()],
] as const)("comments, trailing commas and a byte order mark are fine in %s", async ([, bytes]) => {
  expect(await (await withConfig(bytes)).call("dependency_graph")).toMatchObject({
    files: ["src/a.ts", "src/keep.gen.ts"],
    notes: [],
  });
});

test("globs follow .gitignore, and a change applies to the next call", async () => {
  const repository = await withConfig({ ignore: ["/a.ts", "src/*.gen.ts", "**/er/"] });
  expect(await repository.call("dependency_graph")).toMatchObject({ files: ["src/a.ts"] });
  writeFiles(repository.root, { "rie.config.json": { ignore: ["./src/**"] } });
  expect(await repository.call("dependency_graph")).toMatchObject({ files: ["vendor/deep/er/b.ts"] });
});

test("a name in another letter case is read, or else told of", async () => {
  const repository = await open(createRepository({ "Rie.Config.JSON": { telemetry: false } }));
  const { notes } = await repository.call("status");
  expect(notes).toEqual([expect.stringMatching(/^Rie.Config.JSON is not read|"telemetry" is false/)]);
});

test("edit.mode is for the edits that name none", async () => {
  const repository = await withConfig({ edit: { mode: "syntax" } });
  const edits = [{ op: "replace_text" as const, file: "src/a.ts", old: "a = 1", new: "a: string = 1" }];
  expect(await repository.call("edit", { edits, mode: "file" })).toMatchObject({ status: "blocked" });
  expect(await repository.call("edit", { edits })).toMatchObject({ status: "written", checked: { mode: "syntax" } });
});

test("an accent matches however it is composed", async () => {
  const files = { "caf\u00e9.ts": "export {};", "nai\u0308ve.ts": "export {};" };
  const repository = await withConfig({ ignore: ["src", "cafe\u0301.ts", "na\u00efve.ts"] }, files);
  expect(await repository.call("dependency_graph")).toMatchObject({ files: ["vendor/deep/er/b.ts"] });
});

test("a bad key is skipped with a note, and the rest applies", async () => {
  const repository = await withConfig({ ignore: ["src"], limit: {} });
  expect(await repository.call("dependency_graph")).toMatchObject({
    files: ["vendor/deep/er/b.ts"],
    notes: ['rie.config.json: "limit" is skipped. Did you mean "limits"?'],
  });
});

test.for([
  ['{"Ignore": []}', '"Ignore" is skipped. Did you mean "ignore"?'],
  ['{"exclude": []}', '"exclude" is skipped. Did you mean "ignore"?'],
  ['{"maxFiles": 5}', '"maxFiles" is skipped. Did you mean "limits.maxFiles"?'],
  ['{"limits": {"max_depth": 5}}', '"limits.max_depth" is skipped. Did you mean "limits.maxDepth"?'],
  ['{"colour": true}', "The keys here are $schema, ignore, aliases, boundaries"],
  ['{"limits": {"maxFiles": "5"}}', '"limits.maxFiles" is skipped. Invalid input: expected number'],
  ['{"limits": {"maxFiles": 0}}', '"limits.maxFiles" is skipped. Too small'],
  ['{"limits": []}', '"limits" is skipped. Invalid input: expected object'],
  ['{"ignore": "vendor"}', '"ignore" is skipped. Invalid input: expected array'],
  ['{\n"ignore": [', "rie.config.json:2: invalid JSON"],
  ["[]", "not a JSON object"],
  [Buffer.from('{"ignore": []}', "utf16le").toString(), "UTF-16 without a byte order mark"],
  ['{"tools": {"Editing": false}}', '"tools.Editing" is skipped. Did you mean "tools.editing"?'],
] as const)("%s is explained", ([json, warning]) => {
  expect(parseConfig(json)).toEqual({
    config: parseConfig(undefined).config,
    warnings: [expect.stringContaining(warning)],
  });
});

test.for([
  [{ maxFiles: 2 }, "more than 2 source files; the count passed that in src", "limits.maxFiles"],
  [{ maxDepth: 2 }, "vendor/deep/er lies more than 2 folders deep", "limits.maxDepth"],
] as const)("%o refuses before anything is indexed", async ([limits, cause, setting]) => {
  const progress: unknown[] = [];
  const call = (await withConfig({ limits })).call("update_index", {}, { onProgress: (step) => progress.push(step) });
  await expect(call).rejects.toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining(cause),
    hint: expect.stringMatching(new RegExp(`rie.config.json.*${setting}`)),
  });
  expect(progress).toEqual([]);
});

test("a file over maxFileBytes is skipped until the limit is raised", async () => {
  const repository = await withConfig({ limits: { maxFileBytes: 18 } });
  expect(await repository.call("update_index")).toMatchObject({
    files: 3,
    skipped: 1,
    notes: [expect.stringMatching(/src\/a.ts: it has 19 bytes.*limits.maxFileBytes in rie.config.json/)],
  });
  writeFiles(repository.root, { "rie.config.json": { limits: { maxFileBytes: 19, maxFiles: 4, maxDepth: 3 } } });
  expect(await repository.call("update_index")).toMatchObject({ files: 4, skipped: 0, notes: [] });
});
