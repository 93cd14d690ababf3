import fs from "node:fs";
import { expect, test } from "vitest";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";
import { rie } from "../../../../fixtures/run.ts";

test("screen reports an unresolved import, and taskgen goes past it only when told to", async () => {
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "a.ts": 'import "./b";',
    "b.ts": 'import "./a";\nimport "./gone";',
  });
  expect((await rie(root, ["screen", "."])).stdout).toMatch(
    /groups: 1\n {2}2 files\. Shortest loop through each: 2 \(×2\).*\nUnresolved imports: 1.*\n {2}b\.ts:2 {2}\.\/gone/,
  );
  const taskgen = ["taskgen", ".", "--category", "cycle", "--min-path", "2", "--out", "../new/tasks.json"];
  const refusal = expect.stringMatching(/^rie: Unresolved imports: 1 .*--allow-unresolved\.\n$/);
  expect(await rie(root, taskgen)).toEqual({ code: 2, stdout: "", stderr: refusal });
  expect((await rie(root, [...taskgen, "--allow-unresolved"])).stdout).toContain("tasks.json: 2 cycle.");
  expect(JSON.parse(fs.readFileSync(`${root}/../new/tasks.json`, "utf8")).tasks).toHaveLength(2);
});
