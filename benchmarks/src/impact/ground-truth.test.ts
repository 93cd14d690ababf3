import { expect, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../fixtures/repository.ts";
import { indexRows } from "../changes/index-rows.ts";
import { parse } from "../tools/sources.ts";
import { withRepository } from "../tools/with-repository.ts";
import { filesWithNewErrors, fullCheck } from "./full-check.ts";
import { plainExports, withoutExport } from "./remove-export.ts";

const files = {
  "tsconfig.json": tsconfig({ lib: ["es5"] }),
  "lib.ts": "export function f(): void;\nexport function f() {}\nexport const a = 1;\nconst hidden = 1;",
  "user.ts": `import { f } from "./lib";\nf();`,
  "broken.ts": `import { a } from "./lib";\nexport const text: string = a;`,
};

test("a real removal breaks the export's users, and an old error does not count", async () => {
  const root = createRepository(files);
  expect(plainExports(parse(root, "lib.ts"))).toEqual(["f", "a"]);
  const before = await fullCheck(root);
  expect([...before.errors.values()]).toEqual(["broken.ts"]);
  writeFiles(root, { "lib.ts": withoutExport(parse(root, "lib.ts"), "f") });
  expect(filesWithNewErrors(before, await fullCheck(root))).toEqual(["user.ts"]);
});

test("an index's rows show a lost use, and not when its files were written", async () => {
  const rowsOf = (root: string) =>
    withRepository(root, async (repository) => {
      await repository.call("update_index");
      return [...indexRows(`${root}/.rie`)].sort();
    });
  const root = createRepository(files);
  const before = await rowsOf(root);
  writeFiles(root, { "lib.ts": files["lib.ts"] });
  expect(await rowsOf(root)).toEqual(before);
  writeFiles(root, { "lib.ts": "export const a = 1;" });
  const after = await rowsOf(root);
  expect(before.filter((row) => !after.includes(row))).toContainEqual(expect.stringMatching(/^uses user.ts lib.ts/));
});
