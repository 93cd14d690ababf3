import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files } from "../../../../fixtures/repository.ts";
import { openRepository } from "../index.ts";

const sound = { "a.ts": `import "./b";`, "b.ts": "export const b = 1;" };
const refusal = (cause: RegExp): object => ({
  name: "RieError",
  message: expect.stringMatching(cause),
  hint: expect.stringMatching(/\w/),
});

test("a root or a tsconfig that is not there, and a root without sources", async () => {
  const root = createRepository({ "README.md": "" });
  await expect(openRepository(path.join(root, "gone"))).rejects.toMatchObject(refusal(/gone does not exist/));
  await expect(openRepository(path.join(root, "README.md"))).rejects.toMatchObject(refusal(/not a folder/));
  await expect(openRepository(root, { tsconfig: "gone.json" })).rejects.toMatchObject(refusal(/gone.json/));
  await expect((await open(root)).call("find_circular_dependencies")).rejects.toMatchObject(
    refusal(/no .*(source|TypeScript)/i),
  );
});

const faults: Record<string, [Files, RegExp]> = {
  "a cut-off tsconfig": [{ "tsconfig.json": `{\n"compilerOptions": {` }, /tsconfig.json:2: invalid JSON/],
  "a tsconfig that is a list": [{ "tsconfig.json": "[]" }, /not a JSON object/],
  "a dangling extends": [{ "tsconfig.json": { extends: "./gone" } }, /extends ".\/gone", which is not there/],
  "a loop of extends": [{ "tsconfig.json": { extends: "./tsconfig.json" } }, /leads back/],
  "a dangling reference": [{ "tsconfig.json": { references: [{ path: "gone" }] } }, /references gone/],
  "a misspelt option": [{ "tsconfig.json": { compilerOptions: { baseURL: "." } } }, /Write "baseUrl"/],
  "an option outside compilerOptions": [{ "tsconfig.json": { paths: {} } }, /"paths".*compilerOptions/],
  "options of the wrong type": [
    { "tsconfig.json": { compilerOptions: { paths: { a: "b" }, baseUrl: 1, lib: "es5" }, include: "src" } },
    /"include".*list/,
  ],
  "a switch written as text": [
    { "tsconfig.json": { compilerOptions: { verbatimModuleSyntax: "true" } } },
    /"verbatimModuleSyntax".*true or false/,
  ],
  "an unknown option value": [
    { "tsconfig.json": { compilerOptions: { moduleResolution: "bundle" } } },
    /"moduleResolution".*bundler/,
  ],
  "a broken package.json": [{ "package.json": "{,}" }, /package.json:1: invalid JSON/],
  "a broken workspace file": [{ "pnpm-workspace.yaml": "packages: [" }, /invalid YAML/],
  "a half-edited file": [{ "a.ts": `import "./b";\nfunction (` }, /syntax errors.*a.ts:2/],
  "a binary file": [{ "video.ts": new Uint8Array(400).map((_, n) => n % 7) }, /video.ts: it is binary/],
  "UTF-16 without a mark": [{ "wide.ts": Buffer.from("export {};", "utf16le") }, /wide.ts: .*UTF-16/],
};

test.each(Object.entries(faults))("%s is named, and the rest is indexed", async (_name, [files, cause]) => {
  const repository = await open(createRepository({ ...sound, ...files }));
  const { edges, notes } = await repository.call("dependency_graph");
  expect(edges).toMatchObject([{ from: "a.ts", to: "b.ts", load: "runtime" }]);
  expect(notes.join("\n")).toMatch(cause);
});

test("byte order marks, line ends and a loop of links change no answer", async () => {
  const text = `\uFEFF// é😀\r\nimport { b } from "./b";\r\nvoid b;`;
  const encoded = {
    "utf8.ts": text,
    "le.ts": Buffer.from(text, "utf16le"),
    "be.ts": Buffer.from(text, "utf16le").swap16(),
    "cr.ts": text.replaceAll("\n", ""),
  };
  const repository = await open(
    createRepository({ "b.ts": sound["b.ts"], ...encoded }, { "one/two": "..", self: "self" }),
  );
  const { references, notes, files_searched } = await repository.call("find_symbol_references", {
    symbol: "b",
    kind: "read",
  });
  expect(references).toMatchObject(
    Object.keys(encoded)
      .sort()
      .map((file) => ({ file, line: 3, text: "void b;" })),
  );
  expect({ notes, files_searched }).toEqual({ notes: [], files_searched: 5 });
});

test("a wrong call names its cause", async () => {
  const repository = await open(createRepository(sound));
  const calls: [string, unknown, RegExp][] = [
    ["find_module", { name: "(", match: "regex" }, /regular expression/i],
    ["find_module", { nmae: "b" }, /no argument "nmae"/],
    ["find_module", {}, /needs "name"/],
    ["find_module", { name: "b", limit: -1 }, /"limit".*-1/],
    ["find_module", { name: "b", kind: "thing" }, /"kind".*thing/],
    ["find_module", "b", /expected object/],
    ["find_modules", {}, /no operation "find_modules"/],
  ];
  for (const [name, input, cause] of calls)
    await expect(repository.call(name as "find_module", input as never)).rejects.toMatchObject({
      ...refusal(cause),
      code: "bad_input",
    });
  for (const file of ["a\0.ts", "a.ts/b.ts", "x/".repeat(2000), "../../a.ts"])
    expect(await repository.call("find_related_files", { file })).toMatchObject({ file_indexed: false });
});

test.for([
  [
    { op: "replace_text", file: "a", old_string: "x", new: "y" },
    /^Edit 2 has no field "old_string"\. Write replace_text\(file, old, new, all\?\)/,
  ],
  [{ op: "move_file", file: "a" }, /^Edit 2 needs "to"\. Write move_file\(file, to\)/],
  [{ op: "rename", symbol: "a", name: 5 }, /cannot have 5 as "name".* rename\(symbol, name, old\?\)/],
  [{ op: "change_signature", symbol: "a", parameters: ["b"] }, /"parameters.0". Give \{ "keep"/],
  [{ op: "patch" }, /unknown op "patch"\. The ops are replace\(symbol, code\), /],
  [null, /^Edit 2 needs "op"/],
] as const)("the wrong edit %j gets the fields of its op", async ([edit, expected]) => {
  const repository = await open(createRepository({}));
  const edits = [{ op: "delete_file", file: "a" }, edit] as never;
  expect(await repository.call("edit", { edits }).catch(({ message, hint }) => `${message} ${hint}`)).toMatch(expected);
});
