import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../fixtures/repository.ts";
import { renderResult } from "../../index.ts";

test("doctor names every way in which the index is partial", async () => {
  const root = createRepository({
    ".gitignore": "generated\n",
    "rie.config.json": { ignor: [], limits: { maxFileBytes: 400 } },
    "package.json": { type: "module" },
    "old/tsconfig.json": {
      extends: "./gone.json",
      compilerOptions: { baseUrl: ".", paths: { "@/*": ["src/*"] }, strict: true, types: [] },
      include: ["src"],
    },
    "old/build.js": "export {};",
    "old/generated/client.ts": "export {};",
    "old/src/a.ts": `import "./gone";\nimport "./lost";\nimport "@/nowhere";\nimport "left-pad";\nimport "../generated/client";\nimport(name);`,
    "old/src/big.ts": `// ${"x".repeat(400)}`,
    "old/src/broken.ts": "export {};\nconst = 1;",
    "old/src/View.vue": "<script></script>",
    "new/tsconfig.json": tsconfig({ module: "nodenext", moduleResolution: "nodenext" }),
    "new/a.ts": 'import "./b";\nimport "#internal";',
    "new/b.ts": "export {};",
    "script.ts": "export {};",
    "tsconfig.JSON": "{}",
  });
  const result = await (await open(root)).call("doctor");
  expect(renderResult("doctor", {}, result)).toMatchInlineSnapshot(`
    "7 files in 3 projects. 13 problems found.
    Config problems (3):
      rie.config.json: "ignor" is skipped. Did you mean "ignore"?
      tsconfig.JSON is not read, so its settings do not apply. Name it tsconfig.json.
      old/tsconfig.json extends "./gone.json", which is not there. Install dependencies or fix the path; until then its other options apply.
    Unresolved imports, missing-file (2): No file is at that path. Fix the path, or run the step that generates the file.
      old/src/a.ts:1  ./gone
      old/src/a.ts:2  ./lost
    Unresolved imports, needs-extension (1): Node's ESM resolution needs the whole file name. Add ".js" or "/index.js".
      new/a.ts:1  ./b
    Unresolved imports, not-exported (1): The package.json does not offer that path. Add it to "exports" or "imports", or fix its target.
      new/a.ts:2  #internal
    Unresolved imports, missing-alias (1): No alias leads to a file. Fix its target, or add it to a tsconfig or to "aliases" in rie.config.json.
      old/src/a.ts:3  @/nowhere
    Packages not installed (1): Their types are unknown until you install them.
      left-pad  1 file
    Skipped files (1):
      old/src/big.ts: it has 403 bytes, over the 400 of limits.maxFileBytes in rie.config.json
    Unindexed files (1): Their symbols and uses are missing.
      old/generated/client.ts: ignored or outside the root, but imported at old/src/a.ts:5
    Syntax errors (1): The first of each file, which is read as far as possible.
      old/src/broken.ts:2  Variable declaration expected.
    Imports with a computed path (1): They are not followed.
      old/src/a.ts:6  import(name);
    Projects (3):
      (no tsconfig)  1 file
      new/tsconfig.json  2 files
      old/tsconfig.json  5 files, 1 not listed by it
    Config translations (3):
      target es5 is read as es2015  old/tsconfig.json
      node10 resolution: bundler, without exports and imports maps  old/tsconfig.json
      baseUrl becomes a catch-all entry of paths  old/tsconfig.json"
  `);
});

test("a healthy repository gets three lines", async () => {
  const repository = await open(createRepository({ "tsconfig.json": tsconfig(), "a.ts": "export {};" }));
  expect(renderResult("doctor", {}, await repository.call("doctor"))).toBe(
    "1 file in 1 project. No problems found.\nProjects (1):\n  tsconfig.json  1 file",
  );
});

test("long lists are paged, and the text stays short", async () => {
  const imports = Array.from({ length: 300 }, (_, number) => `import "./${"long".repeat(20)}${number}";`).join("\n");
  const repository = await open(createRepository({ "tsconfig.json": tsconfig(), "a.ts": imports }));
  const text = renderResult("doctor", {}, await repository.call("doctor"));
  expect(text.length).toBeLessThan(8000);
  expect(text).toMatch(/more: offset: \d+ goes on[\s\S]*Projects \(1\)/);
  expect(await repository.call("doctor", { limit: 2, offset: 298 })).toMatchObject({
    unresolved: [{ cause: "missing-file", total: 300, imports: [{ line: 299 }, { line: 300 }] }],
  });
});
