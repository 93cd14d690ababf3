import { expect, test } from "vitest";
import { answersOf, freshAnswersOf } from "../../../../fixtures/answers.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { openRepository } from "../../../engine/src/index.ts";

test("a new process loads only a part of a large program, and still sees what other files declare", async () => {
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    ...Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`rest/${index}.ts`, "export {};"])),
    "node_modules/meta/index.d.ts": 'declare module "virtual" { export interface Kind {} }',
    "boot.ts": 'export {};\ndeclare module "./kinds" { interface Added {} }',
    "loader.ts": 'import "meta";',
    "kinds.ts": "export interface Own {}",
    "barrel.ts": "export {};",
  });
  const answers = async () => {
    const repository = await openRepository(root);
    return answersOf(repository, "imports").finally(() => repository.close());
  };
  await answers();
  writeFiles(root, { "barrel.ts": 'export { Added } from "./kinds";\nexport { Kind } from "virtual";' });
  expect(await answers()).toEqual(await freshAnswersOf(root, "imports"));
});
